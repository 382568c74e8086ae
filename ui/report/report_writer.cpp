#include "ui/report/report_writer.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QEventLoop>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>
#include <QTextDocument>
#include <QTextTable>

#include <cmath>

#include "ui/state/report_table.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

// Only what both browsers and Qt's rich text understand.
constexpr const char* kSharedStyle =
    "table { border-collapse: collapse; margin-bottom: 4px } "
    "th, td { padding: 2px 5px } "
    "th { border-bottom: 1px solid #444 } "
    ".shaded { background-color: #f2f2f2 } "
    ".caption { color: #444; margin-top: 2px; margin-bottom: 16px } "
    ".warning { color: #b00020; font-weight: bold } ";
constexpr const char* kBrowserStyle =
    "body { font: 15px/1.45 sans-serif; color: #111; background: #fff; max-width: 62em; margin: 2em auto; "
    "padding: 0 1em } h2 { margin-top: 2em; border-bottom: 1px solid #bbb } img { max-width: 100% } "
    "table { display: block; overflow-x: auto; font-size: 13px; font-variant-numeric: tabular-nums }";
constexpr const char* kPaperStyle =
    "th, td { font-size: 9px; padding: 2px 4px } .caption { font-size: 10px }";

QString element(const QString& tag, const QString& text, const QString& attributes = {}) {
  return text.isEmpty() ? "" : "<" + tag + attributes + ">" + text.toHtmlEscaped() + "</" + tag + ">\n";
}

QString tableHtml(const ReportTable& source) {
  const Table table = tableOf(source);
  QString html = element("h3", toQt(source.title)) + "<table><thead><tr>";
  QStringList alignments;
  for (size_t column = 0; column < table.columns.size(); ++column) {
    alignments << (source.isNumeric(column) ? " align=\"right\" style=\"white-space: nowrap\""
                                            : " align=\"left\"");
    html += "<th align=\"" + QString(source.isNumeric(column) ? "right" : "left") + "\" title=\"" +
            table.columns[column].tip.toHtmlEscaped() + "\">" + table.columns[column].title.toHtmlEscaped() +
            "</th>";
  }
  html += "</tr></thead>\n";
  for (size_t row = 0; row < table.rows.size(); ++row) {
    html += row % 2 == 1 ? "<tr class=\"shaded\">" : "<tr>";
    for (int column = 0; column < alignments.size(); ++column) {
      // Numbers are core's, which are the same in every locale.
      const bool isWords = table.rows[row][column].typeId() == QMetaType::QString;
      const QString text = isWords ? table.text(row, column) : toQt(source.text(row, column));
      html += "<td" + alignments[column] + ">" + text.toHtmlEscaped() + "</td>";
    }
    html += "</tr>\n";
  }
  return html + "</table>\n" + element("p", toQt(source.caption), " class=\"caption\"");
}

/// Qt has no "keep with next", so this moves a heading or a figure to the next page rather than part it from
/// what follows. A table that is not long goes with its heading.
void keepTogether(QTextDocument& document) {
  const QAbstractTextDocumentLayout& layout = *document.documentLayout();
  const double height = document.pageSize().height();
  // Asking for the count finishes the lazy layout. An edit before that would leave the later blocks blank.
  if (document.pageCount() == 1) return;
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    const bool isHeading = block.blockFormat().headingLevel() > 0;
    if (!isHeading && !block.text().contains(QChar::ObjectReplacementCharacter)) continue;
    const QRectF own = layout.blockBoundingRect(block);
    double bottom = own.bottom();
    if (isHeading && block.next().isValid()) {
      QTextFrame* table = QTextCursor(block.next()).currentTable();
      bottom = (table ? layout.frameBoundingRect(table) : layout.blockBoundingRect(block.next())).bottom();
      if (table && bottom - own.top() > height / 2) bottom = own.bottom() + height / 10;
    }
    if (std::floor(own.top() / height) == std::floor(bottom / height)) continue;
    QTextBlockFormat format;
    format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
    QTextCursor(block).mergeBlockFormat(format);
  }
}

}  // namespace

/// Draws a document's images, which are named by number, from SVG.
class DrawingHandler : public QObject, public QTextObjectInterface {
  Q_OBJECT
  Q_INTERFACES(QTextObjectInterface)

 public:
  DrawingHandler(const QList<QByteArray>& drawings, QSizeF room) : drawings_(drawings), room_(room) {}

