#include "core/search/statistics/score_statistics.h"

#include "core/search/statistics/gapped_statistics.h"

namespace logodds {

namespace {

/// Outside protein, a library may be far from any usual composition, as a genome of 80% A and T is.
Scoring underComposition(Scoring scoring, const ResidueVector& ofLibrary, size_t residues) {
  constexpr double kFarFromUsual = 0.25;
  constexpr size_t kFewestResidues = 1000;
  double distance = 0;
  for (size_t residue = 0; residue < ofLibrary.size(); ++residue)
    distance += std::abs(ofLibrary[residue] - scoring.table.background[residue]);
  if (!scoring.table.alphabet.isProtein() && distance > kFarFromUsual && residues >= kFewestResidues)
    scoring.table.background = ofLibrary;
  return scoring;
}

}  // namespace

ScoreStatistics::ScoreStatistics(const SubjectSource& subjects, const Scoring& scoring, Fit fit)
    : subjects_(subjects),
      classes_(lengthClassesOf(subjects.lengths())),

      checked_(subjects, classes_, scoring),
      bias_(subjects, scoring.table) {
  if (subjects.lengths().size() > 0)
    requireSameAlphabet(scoring.table.alphabet, Message::tr("the matrix"), subjects.alphabet(),
                        Message::tr("the library"));
  const Scoring here =
      underComposition(scoring, bias_.libraryBackground(), subjects.lengths().residueCount());
  isLocal_ = alignmentsAreLocal(here);
  if (fit == Fit::Ssearch)
    ssearch_.emplace(subjects, classes_, scoring);
  else if (!isLocal_)
    throw Error(whyNotLocal(here));
}

ScoreFit ScoreStatistics::fit(const Query& query, std::span<const int> scores, Progress& progress) const {
  return fit(query, subjects_.lengths().scoreRuns(scores), progress);
}

ScoreFit ScoreStatistics::fit(const Query& query, const ScoreRuns& scores, Progress& progress) const {
  return ssearch_ ? ssearch_->fit(query, scores, progress) : checked_.fit(query, scores, progress);
}

void ScoreStatistics::check(const ScoreFit& fit, const Query& query, const ScoreRuns& scores,
                            Progress& progress) const {
  if (!ssearch_ || classes_.empty()) return;
  if (classes_.back().shortest < fit.shortestSubject) missesShortSubjects_ = true;
  // Compared at the edge of significance, for a subject of the middle length.
  constexpr double kSignificant = 0.001, kFactor = 100;
  const size_t length = subjects_.lengths().length(classes_.back().end / 2);
  const double z = zOfEvalue(kSignificant, fit.librarySize);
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
  forEachAbove(fit, query, subjects_.lengths().scoreRuns(scores), lowestZ,
               [&](const ScoreRun& run, size_t place, double z) { take(run.firstSlot + place, z); });
}

void ScoreStatistics::forEachAbove(const ScoreFit& fit, const Query& query, const ScoreRuns& scores,
                                   double lowestZ,
                                   const std::function<void(const ScoreRun&, size_t, double)>& take) const {
  const auto affinities = ssearch_ ? CompositionBias::Affinities() : bias_.affinitiesOf(query);
  Codes room;
  ScoreFit::AtLength here = fit.at(0);
  const auto offer = [&](const ScoreRun& run, size_t place) {
    if (run.length != here.length) here = fit.at(run.length);
    double z = here.zOfHit(run.scores[place]);
    if (z < lowestZ) return;
    const double share =
        ssearch_ ? 1
                 : CompositionBias::shareOfScore(affinities, subjects_.fetch(run.firstSlot + place, room));
    if (share < 1) z = here.zOfHit(share * run.scores[place]);
    if (z >= lowestZ) take(run, place, z);
  };
  if (lowestZ > ScoreFit::kUnfitZ) return forEachOutside(fit, classes_, scores, {-HUGE_VAL, lowestZ}, offer);
  scores([&](const ScoreRun& run) {
    for (size_t place = 0; place < run.scores.size(); ++place) offer(run, place);
  });
}

std::vector<double> ScoreStatistics::allZ(const ScoreFit& fit, std::span<const int> scores) const {
  std::vector<double> z(scores.size());
  for (const auto [length, first, count] : subjects_.lengths().runs())
    std::ranges::transform(scores.subspan(first, count), &z[first],
                           [here = fit.at(length)](int score) { return here.z(score); });
  return z;
}

}  // namespace logodds
