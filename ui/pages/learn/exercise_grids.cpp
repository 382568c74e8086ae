#include "ui/pages/learn/exercise_grids.h"

#include "ui/state/text.h"

namespace logodds {

Grid gridOf(const ExerciseTable& table, bool isSolved) {
  if (isSolved && table.alignment) return tracedGrid(toQt(table.title), *table.alignment);
  Grid grid(toQt(table.title), toQt(table.rows), toQt(table.columns));
  for (size_t place = 0; place < table.given.size(); ++place)
    grid.cells[place].text = toQt(table.given[place]);
  for (const auto& [place, question] : table.blanks)
    grid.cells[place] = {.text = isSolved ? toQt(question.answer()) : QStringLiteral(" "), .isBlank = true};
  return grid;
}

Grid gridOf(const Ancestry& tree, bool isSolved) {
  Grid grid = treeGrid(toQt(Message::tr("Tree")), tree);
  if (!isSolved)
    for (GridLink& link : grid.links) link.label.clear();
  return grid;
}

}  // namespace logodds
