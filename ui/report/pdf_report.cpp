#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>
#include <QTextLayout>

#include <array>
#include <cmath>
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

/// A column's width with its title in one line, with its cells in one line, and with only whole words.
struct ColumnWidth {
  double roomy = 0;
  double tight = 0;
  double least = 0;
  bool isNumeric = false;
};

/// Titles wrap before the cells do, the widest columns narrow alike, and words break last.
std::vector<double> widthsWithin(const std::vector<ColumnWidth>& columns, double room) {
  std::vector<double> widths(columns.size());
  const auto fits = [&](const auto& widthOf) {
    std::ranges::transform(columns, widths.begin(), widthOf);
    return std::reduce(widths.begin(), widths.end()) <= room;
  };
  if (fits(&ColumnWidth::roomy)) return widths;
  for (double most = room; most > 1; most *= 0.99)
    if (fits([&](const ColumnWidth& one) { return std::clamp(most, one.least, one.tight); })) return widths;
  for (double most = room; !fits([&](const ColumnWidth& one) { return std::min(most, one.least); });)
    most *= 0.99;
  return widths;
}

/// The columns of each part of a table that is too wide for a page. All parts have the first `names`.
std::vector<std::vector<int>> partsOf(const std::vector<ColumnWidth>& columns, int names, double room) {
  std::vector<int> first(names);
  std::iota(first.begin(), first.end(), 0);
  double ofNames = 0, ofRest = 0;
  for (int column = 0; column < std::ssize(columns); ++column)
    (column < names ? ofNames : ofRest) += columns[column].least;
  const double free = std::max(room - ofNames, room / 3);
  const double share = ofRest / std::ceil(ofRest / free);
  std::vector<std::vector<int>> parts{first};
  double taken = 0;
  for (int column = names; column < std::ssize(columns); taken += columns[column++].least) {
    // A verdict ends the figures that it belongs to.
    const bool endsGroup = taken >= 0.7 * share && !columns[column - 1].isNumeric;
    if (taken >= share || (endsGroup && share < ofRest) ||
        (taken > 0 && taken + columns[column].least > free)) {
      parts.push_back(first);
      taken = 0;
    }
    parts.back().push_back(column);
  }
  return parts;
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
    const std::vector<ColumnWidth> all = widthsOf(columns, rows);
    const auto names = static_cast<int>(std::ranges::find_if(columns, &Column::isNumeric) - columns.begin());
    for (const std::vector<int>& part : partsOf(all, names, page_.width())) {
      std::vector<ColumnWidth> own(part.size());
      std::ranges::transform(part, own.begin(), [&](int column) { return all[column]; });
      drawTable(columns, rows, part, widthsWithin(own, page_.width()));
    }
  }

  /// For headings that nothing follows.
  void finish() { take(0, 0); }

 private:
  void drawTable(const std::vector<Column>& columns, const QList<QStringList>& rows,
                 const std::vector<int>& part, const std::vector<double>& widths) {
    const auto rowOf = [&](const QStringList& texts, const TypeFace& type) {
      Row row;
      for (const int column : part) {
        row.cells.push_back(layOut(texts[column], type, widths[row.cells.size()] - 2 * kCellPadding.x(),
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
        drawRow(head, take(head.height, 6, following));
        painter_.fillRect(QRectF(0, y_ - 0.7, width, 0.7), QColor(0x444444));
      }
      if (number % 2 == 1) painter_.fillRect(QRectF(0, y_, width, row.height), QColor(0xF2F2F2));
      drawRow(row, y_);
      y_ += row.height;
    }
  }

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

  [[nodiscard]] std::vector<ColumnWidth> widthsOf(const std::vector<Column>& columns,
                                                  const QList<QStringList>& rows) const {
    constexpr double kSpare = 2 * kCellPadding.x() + 1, kNarrowestText = 90;
    const QFontMetricsF cell(fontOf(kCellType), &writer_);
    const QFontMetricsF title(fontOf(kColumnTitleType), &writer_);
    std::vector<ColumnWidth> widths(columns.size());
    for (int column = 0; column < std::ssize(columns); ++column) {
      double cells = 0, word = 0;
      for (const QStringList& row : rows) cells = std::max(cells, cell.horizontalAdvance(row[column]));
      for (const QString& one : columns[column].title.split(' '))
        word = std::max(word, title.horizontalAdvance(one));
      widths[column] = {
          std::max({cells, word, title.horizontalAdvance(columns[column].title)}) + kSpare,
          std::max(cells, word) + kSpare,
          std::max(columns[column].isNumeric ? cells : std::min(cells, kNarrowestText), word) + kSpare,
          columns[column].isNumeric};
    }
    return widths;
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
