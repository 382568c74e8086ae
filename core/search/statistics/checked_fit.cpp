#include "core/search/statistics/checked_fit.h"

#include <climits>
#include <numeric>

#include "core/align/pairwise/library_scores.h"
#include "core/base/random.h"
#include "core/search/statistics/score_scans.h"
#include "core/search/statistics/shuffle_fit.h"
#include "core/search/statistics/window_samples.h"

namespace logodds {
namespace {

constexpr size_t kShufflesOfLength = Subjects::kBatchSize;
/// Enough to check a large library's own scores by.
constexpr size_t kFirstLengths = 4;
constexpr size_t kLongestShuffle = 2000;

/// Enough scores for an E-value of 0.01 to be right within a factor of about 1.5.
double scoresWanted(size_t librarySize) {
  return std::max(6 * std::pow(std::log(100.0 * static_cast<double>(librarySize)), 2), 512.0);
}

/// Shuffles come in `parts` lengths, each from an equal part of the library and as long as its middle
/// subject. With `reachesEnds` the first and last are as long as the longest and shortest subject.
size_t lengthOfPart(const SubjectSource& subjects, size_t filled, size_t part, size_t parts,
                    bool reachesEnds) {
  size_t model = (2 * part + 1) * filled / (2 * parts);
  if (reachesEnds && (part == 0 || part + 1 == parts)) model = part == 0 ? 0 : filled - 1;
  return std::min(subjects.lengths().length(model), kLongestShuffle);
}

Sequences shufflesOf(const SubjectSource& subjects, size_t filled, size_t parts, bool reachesEnds,
                     size_t ofLength = kShufflesOfLength) {
  Sequences shuffles(parts * ofLength);
  Random random(1992, reachesEnds ? 1 : 0);
  subjects.forEachSampled(shuffles.size(), filled, [&](size_t index, CodeSpan source) {
    Codes letters(lengthOfPart(subjects, filled, index / ofLength, parts, reachesEnds));
    size_t place = random.below(source.size());
    for (Code& letter : letters) {
      letter = source[place];
      if (++place == source.size()) place = 0;
    }
    shuffles[index] = shuffled(std::move(letters), subjects.alphabet(), random);
  });
  return shuffles;
}

/// Null unless the library is too small to fit its own scores, and its proteins are long enough to gain by
/// it.
std::unique_ptr<Subjects> windowedShufflesOf(const SubjectSource& subjects, size_t filled) {
  constexpr size_t kShortestMedian = 200;
  const double wanted = scoresWanted(subjects.lengths().size());
  if (filled == 0 || static_cast<double>(subjects.lengths().size()) > wanted ||
      !subjects.alphabet().isProtein() || subjects.lengths().length(filled / 2) < kShortestMedian)
    return nullptr;
  // A few very long ones say little about the usual lengths.
  const double mostOfOne = 2 * worthInWindows(subjects.lengths().length(filled / 2));
  for (size_t parts = 3;; ++parts) {
    double worth = 0;
    for (size_t part = 0; part < parts; ++part)
      worth += std::min(worthInWindows(lengthOfPart(subjects, filled, part, parts, true)), mostOfOne);
    if (worth * kWindowedOfLength >= wanted)
      return std::make_unique<Subjects>(shufflesOf(subjects, filled, parts, true, kWindowedOfLength));
  }
}

/// Of the scores up to `cut`.
ScoreSample sampleOf(const ScoreSums& sums, size_t scores, double logLength, int cut) {
  const auto left = static_cast<double>(sums.capped);
  const double count = static_cast<double>(scores) - left;
  if (count == 0) return {logLength};
  const double mean = (sums.sum - left * cut) / count;
  return {logLength, count, mean,
          std::max(0.0, (sums.sumOfSquares - left * cut * cut) / count - mean * mean)};
}

double weightOf(std::span<const ScoreSample> samples) {
  return std::transform_reduce(samples.begin(), samples.end(), 0.0, std::plus(),
                               std::mem_fn(&ScoreSample::weight));
}

/// Scores in the units of the shuffles' fit, where they should have a mean of 0 and a variance of 1.
struct Standardised {
  double count = 0;
  double mean = 0;
  double variance = 0;
  double doubt = 0;  ///< the variance that the fit's own error adds to either, in units of one score's

