#pragma once

#include "core/base/progress.h"
#include "core/study/recipes/provenance.h"

namespace logodds {

struct LibrarySource;
struct StudyMatrix;

/// Another matrix was adjusted to the composition of some sequences.
struct Adjusted {
  using Source = LibrarySource;
  static constexpr std::string_view kKind = "adjusted";

  std::string name;  ///< of the sequences
  std::vector<DataFile> files;
  std::string start;                   ///< the name of the other matrix
  std::vector<std::string> citations;  ///< of how that was made

  static void fields(auto& recipe, auto&& field) {
    field("name", recipe.name);
    field("files", recipe.files);
    field("start", recipe.start);
    field("citations", recipe.citations);
  }
  [[nodiscard]] Provenance provenance(const SubstitutionMatrix& matrix) const;
  bool operator==(const Adjusted&) const = default;
};

/// It keeps the training data of `start`.
StudyMatrix adjustTo(const StudyMatrix& start, const LibrarySource& sequences, Progress& progress);

}  // namespace logodds
