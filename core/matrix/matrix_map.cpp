#include "core/matrix/matrix_map.h"

#include <Eigen/Eigenvalues>
#include <algorithm>

#include "core/matrix/built_in_matrices.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_library.h"

namespace logodds {

MatrixMap::MatrixMap(std::span<const SubstitutionMatrix> given)
    : alphabet_(given.empty() ? Alphabet() : given[0].alphabet) {
  for (const SubstitutionMatrix& matrix : given) {
    requireSameAlphabet(alphabet_, Message::literal(given[0].name), matrix.alphabet,
                        Message::literal(matrix.name));
    add(matrix, true);
  }
  for (const std::string& name : builtInMatrixNames(alphabet_))
    if (std::ranges::count(given, name, &SubstitutionMatrix::name) == 0)
      add(alphabet_.isProtein() ? builtInMatrix(name) : loadMatrix(name, {alphabet_}), false);
  project();
}

void MatrixMap::add(const SubstitutionMatrix& matrix, bool isGiven) {
  places_.push_back({matrix.name, matrix.method, isGiven});
  const ResidueSquare bits = scoresInBits(matrix);
  for (int row = 0; row < alphabet_.residueCount(); ++row)
    for (int column = 0; column <= row; ++column)
      bits_.push_back((bits[row][column] + bits[column][row]) / 2);
}

void MatrixMap::project() {
  const int pairs = alphabet_.pairCount();
  const auto count = static_cast<Eigen::Index>(places_.size());
  Eigen::MatrixXd centred = Eigen::Map<Eigen::MatrixXd>(bits_.data(), pairs, count) / std::sqrt(pairs);
  centred.colwise() -= centred.rowwise().mean().eval();
  // Both products have the same variances, and solving takes time in the cube of the size.
  const bool isByPair = count > pairs;
  const Eigen::MatrixXd factor = isByPair ? Eigen::MatrixXd(centred.transpose()) : centred;
  const Eigen::MatrixXd products = factor.transpose().lazyProduct(factor);
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(products);
  for (const int axis : {0, 1}) {
    const Eigen::Index index = products.rows() - 1 - axis;
    const double variance = index < 0 ? 0 : solver.eigenvalues()[index];
    if (variance < 1e-12) continue;  // the matrices lie on a line, or at one point
    explained_[axis] = variance / products.trace();
    Eigen::VectorXd along = solver.eigenvectors().col(index);
    along = isByPair ? Eigen::VectorXd(factor.lazyProduct(along)) : along * std::sqrt(variance);
    // An axis has no sign of its own. Putting the farthest matrix on the positive side keeps the map steady.
    if (-along.minCoeff() > along.maxCoeff()) along = -along;
    for (Eigen::Index place = 0; place < count; ++place)
      (axis == 0 ? places_[place].x : places_[place].y) = along[place];
  }
}

std::vector<MatrixMap::Neighbour> MatrixMap::neighboursOf(size_t place) const {
  const size_t pairs = alphabet_.pairCount();
  std::vector<Neighbour> neighbours;
  for (size_t other = 0; other < places_.size(); ++other) {
    if (other == place) continue;
    double squares = 0;
    for (size_t pair = 0; pair < pairs; ++pair)
      squares += std::pow(bits_[place * pairs + pair] - bits_[other * pairs + pair], 2);
    neighbours.push_back({other, std::sqrt(squares / pairs)});
  }
  std::ranges::stable_sort(neighbours, {}, &Neighbour::distance);
  return neighbours;
}

}  // namespace logodds
