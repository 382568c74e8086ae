#include "core/search/profile/profile.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include "core/base/error.h"
#include "core/matrix/matrix_facts.h"
#include "core/search/profile/profile_rows.h"

namespace logodds {
namespace {

constexpr const ResidueVector& kRandom = kRobinsonBackground;
/// PSI-BLAST's odds of any residue against X, which the rows that are masked in a column contribute.
constexpr double kOddsOfUnknown = 0.75;

ResidueVector weightedFrequencies(const WeightedBlock& block, size_t column) {
  std::array<double, kGap + 1> weights{};
  for (size_t row = 0; row < block.rows.size(); ++row)
    weights[block.rows[row]->at(column)] += block.weights[row];
  ResidueVector frequencies;
  for (int residue = 0; residue < kResidueCount; ++residue)
    frequencies[residue] = weights[residue] + weights[kGap] * kRandom[residue];
  return frequencies;
}

/// The fewer, the more conserved the column is (Altschul et al. 2009). Infinite for one like the background.
double pseudocountOf(const ResidueVector& frequencies, double observations, const ProfilePrior& prior) {
  constexpr double kSmoothing = 5.5;
  const double total =
      observations * std::accumulate(frequencies.begin(), frequencies.end(), 0.0) + kSmoothing;
  double entropy = 0;
  for (int residue = 0; residue < kResidueCount; ++residue) {
    const double smoothed =
        (observations * frequencies[residue] + kSmoothing * prior.background[residue]) / total;
    entropy += smoothed * std::log(smoothed / prior.background[residue]);
  }
  const double share = 0.0457 / std::pow(std::max(entropy, 1e-4), 0.8);
  return share >= 0.9999 ? HUGE_VAL : 500 * share / (1 - share);
}

/// Leaves the scores as log-odds over lambda, still to be scaled.
ProfileColumn estimateColumn(const WeightedBlock& block, size_t position, const ProfilePrior& prior,
                             std::optional<double> pseudocount) {
  const ResidueVector frequencies = weightedFrequencies(block, position);
  const double unknown = 1 - std::accumulate(frequencies.begin(), frequencies.end(), 0.0);
  ProfileColumn column;
  if (block.rows.size() > 1) column.frequencies = frequencies;
  column.observedWeight =
      block.observations /
      (pseudocount ? *pseudocount : pseudocountOf(frequencies, block.observations, prior));
  for (int residue = 0; residue < kResidueCount; ++residue) {
    double expected = unknown * kOddsOfUnknown;
    for (int seen = 0; seen < kResidueCount; ++seen)
      expected += frequencies[seen] * prior.odds[seen][residue];
    const double odds = (column.observedWeight * frequencies[residue] / kRandom[residue] + expected) /
                        (column.observedWeight + 1);
    const double logOdds = std::log(odds);
    column.unrounded[residue] = logOdds / prior.lambda;
    column.information += odds * kRandom[residue] * logOdds / std::numbers::ln2;
  }
  return column;
}

/// The factor at which the rounded scores of these columns have the matrix's lambda.
double scaleToLambda(const std::vector<ProfileColumn*>& columns, double lambda) {
  constexpr double kLeast = 0.25;
  constexpr double kMost = 4;
  double widest = 0;
  for (const ProfileColumn* column : columns)
    for (const double score : column->unrounded) widest = std::max(widest, std::abs(score));
  const int reach = static_cast<int>(kMost * widest) + 1;
  std::vector<double> powers;
  for (int score = -reach; score <= reach; ++score) powers.push_back(std::exp(lambda * score));
  const auto isTooLarge = [&](double factor) {
    double sum = 0;
    for (const ProfileColumn* column : columns)
      for (int residue = 0; residue < kResidueCount; ++residue)
        sum += kRandom[residue] * powers[reach + roundScore(factor * column->unrounded[residue])];
    return sum > columns.size();
  };
  // A factor near 0 is a root too, so the bracket grows outwards from 1.
  double low = 1;
  double high = 1;
  while (isTooLarge(low) && low > kLeast) high = std::exchange(low, std::max(kLeast, low / 1.05));
  while (!isTooLarge(high) && high < kMost) low = std::exchange(high, std::min(kMost, high * 1.05));
  for (int step = 0; step < 10; ++step) {
    const double middle = (low + high) / 2;
    (isTooLarge(middle) ? high : low) = middle;
  }
  return (low + high) / 2;
}

}  // namespace

ProfilePrior::ProfilePrior(const SubstitutionMatrix& matrix, const Scoring& scoring) : scoring(scoring) {
  requireProtein(matrix.alphabet, Message::tr("A search with profiles"));
  const std::optional<double> root = ungappedLambda(scoring.table);
  if (!root)
    throw Error(
        Message::tr("%1 cannot make a profile: it needs a positive score and a negative expected score")
            .with(matrix.name));
  lambda = *root;
  for (int row = 0; row < kResidueCount; ++row)
    for (int column = 0; column < kResidueCount; ++column)
      odds[row][column] = matrix.unroundedBits ? std::exp2((*matrix.unroundedBits)[row][column])
                                               : std::exp(lambda * scoring.table[row][column]);
  const auto isSeen = [](const ResidueVector& row) { return std::ranges::max(row) > 0; };
  if (matrix.targetFrequencies && std::ranges::all_of(*matrix.targetFrequencies, isSeen))
    background = backgroundOf(*matrix.targetFrequencies);

  constexpr int kMostDraws = 400;
  for (int draws = 0; draws <= kMostDraws; ++draws) {
    double missing = 0;
    for (const double frequency : background) missing += std::pow(1 - frequency, draws);
    distinctAfter.push_back(kResidueCount - missing);
  }
}

Profile matrixProfile(CodeSpan query, const ProfilePrior& prior) {
  Profile profile{.query = {query.begin(), query.end()}, .columns = std::vector<ProfileColumn>(query.size())};
  for (size_t position = 0; position < query.size(); ++position) {
    profile.scores.push_back(prior.scoring.table[query[position]]);
    std::copy_n(profile.scores.back().begin(), kResidueCount, profile.columns[position].unrounded.begin());
  }
  return profile;
}

Profile buildProfile(CodeSpan query, std::span<const ProfileMember> members, const ProfilePrior& prior,
                     std::optional<double> pseudocount, Progress& progress) {
  Profile profile = matrixProfile(query, prior);
  const std::vector<ProfileRow> rows = profileRows(query, members, progress);
  std::vector<ProfileColumn*> estimated;
  WeightedBlock block;
  std::vector<const ProfileRow*> present;
  for (size_t position = 0; position < query.size(); ++position) {
    if (query[position] >= kResidueCount) continue;
    progress.check();
    present.clear();
    for (const ProfileRow& row : rows)
      if (row.start <= position && position < row.end()) present.push_back(&row);
    if (present != block.rows) block = weighBlock(present, prior);
    profile.columns[position] = estimateColumn(block, position, prior, pseudocount);
    estimated.push_back(&profile.columns[position]);
  }
  const double factor = scaleToLambda(estimated, prior.lambda);
  for (ProfileColumn* column : estimated) {
    ScoreRow& scores = profile.scores[column - profile.columns.data()];
    for (int residue = 0; residue < kResidueCount; ++residue)
      scores[residue] = roundScore(column->unrounded[residue] *= factor);
    scores[kU] = scores[codeOf('C')];
    scores[kO] = scores[codeOf('K')];
  }
  return profile;
}

}  // namespace logodds
