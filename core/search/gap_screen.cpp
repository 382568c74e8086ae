#include "core/search/gap_screen.h"

#include <Eigen/Cholesky>

#include "core/align/pairwise/gap_lanes.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/search/hit_pool.h"
#include "core/search/statistics/composition_bias.h"
#include "core/search/statistics/masking.h"

namespace logodds {
namespace {

/// A hit above this z stays above any cut, and is not aligned again.
constexpr float kSafeZ = 40;
/// Chance reaches this once in 4,000 times, and the fits leave such scores out.
constexpr double kRelatedInSample = 6;
constexpr size_t kMostSampled = 100'000;
constexpr size_t kSampledPerSequence = 8;

/// The scores of some pairs under the anchor's gap costs, which come first, and the others.
class PairScores {
 public:
  using Pair = std::pair<uint32_t, uint32_t>;

  PairScores(const Scoring& scoring, std::span<const GapCosts> others) : table_(scoring.table) {
    settings_.push_back(scoring.gaps);
    settings_.insert(settings_.end(), others.begin(), others.end());
    // A matrix in a very fine unit is made coarser, so that its scores fit the lanes.
    constexpr int kLargestScore = 200, kLargestCost = 10'000;
    for (int row = 0; row < kMostLetters; ++row) {
      for (int column = 0; column < kMostLetters; ++column) {
        unit_ = std::max(unit_, static_cast<double>(table_[row][column]) / kLargestScore);
        isSymmetric_ = isSymmetric_ && table_[row][column] == table_[column][row];
      }
    }
    const auto coarsen = [&](int& value) {
      value = std::clamp(static_cast<int>(std::lround(value / unit_)), -kLargestCost, kLargestCost);
    };
    for (ScoreRow& row : table_) std::ranges::for_each(row, coarsen);
    for (GapCosts& gaps : settings_) {
      coarsen(gaps.open);
      coarsen(gaps.extend);
    }
  }

  [[nodiscard]] bool isSymmetric() const { return isSymmetric_; }
  void want(const Hit& hit) { pairs_.push_back(pairOf(hit)); }

  void align(const Subjects& subjects, Progress& progress) {
    constexpr size_t kPairsAtOnce = 256;
    std::ranges::sort(pairs_);
    pairs_.erase(std::ranges::unique(pairs_).begin(), pairs_.end());
    scores_.resize(pairs_.size() * settings_.size());
    progress.begin(Message::tr("Screening gap costs"), static_cast<double>(pairs_.size()));
    parallelFor((pairs_.size() + kPairsAtOnce - 1) / kPairsAtOnce, progress, [&](size_t part) {
      GapLanes lanes(table_, settings_);
      for (size_t at = part * kPairsAtOnce; at < std::min(pairs_.size(), (part + 1) * kPairsAtOnce); ++at) {
        progress.check();
        lanes.score(subjects.residues(subjects.rankOf(pairs_[at].first)),
                    subjects.residues(subjects.rankOf(pairs_[at].second)),
                    std::span(scores_).subspan(at * settings_.size(), settings_.size()));
      }
      progress.advance(kPairsAtOnce);
    });
  }

  [[nodiscard]] size_t placeOf(const Hit& hit) const {
    return std::ranges::lower_bound(pairs_, pairOf(hit)) - pairs_.begin();
  }
  [[nodiscard]] double at(size_t place, size_t setting) const {
    return unit_ * scores_[place * settings_.size() + setting];
  }

 private:
  [[nodiscard]] Pair pairOf(const Hit& hit) const {
    return isSymmetric_ && hit.subject < hit.query ? Pair(hit.subject, hit.query)
                                                   : Pair(hit.query, hit.subject);
  }

