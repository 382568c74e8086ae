#include "ui/pages/common/alignment_view.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHelpEvent>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>

#include "core/formats/sequences/fasta_writer.h"
#include "core/model/alignment_part.h"
#include "ui/pages/common/alignment_painter.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/letters.h"
#include "ui/widgets/typewriter_font.h"

namespace logodds {

AlignmentView::AlignmentView(QWidget* parent) : QAbstractScrollArea(parent) {
  setAccessibleName(tr("Alignment"));
  setFocusPolicy(Qt::StrongFocus);
  addCornerMenu(this);
  createActions();
  clear();
}

void AlignmentView::createActions() {
  const auto add = [this](const QString& text, const QKeySequence& keys, const std::function<void()>& act) {
    QAction* action = addAction(text, keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, [this, act] {
      if (!content_.isEmpty()) act();
    });
    return action;
  };
  add(tr("&Copy as FASTA"), QKeySequence::Copy, [this] { copySelection(); });
  add(tr("Select &All"), QKeySequence::SelectAll, [this] {
    select({content_.places() - 1, content_.columns() - 1}, {});
  });
  markActions_ = {add(tr("&Next Marked Column"), Qt::Key_N, [this] { goToMark(true); }),
                  add(tr("&Previous Marked Column"), Qt::Key_P, [this] { goToMark(false); })};
  add(tr("Zoom &In"), QKeySequence::ZoomIn, [this] { zoom(1); });
  add(tr("Zoom &Out"), QKeySequence::ZoomOut, [this] { zoom(-1); });
}

void AlignmentView::setAlignment(Alignment alignment, AlignmentDetails details) {
  const bool same = alignment == content_.alignment();
  const int placesBefore = content_.places();
  content_ = AlignmentContent(std::move(alignment), std::move(details));
  if (!same || content_.places() != placesBefore) {
    cursor_.reset();
    horizontalScrollBar()->setValue(0);
    verticalScrollBar()->setValue(0);
  }
  for (QAction* action : markActions_) action->setVisible(!content_.details().markedColumns.empty());
  // A bar that came and went would change the wrapping that decides whether it is needed.
  setVerticalScrollBarPolicy(content_.details().wrapped ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAsNeeded);
  layOut();
}

void AlignmentView::setPlaceholderText(const QString& text) {
  placeholder_ = text;
  viewport()->update();
}

void AlignmentView::showCell(size_t row, size_t column) {
  if (const auto cell = cellOf(row, column)) {
    select(*cell, *cell);
    scrollTo(*cell);
  }
}

void AlignmentView::copySelection() const {
  const QRect cells = selection().isNull() ? QRect(0, 0, content_.columns(), content_.places()) : selection();
  const auto rows = std::span(details().rowOrder).subspan(cells.top(), cells.height());
  QGuiApplication::clipboard()->setText(
      toQt(fastaText(partOf(alignment(), rows, cells.left(), cells.width()))));
}

QString AlignmentView::describe(QPoint point) const {
  if (content_.isEmpty()) return {};
  const AlignmentCell cell = geometry_.nearestCell(point);
  const QRect rect = geometry_.cellRect(cell);
  const bool onRow =
      point.y() >= std::max(rect.top(), geometry_.letterArea().top()) && point.y() <= rect.bottom();
  if (point.x() < geometry_.gutterWidth()) return onRow ? content_.header(cell.place) : QString();
  if (point.x() > rect.right()) return {};
  if (onRow) return describe(cell);
  return content_.isMarked(cell.column) && point.y() <= rect.bottom() ? content_.details().markMeaning
                                                                      : QString();
}

QString AlignmentView::describe(AlignmentCell cell) const {
  const char letter = content_.letters(cell.place)[cell.column];
  const QString name = content_.name(cell.place);
  const QString column = QString::number(cell.column + 1);
  const QString residue = QLatin1Char(letter) + QString::number(content_.position(cell));
  const QString kind = residueKindName(alignment().alphabet, letter);
  QStringList lines{letter == '-'    ? tr("%1: a gap in column %2").arg(name, column)
                    : kind.isEmpty() ? tr("%1: %2 in column %3").arg(name, residue, column)
                                     : tr("%1: %2 (%3) in column %4").arg(name, residue, kind, column)};
  if (content_.isMarked(cell.column) && !details().markMeaning.isEmpty()) lines += details().markMeaning;
  return lines.join(u'\n');
}

QRect AlignmentView::cellRect(size_t row, size_t column) const {
  const auto cell = cellOf(row, column);
  return cell ? geometry_.cellRect(*cell) : QRect();
}

QSize AlignmentView::sizeHint() const {
  return {fontMetrics().averageCharWidth() * 80, fontMetrics().height() * 12};
}

void AlignmentView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(viewport());
  if (content_.isEmpty()) {
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
    return;
  }
  const QRect cursor = cursor_ ? QRect(cursor_->column, cursor_->place, 1, 1) : QRect();
  AlignmentPainter(painter, content_, geometry_, {palette(), letterFont(), nameFont(), selection(), cursor})
      .paint();
}