  QSizeF intrinsicSize(QTextDocument*, int, const QTextFormat& format) override {
    constexpr double kScale = 0.8;  // makes a figure's type as large as the text's
    const QSizeF size = QSvgRenderer(drawingOf(format)).viewBoxF().size() * kScale;
    return size.scaled(size.boundedTo(room_), Qt::KeepAspectRatio);
  }

  void drawObject(QPainter* painter, const QRectF& place, QTextDocument*, int,
                  const QTextFormat& format) override {
    QSvgRenderer(drawingOf(format)).render(painter, place);
  }

 private:
  [[nodiscard]] const QByteArray& drawingOf(const QTextFormat& format) const {
    return drawings_[format.toImageFormat().name().toInt()];
  }

  const QList<QByteArray>& drawings_;
  QSizeF room_;
};

QString ReportWriter::body(const std::function<QString(int)>& imageSource) const {
  QString html = element("h1", content_.title);
  for (const QString& warning : content_.warnings) html += element("p", warning, " class=\"warning\"");
  int number = 0;
  for (const auto& [text, figures] : content_.sections) {
    html += element("h2", toQt(text.title));
    for (const Message& paragraph : text.paragraphs) html += element("p", toQt(paragraph));
    for (const Figure& figure : figures) {
      const QString source = imageSource(number++);
      const QString caption =
          tr("Figure %1. %2").arg(QString::number(number), figure.caption).toHtmlEscaped();
      html += "<p class=\"caption\"><img src=\"" + source + "\" alt=\"" + caption + "\"><br>" + caption +
              "</p>\n";
    }
    for (const ReportTable& table : text.tables)
      if (!table.rows.empty()) html += tableHtml(table);
  }
  return html;
}

QByteArray ReportWriter::html() const {
  const auto embedded = [&](int figure) {
    return QString("data:image/svg+xml;base64," + drawings_[figure].toBase64());
  };
  const QString page = "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">\n" +
                       element("title", content_.title) + "<style>" + kSharedStyle + kBrowserStyle +
                       "</style></head>\n<body>\n" + body(embedded) + "</body></html>\n";
  return page.toUtf8();
}

QByteArray ReportWriter::pdf() const {
  constexpr int kDpi = 96;
  constexpr double kFooterHeight = 24;
  const QEventLoop loop;  // lets the layout start its timers on a job's thread
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter writer(&buffer);
  writer.setTitle(content_.title);
  writer.setCreator(QStringLiteral("LogOdds " LOGODDS_VERSION));
  writer.setResolution(kDpi);
  writer.setPageSize(QPageSize(QPageSize::A4));
  writer.setPageMargins({16, 16, 16, 12}, QPageLayout::Millimeter);
  const QSizeF page(writer.width(), writer.height() - kFooterHeight);

  DrawingHandler handler(drawings_, {page.width(), page.height() * 0.85});
  QTextDocument document;
  QFont font = document.defaultFont();
  font.setPixelSize(11);
  font.setHintingPreference(QFont::PreferNoHinting);
  document.setDefaultFont(font);
  document.setDocumentMargin(0);
  document.setUseDesignMetrics(true);
  document.setDefaultStyleSheet(QString(kSharedStyle) + kPaperStyle);
  document.documentLayout()->setPaintDevice(&writer);
  document.documentLayout()->registerHandler(QTextFormat::ImageObject, &handler);
  document.setPageSize(page);
  document.setHtml(body([](int figure) { return QString::number(figure); }));
  keepTogether(document);

  QPainter painter(&writer);
  QAbstractTextDocumentLayout::PaintContext context;
  context.palette.setColor(QPalette::Text, Qt::black);
  for (int number = 0; number < document.pageCount(); ++number) {
    if (number > 0) writer.newPage();
    context.clip = QRectF({0, number * page.height()}, page);
    painter.save();
    painter.translate(-context.clip.topLeft());
    painter.setClipRect(context.clip);
    document.documentLayout()->draw(&painter, context);
    painter.restore();
    painter.setFont(font);
    painter.drawText(QRectF(0, page.height(), page.width(), kFooterHeight),
                     Qt::AlignHCenter | Qt::AlignBottom, QString::number(number + 1));
  }
  painter.end();
  return buffer.data();
}

}  // namespace logodds

#include "report_writer.moc"
