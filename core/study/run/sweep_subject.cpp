#include "core/study/run/sweep_subject.h"

#include "core/matrix/matrix_fitness.h"
#include "core/search/statistics/gapped_statistics.h"
#include "core/study/run/search_time.h"
#include "core/study/run/stored_hits.h"

namespace logodds {

Message SweepSubject::titleAt(GapCosts gaps) const {
  return Message::tr("%1 on %2").with(contender.titleAt(gaps), source->name());
}

double SweepSubject::seconds(GapCosts gaps, Progress& progress) const {
  return searchSeconds(source->size(progress), contender.scoring(gaps), contender.method.profile.rounds,
                       progress);
}

bool SweepSubject::canSearch(GapCosts gaps) const {
  if (fitOf(contender.method.statistics) == Fit::Ssearch) return true;
  requireFitForSearch(*contender.matrix);
  return alignmentsAreLocal(contender.scoring(gaps));
}

std::optional<std::string> SweepSubject::judgeAgain(const PlannedSearch& search, const ResultStore& store,
                                                    Progress& progress) const {
  if (store.read(search.hitsKey).value_or("").empty()) return {};
  const auto library = source->load(progress);
  return encodeFigures(figuresOf(storedHits(search.hitsKey, library->sequences.size(), store, progress),
                                 library->labels, coverage));
}

std::string SweepSubject::keep(const PlannedSearch& search, const std::optional<RankedHits>& hits,
                               const ResultStore& store, Progress& progress) const {
  const auto library = source->load(progress);
  const size_t sequences = library->sequences.size();
  storeHits(hits.value_or(std::vector<Hit>()), sequences, search.hitsKey, store, progress);
  if (!hits) return encodeFigures({.sequences = sequences, .isLocal = false});
  // Reading them back is quicker than merging them again.
  return encodeFigures(
      figuresOf(storedHits(search.hitsKey, sequences, store, progress), library->labels, coverage));
}

}  // namespace logodds
