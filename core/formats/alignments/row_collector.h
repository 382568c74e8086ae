#pragma once

#include <span>
#include <unordered_map>

#include "core/formats/sequences/cell_reader.h"
#include "core/model/alignment.h"

namespace logodds {

/// Gathers a family's rows from their pieces and checks that they form an alignment. One collector serves
/// all families of a file, so that its memory is reused.
class RowCollector {
 public:
  struct Row {
    std::string name;
    std::string cells;
    size_t line = 0;   ///< where it starts
    size_t block = 0;  ///< the last one to add to it
  };

  explicit RowCollector(LineReader& lines, Dots dots = Dots::Unknown)
      : lines_(lines), reader_(lines, dots), dots_(dots) {}

  /// Returns the new row's place. Line 0 stands for the last line read.
  size_t addRow(std::string_view name, size_t line = 0);
  void extend(size_t row, std::string_view text, size_t line = 0);
  /// For interleaved formats. A name that comes twice in one block stands for two rows.
  void addPiece(std::string_view name, std::string_view text);
  void endBlock();

  [[nodiscard]] std::span<Row> rows() { return {rows_.data(), count_}; }
  /// Whether all rows are equally wide, with or without their closing stops.
  [[nodiscard]] bool fits() const;
  /// Hands the family over and starts the next. `advice` follows the message about a ragged row.
  Alignment finish(std::string name, const Message& advice = {});
  /// Notes what was mapped or skipped in the whole file.
  void report() const { reader_.report(); }

 private:
  struct Namesakes {
    std::vector<size_t> rows;
    size_t block = 0;
    size_t passed = 0;  ///< how many of them that block has used
  };

  size_t findRow(std::string_view name);
  void joinUnseparatedBlocks();
  [[noreturn]] void failRagged(const Message& advice);

  LineReader& lines_;
  CellReader reader_;
  Dots dots_;
  std::vector<Row> rows_;
  size_t count_ = 0;
  size_t bytes_ = 0;
  size_t heldBytes_ = 0;
  size_t block_ = 0;
  size_t nextRow_ = 0;
  bool interleaved_ = false;
  std::unordered_map<std::string, Namesakes> byName_;
  size_t indexed_ = 0;
};

/// Refuses a family past the limits, at the last line read.
void checkFamilySize(const LineReader& lines, size_t rows, size_t bytes);

}  // namespace logodds
