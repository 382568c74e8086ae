#pragma once

#include <QStringList>

#include <optional>
#include <vector>

#include "core/teach/ancestry.h"
#include "core/teach/worked_alignment.h"
#include "core/teach/worked_block.h"

namespace logodds {

/// Places in the plots' palette, with the meaning that they have in every lesson.
inline constexpr int kChosenTint = 0;
inline constexpr int kAlertTint = 1;
inline constexpr int kInUseTint = 1;

struct GridCell {
  QString text;
  std::optional<int> tint;
  bool framed = false;
  bool faint = false;
  bool isBlank = false;  ///< to be written in
  bool isStruck = false;
  std::vector<Step> arrows;  ///< to the neighbours that its value came from
};

/// A line with one bend, from a cell to one on its right.
struct GridLink {
  TableCell from;
  TableCell to;
  QString label;
};

/// A small table of letters or numbers, as plain values for the screen and for paper.
struct Grid {
  Grid() = default;
  Grid(QString title, QStringList rows, QStringList columns)
      : title(std::move(title)),
        rows(std::move(rows)),
        columns(std::move(columns)),
        cells(this->rows.size() * this->columns.size()) {}

  [[nodiscard]] const GridCell& at(size_t row, size_t column) const {
    return cells[row * columns.size() + column];
  }
  GridCell& at(size_t row, size_t column) { return cells[row * columns.size() + column]; }

  QString title;
  QStringList rows;
  QStringList columns;
  bool hasArrows = false;       ///< leaves room for them between the cells
  std::vector<GridCell> cells;  ///< row after row; one without text or tint is not drawn
  std::vector<GridLink> links;
};

/// "1", "2", "3" ...
QStringList countingLabels(size_t count);

Grid letterGrid(const QString& title, const Alignment& rows);
/// In blocks that fit a page.
Grid wrappedGrid(const Alignment& rows);
/// A blank cell for each letter of one sequence with each of another.
Grid pairGrid(const QString& title, std::string_view down, std::string_view across);
/// With the changes written on the branches.
Grid treeGrid(const QString& title, const Ancestry& tree);
/// The rows of each cluster have one colour. A row that is alone has none.
std::optional<int> clusterTint(const WorkedBlock& block, size_t row);
Grid clusterGrid(const QString& title, const WorkedBlock& block);
/// The lower triangle of a table by residues.
Grid residueGrid(const QString& title, std::string_view residues,
                 const std::function<QString(ResiduePair)>& textOf);
/// The same with the weighted count of each pair.
Grid countGrid(const QString& title, const WorkedBlock& block);
/// The table with its margins and its first `filled` cells.
Grid tableGrid(const QString& title, const WorkedAlignment& table, int filled);
/// The same in full, with the first traceback marked.
Grid tracedGrid(const QString& title, const WorkedAlignment& table);
/// Two stacked rows, of which so many columns from the right are known.
Grid growingGrid(const QString& title, const WorkedAlignment& table, const PairAlignment& alignment,
                 size_t columns);
/// The equally good alignments below each other, one of them coloured.
Grid alignmentsGrid(const QString& title, const WorkedAlignment& table, size_t chosen);
inline constexpr int kRowsForEachAlignment = 3;

}  // namespace logodds
