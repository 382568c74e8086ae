#include "core/search/statistics/masking.h"

#include "core/base/parallel.h"
#include "core/matrix/score_table.h"
#include "core/search/statistics/seg.h"
#include "core/search/statistics/tags.h"

namespace logodds {

Scoring judgedScoring(const Scoring& scoring, Fit fit) {
  if (fit == Fit::Ssearch) return scoring;
  ScoreTable table = scoring.table;
  SubstitutionMatrix residues{.letters = std::string(kResidues)};
  for (int row = 0; row < kResidueCount; ++row)
    residues.scores.insert(residues.scores.end(), table[row].begin(), table[row].begin() + kResidueCount);
  table = scoreTable(residues);
  // A masked stretch must not be free to cross.
  for (int letter = 0; letter < kLetterCount; ++letter) {
    table[kX][letter] = std::min(table[kX][letter], -1);
    table[letter][kX] = std::min(table[letter][kX], -1);
  }
  return {table, scoring.gaps};
}

Codes maskedSubject(CodeSpan residues) {
  constexpr ptrdiff_t kShortestRun = 6;
  Codes masked = maskLowComplexity(residues);
  // Longer stretches of five to seven kinds of residue.
  const Codes ofLong = maskLowComplexity(residues, {.window = 30, .trigger = 2.7, .extension = 2.9});
  std::ranges::transform(masked, ofLong, masked.begin(),
                         [](Code one, Code other) { return other == kX ? kX : one; });
  for (auto first = residues.begin(), end = first; first != residues.end(); first = end) {
    while (end != residues.end() && *end == *first) ++end;
    if (end - first >= kShortestRun)
      std::fill_n(masked.begin() + (first - residues.begin()), end - first, kX);
  }
  return masked;
}

std::vector<Codes> maskedQueries(std::span<const CodeSpan> queries, const SubjectSource& library,
                                 Progress& progress) {
  std::vector<Codes> masked(queries.size());
  parallelFor(queries.size(), progress, [&](size_t index) {
    masked[index] = maskedSubject(queries[index]);
    maskKnownTags(queries[index], masked[index]);
  });
  maskSharedTags(queries, library, masked);
  return masked;
}

Sequences maskedLibrary(const Sequences& library, Progress& progress) {
  const Subjects subjects(library);
  std::vector<CodeSpan> queries(library.size());
  for (size_t index = 0; index < library.size(); ++index)
    queries[index] = subjects.residues(subjects.rankOf(index));
  Sequences masked;
  for (const Codes& codes : maskedQueries(queries, subjects, progress))
    masked.push_back({.residues = lettersOf(codes)});
  return masked;
}

}  // namespace logodds
