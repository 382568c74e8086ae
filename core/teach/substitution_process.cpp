#include "core/teach/substitution_process.h"

#include <Eigen/Eigenvalues>
#include <cmath>

#include "core/base/error.h"
#include "core/matrix/matrix_facts.h"

// With pair frequencies q and background p, the chain's step q / p is similar to the symmetric
// q / sqrt(p p), so any power of it follows from that one's eigenvectors.
namespace logodds {

SubstitutionProcess::SubstitutionProcess(const SubstitutionMatrix& matrix) {
  const std::optional<ImpliedFrequencies> implied = impliedFrequencies(matrix);
  if (!implied)
    throw Error(
        Message::tr("The scores of %1 are no log-odds, so nothing can evolve under them").with(matrix.name));
  const auto pairs = [&](int x, int y) { return (implied->target[x][y] + implied->target[y][x]) / 2; };
  for (int x = 0; x < kResidueCount; ++x)
    for (int y = 0; y < kResidueCount; ++y) background_[x] += pairs(x, y);
  Eigen::MatrixXd symmetric(kResidueCount, kResidueCount);
  for (int x = 0; x < kResidueCount; ++x)
    for (int y = 0; y < kResidueCount; ++y)
      symmetric(x, y) = pairs(x, y) / std::sqrt(background_[x] * background_[y]);
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(symmetric);
  for (int mode = 0; mode < kResidueCount; ++mode) {
    eigenvalues_[mode] = std::max(0.0, solver.eigenvalues()[mode]);
    for (int x = 0; x < kResidueCount; ++x) eigenvectors_[mode][x] = solver.eigenvectors()(x, mode);
  }
  if (!matrix.entropy) return;
  double near = 0.5, far = 2;  // rounding accounts for no more
  for (int halving = 0; halving < 24; ++halving) {
    const double middle = (near + far) / 2;
    (oddsAt(middle).entropy > *matrix.entropy ? near : far) = middle;
  }
  for (double& value : eigenvalues_) value = std::pow(value, near);
}

ResidueSquare SubstitutionProcess::changesOver(double distance) const {
  // Rounded scores can put a rare change over a short distance just below 0.
  constexpr double kLeastChance = 1e-6;
  ResidueVector decay{};
  std::ranges::transform(eigenvalues_, decay.begin(),
                         [&](double value) { return std::pow(value, distance); });
  ResidueSquare changes{};
  for (int from = 0; from < kResidueCount; ++from) {
    double sum = 0;
    for (int to = 0; to < kResidueCount; ++to) {
      double chance = 0;
      for (int mode = 0; mode < kResidueCount; ++mode)
        chance += eigenvectors_[mode][from] * decay[mode] * eigenvectors_[mode][to];
      sum += changes[from][to] =
          std::max(kLeastChance, chance * std::sqrt(background_[to] / background_[from]));
    }
    for (double& chance : changes[from]) chance /= sum;
  }
  return changes;
}

LogOdds SubstitutionProcess::oddsAt(double distance) const {
  const ResidueSquare changes = changesOver(distance / 2);
  PairValues pairs{};
  for (int ancestor = 0; ancestor < kResidueCount; ++ancestor)
    for (int x = 0; x < kResidueCount; ++x)
      for (int y = 0; y < kResidueCount; ++y)
        pairs[pairIndex(x, y)] += background_[ancestor] * changes[ancestor][x] * changes[ancestor][y];
  return logOddsOf(pairs);
}

double percentIdentity(const LogOdds& odds) {
  double share = 0;
  for (int residue = 0; residue < kResidueCount; ++residue) share += odds.target[residue][residue];
  return 100 * share;
}

}  // namespace logodds
