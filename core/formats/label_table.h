#pragma once

#include <deque>

#include "core/formats/labels.h"
#include "core/io/table_reader.h"

namespace logodds {

/// Labels by sequence name, from any table of docs/formats.md.
class LabelTable {
 public:
  explicit LabelTable(LineReader& lines);

  /// Null if the table lacks the name. Tries the whole name, its part before a slash, and the parts of
  /// "sp|P12345|NAME". A name with several superfamilies has an empty label.
  [[nodiscard]] const Label* find(std::string_view name) const;

 private:
  void index();
  [[nodiscard]] bool hasLabelsFirst() const;
  [[nodiscard]] const Label* findExactly(std::string_view name) const;

  std::deque<std::pair<std::string, Label>> rows_;
  /// Each name's hash and row, sorted, which is quicker to build than a hash table.
  std::vector<std::pair<size_t, size_t>> byHash_;
};

/// The columns that a header row gives to the names of sequences and to their labels.
std::optional<size_t> nameColumn(const TableRow& header);
std::optional<size_t> labelColumn(const TableRow& header);

}  // namespace logodds
