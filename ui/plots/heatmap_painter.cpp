#include "ui/plots/heatmap_painter.h"

#include <QPainter>
#include <QStaticText>

#include <cmath>
#include <unordered_map>

#include "ui/state/text.h"

namespace logodds {
namespace {

constexpr int kBarGap = 10;
constexpr int kBarThickness = 8;
constexpr int kSmallestCellFont = 7;

void paintMark(QPainter& painter, HeatmapCell::Mark mark, const QRectF& cell, QColor ink) {
  const double side = std::min(cell.width(), cell.height());
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  if (mark == HeatmapCell::Mark::Corner) {
    const double leg = std::clamp(side * 0.3, 3.0, 12.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    const QPointF corner = cell.topRight() + QPointF(-leg, leg) / 5;
    painter.drawPolygon(QPolygonF({corner, corner - QPointF(leg, 0), corner + QPointF(0, leg)}));
  } else if (mark == HeatmapCell::Mark::Boxed) {
    // Inside the cell, or a white one would merge with the gaps.
    const double inset = std::clamp(side / 12, 2.0, 5.0);
    painter.setPen(QPen(ink, 1.5, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(cell.adjusted(inset, inset, -inset, -inset));
  } else {
    ink.setAlphaF(0.4F);
    painter.setPen(QPen(ink, 1));
    for (const double share : {0.33, 0.67, 1.0}) {
      const QPointF across(cell.width() * share, 0);
      const QPointF down(0, cell.height() * share);
      painter.drawLine(cell.topLeft() + across, cell.topLeft() + down);
      if (share < 1) painter.drawLine(cell.bottomRight() - across, cell.bottomRight() - down);
    }
  }
  painter.restore();
}

void paintBubble(QPainter& painter, double share, const QRectF& cell, const QRect& shown,
                 const PlotStyle& style) {
  painter.save();
  painter.setClipRect(shown, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(style.divergingColour(1));
  const double radius = std::sqrt(share) * std::min(cell.width(), cell.height()) / 2;
  if (share > 0)
    painter.drawEllipse(cell.center(), radius, radius);
  else if (std::isnan(share))
    painter.fillRect(shown, style.grid);
  painter.restore();
}

/// Of `count` even cells from `start` on, those that cover a pixel from `first` to `last`.
std::vector<int> cellsInView(qsizetype count, double start, double length, int first, int last) {
  const auto edgeOf = [&](int cell) { return qRound(start + length * cell / static_cast<double>(count)); };
  std::vector<int> cells;
  for (int cell = 0; cell < count && edgeOf(cell) <= last; ++cell)
    if (edgeOf(cell + 1) > std::max(edgeOf(cell), first)) cells.push_back(cell);
  return cells;
}

}  // namespace

HeatmapPainter::HeatmapPainter(const HeatmapData& data, const PlotStyle& style)
    : data_(data), style_(style), lowest_(HUGE_VAL), highest_(-HUGE_VAL) {
  for (const HeatmapCell& cell : data.cells) {
    if (cell.text.size() >= longest_.size()) longest_ = cell.text;
    if (!std::isfinite(cell.value)) continue;
    lowest_ = std::min(lowest_, cell.value);
    highest_ = std::max(highest_, cell.value);
    isWhole_ = isWhole_ && cell.value == std::round(cell.value);
  }
  if (lowest_ > highest_) lowest_ = highest_ = 0;
  lowest_ = data.lowest.value_or(lowest_);
  highest_ = data.highest.value_or(highest_);
  if (data.colours == HeatmapData::Colours::Diverging) {
    highest_ = std::max(std::abs(lowest_), std::abs(highest_));
    if (highest_ == 0) highest_ = 1;
    lowest_ = -highest_;
  } else if (highest_ <= lowest_) {
    highest_ = lowest_ + (lowest_ == 0 ? 1 : std::abs(lowest_) / 100);
  }
}

QColor HeatmapPainter::colourOf(double value) const {
  if (std::isnan(value)) return style_.grid;
  if (data_.colours == HeatmapData::Colours::Diverging) return style_.divergingColour(value / highest_);
  return style_.sequentialColour((value - lowest_) / (highest_ - lowest_));
}

QRect HeatmapPainter::boundsOf(int row, int column, const QRectF& whole) const {
  const auto corner = [&](int r, int c) {
    return QPointF(whole.left() + whole.width() * c / data_.columnCount(),
                   whole.top() + whole.height() * r / data_.rowCount())
        .toPoint();
  };
  return {corner(row, column), corner(row + 1, column + 1) - QPoint(1, 1)};
}

std::optional<QFont> HeatmapPainter::fontToFit(const QRectF& whole) const {
  if (longest_.empty()) return std::nullopt;
  const double byWidth = (0.86 * whole.width() / data_.columnCount() - 1) /
                         QFontMetricsF(style_.font).horizontalAdvance(localNumber(longest_));
  const double byHeight = whole.height() / data_.rowCount() * 0.8 / style_.font.pixelSize();
  // The few cells of a small alphabet would dwarf their numbers.
  const double largest = style_.isForPaper ? 1 : std::clamp(std::min(byWidth, byHeight) / 3, 1.0, 1.7);
  const int size = static_cast<int>(std::min({byWidth, byHeight, largest}) * style_.font.pixelSize());
  if (size < kSmallestCellFont) return std::nullopt;
  QFont font = style_.font;
  font.setPixelSize(size);
  return font;
}

bool HeatmapPainter::lacksRoomForNumbers(const QRectF& whole) const {
  return !longest_.empty() && !data_.bubbles && !fontToFit(whole);
}

void HeatmapPainter::paintCells(QPainter& painter, int panel, const QRectF& whole, const QRect& area) const {
  const std::optional<QFont> font = fontToFit(whole);
  if (font) painter.setFont(*font);
  // Cells stand a pixel apart, unless they are too small for it.
  const bool isRoomy = whole.width() > 7.0 * data_.columnCount() && whole.height() > 7.0 * data_.rowCount();

  std::unordered_map<std::string, QStaticText> laidOut;
  const std::vector<int> columns =
      cellsInView(data_.columnCount(), whole.left(), whole.width(), area.left(), area.right());
  for (const int row :
       cellsInView(data_.rowCount(), whole.top(), whole.height(), area.top(), area.bottom())) {
    for (const int column : columns) {
      const QRect bounds = boundsOf(row, column, whole).adjusted(isRoomy, 0, 0, -isRoomy);
      const QRect shown = bounds & area;
      if (bounds.isEmpty() || shown.isEmpty()) continue;
      const HeatmapCell& cell = data_.at(row, column, panel);
      if (data_.bubbles) {
        paintBubble(painter, cell.value / highest_, bounds, shown, style_);
        continue;
      }
      const QColor colour = colourOf(cell.value);
      painter.fillRect(shown, colour);
      if (cell.mark != HeatmapCell::Mark::None) paintMark(painter, cell.mark, shown, textColourOn(colour));
      if (!font || cell.text.empty()) continue;
      QStaticText& text = laidOut[cell.text];
      if (text.text().isEmpty()) {
        text.setTextFormat(Qt::PlainText);
        text.setText(localNumber(cell.text));
        text.prepare(painter.transform(), *font);
      }
      QRectF place({}, text.size());
      place.moveCenter(QRectF(bounds).center());
      if (!QRectF(area).adjusted(-2, -3, 2, 3).contains(place)) continue;
      painter.setPen(textColourOn(colour));
      painter.drawStaticText(place.topLeft(), text);
    }
  }
  if (data_.splitAtDiagonal) paintDiagonal(painter, whole, area);
}

void HeatmapPainter::paintDiagonal(QPainter& painter, const QRectF& whole, const QRect& area) const {
  painter.setPen(QPen(style_.quiet, 1));
  painter.setBrush(Qt::NoBrush);
  for (int place = 0; place < std::min(data_.rowCount(), data_.columnCount()); ++place)
    if (const QRect shown = boundsOf(place, place, whole) & area; !shown.isEmpty())
      painter.drawRect(shown.translated(0, -1));
}

void HeatmapPainter::paintOutline(QPainter& painter, int row, int column, const QRectF& whole,
                                  const QRect& area) const {
  const QRect shown = boundsOf(row, column, whole) & area;
  if (shown.isEmpty()) return;
  painter.setBrush(Qt::NoBrush);
  for (const QPen& pen : {QPen(style_.background, 4), QPen(style_.text, 2)}) {
    painter.setPen(pen);
    painter.drawRect(shown);
  }
}

std::vector<std::pair<double, QString>> HeatmapPainter::barTicks() const {
  const double rough = (highest_ - lowest_) / 7;
  const double decade = std::pow(10, std::floor(std::log10(rough)));
  double step = decade * (rough > 5 * decade ? 10 : rough > 2 * decade ? 5 : 2);
  if (isWhole_ && highest_ - lowest_ >= 1) step = std::max(step, 1.0);
  const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
  std::vector<std::pair<double, QString>> ticks;
  const double first = std::ceil(lowest_ / step - 1e-9);
  for (int index = 0; index < 10 && first + index <= highest_ / step + 1e-9; ++index)
    ticks.emplace_back((first + index) * step, numberText((first + index) * step, decimals, 'f'));
  return ticks;
}

int HeatmapPainter::colourBarWidth() const {
  const QFontMetrics metrics(style_.scaledFont(0.92));
  int widest = 0;
  for (const auto& [tick, label] : barTicks()) widest = std::max(widest, metrics.horizontalAdvance(label));
  return kBarGap + kBarThickness + 8 + widest + QFontMetrics(style_.font).height();
}

int HeatmapPainter::colourBarHeight() const {
  return kBarGap + kBarThickness + 4 + 2 * QFontMetrics(style_.font).height();
}

void HeatmapPainter::paintColourBarBelow(QPainter& painter, const QRect& area) const {
  const int width = std::min(area.width() * 3 / 4, style_.font.pixelSize() * 26);
  const QRect bar(area.center().x() - width / 2, area.bottom() + kBarGap / 2, width, kBarThickness);
  for (int x = 0; x < width; x += 2)
    painter.fillRect(bar.adjusted(x, 0, 0, 0), colourOf(lowest_ + (highest_ - lowest_) * (x + 1) / width));
  const auto write = [&](int x, int y, const QString& text) {
    painter.drawText(QRect(x - 1000, y, 2000, 100), Qt::AlignHCenter | Qt::AlignTop, text);
  };
  painter.setPen(QPen(style_.quiet, 1));
  painter.setFont(style_.scaledFont(0.92));
  for (const auto& [tick, label] : barTicks()) {
    const int x = bar.left() + qRound(width * (tick - lowest_) / (highest_ - lowest_));
    painter.drawLine(x, bar.bottom() + 1, x, bar.bottom() + 4);
    write(x, bar.bottom() + 5, label);
  }
  painter.setFont(style_.font);
  write(bar.center().x(), bar.bottom() + 4 + painter.fontMetrics().height(), toQt(data_.valueTitle));
}

void HeatmapPainter::paintColourBar(QPainter& painter, const QRect& area) const {
  const int height = std::min(area.height(), style_.font.pixelSize() * 26);
  const QRect bar(area.right() + kBarGap, area.center().y() - height / 2 + 1, kBarThickness, height);
  // Each strip reaches to the bottom, so that no viewer shows seams between them.
  for (int y = 0; y < height; y += 2)
    painter.fillRect(bar.adjusted(0, y, 0, 0), colourOf(highest_ - (highest_ - lowest_) * (y + 1) / height));
  painter.setPen(QPen(style_.quiet, 1));
  painter.setFont(style_.scaledFont(0.92));
  for (const auto& [tick, label] : barTicks()) {
    const int y = bar.top() + qRound(height * (highest_ - tick) / (highest_ - lowest_));
    painter.drawLine(bar.right() + 1, y, bar.right() + 4, y);
    painter.drawText(QRect(bar.right() + 7, y - 20, 200, 40), Qt::AlignVCenter, label);
  }
  painter.save();
  const double needed = QFontMetricsF(style_.font).horizontalAdvance(toQt(data_.valueTitle));
  painter.setFont(style_.scaledFont(std::clamp(area.height() / needed, 0.7, 1.0)));
  painter.translate(area.right() + colourBarWidth(), bar.center().y());
  painter.rotate(-90);
  painter.drawText(QRect(-1000, -100, 2000, 100), Qt::AlignHCenter | Qt::AlignBottom, toQt(data_.valueTitle));
  painter.restore();
}

}  // namespace logodds
