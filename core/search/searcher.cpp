#include "core/search/searcher.h"

#include "core/align/pairwise/library_scores.h"
#include "core/base/parallel.h"
#include "core/search/statistics/masking.h"

namespace logodds {
namespace {

bool hasOnlyResidues(CodeSpan codes) {
  return std::ranges::all_of(codes, [](Code code) { return code < kResidueCount; });
}

}  // namespace

Searcher::Searcher(const Sequences& library, const Scoring& scoring, Fit fit)
    : fit_(fit),
      scoring_(scoring),
      judged_(judgedScoring(scoring, fit)),
      subjects_(library),
      statistics_(subjects_, judged_, fit) {}

double Searcher::cellsOf(std::span<const Query> queries) const {
  double residues = 0;
  for (const Query& query : queries) residues += static_cast<double>(query.length());
  return residues * static_cast<double>(subjects_.residueCount());
}

void Searcher::maskSubjects(const Query& query, QueryResult& result, Progress& progress) const {
  parallelFor<std::optional<PairAligner>>(result.hits.size(), progress, [&](size_t index, auto& aligner) {
    SearchHit& hit = result.hits[index];
    const Codes masked = maskedSubject(residuesOf(hit));
    if (std::ranges::equal(masked, residuesOf(hit))) return;
    if (!aligner) aligner.emplace(query, judged_);
    hit.z = std::min(hit.z, result.fit.zOfHit(aligner->score(masked, progress), masked.size()));
  });
}

void Searcher::finishHits(const Query& whole, bool isExact, const SearchOptions& options, QueryResult& result,
                          Progress& progress) const {
  parallelFor<std::optional<PairAligner>>(result.hits.size(), progress, [&](size_t index, auto& aligner) {
    SearchHit& hit = result.hits[index];
    const CodeSpan subject = residuesOf(hit);
    hit.evalue = evalueOfZ(hit.z, subjects_.size());
    hit.bits = result.fit.bits(hit.z, subject.size());
    const bool isAligned = hit.evalue <= options.maxAlignedEvalue;
    if (!isAligned && (fit_ == Fit::Ssearch || (isExact && hasOnlyResidues(subject)))) return;
    if (!aligner) aligner.emplace(whole, scoring_);
    if (isAligned) hit.alignment = aligner->align(subject, progress);
    hit.score = isAligned ? hit.alignment.score : aligner->score(subject, progress);
  });
  std::erase_if(result.hits, [](const SearchHit& hit) { return hit.score == 0; });
  std::ranges::sort(result.hits, {}, [](const SearchHit& hit) { return std::pair(-hit.z, hit.subject); });
}

std::vector<QueryResult> Searcher::search(std::span<const Query> queries, std::span<const CodeSpan> unmasked,
                                          const SearchOptions& options, Progress& progress) const {
  std::vector<QueryResult> results(queries.size());
  const double lowestZ = zOfEvalue(options.maxEvalue, subjects_.size());
  const auto report = [&](size_t index, std::span<const int> scores) {
    const Query& query = queries[index];
    QueryResult& result = results[index];
    result.fit = statistics_.fit(query, scores, progress);
    statistics_.check(result.fit, query, scores, progress);
    statistics_.forEachAbove(result.fit, query, scores, lowestZ, [&](size_t rank, double z) {
      result.hits.push_back({.subject = subjects_.indexOf(rank), .score = scores[rank], .z = z});
    });
    if (!unmasked.empty()) {
      maskSubjects(query, result, progress);
      std::erase_if(result.hits, [&](const SearchHit& hit) { return hit.z < lowestZ; });
    }
    finishHits(unmasked.empty() ? query : Query{unmasked[index]}, hasOnlyResidues(query.residues), options,
               result, progress);
    if (!options.keepAllScores) return;
    for (size_t subject = 0; subject < scores.size(); ++subject)
      result.allScores.push_back(scores[subjects_.rankOf(subject)]);
  };
  scoreQueries(queries, subjects_, judged_, report, progress);
  statistics_.noteDoubts(progress);
  return results;
}

std::vector<QueryResult> Searcher::search(std::span<const Query> queries, const SearchOptions& options,
                                          Progress& progress) const {
  return search(queries, {}, options, progress);
}

std::vector<QueryResult> Searcher::search(std::span<const Sequence> queries, const SearchOptions& options,
                                          Progress& progress) const {
  std::vector<Codes> codes(queries.size());
  std::ranges::transform(queries, codes.begin(), encodeSequence);
  const bool masks = fit_ == Fit::Checked;
  const std::vector<CodeSpan> unmasked(codes.begin(), masks ? codes.end() : codes.begin());
  const std::vector<Codes> searched = masks ? maskedQueries(unmasked, subjects_, progress) : codes;
  if (searched != codes)
    progress.note(
        Message::tr("Tags and stretches of low complexity in the queries count for the scores, but not for "
                    "the E-values"));
  std::vector<Query> views;
  views.reserve(searched.size());
  for (const Codes& residues : searched) views.push_back({residues});
  progress.begin(Message::tr("Searching"), cellsOf(views));
  return search(views, unmasked, options, progress);
}

}  // namespace logodds
