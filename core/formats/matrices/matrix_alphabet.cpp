#include "core/formats/matrices/matrix_alphabet.h"

#include <algorithm>
#include <fmt/format.h>

#include "core/io/text.h"

namespace logodds {
namespace {

bool hasResiduesOf(std::string_view columns, Alphabet alphabet) {
  return std::ranges::all_of(alphabet.residues(), [&](char residue) {
    return std::ranges::count(columns, alphabet.codeOf(residue),
                              [&](char one) { return alphabet.codeOf(one); }) > 0;
  });
}

}  // namespace

std::optional<Alphabet> alphabetInComments(std::span<const TableRow> rows, const LineReader& lines) {
  std::optional<std::string> definition;
  std::vector<std::string> letters;
  size_t line = 0;
  for (const TableRow& row : rows) {
    if (!row.isComment) continue;
    std::string_view text = trimmed(row.text);
    text = text.substr(0, text.find_last_not_of(",;\t") + 1);  // as a spreadsheet fills a row up
    if (text.starts_with(kAlphabetKey))
      std::tie(definition, line) = std::pair(text.substr(kAlphabetKey.size()), row.line);
    if (text.starts_with(kLetterKey)) letters.emplace_back(text.substr(kLetterKey.size()));
    if (!definition && upperCased(firstWord(text)) == "3DI") definition = "3di";
  }
  if (!definition) return std::nullopt;
  try {
    return Alphabet::named(letters.size() > 1 ? joined(letters, ",") : *definition);
  } catch (const UsageError& error) {
    lines.failAt(line, error.message());
  }
}

std::vector<std::string> alphabetComments(Alphabet alphabet) {
  std::vector<std::string> comments{fmt::format("{} {}", kAlphabetKey, alphabet.name())};
  if (std::string_view items = alphabet.definition(); contains(items, ","))
    while (!items.empty()) comments.push_back(fmt::format("{} {}", kLetterKey, takeField(items, ',')));
  return comments;
}

Alphabet alphabetOfColumns(std::string_view columns, std::optional<Alphabet> expected) {
  // Only a protein matrix has all 20 amino acids and these too.
  const bool isProtein = hasResiduesOf(columns, {}) &&
                         (contains(columns, "*") ||
                          (expected && expected->residueCount() <= kResidueCount && contains(columns, "B")) ||
                          (expected && expected->residueCount() < kResidueCount));
  if (expected && !isProtein && hasResiduesOf(columns, *expected)) return *expected;
  if (columns.find_first_of("EFILPQ") != std::string::npos || !hasResiduesOf(columns, Alphabet::dna()))
    return {};
  return contains(columns, "T") ? Alphabet::dna() : Alphabet::rna();
}

std::optional<ScoreGrid> gridOfAlphabet(const Sheet& sheet, Alphabet alphabet) {
  ScoreGrid grid;
  bool hasRowLetters = false;
  for (const TableRow& row : sheet.rows) {
    std::vector<std::string> cells = row.cells;
    std::erase(cells, "");
    if (row.isComment || cells.empty() ||
        (!grid.columns.empty() && grid.rows.size() == grid.columns.size())) {
      grid.remarks.push_back(row.text);
      grid.textLines += row.isComment ? 0 : 1;
    } else if (grid.columns.empty()) {
      if (cells[0].size() > 1) cells.erase(cells.begin());  // a title in the corner
      grid.columns = upperCased(joined(cells, ""));
      grid.columnsLine = row.line;
      if (grid.columns.size() != cells.size() || !hasResiduesOf(grid.columns, alphabet)) return std::nullopt;
    } else {
      // A first score may be the first letter, if that is a digit; but a square without letters is not wider.
      if (grid.rows.empty())
        hasRowLetters = !numberInCell(cells[0]) || (cells[0] == grid.columns.substr(0, 1) &&
                                                    cells.size() != 1 && cells.size() != grid.columns.size());
      if (hasRowLetters && cells[0].size() > 1) return std::nullopt;
      grid.rows.push_back({hasRowLetters ? upperCase(cells[0][0]) : '\0',
                           {cells.begin() + (hasRowLetters ? 1 : 0), cells.end()},
                           row.line});
    }
  }
  return grid.columns.empty() ? std::nullopt : std::optional(grid);
}

}  // namespace logodds
