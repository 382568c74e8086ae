#include "core/search/hit_stack.h"

#include <algorithm>
#include <cctype>
#include <fmt/format.h>
#include <map>
#include <numeric>

namespace logodds {

Alignment stackHits(const Sequence& query, const Sequences& library, std::span<const SearchHit> hits,
                    Insertions insertions) {
  const size_t length = query.residues.size();
  std::vector<ShownAlignment> shown;
  std::vector<size_t> inserted(length + 1);  // the longest insertion before each position
  for (const SearchHit& hit : hits) {
    const ShownAlignment& one = shown.emplace_back(shownAlignment(hit, query, library[hit.subject]));
    if (insertions == Insertions::Hidden) continue;
    size_t position = one.queryStart - 1, run = 0;
    for (const char letter : one.pair.queryRow) {
      run = letter == '-' ? run + 1 : 0;
      position += run == 0;
      inserted[position] = std::max(inserted[position], run);
    }
  }
  std::vector<size_t> columnOf(length + 1);
  for (size_t position = 0, column = 0; position <= length; ++position, ++column)
    columnOf[position] = column += inserted[position];

  Alignment stack;
  stack.name = query.name;
  stack.alphabet = query.alphabet;
  std::string row(columnOf[length], '-');
  for (size_t position = 0; position < length; ++position) row[columnOf[position]] = query.residues[position];
  stack.addRow(query.name, row);
  for (size_t index = 0; index < hits.size(); ++index) {
    const ShownAlignment& one = shown[index];
    std::ranges::fill(row, '-');
    size_t position = one.queryStart - 1, run = 0;
    for (size_t column = 0; column < one.pair.length(); ++column) {
      const char letter = one.pair.subjectRow[column];
      if (one.pair.queryRow[column] != '-') {
        row[columnOf[position++]] = letter;
        run = 0;
      } else if (insertions == Insertions::InLowerCase) {
        row[columnOf[position] - inserted[position] + run++] = static_cast<char>(std::tolower(letter));
      }
    }
    stack.addRow(fmt::format("{}/{}-{}", library[hits[index].subject].name, one.subjectStart, one.subjectEnd),
                 row);
  }
  return stack;
}

std::vector<ResidueVector> logoOf(const Alignment& alignment) {
  const int residues = alignment.alphabet.residueCount();
  const CodeTable& codes = alignment.alphabet.codes();
  std::vector<ResidueVector> logo(alignment.width(), ResidueVector(residues));
  for (size_t row = 0; row < alignment.rowCount(); ++row)
    for (size_t column = 0; const char letter : alignment.row(row))
      if (ResidueVector& counts = logo[column++]; codes[static_cast<uint8_t>(letter)] < residues)
        ++counts[codes[static_cast<uint8_t>(letter)]];
  for (ResidueVector& heights : logo) {
    const double total = std::accumulate(heights.begin(), heights.end(), 0.0);
    double information = std::log2(residues);
    for (const double count : heights)
      if (count > 0) information += count / total * std::log2(count / total);
    for (double& height : heights) height *= information / static_cast<double>(alignment.rowCount());
  }
  return logo;
}

std::vector<ScorePart> scoreParts(const AlignedPair& pair, const std::array<Scoring, 2>& scorings,
                                  const std::array<double, 2>& scales) {
  const Alphabet alphabet = scorings[0].table.alphabet;
  std::map<std::string, ScorePart> byLetters;
  for (size_t column = 0; column < pair.length(); ++column) {
    const char first = pair.queryRow[column], second = pair.subjectRow[column];
    if (first == '-' || second == '-') continue;
    ScorePart& part = byLetters[{std::min(first, second), std::max(first, second)}];
    ++part.count;
    for (const size_t side : {0, 1})
      part.bits[side] += scorings[side].table[alphabet.codeOf(first)][alphabet.codeOf(second)] / scales[side];
  }
  if (pair.gapOpenings > 0) {
    ScorePart& gaps = byLetters[""];
    gaps.count = static_cast<int>(pair.gapOpenings);
    for (const size_t side : {0, 1})
      gaps.bits[side] = -(gaps.count * scorings[side].gaps.open +
                          static_cast<int>(pair.gapColumns) * scorings[side].gaps.extend) /
                        scales[side];
  }
  std::vector<ScorePart> parts;
  parts.reserve(byLetters.size());
  for (const auto& [letters, part] : byLetters) parts.emplace_back(part).letters = letters;
  std::ranges::stable_sort(parts, std::greater(),
                           [](const ScorePart& part) { return std::abs(part.difference()); });
  return parts;
}

}  // namespace logodds
