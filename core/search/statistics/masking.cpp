#include "core/search/statistics/masking.h"

#include "core/base/parallel.h"
#include "core/matrix/score_table.h"
#include "core/search/statistics/seg.h"
#include "core/search/statistics/tags.h"

namespace logodds {
namespace {

/// Where a sequence matches itself a few letters further on, so well that chance does it once in a million
/// places.
Codes withoutTandemRepeats(CodeSpan residues, Code unknown) {
  constexpr size_t kLongestPeriod = 12;
  constexpr int kMismatch = -3, kRepeatScore = 12, kDropOff = 8;
  Codes masked(residues.begin(), residues.end());
  for (size_t period = 1; period <= kLongestPeriod; ++period) {
    int score = 0, best = 0;
    for (size_t at = period, unmasked = at; at < residues.size(); ++at) {
      score += residues[at] == residues[at - period] ? 1 : kMismatch;
      if (score <= std::max(0, best - kDropOff)) {
        score = best = 0;
        unmasked = at + 1;
      }
      if (score <= best) continue;
      best = score;
      if (best < kRepeatScore) continue;
      std::fill(masked.begin() + (unmasked - period), masked.begin() + (at + 1), unknown);
      unmasked = at + 1;
    }
  }
  return masked;
}

}  // namespace

Scoring judgedScoring(const Scoring& scoring, Fit fit) {
  if (fit == Fit::Ssearch) return scoring;
  ScoreTable table = scoring.table;
  const Alphabet alphabet = table.alphabet;
  SubstitutionMatrix residues{.alphabet = alphabet, .letters = std::string(alphabet.residues())};
  for (int row = 0; row < alphabet.residueCount(); ++row)
    residues.scores.insert(residues.scores.end(), table[row].begin(),
                           table[row].begin() + alphabet.residueCount());
  table = scoreTable(residues);
  table.background = scoring.table.background;
  // A masked stretch must not be free to cross.
  const Code unknown = alphabet.unknown();
  for (int letter = 0; letter < alphabet.letterCount(); ++letter) {
    table[unknown][letter] = std::min(table[unknown][letter], -1);
    table[letter][unknown] = std::min(table[letter][unknown], -1);
  }
  return {table, scoring.gaps};
}

Codes maskedSubject(CodeSpan residues, Alphabet alphabet) {
  if (alphabet.isNucleotide()) return withoutTandemRepeats(residues, alphabet.unknown());
  if (!alphabet.isProtein()) return {residues.begin(), residues.end()};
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
    masked[index] = maskedSubject(queries[index], library.alphabet());
    if (library.alphabet().isProtein()) maskKnownTags(queries[index], masked[index]);
  });
  if (library.alphabet().isProtein()) maskSharedTags(queries, library, masked);
  return masked;
}

Sequences maskedLibrary(const Sequences& library, Progress& progress) {
  const Subjects subjects(library);
  std::vector<CodeSpan> queries(library.size());
  for (size_t index = 0; index < library.size(); ++index)
    queries[index] = subjects.residues(subjects.rankOf(index));
  Sequences masked;
  for (const Codes& codes : maskedQueries(queries, subjects, progress))
    masked.push_back({.residues = lettersOf(codes, subjects.alphabet()), .alphabet = subjects.alphabet()});
  return masked;
}

}  // namespace logodds