  ScoreTable table_;
  std::vector<GapCosts> settings_;
  double unit_ = 1;
  bool isSymmetric_ = true;
  std::vector<Pair> pairs_;
  std::vector<int16_t> scores_;
};

constexpr int kTerms = 17;
using Terms = Eigen::Matrix<double, kTerms, 1>;

/// One ordered pair, as the anchor's fit saw it.
struct FittedPair {
  size_t place = 0;  ///< among the PairScores
  float mean = 0;
  float deviation = 1;
  float share = 1;  ///< of its score that counts
  /// The query's length, mean and deviation, and the subject's length, each standardised. With the first, the
  /// next two stand for its composition.
  std::array<float, 4> traits{};

  /// A quadratic in the query's traits, then the terms that are straight in the subject's, then bent ones.
  [[nodiscard]] Terms terms() const {
    const auto [a, m, d, b] = traits;
    return (Terms() << 1, a, m, d, a * a, a * m, a * d, m * m, m * d, d * d, b, b * a, b * m, b * d, b * b,
            b * b * a, b * b * b)
        .finished();
  }
};

/// Standardises the traits of all sequences.
std::vector<std::array<float, 3>> traitsOf(const Sequences& library, std::span<const ScoreFit> fits) {
  constexpr double kFarthest = 3;  // deviations, as a polynomial says little beyond its data
  const auto count = static_cast<Eigen::Index>(library.size());
  Eigen::ArrayX3d raw(count, 3);
  for (Eigen::Index at = 0; at < count; ++at) raw(at, 0) = logOfLength(library[at].residues.size());
  const double usual = raw.col(0).mean();
  for (Eigen::Index at = 0; at < count; ++at) {
    raw(at, 1) = fits[at].mean.at(usual);
    raw(at, 2) = fits[at].deviation.at(usual);
  }
  raw.rowwise() -= raw.colwise().mean().eval();
  raw.rowwise() /= (raw.square().colwise().mean().sqrt() + 1e-9).eval();
  std::vector<std::array<float, 3>> traits(count);
  for (Eigen::Index at = 0; at < count; ++at)
    Eigen::Array3f::Map(traits[at].data()) = raw.row(at).min(kFarthest).max(-kFarthest).cast<float>();
  return traits;
}

/// Least squares on the first so many terms.
class TermRegression {
 public:
  TermRegression(std::span<const FittedPair> sample, int terms) : terms_(terms) {
    constexpr double kRidge = 1;
    Eigen::Matrix<double, kTerms, kTerms> normal = kRidge * Eigen::Matrix<double, kTerms, kTerms>::Identity();
    for (const FittedPair& pair : sample) {
      const Terms row = pair.terms();
      normal.noalias() += row * row.transpose();
    }
    solver_.compute(normal.topLeftCorner(terms, terms));
  }

  Terms fit(std::span<const FittedPair> sample, const auto& valueOf) const {
    Terms sums = Terms::Zero(), weights = sums;
    for (const FittedPair& pair : sample) {
      const Terms row = pair.terms();
      sums += valueOf(pair, row) * row;
    }
    weights.head(terms_) = solver_.solve(sums.head(terms_));
    return weights;
  }

