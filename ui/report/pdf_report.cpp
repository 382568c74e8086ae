#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>
#include <QTextLayout>

#include <array>
#include <numeric>

#include "ui/report/report_sheet.h"
#include "ui/report/report_writer.h"
#include "ui/state/text.h"

// QTextDocument would break pages by itself, but it cuts rows in two, parts headings from what follows, and
// takes minutes over a long table. Lengths are in pixels at 96 to the inch.
namespace logodds {
namespace {

constexpr double kFooterHeight = 24;
constexpr QPointF kCellPadding(4, 2);

struct TypeFace {
  int size = 0;
  bool bold = false;
  double above = 0;
  QRgb colour = 0x000000;
};

/// In the order of ReportSheet::Style.
constexpr std::array<TypeFace, 6> kTypes{{{22, true},
                                          {16, true, 22},
                                          {12, true, 16},
                                          {11, false, 8},
                                          {11, true, 8, 0xB00020},
                                          {10, false, 4, 0x444444}}};
constexpr TypeFace kCellType{9};
constexpr TypeFace kColumnTitleType{9, true};

/// Narrows the widest columns alike, until all fit.
void squeeze(std::vector<double>& widths, double room) {
  for (double most = room; std::reduce(widths.begin(), widths.end()) > room; most *= 0.99)
    for (double& width : widths) width = std::min(width, most);
}

class PdfSheet : public ReportSheet {
 public:
  PdfSheet(QPdfWriter& writer, Progress& progress)
      : writer_(writer),
        progress_(progress),
        painter_(&writer),
        page_(writer.width(), writer.height() - kFooterHeight) {
    numberPage();
  }

  void addText(const QString& text, Style style) override {
    const TypeFace& type = kTypes[static_cast<size_t>(style)];
    Text laidOut = layOut(text, type, page_.width());
    if (style <= Style::TableTitle) return headings_.push_back(std::move(laidOut));
    for (int number = 0; number < laidOut.lines->lineCount(); ++number) {
      const QTextLine line = laidOut.lines->lineAt(number);
      const double top = take(line.height(), number == 0 ? type.above : 0);
      painter_.setPen(type.colour);
      line.draw(&painter_, {0, top - line.y()});
    }
  }

  void addFigure(const QByteArray& svg, const QString& caption) override {
    constexpr double kScale = 0.8;  // makes a figure's type as large as the text's
    QSvgRenderer figure(svg);
    QSizeF size = figure.viewBoxF().size() * kScale;
    size.scale(size.boundedTo({page_.width(), page_.height() * 0.88}), Qt::KeepAspectRatio);
    const Text words = layOut(caption, kTypes[static_cast<size_t>(Style::Caption)], page_.width());
    const double top = take(size.height() + words.height, 14);
    figure.render(&painter_, QRectF({0, top}, size));
    draw(words, {0, top + size.height()});
  }

  void addTable(const std::vector<Column>& columns, const QList<QStringList>& rows) override {
    const std::vector<double> widths = widthsOf(columns, rows);
    const auto rowOf = [&](const QStringList& texts, const TypeFace& type) {
      Row row;
      for (int column = 0; column < texts.size(); ++column) {
        row.cells.push_back(layOut(texts[column], type, widths[column] - 2 * kCellPadding.x(),
                                   columns[column].isNumeric ? Qt::AlignRight : Qt::AlignLeft));
        row.height = std::max(row.height, row.cells.back().height + 2 * kCellPadding.y());
      }
      return row;
    };
    const double width = std::reduce(widths.begin(), widths.end());
    const auto drawRow = [&](const Row& row, double top) {
      double left = 0;
      for (size_t column = 0; column < widths.size(); left += widths[column++])
        draw(row.cells[column], QPointF(left, top) + kCellPadding);
    };
    QStringList titles;
    for (const Column& column : columns) titles << column.title;
    const Row head = rowOf(titles, kColumnTitleType);
    for (int number = 0; number < rows.size(); ++number) {
      const Row row = rowOf(rows[number], kCellType);
      if (number == 0 || y_ + row.height > page_.height()) {
        // A short table starts only where about all of it fits, and a long one where a few rows do.
        const double following =
            row.height * static_cast<double>(rows.size() <= 30 ? rows.size() - number : 3);
        drawRow(head, take(head.height, 4, following));
        painter_.fillRect(QRectF(0, y_ - 0.7, width, 0.7), QColor(0x444444));
      }
      if (number % 2 == 1) painter_.fillRect(QRectF(0, y_, width, row.height), QColor(0xF2F2F2));
      drawRow(row, y_);
      y_ += row.height;
    }
  }

