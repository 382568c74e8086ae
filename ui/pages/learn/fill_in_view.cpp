#include "ui/pages/learn/fill_in_view.h"

#include <QKeyEvent>

#include "ui/pages/learn/exercise_grids.h"

namespace logodds {
namespace {

constexpr int kRightTint = 2, kWrongTint = 3;
constexpr int kLongestEntry = 8;

}  // namespace

FillInView::FillInView(const QString& name, const QString& title) : CellGridView(name, title) {
  connect(this, &CellGridView::cellChosen, this, [this](int row, int column) {
    if (table_) moveTo(table_->placeOf(row, column));
  });
}

void FillInView::setTable(const ExerciseTable& table, Entries& entries, bool isSolved) {
  if (table.blanks.empty()) return setFigure(gridOf(table, isSolved));
  if (!table_ || entries_ != &entries) current_ = table.blanks.begin()->first;
  table_ = table;
  entries_ = &entries;
  isSolved_ = isSolved;
  isTyping_ = false;
  showEntries();
}

void FillInView::setFigure(Grid grid) {
  table_.reset();
  isTyping_ = false;
  setGrid(std::move(grid));
}

Mark FillInView::markAt(size_t place) const {
  return markAnswer(table_->blanks.at(place), (*entries_)[place].toStdString());
}

void FillInView::showEntries() {
  Grid grid = gridOf(*table_, isSolved_);
  for (const auto& [place, question] : table_->blanks) {
    const Marking marking = isSolved_ ? Marking::Unanswered : markAt(place).marking;
    if (marking == Marking::Unanswered) continue;
    GridCell& cell = grid.cells[place];
    cell.text = (*entries_)[place];
    if (isTyping_ && place == current_) continue;
    cell.tint = marking == Marking::Right ? kRightTint : kWrongTint;
    cell.isStruck = marking != Marking::Right;
  }
  grid.cells[current_].framed = true;
  setGrid(std::move(grid));
}

void FillInView::markCurrent() {
  isTyping_ = false;
  if (!table_->blanks.contains(current_)) return;
  if (isSolved_) return emit remarked(table_->blanks.at(current_).working);
  const Mark mark = markAt(current_);
  if (mark.marking == Marking::Unanswered) return;
  const auto right = std::ranges::count_if(
      table_->blanks, [&](const auto& blank) { return markAt(blank.first).marking == Marking::Right; });
  emit remarked(
      {mark.remark, Message::tr("Cells that are right: %1 of %2").with(right, table_->blanks.size())});
}

void FillInView::moveTo(size_t place) {
  const bool wasTyping = isTyping_;
  if (wasTyping) markCurrent();
  current_ = place;
  if (!wasTyping) markCurrent();
  showEntries();
}

void FillInView::keyPressEvent(QKeyEvent* event) {
  if (!table_ || isSolved_ || !table_->blanks.contains(current_)) return CellGridView::keyPressEvent(event);
  QString& entry = (*entries_)[current_];
  const QString typed = event->text();
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
    markCurrent();
    const auto next = table_->blanks.upper_bound(current_);
    const Marking marking = markAt(current_).marking;
    if (next != table_->blanks.end() && (marking == Marking::Right || marking == Marking::Unanswered))
      current_ = next->first;
  } else if (event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Delete) {
    entry.chop(event->key() == Qt::Key_Delete ? entry.size() : 1);
    isTyping_ = true;
  } else if (!typed.isEmpty() && typed.front().isPrint()) {
    entry = QString(std::exchange(isTyping_, true) ? entry + typed : typed).left(kLongestEntry);
  } else {
    return CellGridView::keyPressEvent(event);
  }
  showEntries();
}

void FillInView::focusOutEvent(QFocusEvent* event) {
  CellGridView::focusOutEvent(event);
  if (isTyping_) moveTo(current_);
}

}  // namespace logodds
