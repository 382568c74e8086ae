#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/alphabet.h"

namespace logodds {

/// One family or block. Rows lie end to end, as a database may hold millions of short ones.
/// Cells are letters in the case they were written in, and '-' for every kind of gap.
class Alignment {
 public:
  std::string name;
  size_t folderLength = 0;  ///< of the start of the name that tells its subfolder, as in "kinases/seed"
  std::string clan;         ///< Stockholm's #=GF CL; usually empty
  Alphabet alphabet;
  bool isFromPairTable = false;  ///< two rows that a search program aligned
  bool hadInsertColumns = false;

  [[nodiscard]] Alignment withoutRows() const {
    Alignment empty;
    empty.name = name;
    empty.folderLength = folderLength;
    empty.clan = clan;
    empty.alphabet = alphabet;
    empty.isFromPairTable = isFromPairTable;
    return empty;
  }

  void reserve(size_t rows, size_t width) {
    cells_.reserve(rows * width);
    rowNameEnds_.reserve(rows);
  }

  /// The first row sets the width, which every later one must have.
  void addRow(std::string_view rowName, std::string_view cells) {
    width_ = cells.size();
    cells_ += cells;
    rowNames_ += rowName;
    rowNameEnds_.push_back(rowNames_.size());
  }

  [[nodiscard]] size_t rowCount() const { return rowNameEnds_.size(); }
  [[nodiscard]] size_t width() const { return width_; }
  [[nodiscard]] std::string_view cells() const { return cells_; }
  [[nodiscard]] std::string_view row(size_t index) const { return cells().substr(index * width_, width_); }
  /// From FASTA, the whole header.
  [[nodiscard]] std::string_view rowName(size_t index) const {
    const size_t start = index == 0 ? 0 : rowNameEnds_[index - 1];
    return std::string_view(rowNames_).substr(start, rowNameEnds_[index] - start);
  }

  bool operator==(const Alignment&) const = default;

 private:
  size_t width_ = 0;
  std::string cells_;
  std::string rowNames_;
  std::vector<size_t> rowNameEnds_;
};

}  // namespace logodds
