#include "core/matrix/matrix_tree.h"

#include "core/matrix/matrix_facts.h"

namespace logodds {
namespace {

std::vector<std::vector<double>> shapesOfMatrices(std::span<const SubstitutionMatrix> matrices) {
  std::vector<std::vector<double>> shapes;
  for (const SubstitutionMatrix& matrix : matrices) {
    requireSameAlphabet(matrices[0].alphabet, Message::literal(matrices[0].name), matrix.alphabet,
                        Message::literal(matrix.name));
    shapes.push_back(pairScores(residueScores(matrix)));
    if (kindOf(matrix) == MatrixKind::Distances)
      for (double& distance : shapes.back()) distance = -distance;
  }
  return shapes;
}

}  // namespace

MatrixTree::MatrixTree(std::span<const SubstitutionMatrix> matrices) : tree(shapesOfMatrices(matrices)) {
  for (const SubstitutionMatrix& matrix : matrices) {
    names.push_back(matrix.name);
    kinds.push_back(kindOf(matrix));
  }
}

std::optional<size_t> MatrixTree::nearestTo(size_t matrix) const {
  std::optional<size_t> nearest;
  for (size_t other = 0; other < names.size(); ++other)
    if (other != matrix &&
        tree.correlation(matrix, other) > (nearest ? tree.correlation(matrix, *nearest) : std::nullopt))
      nearest = other;
  return nearest;
}

}  // namespace logodds
