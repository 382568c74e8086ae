#include "ui/pages/learn/cell_grid_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <cmath>

#include "core/report/chart.h"
#include "ui/plots/plot_style.h"
#include "ui/widgets/controls.h"

namespace logodds {
namespace {

constexpr double kGridMargin = 8;
constexpr double kLabelRowShare = 0.75;  // of a cell's height

double widestOf(const QStringList& texts, const QFontMetricsF& metrics) {
  double widest = 0;
  for (const QString& text : texts) widest = std::max(widest, metrics.horizontalAdvance(text));
  return widest;
}

/// Across the cell's edge or corner, pointing to where its value came from.
void paintArrow(QPainter& painter, const QRectF& cell, Step step) {
  const double size = cell.height() * 0.15;
  painter.save();
  painter.translate(step == Step::SubjectOnly ? cell.center().x() : cell.left(),
                    step == Step::QueryOnly ? cell.center().y() : cell.top());
  painter.rotate(step == Step::QueryOnly ? 0 : step == Step::Pair ? 45 : 90);
  painter.drawLine(QLineF(size, 0, -size, 0));
  painter.drawPolyline(QPolygonF({{-size * 0.3, -size * 0.55}, {-size, 0}, {-size * 0.3, size * 0.55}}));
  painter.restore();
}

}  // namespace

CellGridView::CellGridView(const QString& name, const QString& title) {
  describeControl(this, name, title, {});
  setFrameShape(NoFrame);
  setFocusPolicy(Qt::StrongFocus);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  setMinimumSize(100, 80);
}

void CellGridView::setGrid(Grid grid) {
  grid_ = std::move(grid);
  const auto framed = std::ranges::find_if(grid_.cells, &GridCell::framed);
  if (framed != grid_.cells.end()) {
    const auto [row, column] =
        std::div(static_cast<int>(framed - grid_.cells.begin()), static_cast<int>(grid_.columns.size()));
    cursor_ = {column, row};
  }
  if (!hasCell(cursor_)) cursor_ = {};
  layOut();
}

void CellGridView::layOut() {
  // Measured in type of 100 pixels, then scaled.
  cellFont_ = font();
  cellFont_.setPixelSize(100);
  const QFontMetricsF metrics(cellFont_);
  QStringList texts;
  for (const GridCell& cell : grid_.cells) texts << cell.text;
  const double widest = std::max(widestOf(texts, metrics) + 70, widestOf(grid_.columns, metrics) * 0.8 + 50);
  const QSizeF cell =
      QSizeF(std::max(170.0, widest), 170) + (grid_.hasArrows ? QSizeF(30, 20) : QSizeF(0, 0));
  const double labels = widestOf(grid_.rows, metrics) * 0.8 + 50;
  const QSizeF whole(labels + cell.width() * grid_.columns.size(),
                     cell.height() * (grid_.rows.size() + kLabelRowShare));

  const double top = kGridMargin + (grid_.title.isEmpty() ? 0 : fontMetrics().height() + 2);
  const QSizeF room = QSizeF(viewport()->size()) - QSizeF(2 * kGridMargin, top + kGridMargin);
  const double fitting = 100 * std::min(room.width() / whole.width(), room.height() / whole.height());
  const double smallest = fontInfo().pixelSize();
  const double type = std::floor(std::clamp(fitting, smallest, 2.2 * smallest));
  const double scale = type / 100;
  const QSizeF spare = room - whole * scale;
  cellFont_.setPixelSize(static_cast<int>(type));
  cellSize_ = cell * scale;
  labelWidth_ = labels * scale;
  origin_ = {kGridMargin + std::max(0.0, spare.width() / 2) + labelWidth_,
             top + std::max(0.0, spare.height() / 4) + kLabelRowShare * cellSize_.height()};
  for (const auto& [bar, missing] :
       {std::pair(horizontalScrollBar(), -spare.width()), std::pair(verticalScrollBar(), -spare.height())}) {
    bar->setRange(0, std::max(0, static_cast<int>(missing)));
    bar->setSingleStep(qRound(cellSize_.height()));
    bar->setPageStep(5 * bar->singleStep());
  }
  viewport()->update();
}

QRectF CellGridView::cellRect(int row, int column) const {
  QRectF rect(origin_ + QPointF(column * cellSize_.width() - horizontalScrollBar()->value(),
                                row * cellSize_.height() - verticalScrollBar()->value()),
              cellSize_);
  if (column < 0) rect.setLeft(rect.right() - labelWidth_);
  if (row < 0) rect.setTop(rect.bottom() - kLabelRowShare * cellSize_.height());
  return rect;
}

QPoint CellGridView::placeAt(QPointF pixel) const {
  const QPointF within = pixel - cellRect(0, 0).topLeft();
  return {qFloor(within.x() / cellSize_.width()), qFloor(within.y() / cellSize_.height())};
}

bool CellGridView::hasCell(QPoint place) const {
  return place.x() >= 0 && place.y() >= 0 && place.x() < grid_.columns.size() &&
         place.y() < grid_.rows.size();
}

void CellGridView::paintCell(QPainter& painter, int row, int column) const {
  const GridCell& cell = grid_.at(row, column);
  if (cell.text.isEmpty() && !cell.tint) return;
  const PlotStyle style = PlotStyle::of(*this);
  const QRectF rect = cellRect(row, column).adjusted(1, 1, -1, -1);
  QColor fill = cell.tint ? style.seriesColour(*cell.tint) : style.text;
  fill.setAlphaF(cell.tint ? 0.36F : 0.06F);
  painter.setBrush(fill);
  painter.setPen(cell.framed ? QPen(style.seriesColour(kChosenTint), 2.5) : Qt::NoPen);
  painter.drawRoundedRect(rect, 3, 3);
  painter.setPen(cell.faint && !cell.tint ? palette().placeholderText().color() : style.text);
  painter.drawText(rect, Qt::AlignCenter, cell.text);
  painter.setPen(
      QPen(style.seriesColour(kNeutralColour), cellSize_.height() / 30, Qt::SolidLine, Qt::RoundCap));
  for (const Step step : cell.arrows) paintArrow(painter, cellRect(row, column), step);
}

void CellGridView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(viewport());
  painter.setRenderHint(QPainter::Antialiasing);
  QFont bold = font();
  bold.setWeight(QFont::Medium);
  painter.setFont(bold);
  const QRectF heading(kGridMargin, kGridMargin - 2 - verticalScrollBar()->value(),
                       viewport()->width() - 2 * kGridMargin, fontMetrics().height());
  painter.drawText(heading, Qt::AlignCenter,
                   painter.fontMetrics().elidedText(grid_.title, Qt::ElideRight, qRound(heading.width())));

