#include "core/derive/counted_matrix.h"

#include "core/base/error.h"
#include "core/matrix/score_table.h"

namespace logodds {
namespace {

Message whyNoMatrix(const Tally& tally, int threshold) {
  if (tally.blocks == 0)
    return Message::tr(
        "No matrix: no block is left to count. Lower the minimum block width, leave fewer families out, or "
        "use PFASUM, which counts columns with gaps too");
  if (tally.pairs() > 0)
    return Message::tr(
        "No matrix: the pairs are just those expected by chance, so the relative entropy is 0");
  if (tally.clusters > tally.blocks)
    return Message::tr("No matrix: no column has standard residues in two different clusters");
  if (threshold == kNoClustering) return Message::tr("No matrix: every alignment has only one row");
  return Message::
      tr("No matrix: at %1% identity every alignment is one cluster, so there are no pairs to count. Raise "
         "the threshold")
          .with(threshold);
}

}  // namespace

SubstitutionMatrix matrixOf(const Tally& tally, Method method, int threshold, std::optional<int> scale,
                            std::string_view source, std::optional<double> pseudocounts) {
  LogOdds odds = logOddsOf(tally.counts);
  if (!odds.isInformative()) throw Error(whyNoMatrix(tally, threshold));
  if (pseudocounts) odds = logOddsOf(withPseudocounts(tally.counts, *pseudocounts));

  const Rules& rules = rulesOf(method);
  SubstitutionMatrix matrix{.name = derivedName(method, threshold, source),
                            .alphabet = tally.alphabet,
                            .entropy = odds.entropy,
                            .expected = odds.expected,
                            .targetFrequencies = odds.target,
                            .pseudocounts = pseudocounts,
                            .method = std::string(rules.name),
                            .source = std::string(source)};
  if (threshold != kNoClustering) matrix.threshold = threshold;
  matrix.unobserved = fillUnobserved(odds, matrix, tally.pairs() + pseudocounts.value_or(0));
  setScores(matrix, odds.bits, scale.value_or(scaleForEntropy(odds.entropy)),
            rules.usesWholeFamilies ? odds.background : tally.composition,
            rules.usesWholeFamilies && tally.alphabet.isProtein() ? "BZJX*" : tally.alphabet.matrixExtras());
  if (scale) requireScoreLimit(matrix);
  return matrix;
}

CellSteps explainCell(const Tally& tally, const SubstitutionMatrix& matrix, Code first, Code second) {
  const PairValues counts = withPseudocounts(tally.counts, matrix.pseudocounts.value_or(0));
  const LogOdds odds = logOddsOf(counts);
  CellSteps steps{.count = counts[pairIndex(first, second)],
                  .allPairs = tally.pairs() + matrix.pseudocounts.value_or(0),
                  .firstFrequency = odds.background[first],
                  .secondFrequency = odds.background[second],
                  .bits = (*matrix.unroundedBits)[first][second],
                  .scale = *matrix.scale,
                  .score = matrix.at(first, second)};
  steps.observed = steps.count / steps.allPairs;
  steps.expected = (first == second ? 1 : 2) * steps.firstFrequency * steps.secondFrequency;
  steps.odds = steps.count > 0 ? steps.observed / steps.expected : 0;
  steps.scaled = steps.scale * steps.bits;
  return steps;
}

}  // namespace logodds
