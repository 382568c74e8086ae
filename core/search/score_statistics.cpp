#include "core/search/score_statistics.h"

#include <numbers>

#include "core/align/library_scores.h"
#include "core/matrix/lambda.h"
#include "core/search/length_regression.h"
#include "core/search/shuffle_fit.h"

namespace logodds {
namespace {

using std::numbers::egamma;
/// The extreme-value distribution's scale at a variance of 1.
const double kGumbelScale = std::numbers::pi / std::sqrt(6.0);
/// Below this expectation SSEARCH takes it for the probability.
constexpr double kSmallExpectation = 0.01;
constexpr double kLowestChanceZ = -3;

double highestChanceZ(size_t librarySize) {
  return (std::log(librarySize) - egamma) / kGumbelScale;
}

/// The lambda behind SSEARCH's cap on fitted scores. It pairs Robinson's frequencies with the wrong letters
/// and leaves out a column; E-values move by up to a third without that slip.
std::optional<double> lambdaOfCap(const ScoreTable& table) {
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

size_t binOf(const ScoreStatistics::LengthRun& run) {
  return static_cast<size_t>(std::lround(run.scaledLog));
}

}  // namespace

double ScoreFit::z(double score, size_t subjectLength) const {
  return ScoreStatistics::zOf(*this, score,
                              {.length = subjectLength, .scaledLog = 10 * std::log(subjectLength)});
}

double ScoreFit::bits(double z, size_t subjectLength) const {
  return (kGumbelScale * z + egamma + std::log(queryLength) + std::log(subjectLength)) / std::numbers::ln2;
}

double chanceOfZ(double z) {
  return -std::expm1(-std::exp(-kGumbelScale * z - egamma));
}

double evalueOfZ(double z, size_t librarySize) {
  const double expectation = std::exp(-kGumbelScale * z - egamma);
  return static_cast<double>(librarySize) * (expectation <= kSmallExpectation ? expectation : chanceOfZ(z));
}

double zOfEvalue(double evalue, size_t librarySize) {
  const double chance = evalue / static_cast<double>(librarySize);
  if (chance >= 1) return -std::numeric_limits<double>::infinity();
  const double expectation = chance <= kSmallExpectation ? chance : -std::log1p(-chance);
  return (-std::log(expectation) - egamma) / kGumbelScale;
}

std::pair<double, double> chanceRangeOfZ(size_t librarySize) {
  return {kLowestChanceZ, highestChanceZ(librarySize)};
}

ScoreStatistics::ScoreStatistics(const Subjects& subjects, const Scoring& scoring)
    : subjects_(subjects), scoring_(scoring), capLambda_(lambdaOfCap(scoring.table)) {
  for (size_t rank = 0; rank < subjects.size(); ++rank) {
    const size_t length = subjects.length(rank);
    if (runs_.empty() || runs_.back().length != length)
      runs_.push_back({rank, rank, length, 10 * std::log(std::max<size_t>(length, 1))});
    ++runs_.back().endRank;
  }
}

int ScoreStatistics::scoreCap(size_t queryLength) const {
  if (!capLambda_) return std::numeric_limits<int>::max();
  constexpr double kTypicalK = 0.11;
  const double cells = static_cast<double>(queryLength) * static_cast<double>(subjects_.residueCount());
  return static_cast<int>(std::min(std::round(std::log(100 * kTypicalK * cells) / (0.7 * *capLambda_)), 2e9));
}

std::optional<ScoreFit> ScoreStatistics::regress(size_t queryLength, std::span<const int> scores) const {
  constexpr size_t kSmallestLibrary = 500;
  constexpr int kNarrowestSpan = 10;
  constexpr double kFewestSurvivors = 50;
  if (scores.size() < kSmallestLibrary || queryLength <= kShortestFitted) return std::nullopt;
  const auto fitted = std::ranges::subrange(
      runs_.begin(),
      std::ranges::find_if(runs_, [](const LengthRun& run) { return run.length < kShortestFitted; }));

  const int cap = scoreCap(queryLength);
  LengthBins bins(binOf(runs_.front()) + 1);
  int lowest = std::numeric_limits<int>::max(), highest = 0;
  for (const LengthRun& run : fitted) {
    int64_t sum = 0, sumOfSquares = 0;
    for (size_t rank = run.firstRank; rank < run.endRank; ++rank) {
      const int64_t score = std::min(scores[rank], cap);
      sum += score;
      sumOfSquares += score * score;
      lowest = std::min(lowest, scores[rank]);
      highest = std::max(highest, scores[rank]);
    }
    LengthBin& bin = bins[binOf(run)];
    bin.count += static_cast<double>(run.endRank - run.firstRank);
    bin.sum += static_cast<double>(sum);
    bin.sumOfSquares += static_cast<double>(sumOfSquares);
  }
  std::optional<LengthLine> line = fitLengthLine(bins);
  if (!line || highest - lowest < kNarrowestSpan) return std::nullopt;

  const double deviation = std::sqrt(line->variance);
  const double above = highestChanceZ(scores.size()) * deviation;
  for (const LengthRun& run : fitted) {
    const double mean = line->rho * run.scaledLog + line->mu;
    const double least = std::max(mean + kLowestChanceZ * deviation, 1.0);
    for (size_t rank = run.firstRank; rank < run.endRank; ++rank) {
      if (scores[rank] >= least && scores[rank] <= mean + above) [[likely]]
        continue;
      const double score = std::min(scores[rank], cap);
      LengthBin& bin = bins[binOf(run)];
      bin = {bin.count - 1, bin.sum - score, bin.sumOfSquares - score * score};
    }
  }
  double survivors = 0;
  for (const LengthBin& bin : bins) survivors += bin.count;
  if (survivors < kFewestSurvivors) return std::nullopt;

  trimOutlyingBins(bins, runs_.front().scaledLog);
  line = fitLengthLine(bins);
  if (!line) return std::nullopt;
  return ScoreFit{line->rho, line->mu, line->variance, false, queryLength, scores.size()};
}

ScoreFit ScoreStatistics::fit(const Query& query, std::span<const int> scores, Progress& progress) const {
  if (const std::optional<ScoreFit> regressed = regress(query.length(), scores)) return *regressed;
  std::call_once(shuffled_, [this] { shuffles_ = std::make_unique<Subjects>(shuffledLibrary(subjects_)); });
  GumbelLaw law;
  Progress uncounted(progress, 0);
  scoreQueries(
      {&query, 1}, *shuffles_, scoring_,
      [&](size_t, std::span<const int> shuffled) { law = fitGumbelLaw(shuffled, *shuffles_); }, uncounted);
  // The same law in the regression's terms.
  return {.rho = 0.1 / law.lambda,
          .mu = (law.logKappa + egamma) / law.lambda,
          .variance = std::pow(kGumbelScale / law.lambda, 2),
          .fromShuffles = true,
          .queryLength = query.length(),
          .librarySize = scores.size()};
}

}  // namespace logodds
