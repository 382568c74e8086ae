#pragma once

#include <span>

#include "core/matrix/likeness_tree.h"
#include "core/matrix/matrix_kind.h"

namespace logodds {

/// Matrices by the correlation of their scores over the unordered pairs, which no unit changes. Distances
/// count with their sign turned.
struct MatrixTree {
  /// Of one or more. Throws if their alphabets differ.
  explicit MatrixTree(std::span<const SubstitutionMatrix> matrices);

  /// The other matrix that correlates most with this one; none if no correlation is defined.
  [[nodiscard]] std::optional<size_t> nearestTo(size_t matrix) const;

  std::vector<std::string> names;
  std::vector<MatrixKind> kinds;
  LikenessTree tree;
};

}  // namespace logodds
