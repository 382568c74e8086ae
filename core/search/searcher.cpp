#include "core/search/searcher.h"

#include "core/align/pairwise/lane_alignments.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/search/statistics/masking.h"
#include "core/search/streamed_library.h"

namespace logodds {
namespace {

bool hasOnlyResidues(CodeSpan codes, Alphabet alphabet) {
  return std::ranges::all_of(codes, [size = alphabet.residueCount()](Code code) { return code < size; });
}

void sortHits(std::vector<SearchHit>& hits) {
  std::ranges::sort(hits, {}, [](const SearchHit& hit) { return std::pair(-hit.z, hit.subject); });
}

/// With two strands, chance has two tries.
void addOtherStrand(QueryResult& result, QueryResult reverse) {
  std::vector<SearchHit>& hits = result.hits;
  for (SearchHit& hit : reverse.hits) hits.emplace_back(std::move(hit)).isReverse = true;
  std::ranges::sort(hits, {},
                    [](const SearchHit& hit) { return std::tuple(hit.subject, -hit.score, hit.isReverse); });
  hits.erase(std::ranges::unique(hits, {}, &SearchHit::subject).begin(), hits.end());
  for (SearchHit& hit : hits) hit.evalue *= 2;
  sortHits(hits);
}

std::string otherStrand(std::string_view letters, Alphabet alphabet) {
  std::string other(letters.rbegin(), letters.rend());
  for (char& letter : other) letter = alphabet.letterOf(alphabet.complementOf(alphabet.codeOf(letter)));
  return other;
}

/// One thread's means of scoring a query again.
struct Rescorer {
  Codes room;
  std::optional<PairAligner> aligner;
};

}  // namespace

Sequence onOtherStrand(Sequence sequence) {
  sequence.residues = otherStrand(sequence.residues, sequence.alphabet);
  return sequence;
}

ShownAlignment shownAlignment(const SearchHit& hit, const Sequence& query, const Sequence& subject) {
  const PairAlignment& at = hit.alignment;
  if (!hit.isReverse)
    return {alignedPair(at, query.residues, subject.residues), at.queryStart + 1, at.queryEnd,
            at.subjectStart + 1, at.subjectEnd};
  AlignedPair pair = alignedPair(at, otherStrand(query.residues, query.alphabet), subject.residues);
  pair.queryRow = otherStrand(pair.queryRow, query.alphabet);
  pair.subjectRow = otherStrand(pair.subjectRow, query.alphabet);
  const size_t length = query.residues.size();
  return {std::move(pair), length - at.queryEnd + 1, length - at.queryStart, at.subjectEnd,
          at.subjectStart + 1};
}

Searcher::Searcher(const Sequences& library, const Scoring& scoring, Fit fit)
    : Searcher(std::make_unique<Subjects>(library), nullptr, scoring, fit) {}

Searcher::Searcher(const SubjectSource& library, const Scoring& scoring, Fit fit)
    : Searcher(nullptr, &library, scoring, fit) {}

Searcher::Searcher(std::unique_ptr<Subjects> own, const SubjectSource* other, const Scoring& scoring, Fit fit)
    : fit_(fit),
      scoring_(scoring),
      judged_(judgedScoring(scoring, fit)),
      own_(std::move(own)),
      library_(other ? *other : *own_),
      statistics_(library_, judged_, fit),
      plainSlots_(std::min<size_t>(library_.lengths().size(), 1 << 18)) {
  if (fit == Fit::Ssearch && outscoresItsShuffles(library_.alphabet()))
    throw UsageError(Message::tr("SSEARCH's fit gives no E-values in the alphabet %1, where they can be "
                                 "hundreds of times too low. Use the checked statistics")
                         .with(library_.alphabet().title()));
}

double Searcher::cellsOf(std::span<const Query> queries) const {
  double residues = 0;
  for (const Query& query : queries) residues += static_cast<double>(query.length());
  return residues * static_cast<double>(library_.lengths().residueCount());
}

void Searcher::maskSubjects(const Query& query, QueryResult& result, Progress& progress) const {
  parallelFor<Rescorer>(result.hits.size(), progress, [&](size_t index, Rescorer& rescorer) {
    SearchHit& hit = result.hits[index];
    std::atomic<uint32_t>& plain = plainSlots_[hit.slot % plainSlots_.size()];
    if (plain == hit.slot + 1) return;
    const CodeSpan subject = library_.fetch(hit.slot, rescorer.room);
    const Codes masked = maskedSubject(subject, library_.alphabet());
    if (std::ranges::equal(masked, subject)) return plain.store(hit.slot + 1);
    if (!rescorer.aligner) rescorer.aligner.emplace(query, judged_);
    hit.z = std::min(hit.z, result.fit.zOfHit(rescorer.aligner->score(masked, progress), hit.length));
  });
}

void Searcher::finishHits(const Query& whole, bool isExact, const SearchOptions& options, QueryResult& result,
                          Progress& progress) const {
  for (SearchHit& hit : result.hits) {
    hit.evalue = evalueOfZ(hit.z, library_.lengths().size());
    hit.bits = result.fit.bits(hit.z, hit.length);
  }
  const std::span unaligned(
      std::partition(result.hits.begin(), result.hits.end(),
                     [&](const SearchHit& hit) { return hit.evalue <= options.maxAlignedEvalue; }),
      result.hits.end());
  std::vector<SubjectToAlign> toAlign(result.hits.size() - unaligned.size());
  for (size_t index = 0; index < toAlign.size(); ++index)
    toAlign[index] = {result.hits[index].slot, result.hits[index].length, result.hits[index].score};
  std::vector<PairAlignment> alignments = alignSubjects(whole, library_, toAlign, scoring_, progress);
  for (size_t index = 0; index < toAlign.size(); ++index) {
    result.hits[index].score = alignments[index].score;
    result.hits[index].alignment = std::move(alignments[index]);
  }
  parallelFor<Rescorer>(fit_ == Fit::Ssearch ? 0 : unaligned.size(), progress,
                        [&](size_t index, Rescorer& rescorer) {
                          SearchHit& hit = unaligned[index];
                          const CodeSpan subject = library_.fetch(hit.slot, rescorer.room);
                          if (isExact && hasOnlyResidues(subject, library_.alphabet())) return;
                          if (!rescorer.aligner) rescorer.aligner.emplace(whole, scoring_);
                          hit.score = rescorer.aligner->score(subject, progress);
                        });
  std::erase_if(result.hits, [](const SearchHit& hit) { return hit.score == 0; });
  sortHits(result.hits);
}

std::vector<QueryResult> Searcher::search(std::span<const Query> queries, std::span<const CodeSpan> unmasked,
                                          const SearchOptions& options, Progress& progress) const {
  std::vector<QueryResult> results(queries.size());
  const double lowestZ = zOfEvalue(options.maxEvalue, library_.lengths().size());
  const auto report = [&](size_t index, const ScoreRuns& scores) {
    const Query& query = queries[index];
    QueryResult& result = results[index];
    result.fit = statistics_.fit(query, scores, progress);
    statistics_.check(result.fit, query, scores, progress);
    statistics_.forEachAbove(
        result.fit, query, scores, lowestZ, [&](const ScoreRun& run, size_t place, double z) {
          const size_t slot = run.firstSlot + place;
          result.hits.push_back({library_.indexOf(slot), slot, run.length, run.scores[place], z});
        });
    if (!unmasked.empty()) {
      maskSubjects(query, result, progress);
      std::erase_if(result.hits, [&](const SearchHit& hit) { return hit.z < lowestZ; });
    }
    finishHits(unmasked.empty() ? query : Query{unmasked[index]},
               hasOnlyResidues(query.residues, library_.alphabet()), options, result, progress);
    if (!options.keepAllScores) return;
    result.allScores.resize(library_.lengths().size());
    scores([&](const ScoreRun& run) {
      for (size_t place = 0; place < run.scores.size(); ++place)
        result.allScores[library_.indexOf(run.firstSlot + place)] = run.scores[place];
    });
  };
  scoreLibrary(queries, library_, judged_, report, progress);
  statistics_.noteDoubts(progress);
  return results;
}

std::vector<QueryResult> Searcher::search(std::span<const Query> queries, const SearchOptions& options,
                                          Progress& progress) const {
  return search(queries, {}, options, progress);
}

std::vector<QueryResult> Searcher::search(std::span<const Sequence> queries, const SearchOptions& options,
                                          Progress& progress) const {
  const Alphabet alphabet = scoring_.table.alphabet;
  std::vector<Codes> codes;
  for (const Sequence& query : queries) {
    requireSameAlphabet(query.alphabet, Message::literal(query.name), alphabet, Message::tr("the library"));
    codes.push_back(encodeSequence(query));
  }
  if (!alphabet.isNucleotide()) return searchCodes(codes, options, progress);
  for (size_t query = 0; query < queries.size(); ++query)
    codes.push_back(reverseComplement(codes[query], alphabet));
  std::vector<QueryResult> results = searchCodes(
      codes, {options.maxEvalue / 2, options.maxAlignedEvalue / 2, options.keepAllScores}, progress);
  for (size_t query = 0; query < queries.size(); ++query)
    addOtherStrand(results[query], std::move(results[queries.size() + query]));
  results.resize(queries.size());
  return results;
}

std::vector<QueryResult> Searcher::searchCodes(const std::vector<Codes>& codes, const SearchOptions& options,
                                               Progress& progress) const {
  const bool masks = fit_ == Fit::Checked;
  const std::vector<CodeSpan> unmasked(codes.begin(), masks ? codes.end() : codes.begin());
  const std::vector<Codes> searched = masks ? maskedQueries(unmasked, library_, progress) : codes;
  if (searched != codes && library_.alphabet().isNucleotide())
    progress.note(
        Message::tr("Tandem repeats in the queries count for the scores, but not for the E-values"));
  else if (searched != codes)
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
