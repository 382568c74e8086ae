#include "core/search/profile/pssm.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <map>
#include <numbers>
#include <numeric>

#include "core/matrix/lambda.h"

namespace logodds {
namespace {

struct KarlinAltschul {
  double kappa = 0;
  double lambda = 0;
};

using ScoreChances = std::map<int, double>;

ScoreChances chancesAgainstBackground(const Profile& profile) {
  ScoreChances chances;
  const double positions = profile.query.size() - std::ranges::count(profile.query, kX);
  for (size_t position = 0; position < profile.query.size(); ++position)
    for (int residue = 0; residue < kResidueCount && profile.query[position] != kX; ++residue)
      chances[profile.scores[position][residue]] += kRobinsonBackground[residue] / positions;
  return chances;
}

/// K by the series of Karlin and Altschul (1990) over random walks of 1, 2, ... steps. Zeros if there is
/// none.
KarlinAltschul ungappedConstants(const Profile& profile) {
  const ScoreChances chances = chancesAgainstBackground(profile);
  std::vector<WeightedScore> weighted;
  for (const auto& [score, chance] : chances) weighted.push_back({static_cast<double>(score), chance});
  const std::optional<double> root = ungappedLambda(weighted);
  if (!root) return {};
  const double lambda = *root;
  double entropy = 0;
  int span = 0;
  for (const auto& [score, chance] : chances) {
    entropy += lambda * score * chance * std::exp(lambda * score);
    span = std::gcd(span, score);
  }
  const int lowest = chances.begin()->first;
  std::vector<double> walk{1};  // by the sum of its steps, from the lowest possible
  double series = 0;
  double term = 1;
  for (int steps = 1; steps <= 100 && term > 1e-6; ++steps) {
    std::vector<double> longer(walk.size() + chances.rbegin()->first - lowest);
    for (const auto& [score, chance] : chances)
      for (size_t sum = 0; sum < walk.size(); ++sum) longer[sum + score - lowest] += chance * walk[sum];
    walk = std::move(longer);
    term = 0;
    for (int sum = 0; sum < std::ssize(walk); ++sum)
      term += walk[sum] * std::exp(lambda * std::min(0, sum + steps * lowest));
    series += term /= steps;
  }
  return {span * lambda * std::exp(-2 * series) / (entropy * -std::expm1(-lambda * span)), lambda};
}

/// For a subject as long as the query.
KarlinAltschul gappedConstants(const ScoreFit& fit) {
  const double lambda = kGumbelScale / fit.deviation.at(logOfLength(fit.queryLength));
  const auto length = static_cast<double>(fit.queryLength);
  const double mean = fit.scoreAt(0, fit.queryLength);
  return {std::exp(lambda * mean - std::numbers::egamma) / (length * length), lambda};
}

}  // namespace

std::string asciiPssm(const Round& round, const Round& first) {
  std::string text =
      "\nLast position-specific scoring matrix computed, weighted observed percentages rounded down, "
      "information "
      "per position, and relative weight of gapless real matches to pseudocounts\n         ";
  for (int copy = 0; copy < 2; ++copy)
    for (const char letter : kResidues) text += fmt::format("{:>4}", letter);
  const Profile& profile = round.profile;
  for (size_t position = 0; position < profile.query.size(); ++position) {
    const ProfileColumn& column = profile.columns[position];
    text += fmt::format("\n{:5} {}  ", position + 1, kLetters[profile.query[position]]);
    for (int residue = 0; residue < kResidueCount; ++residue)
      text += fmt::format(" {:3}", profile.scores[position][residue]);
    text += ' ';
    for (const double frequency : column.frequencies)
      text += fmt::format("{:4}", roundScore(100 * frequency));
    text += fmt::format("  {:.2f} {:.2f}", std::max(0.0, column.information), column.observedWeight);
  }
  text += "\n\n                      K         Lambda\n";
  const auto addRow = [&](std::string_view name, KarlinAltschul constants) {
    text += fmt::format("{:<21}{:.4f}     {:.4f}\n", name, constants.kappa, constants.lambda);
  };
  addRow("Standard Ungapped", ungappedConstants(first.profile));
  addRow("Standard Gapped", gappedConstants(first.fit));
  addRow("PSI Ungapped", ungappedConstants(profile));
  addRow("PSI Gapped", gappedConstants(round.fit));
  return text;
}

}  // namespace logodds
