#include "core/search/statistics/score_statistics.h"

#include "core/search/statistics/gapped_statistics.h"

namespace logodds {

ScoreStatistics::ScoreStatistics(const Subjects& subjects, const Scoring& scoring, Fit fit)
    : subjects_(subjects),
      classes_(lengthClassesOf(subjects)),
      isLocal_(alignmentsAreLocal(scoring)),
      checked_(subjects, classes_, scoring),
      bias_(subjects, scoring.table) {
  if (fit == Fit::Ssearch)
    ssearch_.emplace(subjects, classes_, scoring);
  else if (!isLocal_)
    throw Error(whyNotLocal(scoring));
}

ScoreFit ScoreStatistics::fit(const Query& query, std::span<const int> scores, Progress& progress) const {
  return ssearch_ ? ssearch_->fit(query, scores, progress) : checked_.fit(query, scores, progress);
}

void ScoreStatistics::check(const ScoreFit& fit, const Query& query, std::span<const int> scores,
                            Progress& progress) const {
  if (!ssearch_ || classes_.empty()) return;
  if (classes_.back().shortest < fit.shortestSubject) missesShortSubjects_ = true;
  // Compared at the edge of significance, for a subject of the middle length.
  constexpr double kSignificant = 0.001, kFactor = 100;
  const size_t length = subjects_.length(classes_.back().end / 2);
  const double z = zOfEvalue(kSignificant, scores.size());
  const double score = checked_.fit(query, scores, progress).scoreAt(z, length);
  ++compared_;
  disagreeing_ += std::abs(fit.z(score, length) - z) * kGumbelScale > std::log(kFactor);
}

void ScoreStatistics::noteDoubts(Progress& progress) const {
  constexpr double kNotableShare = 0.05;
  if (!isLocal_)
    progress.note(
        Message::tr("Chance alignments are not local under these scores and gap costs, so SSEARCH's E-values "
                    "are too small"));
  if (static_cast<double>(disagreeing_) > kNotableShare * static_cast<double>(compared_))
    progress.note(Message::tr(
        "SSEARCH's fit disagrees with the checked fit by more than 100 times in the E-value, as it does "
        "where a library is rich in relatives or duplicates. Use the checked statistics"));
  if (missesShortSubjects_)
    progress.note(
        Message::tr("SSEARCH's fit never finds a subject of under 10 residues. The checked statistics do"));
}

void ScoreStatistics::forEachAbove(const ScoreFit& fit, const Query& query, std::span<const int> scores,
                                   double lowestZ, const std::function<void(size_t, double)>& take) const {
  const auto affinities = ssearch_ ? CompositionBias::Affinities() : bias_.affinitiesOf(query);
  const auto offer = [&](size_t rank) {
    const CodeSpan subject = subjects_.residues(rank);
    double z = fit.zOfHit(scores[rank], subject.size());
    if (z < lowestZ) return;
    if (const double share = ssearch_ ? 1 : CompositionBias::shareOfScore(affinities, subject); share < 1)
      z = fit.zOfHit(share * scores[rank], subject.size());
    if (z >= lowestZ) take(rank, z);
  };
  if (lowestZ > ScoreFit::kUnfitZ) return forEachOutside(fit, classes_, scores, {-HUGE_VAL, lowestZ}, offer);
  for (size_t rank = 0; rank < scores.size(); ++rank) offer(rank);
}

std::vector<double> ScoreStatistics::allZ(const ScoreFit& fit, std::span<const int> scores) const {
  std::vector<double> z(scores.size(), ScoreFit::kUnfitZ);
  double mean = 0, deviation = 1;
  for (size_t rank = 0, length = 0; rank < z.size(); ++rank) {
    if (subjects_.length(rank) != length) {
      length = subjects_.length(rank);
      mean = fit.mean.at(logOfLength(length));
      deviation = fit.deviation.at(logOfLength(length));
    }
    if (scores[rank] > 0 && length >= fit.shortestSubject) z[rank] = (scores[rank] - mean) / deviation;
  }
  return z;
}

}  // namespace logodds
