#include "core/formats/matrices/matrix_grid.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/io/text.h"
#include "core/model/residues.h"

namespace logodds {
namespace {

constexpr size_t kFewestColumns = 4;

char letterOfWord(const std::string& word) {
  static const std::map<std::string, char, std::less<>> kLetterOf = [] {
    // Each letter leads its names.
    std::string_view names =
        "A ALA ALANINE R ARG ARGININE N ASN ASPARAGINE D ASP ASPARTATE ASPARTIC C CYS CYSTEINE Q GLN "
        "GLUTAMINE "
        "E GLU GLUTAMATE GLUTAMIC G GLY GLYCINE H HIS HISTIDINE I ILE ISOLEUCINE L LEU LEUCINE K LYS LYSINE "
        "M MET METHIONINE F PHE PHENYLALANINE P PRO PROLINE S SER SERINE T THR THREONINE W TRP TRYPTOPHAN "
        "Y TYR TYROSINE V VAL VALINE B ASX Z GLX X XAA UNK J XLE U SEC O PYL * TER STOP END - GAP";
    std::map<std::string, char, std::less<>> letters;
    for (char letter = 0; !names.empty();) {
      const std::string_view name = takeWord(names);
      if (name.size() == 1) letter = name[0];
      letters.emplace(name, letter);
    }
    return letters;
  }();
  const auto found = kLetterOf.find(word);
  return found == kLetterOf.end() ? '\0' : found->second;
}

bool isScoreCell(const std::string& cell) {
  return numberInCell(cell).has_value();
}

/// A word beside the scores, as opposed to a score that is missing or mistyped.
bool isWordCell(const std::string& cell) {
  const size_t first = cell.find_first_of("0123456789");
  return !isMissingValue(cell) && (first == std::string::npos || isLetter(cell[0]));
}

bool hasEveryResidue(std::string_view letters) {
  return std::ranges::all_of(kResidues, [&](char residue) { return contains(letters, {&residue, 1}); });
}

/// The longest run of letters in a row, and how many other cells stand before and after it.
struct ColumnHeads {
  std::string letters;
  size_t before = 0, after = 0;
  size_t line = 0;
};

ColumnHeads headsOf(const std::vector<std::string>& cells) {
  ColumnHeads best, run;
  size_t others = 0;
  for (size_t at = 0; at < cells.size(); ++at) {
    if (cells[at].empty()) continue;
    const char letter = letterOfCell(cells[at]);
    if (letter == 0) {
      run = {};
      ++others;
      ++best.after;
      continue;
    }
    if (run.letters.empty()) run.before = at;
    // Blanks part "Ala (A)".
    if (!run.letters.ends_with(letter) || cells[at].size() == cells[at - 1].size()) run.letters += letter;
    if (run.letters.size() > best.letters.size()) best = run;
  }
  const bool isHeader = others < best.letters.size() && !std::ranges::all_of(best.letters, [](char letter) {
                          return letter == '-' || letter == '.';
                        });
  return isHeader ? best : ColumnHeads();
}

size_t distinctLetters(std::string_view letters) {
  return std::set(letters.begin(), letters.end()).size();
}

/// The heads may be parted otherwise than the scores, or be one word.
ColumnHeads headsOf(const TableRow& row) {
  ColumnHeads heads = headsOf(row.cells);
  if (row.width() == 1 && row.text.size() < 1000) heads = headsOf(splitCells(row.cells[0], ' '));
  for (const std::string& cell : row.cells)
    if (heads.letters.size() < kFewestColumns && hasEveryResidue(cell) &&
        distinctLetters(cell) == cell.size())
      heads = {cell};
  heads.line = row.line;
  return heads;
}

/// A wide matrix is printed in several blocks of columns.
struct ColumnBlock {
  ColumnHeads heads;
  std::vector<const TableRow*> rows;
};

/// Where a row has its letter: left of the scores, after any row number and names, or else right of them.
std::optional<size_t> placeOfLetter(const TableRow& row, std::string_view columns) {
  for (size_t at = 0; at < row.cells.size(); ++at) {
    const char letter = letterOfCell(row.cells[at]);
    const bool mayBeMissingScore =
        isMissingValue(row.cells[at]) && (at > 0 || !contains(columns, {&letter, 1}));
    if (letter != 0 && !mayBeMissingScore) return at;
  }
  return std::nullopt;
}

/// Inside the table, a line that starts like a row must be one. Outside, it must be nothing else.
bool isScoreRow(const TableRow& row, bool isInside) {
  const auto scores = std::ranges::count_if(row.cells, isScoreCell);
  const auto words = std::ranges::count_if(row.cells, [](const std::string& cell) {
    return !isScoreCell(cell) && !isMissingValue(cell) && letterOfCell(cell) == 0;
  });
  if (row.isComment || scores == 0) return false;
  if (words == 0 || (scores > 2 * words && placeOfLetter(row, ""))) return true;
  const std::string& first = *std::ranges::find_if_not(row.cells, &std::string::empty);
  return isInside && (isScoreCell(first) || letterOfCell(first) != 0);
}

/// The row's letter and the cells under the column letters, without row numbers and further columns.
ScoreGrid::Row scoreRowOf(const TableRow& row, const ColumnHeads& heads, size_t number) {
  const auto place = placeOfLetter(row, heads.letters);
  const bool isLeft = place && std::any_of(row.cells.begin() + *place, row.cells.end(), isScoreCell) &&
                      std::count_if(row.cells.begin(), row.cells.begin() + *place, isScoreCell) <= 2;
  const size_t start = isLeft ? *place + 1 : 0;
  std::vector<std::string> cells(row.cells.begin() + start, row.cells.end());
  std::erase(cells, "");
  const size_t leading = std::ranges::find_if_not(cells, isWordCell) - cells.begin();
  std::string word =
      leading > 0 && heads.before <= start && letterOfCell(cells[leading - 1]) == 0 ? cells[leading - 1] : "";
  cells.erase(cells.begin(), cells.begin() + leading);
  if (!cells.empty() && heads.after == 0 && isWordCell(cells.back()) && letterOfCell(cells.back()) == 0)
    word = cells.back();
  size_t after = heads.after;
  for (; !cells.empty() && isWordCell(cells.back()); after -= after > 0 ? 1 : 0) cells.pop_back();

  const size_t size = heads.letters.size();
  for (; cells.size() > size && (after > 0 || isMissingValue(cells.back())); after -= after > 0 ? 1 : 0)
    cells.pop_back();
  size_t before = heads.before - std::min(heads.before, start + leading);
  if (!isLeft && cells.size() == size + 1 &&
      (parseCount(cells[0]) == number || parseCount(cells[0]) == number + 1))
    before = 1;
  if (cells.size() > size && cells.size() - size <= before) cells.erase(cells.begin(), cells.end() - size);
  return {place ? letterOfCell(row.cells[*place]) : '\0', std::move(cells), row.line, std::move(word)};
}

/// A corner cell such as "X" or "-" looks like a column letter, but comes again or has no row.
void dropCorner(ColumnBlock& block) {
  std::string& letters = block.heads.letters;
  const auto hasRow = [&](const TableRow* row) {
    const auto place = placeOfLetter(*row, letters);
    return place && letterOfCell(row->cells[*place]) == letters[0];
  };
  if (letters.find(letters[0], 1) == std::string::npos &&
      (contains(kResidues, letters.substr(0, 1)) || block.rows.size() == letters.size() ||
       std::ranges::any_of(block.rows, hasRow)))
    return;
  letters.erase(0, 1);
  ++block.heads.before;
}

void addBlock(ScoreGrid& grid, ColumnBlock block, const LineReader& lines) {
  const bool isFirst = grid.columns.empty();
  if (!isFirst && block.rows.empty()) return;  // the letters again, below the table
  dropCorner(block);
  if (grid.columns.find_first_of(block.heads.letters) != std::string::npos)
    lines.failAt(block.heads.line, Message::tr("a second matrix starts here; give each its own file"));
  grid.columns += block.heads.letters;
  if (isFirst) grid.columnsLine = block.heads.line;
  for (size_t at = 0; at < block.rows.size(); ++at) {
    ScoreGrid::Row row = scoreRowOf(*block.rows[at], block.heads, at);
    if (isFirst)
      grid.rows.push_back(std::move(row));
    else if (at < grid.rows.size() && grid.rows[at].letter == row.letter)
      grid.rows[at].cells.insert(grid.rows[at].cells.end(), row.cells.begin(), row.cells.end());
    else
      lines.failAt(row.line, Message::tr("the columns are wrapped, and the rows differ from those above"));
  }
}

void addRemark(ScoreGrid& grid, const TableRow& row) {
  grid.remarks.push_back(row.text);
  grid.textLines += row.isComment ? 0 : 1;
}

/// "AR", "A-R" or "A/R".
bool namesPair(const std::string& cell) {
  return (cell.size() == 2 || (cell.size() == 3 && contains("-/_:>", cell.substr(1, 1)))) &&
         isLetter(cell.front()) && isLetter(cell.back()) && upperCased(cell) == cell;
}

/// How many characters at the start of the text are punctuation, or a command of LaTeX.
size_t codeMarksAt(std::string_view text) {
  if (text[0] == '\\') return std::find_if_not(text.begin() + 1, text.end(), isLetter) - text.begin();
  if (text.starts_with("/*") || text.starts_with("*/")) return 2;
  // A spreadsheet's "(2)" is negative, and must not become 2.
  if (text[0] == '(' && numberInCell(text.substr(1, text.substr(0, 20).find(')') - 1))) return 0;
  return contains("{}[]()'\",;:&/|", text.substr(0, 1)) ? 1 : 0;
}

}  // namespace

char letterOfCell(std::string_view cell) {
  constexpr size_t kLongestName = 40;
  if (cell.size() == 1) return isLetter(cell[0]) || contains("*-.?", cell) ? upperCase(cell[0]) : '\0';
  if (cell == "X." || cell == "X.1") return cell == "X." ? '*' : 'X';  // as R renames * and a second X
  if (cell.size() > kLongestName || std::ranges::any_of(cell, isDigit)) return 0;
  std::string text = upperCased(cell);
  std::ranges::replace_if(text, std::not_fn(isLetter), ' ');
  char letter = 0;
  for (std::string_view words = trimmed(text); !words.empty();) {
    const std::string word(takeWord(words));
    if (word == "ACID") continue;
    const char named = letterOfWord(word);
    if (named == 0 || (letter != 0 && named != letter)) return 0;
    letter = named;
  }
  return letter;
}

std::string columnLetters(const TableRow& row) {
  return headsOf(row.cells).letters;
}

std::optional<ScoreGrid> gridOfRows(const Sheet& sheet, const LineReader& lines) {
  const auto isHeader = [](const TableRow& row) {
    return distinctLetters(headsOf(row).letters) >= kFewestColumns;
  };
  // NumPy writes the letters as a comment.
  const bool commentMayHead =
      std::ranges::none_of(sheet.rows, [&](const TableRow& row) { return !row.isComment && isHeader(row); });
  ScoreGrid grid;
  std::vector<ColumnBlock> blocks(1);
  for (const TableRow& row : sheet.rows) {
    ColumnBlock& block = blocks.back();
    const std::string& letters = block.heads.letters;
    const ColumnHeads heads =
        !row.isComment || (commentMayHead && letters.empty()) ? headsOf(row) : ColumnHeads();
    const bool goesOn = !letters.empty() && block.rows.size() >= kResidueCount && !heads.letters.empty() &&
                        heads.after == 0 && std::ranges::none_of(row.cells, isScoreCell);
    const bool isInside = !letters.empty() && block.rows.size() < letters.size();
    // Above the column letters, a bare number is a title. After the rows, MAFFT lists frequencies.
    const bool needsLetter =
        letters.empty() || (!grid.remarks.empty() && grid.remarks.back().starts_with("frequency"));
    if (distinctLetters(heads.letters) >= kFewestColumns || goesOn) {
      if (letters.empty() || block.rows.empty())
        block.heads = heads;
      else
        blocks.push_back({heads, {}});
    } else if (isScoreRow(row, isInside) && (!needsLetter || placeOfLetter(row, ""))) {
      block.rows.push_back(&row);
    } else {
      addRemark(grid, row);
    }
  }
  if (ColumnBlock& only = blocks[0]; only.heads.letters.empty()) {
    for (const TableRow* row : only.rows)
      only.heads.letters += letterOfCell(row->at(*placeOfLetter(*row, "")));
    if (!hasEveryResidue(only.heads.letters) || distinctLetters(only.heads.letters) < only.rows.size())
      return std::nullopt;
  }
  for (const ColumnBlock& block : blocks) addBlock(grid, block, lines);
  return grid;
}

std::optional<ScoreGrid> gridOfPairs(const Sheet& sheet, const LineReader& lines) {
  ScoreGrid grid;
  std::map<std::pair<char, char>, std::string> scores;
  std::optional<size_t> scoreColumn;
  std::string letters;  // since the last score
  char first = 0;
  size_t unclearLine = 0;
  for (const TableRow& row : sheet.rows) {
    if (row.isComment) {
      addRemark(grid, row);
      continue;
    }
    if (scores.empty() && !scoreColumn && std::ranges::none_of(row.cells, isScoreCell))
      scoreColumn = sheet.asHeader(row).columnTitled({"SCORE"});
    // The titled score comes last, and is the only number.
    std::vector<std::string> cells = row.cells;
    if (scoreColumn) {
      std::erase_if(cells, isScoreCell);
      cells.emplace_back(row.at(*scoreColumn));
    }
    for (size_t at = 0; at < cells.size(); ++at) {
      const std::string& cell = cells[at];
      if (namesPair(cell))
        letters = {cell.front(), cell.back()};
      else if (letterOfCell(cell) != 0)
        letters += letterOfCell(cell);
      if (letters.empty() || !isScoreCell(cell)) continue;
      if (letters.size() > 1) first = letters[letters.size() - 2];
      const auto [known, isNew] = scores.try_emplace({first, letters.back()}, cell);
      const bool isUnclear = known->second != cell || (at + 1 < cells.size() && isScoreCell(cells[at + 1]));
      if (isUnclear && unclearLine == 0) unclearLine = row.line;
      if (!contains(grid.columns, {&known->first.second, 1})) grid.columns += known->first.second;
      grid.columnsLine = row.line;
      letters.clear();
    }
  }
  // Half of a triangle is more than another kind of file has by chance.
  if (scores.size() < kResidueCount * kResidueCount / 4) return std::nullopt;
  if (unclearLine > 0)
    lines.failAt(unclearLine,
                 Message::tr("a pair has several numbers; keep one, or title its column \"score\""));
  for (const char row : grid.columns) {
    grid.rows.push_back({row, {}, grid.columnsLine});
    for (const char column : grid.columns) {
      const auto score =
          scores.find(scores.contains({row, column}) ? std::pair(row, column) : std::pair(column, row));
      if (score == scores.end())
        lines.failAt(0, Message::tr("the pair %1-%2 has no score").with(row, column));
      grid.rows.back().cells.push_back(score->second);
    }
  }
  return grid;
}

std::optional<Sheet> sheetOfCode(std::span<const TableRow> rows) {
  const auto isCode = [](const TableRow& row) {
    return !row.isComment && row.text.find_first_of("{[\\|") != std::string::npos;
  };
  if (std::ranges::none_of(rows, isCode)) return std::nullopt;
  std::vector<TableRow> plain;
  bool isInList = false;  // a list in square brackets is one row, over however many lines
  for (const TableRow& row : rows) {
    if (row.isComment) plain.push_back(row);
    if (row.isComment || (row.text.starts_with('\\') && !contains(row.text, "&"))) continue;
    // What is assigned to, as in "m[20][20] =", is no part of the matrix.
    std::string_view rest = std::string_view(row.text).substr(row.text.find('=') + 1);
    if (!isInList || trimmed(rest).starts_with('[')) plain.push_back({"", row.line, false, {}});
    const size_t lastList = rest.rfind('[');
    for (size_t at = 0; at < rest.size();) {
      const size_t marks = codeMarksAt(rest.substr(at));
      if (rest[at] != '$') plain.back().text += marks > 0 ? ' ' : rest[at];
      if (rest[at] == '[' || rest[at] == ']') isInList = rest[at] == '[';
      if (lastList != std::string_view::npos && at < lastList && contains("[]", rest.substr(at, 1)))
        plain.push_back({"", row.line, false, {}});
      at += std::max<size_t>(marks, 1);
    }
    plain.back().text += ' ';
  }
  std::erase_if(plain, [](const TableRow& row) { return trimmed(row.text).empty(); });
  return Sheet(plain, ' ');
}

}  // namespace logodds
