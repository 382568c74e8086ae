#pragma once

#include <map>

#include "core/teach/exercises/exercise.h"
#include "ui/pages/learn/cell_grid_view.h"

namespace logodds {

/// A table whose blanks are typed into as in a spreadsheet. A cell is marked when the cursor leaves it.
class FillInView : public CellGridView {
  Q_OBJECT

 public:
  /// By place.
  using Entries = std::map<size_t, QString>;

  FillInView(const QString& name, const QString& title);

  /// It writes to `entries` until it is given others. Solved, a cell that is chosen tells its working.
  void setTable(const ExerciseTable& table, Entries& entries, bool isSolved);
  /// For a figure without blanks.
  void setFigure(Grid grid);

 signals:
  void remarked(const logodds::Working& remarks);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;

 private:
  [[nodiscard]] Mark markAt(size_t place) const;
  void moveTo(size_t place);
  void markCurrent();
  void showEntries();

  std::optional<ExerciseTable> table_;
  Entries* entries_ = nullptr;
  bool isSolved_ = false;
  size_t current_ = 0;
  bool isTyping_ = false;
};

}  // namespace logodds