  /// For headings that nothing follows.
  void finish() { take(0, 0); }

 private:
  struct Text {
    std::unique_ptr<QTextLayout> lines;
    TypeFace type;
    double height = 0;
  };

  struct Row {
    std::vector<Text> cells;
    double height = 0;
  };

  [[nodiscard]] QFont fontOf(const TypeFace& type) const {
    QFont font;
    font.setPixelSize(type.size);
    font.setBold(type.bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return {font, &writer_};
  }

  [[nodiscard]] Text layOut(const QString& words, const TypeFace& type, double width,
                            Qt::Alignment alignment = Qt::AlignLeft) const {
    progress_.check();
    Text text{std::make_unique<QTextLayout>(words, fontOf(type), &writer_), type};
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    text.lines->setTextOption(option);
    text.lines->setCacheEnabled(true);
    text.lines->beginLayout();
    for (QTextLine line; (line = text.lines->createLine()).isValid(); text.height += line.height()) {
      line.setLineWidth(width);
      line.setPosition({0, text.height});
    }
    text.lines->endLayout();
    return text;
  }

  /// Titles wrap before the cells do.
  [[nodiscard]] std::vector<double> widthsOf(const std::vector<Column>& columns,
                                             const QList<QStringList>& rows) const {
    constexpr double kSpare = 2 * kCellPadding.x() + 1;
    const QFontMetricsF cell(fontOf(kCellType), &writer_);
    const QFontMetricsF title(fontOf(kColumnTitleType), &writer_);
    std::vector<double> tight;
    std::vector<double> roomy;
    for (int column = 0; column < std::ssize(columns); ++column) {
      double width = 0;
      for (const QStringList& row : rows) width = std::max(width, cell.horizontalAdvance(row[column]));
      for (const QString& word : columns[column].title.split(' '))
        width = std::max(width, title.horizontalAdvance(word));
      tight.push_back(width + kSpare);
      roomy.push_back(std::max(width, title.horizontalAdvance(columns[column].title)) + kSpare);
    }
    if (std::reduce(roomy.begin(), roomy.end()) <= page_.width()) return roomy;
    squeeze(tight, page_.width());
    return tight;
  }

  void draw(const Text& text, QPointF corner) {
    painter_.setPen(text.type.colour);
    text.lines->draw(&painter_, corner);
  }

  /// Draws the headings that wait, and returns the top of a strip below them. Both go to the next page unless
  /// they fit on this one together with `following`.
  double take(double height, double above, double following = 0) {
    double needed = above + height + following;
    for (const Text& heading : headings_) needed += heading.type.above + heading.height;
    if (y_ > 0 && y_ + needed > page_.height()) {
      writer_.newPage();
      numberPage();
      y_ = 0;
    }
    const auto next = [this](double space, double strip) {
      const double top = y_ > 0 ? y_ + space : 0;
      y_ = top + strip;
      return top;
    };
    for (const Text& heading : std::exchange(headings_, {}))
      draw(heading, {0, next(heading.type.above, heading.height)});
    return next(above, height);
  }

  void numberPage() {
    const Text number = layOut(QString::number(++pages_), kCellType, page_.width(), Qt::AlignHCenter);
    draw(number, {0, page_.height() + kFooterHeight - number.height});
  }

  QPdfWriter& writer_;
  Progress& progress_;
  QPainter painter_;
  QSizeF page_;
  std::vector<Text> headings_;
  double y_ = 0;
  int pages_ = 0;
};

}  // namespace

QByteArray pdfReport(const Report& content, const QList<QByteArray>& drawings, Progress& progress) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter writer(&buffer);
  writer.setTitle(toQt(content.title));
  writer.setCreator(QStringLiteral("LogOdds " LOGODDS_VERSION));
  writer.setResolution(96);
  writer.setPageSize(QPageSize(QPageSize::A4));
  writer.setPageMargins({16, 16, 16, 12}, QPageLayout::Millimeter);
  {
    PdfSheet sheet(writer, progress);  // whose painter ends the file
    fillSheet(sheet, content, drawings);
    sheet.finish();
  }
  return buffer.data();
}

}  // namespace logodds
