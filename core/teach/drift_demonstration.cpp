#include "core/teach/drift_demonstration.h"

#include "core/matrix/matrix_library.h"
#include "core/search/literature/drift_case.h"
#include "core/teach/matrix_trial.h"

namespace logodds {
namespace {

DriftRound summaryOf(const Round& round, const Library& library) {
  DriftRound summary;
  for (const ProfileColumn& column : round.profile.columns) summary.information.push_back(column.information);
  for (const RoundHit& hit : round.hits) {
    if (hit.fate == Fate::Weak || hit.fate == Fate::Self) continue;
    const bool isHomolog = library.labels.superfamilyOf[hit.subject] == library.labels.superfamilyOf.front();
    summary.hits.push_back({library.sequences[hit.subject].name, isHomolog, hit.evalue, hit.similarity,
                            entersProfile(hit.fate)});
    ++(isHomolog ? summary.homologs : summary.errors);
    summary.dropped += hit.fate == Fate::Dropped;
  }
  return summary;
}

}  // namespace

std::vector<DriftRound> driftRounds(int dropPercent, Progress& progress) {
  const DriftCase drift = driftCase();
  const Literature literature(drift.library.sequences, drift.texts, progress);
  const SubstitutionMatrix matrix = loadMatrix("BLOSUM62");
  // The case was constructed for the fit of the papers, under which drift also costs true relatives.
  const IteratedSearcher searcher(drift.library.sequences, {matrix, usualScoring(matrix)},
                                  {.rounds = kDriftRounds, .drop = dropPercent / 100.0, .fit = Fit::Ssearch},
                                  &literature, progress);
  std::vector<DriftRound> rounds;
  searcher.search(
      iteratedQueries({&drift.query, 1}),
      [&](size_t, const IteratedResult& result) {
        for (const Round& round : result.rounds) rounds.push_back(summaryOf(round, drift.library));
      },
      progress);
  rounds.resize(kDriftRounds, DriftRound(rounds.back()));
  return rounds;
}

}  // namespace logodds
