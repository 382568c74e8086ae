#include "core/search/score_statistics.h"

#include <numbers>

#include "core/align/library_scores.h"
#include "core/matrix/lambda.h"
#include "core/search/length_regression.h"
#include "core/search/score_scans.h"
#include "core/search/shuffle_fit.h"

namespace logodds {
namespace {

using std::numbers::egamma;
/// The extreme-value distribution's scale at a variance of 1.
const double kGumbelScale = std::numbers::pi / std::sqrt(6.0);
/// Below this expectation SSEARCH takes it for the probability.
constexpr double kSmallExpectation = 0.01;
constexpr double kLowestChanceZ = -3;
constexpr size_t kShortestFitted = 10;
constexpr double kUnfitZ = -5;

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

double scaledLogOf(size_t length) {
  return 10 * std::log(std::max<size_t>(length, 1));
}

size_t binOf(double scaledLog) {
  return static_cast<size_t>(std::lround(scaledLog));
}

double zOf(const ScoreFit& fit, double deviation, double score, double scaledLog) {
  const bool isTooShort = scaledLog < scaledLogOf(kShortestFitted) - 0.5 && !fit.fromShuffles;
  return score == 0 || isTooShort ? kUnfitZ : (score - fit.rho * scaledLog - fit.mu) / deviation;
}

}  // namespace

double ScoreFit::z(double score, size_t subjectLength) const {
  return zOf(*this, std::sqrt(variance), score, scaledLogOf(subjectLength));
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
  return {kLowestChanceZ, (std::log(librarySize) - egamma) / kGumbelScale};
}

ScoreStatistics::ScoreStatistics(const Subjects& subjects, const Scoring& scoring)
    : subjects_(subjects), scoring_(scoring), capLambda_(lambdaOfCap(scoring.table)) {
  for (size_t rank = 0; rank < subjects.size(); ++rank) {
    scaledLogs_.push_back(scaledLogOf(subjects.length(rank)));
    if (subjects.length(rank) < kShortestFitted) continue;
    if (rank == 0 || binOf(scaledLogs_[rank]) != binOf(scaledLogs_[rank - 1])) binEnds_.push_back(rank);
    ++binEnds_.back();
  }
  roughLogs_.assign(scaledLogs_.begin(), scaledLogs_.end());
}

std::vector<uint32_t> ScoreStatistics::ranksOutside(const ScoreFit& fit, std::span<const int> scores,
                                                    double lowestZ, double highestZ) const {
  constexpr double kMarginInZ = 0.02;  // far more than single precision can be off
  const auto offset = [&](double z) { return static_cast<float>(fit.mu + z * std::sqrt(fit.variance)); };
  return placesOutside(
      scores, roughLogs_.data(),
      {static_cast<float>(fit.rho), offset(lowestZ + kMarginInZ), offset(highestZ - kMarginInZ)});
}

void ScoreStatistics::forEachAbove(const ScoreFit& fit, std::span<const int> scores, double lowestZ,
                                   const std::function<void(size_t, double)>& take) const {
  const double deviation = std::sqrt(fit.variance);
  for (const size_t rank : ranksOutside(fit, scores, -HUGE_VAL, lowestZ <= kUnfitZ ? -HUGE_VAL : lowestZ)) {
    const double z = zOf(fit, deviation, scores[rank], scaledLogs_[rank]);
    if (scores[rank] > 0 && z >= lowestZ) take(rank, z);
  }
}

std::vector<double> ScoreStatistics::allZ(const ScoreFit& fit, std::span<const int> scores) const {
  const double deviation = std::sqrt(fit.variance);
  std::vector<double> z(scores.size());
  for (size_t rank = 0; rank < z.size(); ++rank)
    z[rank] = zOf(fit, deviation, scores[rank], scaledLogs_[rank]);
  return z;
}

int ScoreStatistics::scoreCap(size_t queryLength) const {
  if (!capLambda_) return std::numeric_limits<int>::max();
  constexpr double kTypicalK = 0.11;
  const double cells = static_cast<double>(queryLength) * static_cast<double>(subjects_.residueCount());
  return static_cast<int>(std::min(std::round(std::log(100 * kTypicalK * cells) / (0.7 * *capLambda_)), 2e9));
}

std::optional<ScoreFit> ScoreStatistics::regress(size_t queryLength, std::span<const int> scores) const {
  constexpr int kNarrowestSpan = 10;
  constexpr double kFewestSurvivors = 50;
  if (scores.size() < kSmallestRegressedLibrary || queryLength <= kShortestFitted) return std::nullopt;
  const int cap = scoreCap(queryLength);
  LengthBins bins(binOf(scaledLogs_.front()) + 1);
  int lowest = std::numeric_limits<int>::max(), highest = 0;
  size_t fitted = 0;
  for (const size_t end : binEnds_) {
    const ScoreSums sums = sumScores(scores.subspan(fitted, end - fitted), cap);
    bins[binOf(scaledLogs_[fitted])] = {static_cast<double>(end - fitted), sums.sum, sums.sumOfSquares};
    lowest = std::min(lowest, sums.lowest);
    highest = std::max(highest, sums.highest);
    fitted = end;
  }
  const auto fitOf = [&](const LengthLine& line) {
    return ScoreFit{line.rho, line.mu, line.variance, false, queryLength, scores.size()};
  };
  std::optional<LengthLine> line = fitLengthLine(bins);
  if (!line || highest - lowest < kNarrowestSpan) return std::nullopt;

  const ScoreFit first = fitOf(*line);
  const auto [lowestZ, highestZ] = chanceRangeOfZ(scores.size());
  for (const size_t rank : ranksOutside(first, scores.first(fitted), lowestZ, highestZ)) {
    const double z = zOf(first, std::sqrt(first.variance), scores[rank], scaledLogs_[rank]);
    if (z >= lowestZ && z <= highestZ) continue;
    const double score = std::min(scores[rank], cap);
    LengthBin& bin = bins[binOf(scaledLogs_[rank])];
    bin = {bin.count - 1, bin.sum - score, bin.sumOfSquares - score * score};
  }
  double survivors = 0;
  for (const LengthBin& bin : bins) survivors += bin.count;
  if (survivors < kFewestSurvivors) return std::nullopt;

  trimOutlyingBins(bins, scaledLogs_.front());
  line = fitLengthLine(bins);
  return line ? std::optional(fitOf(*line)) : std::nullopt;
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
