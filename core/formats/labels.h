#pragma once

#include <deque>
#include <span>

#include "core/formats/line_reader.h"
#include "core/model/library.h"

namespace logodds {

struct Label {
  std::string superfamily;  ///< empty if unknown
  std::string fold;         ///< empty where labels have no hierarchy

  bool operator==(const Label&) const = default;
};

/// SCOP's "a.1.1.2" is superfamily a.1.1 of fold a.1, and CATH's "1.10.8.10" one of fold 1.10.8. Any other
/// text is a label without a hierarchy.
Label parseLabel(std::string_view text);
/// From ">d1dlwa_ a.1.1.1 ...", ">d1vkya_/e.53.1.1" or a word "superfamily=NAME".
Label labelInHeader(const Sequence& sequence);
/// Numbers the superfamilies and folds in the order in which they first come.
Labels numberLabels(std::span<const Label> labels);

/// Labels by sequence name: TSV or CSV, SCOP's dir.cla, or SCOP2's classification by UniProt accession.
class LabelTable {
 public:
  explicit LabelTable(LineReader& lines);

  /// Null if the table lacks the name. Tries the whole name, its part before a slash, and the parts of
  /// "sp|P12345|NAME". A name with several superfamilies has an empty label.
  [[nodiscard]] const Label* find(std::string_view name) const;

 private:
  [[nodiscard]] const Label* findExactly(std::string_view name) const;

  std::deque<std::pair<std::string, Label>> rows_;
  /// Each name's hash and row, sorted, which is quicker to build than a hash table.
  std::vector<std::pair<size_t, size_t>> byHash_;
};

}  // namespace logodds