  /// 1 within two standard errors, falling to 0 at four.
  [[nodiscard]] double agreement() const {
    // Real sequences differ this much from their shuffles.
    constexpr double kOfMean = 0.1, kOfLogVariance = 0.12;
    const double noise = 1 / count + doubt;
    const double spread = std::log((count * variance + 2) / (count + 1));
    const double distance =
        std::sqrt(mean * mean / (noise + kOfMean * kOfMean) +
                  spread * spread / (kVarianceOfSquares * noise + kOfLogVariance * kOfLogVariance));
    return std::pow(std::clamp(2.0 - distance / 2, 0.0, 1.0), 2);
  }
};

/// Where many subjects are plainly related, more are related too weakly to be told from chance.
double trustBesideRelatives(double share) {
  constexpr double kHalving = 0.04;
  return 1 / (1 + std::pow(share / kHalving, 4));
}

/// Copies of a sequence are of one length, so no length may outweigh the others.
double weightAtOneLength(double count) {
  constexpr double kMostOfOneLength = 400;
  return count / (1 + count / kMostOfOneLength);
}

/// For each class, of its scores up to this z.
std::vector<ScoreSample> samplesUpTo(double z, const ScoreFit& fit, std::span<const LengthClass> classes,
                                     const ScoreRuns& scores) {
  std::vector<int> cuts(classes.size());
  std::ranges::transform(classes, cuts.begin(), [&](const LengthClass& one) {
    return std::clamp(fit.mean.at(one.meanLog) + z * fit.deviation.at(one.meanLog), 1.0, 2e9);
  });
  const std::vector<ScoreSums> sums = sumByClass(classes, scores, cuts);
  std::vector<ScoreSample> samples(classes.size());
  for (size_t number = 0; number < classes.size(); ++number)
    samples[number] = sampleOf(sums[number], classes[number].size(), classes[number].meanLog, cuts[number]);
  return samples;
}

/// Unrelated structures are more alike than any shuffle of them, as helices and strands pack in few ways. By
/// how much depends on the query, the matrix and the gap costs. So a fit to shuffles is shifted and stretched
/// to hold the library's own scores, less those of plain relatives.
ScoreFit widened(ScoreFit fit, std::span<const LengthClass> classes, const ScoreRuns& scores) {
  constexpr double kPlainlyRelatedZ = 12;
  // What is usual in 3Di stands in where the library is small or full of relatives.
  constexpr double kUsualWeight = 20, kUsualMean = 0.5, kUsualDeviation = 1.5;
  // A mixture of kinds of subjects is broader in its bulk than in its tail.
  constexpr double kPowerInTail = 0.8;
  const std::vector<ScoreSample> samples = samplesUpTo(kPlainlyRelatedZ, fit, classes, scores);
  const double trust = trustBesideRelatives(1 - weightOf(samples) / static_cast<double>(classes.back().end));
  double count = kUsualWeight, sum = count * kUsualMean;
  double squares = count * (kUsualMean * kUsualMean + kUsualDeviation * kUsualDeviation);
  for (const ScoreSample& sample : samples) {
    const double weight = trust * weightAtOneLength(sample.weight);
    const double deviation = fit.deviation.at(sample.logLength);
    const double z = (sample.mean - fit.mean.at(sample.logLength)) / deviation;
    count += weight;
    sum += weight * z;
    squares += weight * (z * z + sample.variance / (deviation * deviation));
  }
  const double mean = sum / count, deviation = std::sqrt(squares / count - mean * mean);
  for (int knot = 0; knot < LengthCurve::kKnots; ++knot) {
    fit.mean.knots[knot] += std::max(mean, 0.0) * fit.deviation.knots[knot];
    fit.deviation.knots[knot] *= std::pow(std::max(deviation, 1.0), kPowerInTail);
  }
  fit.fromShuffles = count < 2 * kUsualWeight;
  return fit;
}

}  // namespace

bool outscoresItsShuffles(Alphabet alphabet) {
  return !alphabet.isProtein() && !alphabet.isNucleotide();
}

CheckedFitter::CheckedFitter(const SubjectSource& subjects, std::span<const LengthClass> classes,
                             const Scoring& scoring)
    : subjects_(subjects),
      classes_(classes),
      scoring_(scoring),
      windowed_(windowedShufflesOf(subjects, classes.empty() ? 0 : classes.back().end)) {}

size_t CheckedFitter::usualShuffles(size_t librarySize) {
  const double wanted = scoresWanted(librarySize);
  constexpr size_t kFirst = kFirstLengths * kShufflesOfLength;
  return wanted < static_cast<double>(librarySize) ? kFirst : static_cast<size_t>(wanted);
}

void CheckedFitter::addShuffles(const Query& query, const Subjects& shuffles,
                                std::vector<ScoreSample>& samples, Progress& progress) const {
  const auto add = [&](size_t, std::span<const int> scores) {
    for (size_t first = 0; first < scores.size(); first += kShufflesOfLength)
      samples.push_back(sampleOf(sumScores(scores.subspan(first, kShufflesOfLength), INT_MAX),
                                 kShufflesOfLength, logOfLength(shuffles.length(first)), INT_MAX));
  };
  Progress uncounted(progress, 0);
  scoreQueries({&query, 1}, shuffles, scoring_, add, uncounted);
}

std::vector<ScoreSample> CheckedFitter::agreeing(const ScoreRuns& scores,
                                                 std::span<const ScoreSample> shuffled) const {
  // Chance reaches this once in 4,000 times.
  constexpr double kRelatedZ = 6.0;
  constexpr double kDoubtBeyondShuffles = 0.1;
  const ScoreFit expected = fitChanceCurves(shuffled);
  const auto [shortest, longest] = std::ranges::minmax(shuffled, {}, &ScoreSample::logLength);
  Standardised all{.doubt = 1 / weightOf(shuffled)};
  double related = 0;
  std::vector<ScoreSample> samples;
  const std::vector<ScoreSample> unrelated = samplesUpTo(kRelatedZ, expected, classes_, scores);
  for (size_t number = 0; number < classes_.size(); ++number) {
    const LengthClass& one = classes_[number];
    const double mean = expected.mean.at(one.meanLog), deviation = expected.deviation.at(one.meanLog);
    ScoreSample sample = unrelated[number];
    const double relatedHere = static_cast<double>(one.size()) - sample.weight;
    related += relatedHere;
    if (sample.weight == 0) continue;
    const double beyond = std::max({0.0, shortest.logLength - one.meanLog, one.meanLog - longest.logLength});
    const Standardised here{sample.weight, (sample.mean - mean) / deviation,
                            sample.variance / (deviation * deviation),
                            2 * all.doubt + kDoubtBeyondShuffles * beyond * beyond};
    sample.weight = weightAtOneLength(sample.weight);
    const double certain = sample.weight * all.doubt / here.doubt;
    all.count += certain;
    all.mean += certain * here.mean;
    all.variance += certain * (here.variance + here.mean * here.mean);
    sample.weight *=
        here.agreement() * trustBesideRelatives(relatedHere / static_cast<double>(one.size()) / 2);
    samples.push_back(sample);
  }
  if (samples.empty()) return {};
  all.mean /= all.count;
  all.variance = all.variance / all.count - all.mean * all.mean;
  all.count *= 2;
  const double trust =
      all.agreement() * trustBesideRelatives(related / static_cast<double>(subjects_.lengths().size()));
  for (ScoreSample& sample : samples) sample.weight *= trust;
  return samples;
}

std::vector<ScoreSample> CheckedFitter::shuffledSamples(const Query& query, const ScoreRuns& scores,
                                                        std::vector<ScoreSample>& own,
                                                        Progress& progress) const {
  std::vector<ScoreSample> samples;
  if (windowed_) samples = windowSamples(query, *windowed_, scoring_, progress);
  if (!samples.empty()) {
    own = agreeing(scores, samples);
    return samples;
  }
  const size_t filled = classes_.back().end;
  std::call_once(shuffledFirst_, [&] {
    firstShuffles_ = std::make_unique<Subjects>(shufflesOf(subjects_, filled, kFirstLengths, false));
  });
  addShuffles(query, *firstShuffles_, samples, progress);
  const bool widens = outscoresItsShuffles(subjects_.alphabet());
  if (!widens) own = agreeing(scores, samples);
  const double lacking = scoresWanted(subjects_.lengths().size()) - weightOf(samples);
  if ((widens ? static_cast<double>(filled) : weightOf(own)) >= lacking) return samples;
  std::call_once(shuffledMore_, [&] {
    const auto parts = static_cast<size_t>(std::ceil(lacking / kShufflesOfLength));
    moreShuffles_ = std::make_unique<Subjects>(shufflesOf(subjects_, filled, parts, true));
  });
  addShuffles(query, *moreShuffles_, samples, progress);
  if (!widens) own = agreeing(scores, samples);
  return samples;
}

ScoreFit CheckedFitter::fit(const Query& query, const ScoreRuns& scores, Progress& progress) const {
  const size_t size = subjects_.lengths().size();
  if (classes_.empty()) return {.deviation = LengthCurve::line(1, 0), .librarySize = size};
  std::vector<ScoreSample> own;
  std::vector<ScoreSample> samples = shuffledSamples(query, scores, own, progress);
  const bool fromShuffles = windowed_ || weightOf(samples) > weightOf(own);
  samples.insert(samples.end(), own.begin(), own.end());
  ScoreFit fit = fitChanceCurves(samples);
  fit.fromShuffles = fromShuffles;
  if (outscoresItsShuffles(subjects_.alphabet())) fit = widened(fit, classes_, scores);
  fit.queryLength = query.length();
  fit.librarySize = size;
  double likeness = 0;
  for (const LengthClass& one : classes_)
    likeness += static_cast<double>(one.size()) * lengthLikeness(logOfLength(query.length()), one.meanLog);
  fit.usualLikeness = likeness / static_cast<double>(classes_.back().end);
  return fit;
}

}  // namespace logodds