  QFont labels = cellFont_;
  labels.setPixelSize(std::max(10, qRound(cellFont_.pixelSize() * 0.8)));
  painter.setFont(labels);
  painter.setPen(palette().placeholderText().color());
  for (int row = 0; row < grid_.rows.size(); ++row)
    painter.drawText(cellRect(row, -1), Qt::AlignCenter, grid_.rows[row]);
  for (int column = 0; column < grid_.columns.size(); ++column)
    painter.drawText(cellRect(-1, column), Qt::AlignCenter, grid_.columns[column]);
  painter.setFont(cellFont_);
  for (int row = 0; row < grid_.rows.size(); ++row)
    for (int column = 0; column < grid_.columns.size(); ++column) paintCell(painter, row, column);

  if (!hasFocus()) return;
  painter.setBrush(Qt::NoBrush);
  painter.setPen(QPen(palette().link(), 2));
  painter.drawRoundedRect(viewport()->rect().adjusted(1, 1, -1, -1), kCornerRadius, kCornerRadius);
  if (!hasCell(cursor_) || grid_.at(cursor_.y(), cursor_.x()).framed) return;
  painter.drawRoundedRect(rowsMovable_
                              ? cellRect(cursor_.y(), 0) | cellRect(cursor_.y(), grid_.columns.size() - 1)
                              : cellRect(cursor_.y(), cursor_.x()),
                          3, 3);
}

// A scroll area repaints only its frame when the focus comes or goes.
void CellGridView::focusInEvent(QFocusEvent* /*event*/) {
  viewport()->update();
}

void CellGridView::focusOutEvent(QFocusEvent* /*event*/) {
  viewport()->update();
}

bool CellGridView::viewportEvent(QEvent* event) {
  if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) layOut();
  return QAbstractScrollArea::viewportEvent(event);
}

void CellGridView::choose(QPoint place) {
  if (!hasCell(place)) return;
  cursor_ = place;
  viewport()->update();
  emit cellChosen(place.y(), place.x());
}

void CellGridView::moveRowTo(int row) {
  if (row != cursor_.y() && hasCell({0, row})) emit rowMoved(std::exchange(cursor_.ry(), row), row);
}

void CellGridView::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const QPoint shift((key == Qt::Key_Right) - (key == Qt::Key_Left),
                     (key == Qt::Key_Down) - (key == Qt::Key_Up));
  if (shift.isNull()) return QAbstractScrollArea::keyPressEvent(event);
  if (rowsMovable_ && event->modifiers().testFlag(Qt::ControlModifier))
    moveRowTo(cursor_.y() + shift.y());
  else
    choose(cursor_ + shift);
  const QRect cell = cellRect(cursor_.y(), cursor_.x()).toAlignedRect();
  const QRect shown = viewport()->rect();
  const auto scroll = [](QScrollBar* bar, int before, int beyond) {
    bar->setValue(bar->value() + std::min(0, before) + std::max(0, beyond));
  };
  scroll(horizontalScrollBar(), cell.left(), cell.right() - shown.right());
  scroll(verticalScrollBar(), cell.top(), cell.bottom() - shown.bottom());
}

void CellGridView::mousePressEvent(QMouseEvent* event) {
  const QPoint place = placeAt(event->position());
  choose(rowsMovable_ ? QPoint(0, place.y()) : place);
}

void CellGridView::mouseMoveEvent(QMouseEvent* event) {
  if (rowsMovable_ && event->buttons().testFlag(Qt::LeftButton)) moveRowTo(placeAt(event->position()).y());
}

}  // namespace logodds