 private:
  int terms_;
  Eigen::LLT<Eigen::MatrixXd> solver_;
};

std::vector<Hit> sampledPairs(size_t sequences, bool bothWays) {
  Random random(2016);
  std::vector<Hit> pairs;
  for (size_t drawn = 0; drawn < std::min(kMostSampled, kSampledPerSequence * sequences); ++drawn) {
    const auto query = static_cast<uint32_t>(random.below(sequences));
    const auto subject = static_cast<uint32_t>(random.below(sequences));
    pairs.push_back({query, subject});
    if (bothWays) pairs.push_back({subject, query});
  }
  return pairs;
}

}  // namespace

void screenGaps(const Sequences& library, const Anchor& anchor, std::span<const GapCosts> settings,
                const std::function<void(size_t, std::span<const Hit>)>& take, Progress& progress) {
  const bool isChecked = anchor.fit == Fit::Checked;
  const Scoring judged = judgedScoring(anchor.scoring, anchor.fit);
  const Subjects subjects = isChecked ? Subjects(maskedLibrary(library, progress)) : Subjects(library);
  PairScores scores(judged, settings);
  const auto endAbove = [&](double z) {
    return std::ranges::partition_point(anchor.hits, [z](const Hit& hit) { return hit.strength > z; });
  };
  const std::span unsafe(endAbove(kSafeZ), endAbove(zOfEvalue(kWeakestScreened, library.size())));
  const std::vector<Hit> sampled = sampledPairs(library.size(), scores.isSymmetric());
  for (const Hit& hit : unsafe) scores.want(hit);
  for (const Hit& hit : sampled) scores.want(hit);
  scores.align(subjects, progress);

  const auto traits = traitsOf(library, anchor.fits);
  const auto fitted = [&](const Hit& hit) {
    const double logLength = logOfLength(library[hit.subject].residues.size());
    const auto& [length, mean, deviation] = traits[hit.query];
    return FittedPair{.place = scores.placeOf(hit),
                      .mean = static_cast<float>(anchor.fits[hit.query].mean.at(logLength)),
                      .deviation = static_cast<float>(anchor.fits[hit.query].deviation.at(logLength)),
                      .traits = {length, mean, deviation, traits[hit.subject][0]}};
  };
  const auto zOf = [&](const FittedPair& pair, size_t setting) {
    return (pair.share * scores.at(pair.place, setting) - pair.mean) / pair.deviation;
  };
  std::vector<FittedPair> sample, candidates(unsafe.size());
  for (const Hit& hit : sampled)
    if (const FittedPair pair = fitted(hit); std::abs(zOf(pair, 0)) < kRelatedInSample)
      sample.push_back(pair);
  const CompositionBias bias(subjects, judged.table);
  std::vector<CompositionBias::Affinities> affinities(library.size());
  parallelFor(library.size(), progress, [&](size_t query) {
    affinities[query] = bias.affinitiesOf({subjects.residues(subjects.rankOf(query))});
  });
  parallelFor(unsafe.size(), progress, [&](size_t at) {
    const Hit& hit = unsafe[at];
    candidates[at] = fitted(hit);
    if (isChecked)
      candidates[at].share = static_cast<float>(CompositionBias::shareOfScore(
          affinities[hit.query], subjects.residues(subjects.rankOf(hit.subject))));
  });

  // SSEARCH's mean is straight in the subject's length, and its variance is level.
  constexpr int kStraightTerms = 14, kLevelTerms = 10;
  const TermRegression ofMean(sample, isChecked ? kTerms : kStraightTerms);
  const TermRegression ofVariance(sample, isChecked ? kTerms : kLevelTerms);
  parallelFor(settings.size(), progress, [&](size_t place) {
    // Both are fitted to what changes for one pair, which varies far less than its score does.
    const Terms shift = ofMean.fit(
        sample, [&](const FittedPair& pair, const Terms&) { return zOf(pair, place + 1) - zOf(pair, 0); });
    const Terms widening = ofVariance.fit(sample, [&](const FittedPair& pair, const Terms& terms) {
      const double there = zOf(pair, place + 1) - shift.dot(terms), here = zOf(pair, 0);
      return there * there - here * here;
    });
    std::vector<Hit> hits(anchor.hits.begin(),
                          anchor.hits.begin() + (unsafe.data() + unsafe.size() - anchor.hits.data()));
    Hit* hit = hits.data() + hits.size() - unsafe.size();
    for (const FittedPair& pair : candidates) {
      constexpr double kLeastVariance = 0.2;
      const Terms terms = pair.terms();
      const double z = (zOf(pair, place + 1) - shift.dot(terms)) /
                       std::sqrt(std::max(1 + widening.dot(terms), kLeastVariance));
      // Whatever else went into its strength is taken to stay as it is.
      (hit++)->strength += static_cast<float>(z - zOf(pair, 0));
    }
    sortHits(hits);
    take(place, hits);
  });
}

}  // namespace logodds
