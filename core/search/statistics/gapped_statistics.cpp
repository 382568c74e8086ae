#include "core/search/statistics/gapped_statistics.h"

#include <map>
#include <numeric>

#include "core/align/pairwise/library_scores.h"
#include "core/base/random.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/score_table.h"
#include "core/search/statistics/shuffle_fit.h"

namespace logodds {
namespace {

Sequences randomSequences(const ScoreTable& table, size_t count, size_t length, uint64_t stream) {
  // Drawing from a list of letters is quicker than from their weights.
  std::string urn;
  for (int residue = 0; residue < table.alphabet.residueCount(); ++residue)
    urn.append(std::lround(20'000 * table.background[residue]), table.alphabet.letterOf(residue));
  Random random(1990, stream);
  Sequences sequences(count, {.residues = std::string(length, 'X'), .alphabet = table.alphabet});
  for (Sequence& sequence : sequences)
    for (char& letter : sequence.residues) letter = urn[random.below(urn.size())];
  return sequences;
}

/// Of each pair of so many random queries and subjects of one length.
std::vector<int> randomScores(const Scoring& scoring, size_t length, size_t queryCount, size_t subjectCount) {
  const Subjects ofQueries(randomSequences(scoring.table, queryCount, length, 1)),
      subjects(randomSequences(scoring.table, subjectCount, length, 2));
  std::vector<Query> queries(queryCount);
  for (size_t index = 0; index < queryCount; ++index) queries[index].residues = ofQueries.residues(index);
  std::vector<int> all(queryCount * subjectCount);
  Progress unwatched;
  scoreQueries(
      queries, subjects, scoring,
      [&](size_t query, std::span<const int> scores) {
        std::ranges::copy(scores, &all[query * subjectCount]);
      },
      unwatched);
  return all;
}

double meanOf(const std::vector<int>& scores) {
  return std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
}

/// compute(scoring), which is called once for each of the latest scorings.
template <auto compute>
auto remembered(const Scoring& scoring) {
  constexpr size_t kMostRemembered = 4096;
  static std::mutex mutex;
  static std::map<std::tuple<GapCosts, std::array<ScoreRow, kMostLetters>, std::vector<double>>,
                  decltype(compute(scoring))>
      known;
  const ResidueVector& background = scoring.table.background;
  const typename decltype(known)::key_type key(scoring.gaps, scoring.table,
                                               std::vector(background.begin(), background.end()));
  std::unique_lock lock(mutex);
  if (const auto found = known.find(key); found != known.end()) return found->second;
  lock.unlock();
  const auto value = compute(scoring);
  lock.lock();
  if (known.size() >= kMostRemembered) known.clear();
  return known[key] = value;
}

bool simulateLocality(const Scoring& scoring) {
  // Without gaps the mean score rises by 1/lambda for each e-fold of cells, under usual costs by 1.2 to 3
  // times that, and under costs that are too cheap by 5 to 50 times.
  constexpr double kSteepestRise = 4;
  constexpr size_t kShort = 128, kLong = 512;
  const std::optional<double> lambda = ungappedLambda(scoring.table);
  if (!lambda) return false;
  const auto meanAt = [&](size_t length) {
    return meanOf(randomScores(scoring, length, 4, Subjects::kBatchSize));
  };
  return (meanAt(kLong) - meanAt(kShort)) * *lambda < kSteepestRise * 2 * std::log(kLong / kShort);
}

GappedParameters simulateParameters(const Scoring& scoring) {
  constexpr size_t kShort = 300, kLong = 2000, kSubjects = 2 * Subjects::kBatchSize, kQueries = 192;
  const auto lawOf = [](const std::vector<int>& scores, size_t length) {
    return fitGumbelLaw(scores, [length](size_t) { return length; });
  };
  const std::vector<int> scores = randomScores(scoring, kLong, kQueries, kSubjects);
  const GumbelLaw law = lawOf(scores, kLong);
  // Short sequences leave no room for long alignments, which steepens the law. The excess falls as 1/length
  // where gaps are dear and more slowly where they are cheap; this power suits BLAST's tables.
  constexpr double kPower = 0.75;
  const double excess = lawOf(randomScores(scoring, kShort, kQueries, kSubjects), kShort).lambda - law.lambda;
  const double lambda =
      law.lambda - std::min(excess / (std::pow(1.0 * kLong / kShort, kPower) - 1), law.lambda / 4);
  // Both laws agree at the mean. K counts the scores that reach a whole number, half a unit below the fit's.
  return {lambda, std::exp(law.logKappa - (law.lambda - lambda) * meanOf(scores) + lambda / 2) / kLong};
}

}  // namespace

bool alignmentsAreLocal(const Scoring& scoring) {
  return remembered<simulateLocality>(scoring);
}

Message whyNotLocal(const Scoring& scoring) {
  const std::optional<double> lambda = ungappedLambda(scoring.table);
  if (!lambda)
    return Message::tr(
        "These scores are unfit for local alignment, so there are no E-values. Use a matrix of "
        "log-odds, whose expected score is negative and whose identities score above 0");
  // From costs like those of BLOSUM62 11/1, in nats.
  const auto inUnits = [&](double nats) {
    return static_cast<int>(std::clamp(std::round(nats / *lambda), 1.0, 1e5));
  };
  Scoring dearer{scoring.table};
  double nats = 3.4;
  do {
    dearer.gaps = {inUnits(nats), inUnits(nats / 11)};
    nats *= 1.2;
  } while (!alignmentsAreLocal(dearer) && nats < 50);
  return Message::tr(
             "At gap costs of %1 alignments are not local: chance scores grow with the sequences' length, so "
             "there are no E-values. Use higher costs, such as %2")
      .with(gapsText(scoring.gaps), gapsText(dearer.gaps));
}

std::optional<GappedParameters> gappedParameters(const Scoring& scoring) {
  return alignmentsAreLocal(scoring) ? std::optional(remembered<simulateParameters>(scoring)) : std::nullopt;
}

}  // namespace logodds
