#pragma once

#include "core/search/profile/iterated_search.h"

namespace logodds {

/// The columns of `search`, by BLAST's names.
class HitColumns {
 public:
  static constexpr const char* kBlastDefault =
      "qseqid sseqid pident length mismatch gapopen qstart qend sstart send evalue bitscore";

  struct Row {
    const Sequence& query;
    const Sequence& subject;
    const SearchHit& hit;
    const RoundHit* iterated = nullptr;  ///< the same hit, in a profile search
  };
  struct Column;

  /// Names between blanks or commas; "std" stands for BLAST's twelve. Throws a UsageError for others.
  HitColumns(const std::string& names, bool isIterated);

  static std::string allNames();
  [[nodiscard]] bool needAlignments() const;
  /// Tab-separated, with a line end.
  [[nodiscard]] std::string line(const Row& row) const;

 private:
  std::vector<const Column*> columns_;
};

}  // namespace logodds
