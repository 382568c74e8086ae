#include "core/search/statistics/ssearch_fit.h"

#include "core/align/pairwise/library_scores.h"
#include "core/matrix/lambda.h"
#include "core/matrix/matrix_facts.h"
#include "core/search/statistics/length_regression.h"
#include "core/search/statistics/score_scans.h"
#include "core/search/statistics/shuffle_fit.h"

namespace logodds {
namespace {

constexpr size_t kSmallestRegressedLibrary = 500;
constexpr size_t kShortestFitted = 10;

/// The lambda behind SSEARCH's cap on fitted scores. It pairs Robinson's frequencies with the wrong letters
/// and leaves out a column; E-values move by up to a third without that slip.
std::optional<double> lambdaOfCap(const ScoreTable& table) {
  if (!table.alphabet.isProtein()) return ungappedLambda(table);
  constexpr std::string_view kSlippedLetters = "ABCDEFGHIKLMNPQRSTVW";
  std::vector<WeightedScore> slipped, proper;
  for (int row = 0; row < kResidueCount; ++row) {
    for (int column = 0; column < kResidueCount; ++column) {
      const double weight = kRobinsonBackground[row] * kRobinsonBackground[column];
      proper.push_back({static_cast<double>(table[row][column]), weight});
      if (column + 1 < kResidueCount)
        slipped.push_back(
            {static_cast<double>(table[codeOf(kSlippedLetters[row])][codeOf(kSlippedLetters[column])]),
             weight});
    }
  }
  const std::optional<double> lambda = ungappedLambda(slipped);
  return lambda ? lambda : ungappedLambda(proper);
}

}  // namespace

SsearchFitter::SsearchFitter(const SubjectSource& subjects, std::span<const LengthClass> classes,
                             const Scoring& scoring)
    : subjects_(subjects),
      lengths_(subjects.lengths()),
      classes_(classes.begin(),
               std::ranges::find_if(classes,
                                    [](const LengthClass& one) { return one.longest < kShortestFitted; })),
      scoring_(scoring),
      capLambda_(lambdaOfCap(scoring.table)) {}

int SsearchFitter::scoreCap(size_t queryLength) const {
  if (!capLambda_) return std::numeric_limits<int>::max();
  constexpr double kTypicalK = 0.11;
  const double cells = static_cast<double>(queryLength) * static_cast<double>(lengths_.residueCount());
  return static_cast<int>(std::min(std::round(std::log(100 * kTypicalK * cells) / (0.7 * *capLambda_)), 2e9));
}

std::optional<ScoreFit> SsearchFitter::regress(size_t queryLength, const ScoreRuns& scores) const {
  constexpr int kNarrowestSpan = 10;
  constexpr double kFewestSurvivors = 50;
  if (lengths_.size() < kSmallestRegressedLibrary || queryLength <= kShortestFitted) return std::nullopt;
  const int cap = scoreCap(queryLength);
  LengthBins bins(classNumberOf(lengths_.length(0)) + 1);
  int lowest = std::numeric_limits<int>::max(), highest = 0;
  const std::vector<ScoreSums> byClass = sumByClass(classes_, scores, std::vector(classes_.size(), cap));
  for (size_t number = 0; number < classes_.size(); ++number) {
    const LengthClass& one = classes_[number];
    const ScoreSums& sums = byClass[number];
    bins[classNumberOf(one.longest)] = {static_cast<double>(one.size()), sums.sum, sums.sumOfSquares};
    lowest = std::min(lowest, sums.lowest);
    highest = std::max(highest, sums.highest);
  }
  const auto fitOf = [&](const LengthLine& line) {
    return ScoreFit{LengthCurve::line(line.mu, 10 * line.rho),
                    LengthCurve::line(std::sqrt(line.variance), 0),
                    kShortestFitted,
                    false,
                    queryLength,
                    lengths_.size()};
  };
  std::optional<LengthLine> line = fitLengthLine(bins);
  if (!line || highest - lowest < kNarrowestSpan) return std::nullopt;

  const ScoreFit first = fitOf(*line);
  const std::pair range = chanceRangeOfZ(lengths_.size());
  forEachOutside(first, classes_, scores, range, [&](const ScoreRun& run, size_t place) {
    const double z = first.z(run.scores[place], run.length);
    if (z >= range.first && z <= range.second) return;
    const double score = std::min(run.scores[place], cap);
    LengthBin& bin = bins[classNumberOf(run.length)];
    bin = {bin.count - 1, bin.sum - score, bin.sumOfSquares - score * score};
  });
  double survivors = 0;
  for (const LengthBin& bin : bins) survivors += bin.count;
  if (survivors < kFewestSurvivors) return std::nullopt;

  trimOutlyingBins(bins, 10 * logOfLength(lengths_.length(0)));
  line = fitLengthLine(bins);
  return line ? std::optional(fitOf(*line)) : std::nullopt;
}

ScoreFit SsearchFitter::fit(const Query& query, const ScoreRuns& scores, Progress& progress) const {
  if (const std::optional<ScoreFit> regressed = regress(query.length(), scores)) return *regressed;
  std::call_once(shuffled_, [this] { shuffles_ = std::make_unique<Subjects>(shuffledLibrary(subjects_)); });
  GumbelLaw law;
  Progress uncounted(progress, 0);
  scoreQueries(
      {&query, 1}, *shuffles_, scoring_,
      [&](size_t, std::span<const int> shuffled) {
        law = fitGumbelLaw(shuffled, [&](size_t rank) { return shuffles_->length(rank); });
      },
      uncounted);
  return {.mean = LengthCurve::line((law.logKappa + std::numbers::egamma) / law.lambda, 1 / law.lambda),
          .deviation = LengthCurve::line(kGumbelScale / law.lambda, 0),
          .fromShuffles = true,
          .queryLength = query.length(),
          .librarySize = lengths_.size()};
}

}  // namespace logodds
