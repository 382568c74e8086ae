#include "ui/pages/learn/cell_grid_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>

#include <cmath>

#include "ui/pages/learn/grid_plot.h"
#include "ui/widgets/controls.h"

namespace logodds {
namespace {

constexpr double kGridMargin = 8;

void scrollToCell(CellGridView& view, QPoint place) {
  const QRect cell = view.cellRect(place.y(), place.x()).toAlignedRect();
  const QRect shown = view.viewport()->rect();
  const auto scroll = [](QScrollBar* bar, int before, int beyond) {
    bar->setValue(bar->value() + std::min(0, before) + std::max(0, beyond));
  };
  scroll(view.horizontalScrollBar(), cell.left(), cell.right() - shown.right());
  scroll(view.verticalScrollBar(), cell.top(), cell.bottom() - shown.bottom());
}

}  // namespace

CellGridView::CellGridView(const QString& name, const QString& title)
    : menuButton_(menuButtonOf(this, "download")) {
  describeControl(this, name, title, {});
  setFrameShape(NoFrame);
  setFocusPolicy(Qt::StrongFocus);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  setMinimumSize(100, 80);
  GridPlot::addExports(this, [this] { return grid_; });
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
  if (framed != grid_.cells.end() && isVisible()) scrollToCell(*this, cursor_);
}

void CellGridView::layOut() {
  const QSize button = menuButton_->sizeHint();
  menuButton_->setGeometry({{viewport()->width() - button.width() - 2, 2}, button});
  const double top = std::max(button.height(), fontMetrics().height() + kTightSpace) + 2;
  const QSizeF room = QSizeF(viewport()->size()) - QSizeF(2 * kGridMargin, top + kGridMargin);
  const double usual = fontInfo().pixelSize();
  painter_ = GridPainter(grid_, font());
  painter_.setType(
      std::floor(std::clamp(painter_.typeToFit(room), std::max(11.0, 0.65 * usual), 2.2 * usual)));
  const QSizeF spare = room - painter_.size();
  corner_ = {kGridMargin + std::max(0.0, spare.width() / 2),
             top + std::clamp(spare.height() / 4, 0.0, usual)};
  for (const auto& [bar, missing] :
       {std::pair(horizontalScrollBar(), -spare.width()), std::pair(verticalScrollBar(), -spare.height())}) {
    bar->setRange(0, std::max(0, static_cast<int>(missing)));
    bar->setSingleStep(qRound(painter_.cellRect(0, 0).height()));
    bar->setPageStep(5 * bar->singleStep());
  }
  viewport()->update();
}

GridPainter CellGridView::scrolled() const {
  GridPainter moved = painter_;
  moved.setCorner(corner_ - QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value()));
  return moved;
}

QRectF CellGridView::cellRect(int row, int column) const {
  return scrolled().cellRect(row, column);
}

QPoint CellGridView::placeAt(QPointF pixel) const {
  const QRectF first = cellRect(0, 0);
  return {qFloor((pixel.x() - first.x()) / first.width()), qFloor((pixel.y() - first.y()) / first.height())};
}

bool CellGridView::hasCell(QPoint place) const {
  return place.x() >= 0 && place.y() >= 0 && place.x() < grid_.columns.size() &&
         place.y() < grid_.rows.size();
}

void CellGridView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(viewport());
  painter.setRenderHint(QPainter::Antialiasing);
  QFont bold = font();
  bold.setWeight(QFont::Medium);
  painter.setFont(bold);
  const int side = menuButton_->width();
  const QRect heading(side, 2 - verticalScrollBar()->value(), viewport()->width() - 2 * side,
                      std::max(menuButton_->height(), fontMetrics().height()));
  painter.drawText(heading, Qt::AlignCenter,
                   painter.fontMetrics().elidedText(grid_.title, Qt::ElideRight, heading.width()));
  scrolled().paint(painter, PlotStyle::of(*this), viewport()->rect());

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
  scrollToCell(*this, cursor_);
}

void CellGridView::mousePressEvent(QMouseEvent* event) {
  const QPoint place = placeAt(event->position());
  choose(rowsMovable_ ? QPoint(0, place.y()) : place);
}

void CellGridView::mouseMoveEvent(QMouseEvent* event) {
  if (rowsMovable_ && event->buttons().testFlag(Qt::LeftButton)) moveRowTo(placeAt(event->position()).y());
}

}  // namespace logodds
