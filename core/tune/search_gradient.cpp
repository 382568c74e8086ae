#include "core/tune/search_gradient.h"

#include <numeric>
#include <set>

#include "core/align/pairwise/library_scores.h"
#include "core/align/pairwise/pairwise.h"
#include "core/evaluate/coverage.h"
#include "core/model/residue_pairs.h"
#include "core/search/statistics/masking.h"
#include "core/search/statistics/score_fit.h"

namespace logodds {
namespace {

constexpr size_t kQueriesOfStep = 48;
/// With far fewer, cheap gaps look better than they are, as their worst errors are rare.
constexpr size_t kDecoysOfStep = 4096;
constexpr size_t kMostRelativesTried = 8;
/// The first error is taken as a soft maximum of this many. The next three are in z.
constexpr size_t kLeadingErrors = 8;
constexpr double kSoftnessOfErrors = 0.8;
constexpr double kExcessOfSoftMaximum = 0.5;
constexpr double kSoftnessOfCut = 1.2;

/// `count` different numbers below `bound`, or all of them, rising (Floyd's algorithm).
std::vector<uint32_t> drawDifferent(size_t count, size_t bound, Random& random) {
  std::set<uint32_t> drawn;
  for (size_t top = bound - std::min(count, bound); top < bound; ++top)
    if (!drawn.insert(random.below(top + 1)).second) drawn.insert(top);
  return {drawn.begin(), drawn.end()};
}

struct ScoredDecoy {
  uint32_t place = 0;
  double logLength = 0;
  double score = 0;
};

/// A query's chance scores, as a line over the logarithm of the subject's length.
struct ChanceLine {
  explicit ChanceLine(std::span<const ScoredDecoy> decoys) {
    const auto count = static_cast<double>(decoys.size());
    for (const ScoredDecoy& decoy : decoys) {
      meanLog += decoy.logLength / count;
      meanScore += decoy.score / count;
    }
    double ofLogs = 0, ofBoth = 0, ofScores = 0;
    for (const ScoredDecoy& decoy : decoys) {
      const double log = decoy.logLength - meanLog, score = decoy.score - meanScore;
      ofLogs += log * log;
      ofBoth += log * score;
      ofScores += score * score;
    }
    slope = ofBoth / (ofLogs + 1);  // the 1 is for libraries of one length
    deviation = std::sqrt(1 + (ofScores - slope * ofBoth) / count);
  }

  [[nodiscard]] double z(double score, double logLength) const {
    return (score - meanScore - slope * (logLength - meanLog)) / deviation;
  }

