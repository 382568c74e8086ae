#include <Eigen/LU>
#include <algorithm>
#include <boost/math/tools/toms748_solve.hpp>
#include <cmath>
#include <numbers>

#include "core/matrix/matrix_facts.h"

// If s = ln(q / (p p')) / lambda, then the odds exp(lambda s) times p' give 1 in every row. So each lambda
// gives one p', and the right lambda is that whose p' sums to 1.
namespace logodds {
namespace {

/// The background of the columns under `lambda`, or that of the rows.
ResidueVector solveBackground(const ResidueSquare& scores, double lambda, bool ofRows) {
  const auto size = static_cast<int>(scores.size());
  Eigen::MatrixXd odds(size, size);
  for (int row = 0; row < size; ++row)
    for (int column = 0; column < size; ++column)
      odds(row, column) = std::exp(lambda * (ofRows ? scores[column][row] : scores[row][column]));
  const Eigen::VectorXd solution = odds.partialPivLu().solve(Eigen::VectorXd::Ones(size));
  ResidueVector background(size);
  std::copy_n(solution.data(), size, background.begin());
  return background;
}

ImpliedFrequencies frequenciesUnder(const ResidueSquare& scores, double lambda, const ResidueVector& rows,
                                    const ResidueVector& columns) {
  const auto size = static_cast<int>(scores.size());
  ImpliedFrequencies implied{
      .lambda = lambda, .background = ResidueVector(size), .target = ResidueSquare(size)};
  for (int row = 0; row < size; ++row) {
    implied.background[row] = (rows[row] + columns[row]) / 2;
    for (int column = 0; column < size; ++column) {
      const double chance = rows[row] * columns[column], nats = lambda * scores[row][column];
      implied.target[row][column] = chance * std::exp(nats);
      implied.entropy += implied.target[row][column] * nats / std::numbers::ln2;
      implied.expected += chance * nats / std::numbers::ln2;
    }
  }
  return implied;
}

std::optional<ImpliedFrequencies> ownFrequencies(const ResidueSquare& scores) {
  // Of n residues some has a frequency of 1/n or more, and its odds against itself cannot pass n.
  const auto size = static_cast<int>(scores.size());
  double weakestIdentity = scores[0][0];
  for (int residue = 0; residue < size; ++residue)
    weakestIdentity = std::min(weakestIdentity, scores[residue][residue]);
  if (weakestIdentity < 1e-6) return std::nullopt;
  const auto excess = [&](double lambda) {
    double sum = -1;
    for (const double frequency : solveBackground(scores, lambda, false)) sum += frequency;
    return sum;
  };
  const auto isValid = [](const ResidueVector& background) {
    return std::ranges::all_of(background, [](double frequency) { return frequency > 0 && frequency < 1; });
  };

  constexpr double kStep = 1.15;
  constexpr int kSteps = 30;
  double high = kStep * std::log(size) / weakestIdentity, atHigh = excess(high);
  for (int step = 0; step < kSteps; ++step) {
    const double low = high / kStep, atLow = excess(low);
    if (atLow * atHigh < 0) {
      std::uintmax_t iterations = 100;
      const double lambda =
          boost::math::tools::toms748_solve(excess, low, high, atLow, atHigh,
                                            boost::math::tools::eps_tolerance<double>(36), iterations)
              .first;
      const ResidueVector rows = solveBackground(scores, lambda, true);
      const ResidueVector columns = solveBackground(scores, lambda, false);
      // The sign also changes at poles, where no background is valid.
      if (isValid(rows) && isValid(columns)) return frequenciesUnder(scores, lambda, rows, columns);
    }
    high = low;
    atHigh = atLow;
  }
  return std::nullopt;
}

}  // namespace

std::optional<ImpliedFrequencies> impliedFrequencies(const SubstitutionMatrix& matrix) {
  const auto own = ownFrequencies(residueScores(matrix));
  return own ? own : standInFrequencies(matrix);
}

std::optional<ImpliedFrequencies> frequenciesWith(const SubstitutionMatrix& matrix,
                                                  const ResidueVector& background) {
  const ResidueSquare scores = residueScores(matrix);
  const auto lambda = ungappedLambda(scores, background, background);
  if (!lambda) return std::nullopt;
  return frequenciesUnder(scores, *lambda, background, background);
}

std::optional<ImpliedFrequencies> standInFrequencies(const SubstitutionMatrix& matrix) {
  auto implied = frequenciesWith(matrix, matrix.alphabet.background());
  if (implied) implied->usesStandIn = true;
  return implied;
}

std::optional<ImpliedFrequencies> reliableFrequencies(const SubstitutionMatrix& matrix) {
  // Near an entropy of 0, lambda follows the least change in the background or in one score. Under a
  // borrowed background that begins sooner.
  constexpr double kLeastEntropy = 0.02, kLeastBorrowedEntropy = 0.1, kAgreement = 0.25;
  auto implied = impliedFrequencies(matrix);
  if (!implied || implied->entropy >= (implied->usesStandIn ? kLeastBorrowedEntropy : kLeastEntropy))
    return implied;
  const bool unitAgrees =
      matrix.scale && std::abs(*matrix.scale * implied->lambda / std::numbers::ln2 - 1) < kAgreement;
  return unitAgrees ? implied : std::nullopt;
}

}  // namespace logodds
