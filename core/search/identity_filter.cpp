#include "core/search/identity_filter.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/search/searcher.h"

namespace logodds {

std::vector<size_t> cutToIdentity(const Sequences& sequences, double maxPercent, Progress& progress) {
  if (!(maxPercent > 0 && maxPercent <= 100))
    throw UsageError(Message::tr("The maximum identity must be above 0 and at most 100%"));
  const Searcher searcher(sequences, {scoreTable(loadMatrix("BLOSUM62")), {11, 1}});
  const Subjects& subjects = searcher.subjects();
  std::vector<char> dropped(sequences.size());
  const auto dropRelatives = [&](size_t rank, std::span<const SearchHit> hits) {
    const std::string& kept = sequences[subjects.indexOf(rank)].residues;
    parallelFor<std::optional<PairAligner>>(hits.size(), progress, [&](size_t index, auto& aligner) {
      const size_t other = hits[index].subject;
      if (subjects.rankOf(other) <= rank || dropped[other]) return;
      if (!aligner) aligner.emplace(Query{subjects.residues(rank)}, searcher.scoring());
      const std::string& residues = sequences[other].residues;
      const PairAlignment alignment = aligner->align(subjects.residues(subjects.rankOf(other)), progress);
      dropped[other] = 200.0 * static_cast<double>(alignedPair(alignment, kept, residues).identities) >
                       maxPercent * static_cast<double>(kept.size() + residues.size());
    });
  };

  // A few queries at a time, so that those dropped meanwhile are never searched with.
  constexpr size_t kQueriesAtOnce = 64;
  progress.begin(Message::tr("Cutting to %1% identity").with(maxPercent),
                 static_cast<double>(subjects.residueCount()));
  for (size_t next = 0; next < subjects.size();) {
    const size_t first = next;
    std::vector<size_t> ranks;
    std::vector<Query> queries;
    for (; next < subjects.size() && ranks.size() < kQueriesAtOnce; ++next) {
      if (dropped[subjects.indexOf(next)]) continue;
      ranks.push_back(next);
      queries.push_back({subjects.residues(next)});
    }
    Progress step(progress, static_cast<double>(subjects.residuesBetween(first, next)));
    const std::vector<QueryResult> results =
        searcher.search(std::span<const Query>(queries), {.maxAlignedEvalue = -1}, step);
    for (size_t index = 0; index < ranks.size(); ++index)
      if (!dropped[subjects.indexOf(ranks[index])]) dropRelatives(ranks[index], results[index].hits);
  }
  std::vector<size_t> places;
  for (size_t place = 0; place < sequences.size(); ++place)
    if (!dropped[place]) places.push_back(place);
  return places;
}

}  // namespace logodds
