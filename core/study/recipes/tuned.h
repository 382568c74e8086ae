#pragma once

#include "core/study/recipes/provenance.h"
#include "core/tune/held_out.h"

namespace logodds {

struct LibrarySource;

/// Scores and gap costs were fitted to a library, from another matrix.
struct Tuned {
  using Source = LibrarySource;
  static constexpr std::string_view kKind = "tuned";

  std::string name;             ///< of the library
  std::vector<DataFile> files;  ///< its sequences, and its labels if they are apart
  std::string start;
  GapCosts startGaps;
  uint64_t seed = 0;
  int rounds = 0;  ///< with this limit, the same matrix comes out again
  HeldOut heldOut;

  static void fields(auto& recipe, auto&& field) {
    field("name", recipe.name);
    field("files", recipe.files);
    field("start", recipe.start);
    field("start_gaps", recipe.startGaps);
    field("seed", recipe.seed);
    field("rounds", recipe.rounds);
    field("held_out", recipe.heldOut);
  }
  [[nodiscard]] Provenance provenance(const SubstitutionMatrix& matrix) const;
  bool operator==(const Tuned&) const = default;
};

}  // namespace logodds
