#include "core/teach/matrix_choice.h"

#include <cmath>
#include <numbers>

#include "core/derive/models/model_matrix.h"
#include "core/matrix/matrix_facts.h"

namespace logodds {
namespace {

MarkovProcess builtInProcess(const std::string& name) {
  Progress progress;
  return MarkovProcess(loadModel(name, progress));
}

}  // namespace

const MarkovProcess& dayhoffProcess() {
  static const MarkovProcess kProcess = builtInProcess("Dayhoff");
  return kProcess;
}

const MarkovProcess& lgProcess() {
  static const MarkovProcess kProcess = builtInProcess("LG");
  return kProcess;
}

Relatives::Relatives(const MarkovProcess& process, double percentIdentity)
    : distance(distanceAtIdentity(process, percentIdentity / 100)),
      pairs(process.pairsAt(distance)),
      entropy(entropyAt(process, distance)) {}

std::optional<ResidueSquare> bitsUnder(const MarkovProcess& process, const SubstitutionMatrix& matrix) {
  const ResidueVector background = backgroundOf(process.pairsAt(1));
  ResidueSquare scores = residueScores(matrix);
  const std::optional<double> lambda = ungappedLambda(scores, background, background);
  if (!lambda) return std::nullopt;
  for (ResidueVector& row : scores)
    for (double& score : row) score *= *lambda / std::numbers::ln2;
  return scores;
}

double bitsPerColumn(const ResidueSquare& bits, const Relatives& relatives) {
  double mean = 0;
  for (size_t row = 0; row < bits.size(); ++row)
    for (size_t column = 0; column < bits.size(); ++column)
      mean += relatives.pairs[row][column] * bits[row][column];
  return mean;
}

double columnsToStandOut(double bitsPerColumn) {
  return bitsPerColumn > 0 ? std::ceil(kBitsToStandOut / bitsPerColumn) : std::nan("");
}

}  // namespace logodds
