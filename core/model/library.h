#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/model/sequence.h"

namespace logodds {

/// Which sequences of a library are homologs.
struct Labels {
  static constexpr int kUnknown = -1;

  std::vector<int> superfamilyOf;             ///< by sequence, or kUnknown
  std::vector<std::string> superfamilyNames;  ///< by superfamily: "a.1.1", or a family's name
  std::vector<int> foldOf;                    ///< by superfamily; labels without a hierarchy have a fold each
  /// Pairs of superfamilies that hold some of the same residues, as when one domain is nested in another.
  /// Sorted, each with the lower first.
  std::vector<std::pair<int, int>> sharingResidues;
  /// Pairs that the user takes for relatives, in the same order. They bear on no search, only on its judging.
  std::vector<std::pair<int, int>> related;
  std::vector<std::string> foldNames;  ///< by fold; empty where the labels have no hierarchy

  [[nodiscard]] bool shareResidues(int one, int other) const {
    return std::ranges::binary_search(sharingResidues, std::pair(std::min(one, other), std::max(one, other)));
  }
  [[nodiscard]] bool areMarkedRelated(int one, int other) const {
    return std::ranges::binary_search(related, std::pair(std::min(one, other), std::max(one, other)));
  }
  bool operator==(const Labels&) const = default;
};

/// Sequences to search, with whatever labels their file or its table gave.
struct Library {
  std::string name;
  Sequences sequences;
  Labels labels;
};

}  // namespace logodds
