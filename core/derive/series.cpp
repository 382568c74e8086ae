#include "core/derive/series.h"

#include <cmath>
#include <numeric>

#include "core/base/decimal.h"
#include "core/base/error.h"
#include "core/derive/counted_matrix.h"
#include "core/matrix/matrix_facts.h"

namespace logodds {
namespace {

// Neighbouring thresholds differ by about 0.02 bit, so a match further off than this is none.
constexpr double kPoorMatch = 0.05;

}  // namespace

std::vector<int> Series::allThresholds() {
  std::vector<int> thresholds(kNoClustering + 1);
  std::iota(thresholds.begin(), thresholds.end(), 0);
  return thresholds;
}

Series::Series(Method method, std::string source, std::vector<Tally> tallies)
    : method_(method), source_(std::move(source)), tallies_(std::move(tallies)) {
  for (const Tally& tally : tallies_) {
    const LogOdds odds = logOddsOf(tally.counts);
    entropies_.push_back(odds.isInformative() ? std::optional(odds.entropy) : std::nullopt);
  }
  const auto orHighest = [](std::optional<double> entropy) { return entropy.value_or(HUGE_VAL); };
  leastEntropyAt_ = std::ranges::min_element(entropies_, {}, orHighest) - entropies_.begin();
}

bool Series::isTooSparse(int threshold) const {
  const auto lacksPairs = [](const Tally& tally) { return std::ranges::count(tally.counts, 0) > 0; };
  return threshold < leastEntropyAt_ && lacksPairs(tallyAt(threshold)) && !lacksPairs(tallies_.back());
}

SubstitutionMatrix Series::matrixAt(int threshold, std::optional<int> scale,
                                    std::optional<double> pseudocounts) const {
  return matrixOf(tallyAt(threshold), method_, threshold, scale, source_, pseudocounts);
}

EntropyMatch Series::match(const SubstitutionMatrix& other) const {
  requireSameAlphabet(other.alphabet, Message::literal(other.name), alphabet(), Message::literal(source_));
  const MatrixFacts facts = matrixFacts(other);
  if (!facts.entropy)
    throw Error(
        Message::tr("%1 has no relative entropy to match: its scores are not log-odds").with(other.name));
  // An entropy that is estimated from rounded scores is compared with ours estimated in the same way.
  const auto comparable = [&](int threshold) -> std::optional<double> {
    if (!entropyAt(threshold) || isTooSparse(threshold)) return std::nullopt;
    if (!facts.entropyIsEstimated) return entropyAt(threshold);
    const bool byStandIn = facts.implied && facts.implied->usesStandIn;
    const auto implied = (byStandIn ? standInFrequencies : impliedFrequencies)(matrixAt(threshold));
    if (!implied || implied->usesStandIn != byStandIn) return std::nullopt;
    return implied->entropy;
  };

  std::optional<int> best;
  double nearest = 0;
  for (int threshold = 0; threshold <= 100; ++threshold) {
    const std::optional<double> entropy = comparable(threshold);
    if (!entropy || (best && std::abs(*entropy - *facts.entropy) >= std::abs(nearest - *facts.entropy)))
      continue;
    best = threshold;
    nearest = *entropy;
  }
  if (!best) throw Error(Message::tr("No threshold yields a matrix to match with %1").with(other.name));

  const auto bits = [](double entropy) { return decimalMessage(entropy, 4); };
  const Message pattern =
      std::abs(nearest - *facts.entropy) > kPoorMatch
          ? Message::tr("No threshold comes close to the %2 bit of %1. The nearest is %3%, with %4 bit.")
      : facts.entropyIsEstimated
          ? Message::tr(
                "%1 has about %2 bit and threshold %3% about %4 bit, both estimated from rounded scores.")
          : Message::tr("Nearest to %1 (%2 bit) is threshold %3% (%4 bit).");
  return {*best, pattern.with(other.name, bits(*facts.entropy), *best, bits(nearest))};
}

Series deriveSeries(const std::vector<Path>& paths, const DerivationOptions& options, Progress& progress,
                    Intake* counted) {
  return {options.method, sourceName(paths),
          tallyFiles(paths, options, Series::allThresholds(), progress, counted)};
}

}  // namespace logodds
