#include "core/matrix/matrix_map.h"

#include <algorithm>
#include <cmath>

#include "core/matrix/built_in_matrices.h"
#include "core/matrix/eigenvectors.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/regression.h"

namespace logodds {

const std::vector<std::string>& MatrixMap::series() {
  static const std::vector<std::string> all{
      "BLOSUM", "RBLOSUM", "CorBLOSUM", "VTML", "PAM", "MD", std::string(kOtherSeries)};
  return all;
}

MatrixMap::MatrixMap(std::span<const SubstitutionMatrix> given, MapOptions options)
    : options_(std::move(options)) {
  const Alphabet alphabet = given.empty() ? Alphabet() : given[0].alphabet;
  for (const SubstitutionMatrix& matrix : given) {
    requireSameAlphabet(alphabet, Message::literal(given[0].name), matrix.alphabet,
                        Message::literal(matrix.name));
    add(matrix, {});
  }
  for (const std::string& name : builtInMatrixNames(alphabet)) {
    const std::string own = publicationOf(name).method;
    const std::string_view shown =
        std::ranges::count(series(), own) > 0 ? std::string_view(own) : kOtherSeries;
    if (std::ranges::count(given, name, &SubstitutionMatrix::name) == 0 &&
        std::ranges::count(options_.hidden, shown) == 0)
      add(alphabet.isProtein() ? builtInMatrix(name) : loadMatrix(name, {alphabet}), shown);
  }
  const PlaneProjection plane = principalPlane(scores_, places_.size());
  explained_ = {plane.share[0], plane.share[1]};
  for (size_t place = 0; place < places_.size(); ++place) {
    places_[place].x = plane.along[0][place] / std::sqrt(alphabet.pairCount());
    places_[place].y = plane.along[1][place] / std::sqrt(alphabet.pairCount());
  }
}

void MatrixMap::add(const SubstitutionMatrix& matrix, std::string_view series) {
  places_.push_back({matrix.name, std::string(series), kindOf(matrix)});
  const SubstitutionMatrix scores = asScores(matrix);
  std::ranges::copy(
      options_.byShape ? standardised(pairScores(residueScores(scores))) : pairScores(scoresInBits(scores)),
      std::back_inserter(scores_));
}

std::vector<MatrixMap::Neighbour> MatrixMap::neighboursOf(size_t place) const {
  const size_t pairs = scores_.size() / places_.size();
  std::vector<Neighbour> neighbours;
  for (size_t other = 0; other < places_.size(); ++other) {
    if (other == place) continue;
    double squares = 0;
    for (size_t pair = 0; pair < pairs; ++pair)
      squares += std::pow(scores_[place * pairs + pair] - scores_[other * pairs + pair], 2);
    neighbours.push_back({other, std::sqrt(squares / pairs)});
  }
  std::ranges::stable_sort(neighbours, {}, &Neighbour::distance);
  return neighbours;
}

}  // namespace logodds