void AlignmentView::resizeEvent(QResizeEvent* /*event*/) {
  layOut();
}

void AlignmentView::changeEvent(QEvent* event) {
  QAbstractScrollArea::changeEvent(event);
  if (event->type() == QEvent::FontChange) layOut();
}

bool AlignmentView::viewportEvent(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QAbstractScrollArea::viewportEvent(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  QToolTip::showText(help->globalPos(), plainTip(describe(help->pos())), viewport());
  return true;
}

void AlignmentView::scrollContentsBy(int /*across*/, int /*down*/) {
  geometry_.scroll = {horizontalScrollBar()->value(), verticalScrollBar()->value()};
  viewport()->update();
}

void AlignmentView::keyPressEvent(QKeyEvent* event) {
  if (content_.isEmpty()) return event->ignore();
  AlignmentCell cell = cursor_.value_or(geometry_.nearestCell(geometry_.letterArea().topLeft()));
  const bool far = event->modifiers().testFlag(Qt::ControlModifier);
  const int across = far ? 10 : 1;
  const int page = std::max(1, geometry_.letterArea().height() / geometry_.cell.height());
  switch (event->key()) {
    case Qt::Key_Left:
      cell.column -= across;
      break;
    case Qt::Key_Right:
      cell.column += across;
      break;
    case Qt::Key_Up:
      --cell.place;
      break;
    case Qt::Key_Down:
      ++cell.place;
      break;
    case Qt::Key_PageUp:
      cell.place -= page;
      break;
    case Qt::Key_PageDown:
      cell.place += page;
      break;
    case Qt::Key_Home:
      cell = {far ? 0 : cell.place, 0};
      break;
    case Qt::Key_End:
      cell = {far ? content_.places() - 1 : cell.place, content_.columns() - 1};
      break;
    default:
      return event->ignore();
  }
  if (geometry_.wrapped) {  // leaving a block's rows leads into the block above or below
    const int blocks = cell.place < 0 ? -1 : cell.place >= content_.places() ? 1 : 0;
    const int block = cell.column / geometry_.columnsPerBlock + blocks;
    if (blocks != 0 && block >= 0 && block < geometry_.blocks)
      cell = {blocks > 0 ? 0 : content_.places() - 1, cell.column + blocks * geometry_.columnsPerBlock};
  }
  moveCursor(
      {std::clamp(cell.place, 0, content_.places() - 1), std::clamp(cell.column, 0, content_.columns() - 1)},
      event->modifiers().testFlag(Qt::ShiftModifier));
}

void AlignmentView::mousePressEvent(QMouseEvent* event) {
  if (content_.isEmpty() || event->button() != Qt::LeftButton) return;
  const AlignmentCell cell = geometry_.nearestCell(event->pos());
  const bool extend = cursor_ && event->modifiers().testFlag(Qt::ShiftModifier);
  const int ruler = geometry_.rulerTop(geometry_.blockAt(event->pos().y()));
  if (event->pos().x() < geometry_.gutterWidth())
    select({extend ? anchor_.place : cell.place, content_.columns() - 1}, {cell.place, 0});
  else if (event->pos().y() < ruler + geometry_.rulerHeight)
    select({content_.places() - 1, extend ? anchor_.column : cell.column}, {0, cell.column});
  else
    moveCursor(cell, extend);
}

void AlignmentView::mouseMoveEvent(QMouseEvent* event) {
  if (cursor_ && event->buttons().testFlag(Qt::LeftButton))
    moveCursor(geometry_.nearestCell(event->pos()), true);
}

void AlignmentView::wheelEvent(QWheelEvent* event) {
  const int turn = event->angleDelta().y();
  if (event->modifiers().testFlag(Qt::ControlModifier) && turn != 0)
    zoom(turn > 0 ? 1 : -1);
  else if (event->modifiers().testFlag(Qt::ShiftModifier) || verticalScrollBar()->maximum() == 0)
    QCoreApplication::sendEvent(horizontalScrollBar(), event);
  else
    QAbstractScrollArea::wheelEvent(event);
}

void AlignmentView::layOut() {
  geometry_ = AlignmentGeometry(content_, letterFont(), nameFont(), viewport()->size());
  const QSize beyond = (geometry_.contentSize() - viewport()->size()).expandedTo({0, 0});
  horizontalScrollBar()->setRange(0, geometry_.wrapped ? 0 : beyond.width());
  horizontalScrollBar()->setSingleStep(geometry_.cell.width());
  horizontalScrollBar()->setPageStep(geometry_.letterArea().width());
  verticalScrollBar()->setRange(0, beyond.height());
  verticalScrollBar()->setSingleStep(geometry_.cell.height());
  verticalScrollBar()->setPageStep(geometry_.letterArea().height());
  scrollContentsBy(0, 0);
}

void AlignmentView::zoom(int steps) {
  zoom_ = std::clamp(zoom_ + steps, -5, 10);
  layOut();
  if (cursor_) scrollTo(*cursor_);
}

void AlignmentView::select(AlignmentCell anchor, AlignmentCell cursor) {
  anchor_ = anchor;
  cursor_ = cursor;
  setAccessibleDescription(describe(cursor));
  viewport()->update();
}

void AlignmentView::moveCursor(AlignmentCell cell, bool extend) {
  select(extend && cursor_ ? anchor_ : cell, cell);
  scrollTo(cell);
  emit cellChosen(content_.rowAt(cell.place), cell.column);
}

void AlignmentView::goToMark(bool forward) {
  const int step = forward ? 1 : -1;
  const AlignmentCell from = cursor_.value_or(AlignmentCell{0, forward ? -1 : content_.columns()});
  // Neighbouring marks are one stop.
  for (int column = from.column + step; column >= 0 && column < content_.columns(); column += step)
    if (content_.isMarked(column) && !content_.isMarked(column - 1))
      return moveCursor({from.place, column}, false);
}

void AlignmentView::scrollTo(AlignmentCell cell) {
  const QRect rect = geometry_.cellRect(cell);
  const QRect area = geometry_.letterArea();
  const auto reveal = [](QScrollBar* bar, int before, int beyond) {
    // A long jump lands in the middle, with its surroundings in view.
    const int shift = before < 0 ? before : std::max(beyond, 0);
    const int extra = std::abs(shift) > 2 * bar->singleStep() ? bar->pageStep() / 2 : 0;
    bar->setValue(bar->value() + shift + (shift < 0 ? -extra : extra));
  };
  reveal(horizontalScrollBar(), rect.left() - area.left(), rect.right() - area.right());
  reveal(verticalScrollBar(), rect.top() - area.top(), rect.bottom() - area.bottom());
}

std::optional<AlignmentCell> AlignmentView::cellOf(size_t row, size_t column) const {
  const std::vector<size_t>& order = content_.details().rowOrder;
  const auto found = std::ranges::find(order, row);
  if (found == order.end() || column >= alignment().width()) return std::nullopt;
  return AlignmentCell{static_cast<int>(found - order.begin()), static_cast<int>(column)};
}

QRect AlignmentView::selection() const {
  if (!cursor_ || *cursor_ == anchor_) return {};
  return QRect::span({anchor_.column, anchor_.place}, {cursor_->column, cursor_->place});
}

QFont AlignmentView::nameFont() const {
  QFont sized = font();
  sized.setPointSizeF(fontInfo().pointSizeF() * std::pow(1.12, zoom_));
  return sized;
}

QFont AlignmentView::letterFont() const {
  QFont fixed = typewriterFont();
  fixed.setPointSizeF(nameFont().pointSizeF());
  return fixed;
}

}  // namespace logodds
