#pragma once

#include <functional>
#include <limits>
#include <optional>

#include "core/model/substitution_matrix.h"
#include "core/report/phrase.h"

namespace logodds {

struct HeatmapCell {
  /// Say what a mark means in the caption, as ◥, ▨ and □.
  enum class Mark { None, Corner, Hatched, Boxed };

  double value = std::numeric_limits<double>::quiet_NaN();  ///< sets the colour; NaN has none
  std::string text;  ///< written in the cell, where it fits: a plainNumber() or a sign
  Mark mark = Mark::None;
};

struct HeatmapData {
  /// Diverging is symmetric about zero. Sequential runs from the lowest value to the highest.
  enum class Colours { Diverging, Sequential };
  /// So many rows in a run, and as many columns.
  struct Group {
    Phrase name;
    int size = 0;
  };
  /// Of a tree beside the rows, from a node to its join. Depths run from 0 at the leaves to 1 at the root.
  struct Branch {
    double row = 0;
    double depth = 0;
    double joinRow = 0;
    double joinDepth = 0;
  };

  Phrase title;
  Phrase rowTitle;
  Phrase columnTitle;
  Phrase valueTitle;  ///< of the colour bar, with its unit; without one there is no bar
  Phrases rows;       ///< from the top
  Phrases columns;
  std::vector<Group> groups;
  std::vector<Branch> tree;
  /// The titles of several maps that share their labels and one colour scale; empty for a single map.
  Phrases panels;
  std::vector<HeatmapCell> cells;  ///< row after row, then panel after panel
  Colours colours = Colours::Diverging;
  /// An end of the colour scale that is left out fits the data.
  std::optional<double> lowest;
  std::optional<double> highest;
  bool splitAtDiagonal = false;  ///< draws a line on each side of the diagonal
  Phrase caption;                ///< small print below
  Phrase hint;           ///< more of it, for the screen alone: what a click does, or what the colours mean
  bool bubbles = false;  ///< in place of its text, a cell has a disc whose area is its value
  /// A cell's read-out; by default its labels and value.
  std::function<Phrase(int row, int column, int panel)> describe;

  [[nodiscard]] int rowCount() const { return static_cast<int>(rows.size()); }
  [[nodiscard]] int columnCount() const { return static_cast<int>(columns.size()); }
  [[nodiscard]] int panelCount() const { return std::max(1, static_cast<int>(panels.size())); }
  /// Makes the cells, once rows, columns and panels are set.
  void makeCells() { cells.assign(rows.size() * columns.size() * panelCount(), {}); }
  [[nodiscard]] const HeatmapCell& at(int row, int column, int panel = 0) const {
    return cells[(panel * rows.size() + row) * columns.size() + column];
  }
  HeatmapCell& at(int row, int column, int panel = 0) {
    return cells[(panel * rows.size() + row) * columns.size() + column];
  }
};

/// One label a letter.
Phrases letterLabels(std::string_view letters);
/// The alphabet's groups by chemistry, if the residues are in that order.
std::vector<HeatmapData::Group> groupsAlong(Alphabet alphabet, std::string_view residues);
/// A score as a cell shows it: whole, or with one decimal.
std::string plainScore(double score);
/// "1/2 bit", or "matrix units" if the scale is unknown.
Message unitLabel(std::optional<double> scale);
/// "W–Y"
std::string pairLabel(Alphabet alphabet, Code first, Code second);
/// The scores of these residues, with the pairs that were never observed hatched.
HeatmapData scoreHeatmap(const SubstitutionMatrix& matrix, std::string_view order = {});

}  // namespace logodds