  double meanLog = 0, meanScore = 0, slope = 0, deviation = 1;
};

/// An alignment's score changes with each number by how often the alignment uses it.
void addUses(const PairAlignment& alignment, CodeSpan query, CodeSpan subject, double weight,
             Parameters& slope) {
  const int residues = slope.alphabet().residueCount();
  size_t inQuery = alignment.queryStart, inSubject = alignment.subjectStart;
  Step previous = Step::Pair;
  for (const Step step : alignment.steps) {
    if (step != Step::Pair) {
      slope.extend() -= weight;
      if (step != previous) slope.open() -= weight;
    } else if (query[inQuery] < residues && subject[inSubject] < residues) {
      slope.values[pairIndex(query[inQuery], subject[inSubject])] += weight;
    }
    inQuery += step != Step::SubjectOnly;
    inSubject += step != Step::QueryOnly;
    previous = step;
  }
}

}  // namespace

struct SearchGradient::Trial {
  uint32_t query = 0;
  std::vector<uint32_t> relatives;
};

/// The decoys of other folds, as one query scores them.
struct SearchGradient::Ranked {
  ChanceLine chance;
  std::vector<ScoredDecoy> leading;
  size_t count = 0;
};

SearchGradient::SearchGradient(const Library& training, size_t librarySize, Progress& progress)
    : masked_(maskedLibrary(training.sequences, progress)),
      labels_(training.labels),
      members_(labels_.foldOf.size()),
      background_(alphabetOf(training.sequences).residueCount()),
      librarySize_(static_cast<double>(librarySize)) {
  std::ranges::fill(background_, 1);
  for (uint32_t place = 0; place < masked_.size(); ++place) {
    members_[labels_.superfamilyOf[place]].push_back(place);
    for (const Code code : codes_.emplace_back(encodeSequence(masked_[place])))
      if (code < background_.size()) ++background_[code];
  }
  const double residues = std::accumulate(background_.begin(), background_.end(), 0.0);
  for (double& share : background_) share /= residues;
  // Sensitivity weighs superfamilies equally, but a large one has more to teach.
  constexpr size_t kLargeEnough = 50;
  double sum = 0;
  for (const std::vector<uint32_t>& members : members_)
    chancesUpTo_.push_back(sum += members.size() > 1 ? std::sqrt(std::min(members.size(), kLargeEnough)) : 0);
}

SearchGradient::Trial SearchGradient::drawTrial(Random& random) const {
  const auto drawn = std::ranges::lower_bound(chancesUpTo_, random.uniform() * chancesUpTo_.back());
  const std::vector<uint32_t>& members = members_[drawn - chancesUpTo_.begin()];
  const size_t own = random.below(members.size());
  Trial trial{members[own], drawDifferent(kMostRelativesTried, members.size() - 1, random)};
  for (uint32_t& relative : trial.relatives) relative = members[relative + (relative >= own)];
  return trial;
}

void SearchGradient::follow(const Trial& trial, const Ranked& ranked, const Scoring& scoring, double caution,
                            Parameters& slope, Progress& progress) const {
  const ChanceLine& chance = ranked.chance;
  const auto zOf = [&](const ScoredDecoy& decoy) { return chance.z(decoy.score, decoy.logLength); };
  const double highest = zOf(ranked.leading.front());
  const auto weightOf = [&](const ScoredDecoy& decoy) {
    return std::exp((zOf(decoy) - highest) / kSoftnessOfErrors);
  };
  double allErrors = 0;
  for (const ScoredDecoy& decoy : ranked.leading) allErrors += weightOf(decoy);
  // The best of many extreme values exceeds the best of few by a known amount.
  const double cut = highest + kSoftnessOfErrors * std::log(allErrors) - kExcessOfSoftMaximum +
                     std::log(librarySize_ / static_cast<double>(ranked.count)) / kGumbelScale;

  const CodeSpan query = codes_[trial.query];
  PairAligner aligner({query}, scoring);
  double pull = 0;
  for (const uint32_t relative : trial.relatives) {
    const CodeSpan subject = codes_[relative];
    const PairAlignment alignment = aligner.align(subject, progress);
    const double above = (chance.z(alignment.score, logOfLength(subject.size())) - cut) / kSoftnessOfCut;
    const double found = 1 / (1 + std::exp(-above));
    const double weight =
        found * (1 - found) / chance.deviation / static_cast<double>(trial.relatives.size());
    addUses(alignment, query, subject, weight, slope);
    pull += weight;
  }
  constexpr double kNegligiblePull = 1e-4;
  if (pull * chance.deviation < kNegligiblePull) return;
  for (const ScoredDecoy& decoy : ranked.leading)
    addUses(aligner.align(codes_[decoy.place], progress), query, codes_[decoy.place],
            -(1 + caution) * pull * weightOf(decoy) / allErrors, slope);
}

Parameters SearchGradient::at(const Parameters& parameters, double caution, Random& random,
                              Progress& progress) const {
  const Scoring scoring = parameters.roundedAtRandom(random);
  const std::vector<uint32_t> decoyPlaces = drawDifferent(kDecoysOfStep, masked_.size(), random);
  Sequences decoySequences;
  for (const uint32_t place : decoyPlaces) decoySequences.push_back(masked_[place]);
  const Subjects decoys(decoySequences);
  std::vector<Trial> trials;
  std::vector<Query> queries;
  while (trials.size() < kQueriesOfStep)
    queries.push_back({codes_[trials.emplace_back(drawTrial(random)).query]});

  std::vector<Parameters> slopes(trials.size(), Parameters(parameters.alphabet()));
  const auto take = [&](size_t index, std::span<const int> scores) {
    std::vector<ScoredDecoy> errors;
    for (size_t rank = 0; rank < scores.size(); ++rank)
      if (const uint32_t place = decoyPlaces[decoys.indexOf(rank)];
          verdictOf({trials[index].query, place}, labels_, SameFold::Ignore) == Verdict::Error)
        errors.push_back({place, logOfLength(decoys.length(rank)), static_cast<double>(scores[rank])});
    if (errors.size() < kLeadingErrors) return;
    Ranked ranked{ChanceLine(errors), std::vector<ScoredDecoy>(kLeadingErrors), errors.size()};
    const auto zOf = [&](const ScoredDecoy& decoy) { return ranked.chance.z(decoy.score, decoy.logLength); };
    std::ranges::partial_sort_copy(errors, ranked.leading, std::greater(), zOf, zOf);
    follow(trials[index], ranked, scoring, caution, slopes[index], progress);
  };
  Progress uncounted(progress, 0);
  scoreQueries(queries, decoys, scoring, take, uncounted);
  Parameters sum(parameters.alphabet());
  for (const Parameters& slope : slopes) sum.add(slope, 1);
  return sum;
}

}  // namespace logodds
