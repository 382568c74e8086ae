#include "core/search/searcher.h"

#include "core/align/library_scores.h"
#include "core/base/parallel.h"

namespace logodds {

Searcher::Searcher(const Sequences& library, const Scoring& scoring)
    : scoring_(scoring), subjects_(library), statistics_(subjects_, scoring) {}

double Searcher::cellsOf(std::span<const Query> queries) const {
  double residues = 0;
  for (const Query& query : queries) residues += static_cast<double>(query.length());
  return residues * static_cast<double>(subjects_.residueCount());
}

void Searcher::alignHits(const Query& query, std::span<SearchHit> hits, Progress& progress) const {
  parallelFor<std::optional<PairAligner>>(hits.size(), progress, [&](size_t index, auto& aligner) {
    if (!aligner) aligner.emplace(query, scoring_);
    hits[index].alignment =
        aligner->align(subjects_.residues(subjects_.rankOf(hits[index].subject)), progress);
  });
}

std::vector<QueryResult> Searcher::search(std::span<const Query> queries, const SearchOptions& options,
                                          Progress& progress) const {
  std::vector<QueryResult> results(queries.size());
  const double lowestZ = zOfEvalue(options.maxEvalue, subjects_.size());
  const auto report = [&](size_t query, std::span<const int> scores) {
    QueryResult& result = results[query];
    result.fit = statistics_.fit(queries[query], scores, progress);
    statistics_.forEachAbove(result.fit, scores, lowestZ, [&](size_t rank, double z) {
      result.hits.push_back({.subject = subjects_.indexOf(rank),
                             .score = scores[rank],
                             .z = z,
                             .evalue = evalueOfZ(z, subjects_.size()),
                             .bits = result.fit.bits(z, subjects_.length(rank))});
    });
    std::ranges::sort(result.hits, {}, [](const SearchHit& hit) { return std::pair(-hit.z, hit.subject); });
    const auto unaligned = std::ranges::find_if(
        result.hits, [&](const SearchHit& hit) { return hit.evalue > options.maxAlignedEvalue; });
    alignHits(queries[query], {result.hits.begin(), unaligned}, progress);
    if (!options.keepAllScores) return;
    for (size_t index = 0; index < scores.size(); ++index)
      result.allScores.push_back(scores[subjects_.rankOf(index)]);
  };
  scoreQueries(queries, subjects_, scoring_, report, progress);
  return results;
}

std::vector<QueryResult> Searcher::search(std::span<const Sequence> queries, const SearchOptions& options,
                                          Progress& progress) const {
  std::vector<Codes> codes(queries.size());
  std::vector<Query> views(queries.size());
  for (size_t index = 0; index < queries.size(); ++index) {
    codes[index] = encodeResidues(queries[index].residues);
    views[index].residues = codes[index];
  }
  progress.begin(Message::tr("Searching"), cellsOf(views));
  return search(std::span<const Query>(views), options, progress);
}

}  // namespace logodds
