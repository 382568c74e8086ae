#include "core/search/statistics/shuffle_fit.h"

#include <boost/math/tools/toms748_solve.hpp>
#include <map>
#include <unordered_map>

#include "core/base/random.h"

namespace logodds {

Sequence shuffled(Codes residues, Alphabet alphabet, Random& random) {
  if (alphabet.isProtein()) {
    random.shuffle(residues);
    return {.residues = lettersOf(residues)};
  }
  constexpr size_t kLongestPiece = 100;
  std::ranges::reverse(residues);
  std::vector<CodeSpan> pieces;
  for (CodeSpan rest = residues; !rest.empty(); rest = rest.subspan(pieces.back().size()))
    pieces.push_back(
        rest.first(std::min(rest.size(), 1 + random.below(std::min(kLongestPiece, residues.size() / 2)))));
  random.shuffle(pieces);
  Sequence sequence{.alphabet = alphabet};
  for (const CodeSpan piece : pieces) sequence.residues += lettersOf(piece, alphabet);
  return sequence;
}

Sequences shuffledLibrary(const SubjectSource& subjects) {
  constexpr size_t kLongestStretch = 2000;
  constexpr uint64_t kSeed = 1992;
  size_t nonEmpty = 0;
  for (const RankedLengths::Run& run : subjects.lengths().runs()) nonEmpty += run.length > 0 ? run.count : 0;
  Sequences shuffles(nonEmpty > 0 ? kShuffles : 0);
  Random random(kSeed);
  subjects.forEachSampled(shuffles.size(), nonEmpty, [&](size_t index, CodeSpan source) {
    const size_t length = std::min(source.size(), kLongestStretch);
    const CodeSpan stretch = source.subspan(random.below(source.size() - length + 1), length);
    shuffles[index] = shuffled({stretch.begin(), stretch.end()}, subjects.alphabet(), random);
  });
  return shuffles;
}

GumbelLaw fitGumbelLaw(std::span<const int> scores, const std::function<size_t(size_t)>& lengthOf) {
  if (scores.empty()) return {.lambda = 1};
  // Scores are taken from the lowest, so that no exponential underflows for all of them.
  const int lowest = std::ranges::min(scores);
  const auto count = static_cast<double>(scores.size());
  std::unordered_map<int, size_t> residuesOfScore;
  double mean = 0;
  for (size_t rank = 0; rank < scores.size(); ++rank) {
    residuesOfScore[scores[rank] - lowest] += lengthOf(rank);
    mean += (scores[rank] - lowest) / count;
  }
  const std::map<int, double> residuesByScore(residuesOfScore.begin(), residuesOfScore.end());
  const auto moments = [&](double lambda) {
    std::pair<double, double> sums;
    for (const auto& [score, residues] : residuesByScore) {
      const double weight = residues * std::exp(-lambda * score);
      sums.first += weight;
      sums.second += weight * score;
    }
    return sums;
  };
  const auto likelihoodSlope = [&](double lambda) {
    const auto [weight, weightedScore] = moments(lambda);
    return 1 / lambda - mean + weightedScore / weight;
  };
  // Shuffles that all score alike, as those of a homopolymer do, would send lambda to infinity.
  constexpr double kHighestLambda = 5;
  double lambda = kHighestLambda;
  if (likelihoodSlope(kHighestLambda) < 0) {
    std::uintmax_t iterations = 100;
    lambda = boost::math::tools::toms748_solve(likelihoodSlope, 0.5 / mean, kHighestLambda,
                                               boost::math::tools::eps_tolerance<double>(40), iterations)
                 .first;
  }
  return {.lambda = lambda, .logKappa = std::log(count / moments(lambda).first) + lambda * lowest};
}

}  // namespace logodds
