#include "core/formats/matrices/matrix_reader.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/formats/matrices/aaindex.h"
#include "core/formats/matrices/matrix_alphabet.h"
#include "core/formats/matrices/matrix_header.h"
#include "core/io/limits.h"
#include "core/io/text.h"

namespace logodds {
namespace {

/// A grid that has passed all checks.
struct FoundSquare {
  ScoreGrid grid;
  Alphabet alphabet;
  std::vector<double> scores;
};

void checkLabels(ScoreGrid& grid, Alphabet alphabet, const LineReader& lines) {
  const std::string& columns = grid.columns;
  for (size_t at = 0; at < columns.size(); ++at)
    if (columns.find(columns[at]) != at)
      lines.failAt(grid.columnsLine,
                   Message::tr("there are two columns %1").with(excerpt(columns.substr(at, 1))));
  for (const char residue : alphabet.residues())
    if (columns.find(residue) == std::string::npos)
      lines.failAt(
          grid.columnsLine,
          alphabet.isProtein() && columns.size() >= kResidueCount - 2
              ? Message::tr("there is no column %1").with(residue)
              : Message::tr("there is no column %1, which the alphabet %2 needs; --alphabet chooses another")
                    .with(residue, alphabet.title()));

  std::string seen;
  for (ScoreGrid::Row& row : grid.rows) {
    if (row.letter == 0 && seen.size() == columns.size())
      lines.failAt(row.line, Message::tr("there are more rows than columns"));
    if (row.letter == 0) row.letter = columns[seen.size()];
    if (columns.find(row.letter) == std::string::npos)
      lines.failAt(row.line, Message::tr("there is a row %1 but no column %1").with(row.letter));
    if (seen.find(row.letter) != std::string::npos)
      lines.failAt(row.line, Message::tr("there are two rows %1").with(row.letter));
    seen += row.letter;
  }
  for (const char letter : columns)
    if (seen.find(letter) == std::string::npos)
      lines.failAt(grid.rows.empty() ? grid.columnsLine : grid.rows.back().line,
                   Message::tr("there is no row %1; the file may be cut off").with(excerpt({&letter, 1})));
}

enum class Shape { Square, Lower, Upper };

/// The columns that a row has in a shape.
std::pair<size_t, size_t> spanOfRow(const ScoreGrid& grid, const ScoreGrid::Row& row, Shape shape) {
  const size_t place = grid.columns.find(row.letter);
  return {shape == Shape::Upper ? place : 0, shape == Shape::Lower ? place + 1 : grid.columns.size()};
}

/// Cuts a square down to a triangle if the other is only filled up, with zeros or with "NA".
void dropFilledTriangle(ScoreGrid& grid) {
  const auto isFiller = [](const std::string& cell) {
    return isMissingValue(cell) || numberInCell(cell) == 0;
  };
  size_t above = 0, below = 0;
  for (const ScoreGrid::Row& row : grid.rows) {
    if (row.cells.size() != grid.columns.size()) return;
    const auto diagonal = row.cells.begin() + grid.columns.find(row.letter);
    below += std::count_if(row.cells.begin(), diagonal, std::not_fn(isFiller));
    above += std::count_if(diagonal + 1, row.cells.end(), std::not_fn(isFiller));
  }
  if (std::min(above, below) > 0 || std::max(above, below) < kResidueCount) return;
  for (ScoreGrid::Row& row : grid.rows) {
    const auto [first, last] = spanOfRow(grid, row, above == 0 ? Shape::Lower : Shape::Upper);
    row.cells = {row.cells.begin() + first, row.cells.begin() + last};
  }
  grid.hadFilledTriangle = true;
}

/// The full square, in the order of the columns.
std::vector<double> squareOf(const ScoreGrid& grid, const LineReader& lines) {
  const size_t size = grid.columns.size();
  const Shape shape = std::ranges::max({Shape::Square, Shape::Lower, Shape::Upper}, {}, [&](Shape one) {
    // A row or two of a damaged square may fit a triangle by chance.
    return (one == Shape::Square ? std::min<int>(2, size - 2) : 0) +
           std::ranges::count_if(grid.rows, [&](const ScoreGrid::Row& row) {
             const auto [first, last] = spanOfRow(grid, row, one);
             return row.cells.size() == last - first;
           });
  });
  std::vector<double> square(size * size);
  for (const ScoreGrid::Row& row : grid.rows) {
    if (const auto word =
            std::ranges::find_if_not(row.cells, [](auto& cell) { return numberInCell(cell).has_value(); });
        word != row.cells.end())
      lines.failAt(row.line, Message::tr("\"%1\" is not a number").with(excerpt(*word)));
    const auto [first, last] = spanOfRow(grid, row, shape);
    if (row.cells.size() + 1 == last - first && !row.word.empty())
      lines.failAt(row.line, Message::tr("\"%1\" is not a number").with(excerpt(row.word)));
    if (row.cells.size() != last - first)
      lines.failAt(row.line, Message::tr("row %1 has %2 scores, where %3 are needed")
                                 .with(row.letter, row.cells.size(), last - first));
    const size_t place = grid.columns.find(row.letter);
    for (size_t column = first; column < last; ++column) {
      const double score = numberInCell(row.cells[column - first]).value_or(0);
      if (std::abs(score) > kLargestScore)
        lines.failAt(row.line, Message::tr("the score %1 is beyond the limit of %2 either way; use a coarser "
                                           "unit, or divide counts by their sum")
                                   .with(score, kLargestScore));
      square[place * size + column] = score;
      if (shape != Shape::Square) square[column * size + place] = score;
    }
  }
  // Only symmetry shows that columns without letters are in the order of the rows.
  for (size_t at = 0; at < square.size() && grid.columnsLine == 0; ++at)
    if (square[at] != square[at % size * size + at / size])
      lines.failAt(0,
                   Message::tr("the columns have no labels; add a line of letters such as \"A R N D ...\""));
  return square;
}

FoundSquare checkedSquare(ScoreGrid grid, const AlphabetChoice& choice, const LineReader& lines) {
  const Alphabet alphabet = choice.stated.value_or(alphabetOfColumns(grid.columns, choice.expected));
  // T and U are one residue.
  if (const char last = alphabet.residues().back();
      alphabet.isNucleotide() && !contains(grid.columns, {&last, 1})) {
    const char other = last == 'T' ? 'U' : 'T';
    std::ranges::replace(grid.columns, other, last);
    for (ScoreGrid::Row& row : grid.rows) row.letter = row.letter == other ? last : row.letter;
  }
  checkLabels(grid, alphabet, lines);
  dropFilledTriangle(grid);
  std::vector<double> scores = squareOf(grid, lines);
  return {std::move(grid), alphabet, std::move(scores)};
}

/// PAML's files start with 190 exchange rates and 20 frequencies.
bool isRateModel(std::span<const TableRow> rows) {
  constexpr size_t kRates = 190;
  std::vector<double> numbers;
  for (const TableRow& row : rows) {
    if (row.isComment || (numbers.empty() && !parseNumber(firstWord(row.text)))) continue;
    if (numbers.size() >= kRates + kResidueCount) break;
    for (std::string_view words = row.text; const auto number = parseNumber(takeWord(words));)
      numbers.push_back(*number);
  }
  return numbers.size() == kRates + kResidueCount && std::ranges::min(numbers) >= 0 &&
         std::abs(std::accumulate(numbers.begin() + kRates, numbers.end(), 0.0) - 1) < 0.01;
}

/// The first way to cut the text that gives a whole matrix. Failing that, the fault in the first that gave
/// one in part.
FoundSquare findSquare(const TableReader& table, const AlphabetChoice& choice, const LineReader& lines) {
  std::vector<Sheet> sheets = table.sheets();
  if (auto code = sheetOfCode(table.opening())) sheets.push_back(std::move(*code));
  std::exception_ptr fault;
  const Alphabet likely = choice.stated.value_or(choice.expected.value_or(Alphabet()));
  const auto gridOfLikely = [&](const Sheet& sheet, const LineReader&) {
    return likely.kind() == Alphabet::Kind::Own ? gridOfAlphabet(sheet, likely) : std::nullopt;
  };
  using Rule = std::function<std::optional<ScoreGrid>(const Sheet&, const LineReader&)>;
  for (const Rule& rule : {Rule(gridOfLikely), Rule(gridOfRows), Rule(gridOfPairs)}) {
    for (const Sheet& sheet : sheets) {
      try {
        if (auto grid = rule(sheet, lines)) return checkedSquare(std::move(*grid), choice, lines);
      } catch (const Error&) {
        if (!fault) fault = std::current_exception();
      }
    }
  }
  if (isRateModel(table.opening()))
    lines.failAt(0, Message::tr("this is a rate model in PAML's format, not a score matrix: it has exchange "
                                "rates, which give scores only at a chosen evolutionary distance"));
  if (fault) std::rethrow_exception(fault);
  if (!likely.isProtein())
    lines.failAt(0, Message::tr("this is no substitution matrix for the alphabet %1: no line has its letters")
                        .with(likely.title()));
  lines.failAt(0, Message::tr("this is no substitution matrix: there is no line of column letters such as "
                              "\"A R N D ...\""));
}

const AaIndexEntry& chosenEntry(const std::vector<AaIndexEntry>& entries, std::string_view name,
                                const LineReader& lines) {
  if (name.empty() && entries.size() > 1)
    lines.failAt(0, Message::tr("it holds %1 matrices; choose one by its accession, as in %2:%3")
                        .with(entries.size(), lines.name(), entries[0].accession));
  const auto found = std::ranges::find_if(entries, [&](const AaIndexEntry& entry) {
    return name.empty() || upperCased(entry.accession) == upperCased(name);
  });
  if (found != entries.end()) return *found;
  std::vector<std::string> similar;
  for (const AaIndexEntry& entry : entries)
    if (contains(upperCased(entry.accession + ' ' + entry.title), upperCased(name)))
      similar.push_back(entry.accession);
  lines.failAt(0, similar.empty() ? Message::tr("it has no AAindex entry %1").with(excerpt(name))
                                  : Message::tr("it has no AAindex entry %1; these mention it: %2")
                                        .with(excerpt(name), joined(similar, ", ")));
}

/// Probabilities of residue pairs sum to 1: over the square, or over a triangle that holds both orders.
std::optional<ResidueSquare> frequenciesIn(const SubstitutionMatrix& matrix) {
  constexpr double kRoundingSlack = 0.1;
  const int size = matrix.alphabet.residueCount();
  double total = 0, diagonal = 0;
  for (int row = 0; row < size; ++row) {
    diagonal += matrix.at(row, row);
    for (int column = 0; column < size; ++column) {
      if (matrix.at(row, column) < 0 || matrix.at(row, column) >= 1) return std::nullopt;
      total += matrix.at(row, column);
    }
  }
  const double triangle = (total + diagonal) / 2;
  const bool isDoubled = std::abs(triangle - 1) < std::abs(total - 1);
  const double sum = isDoubled ? triangle : total;
  if (std::abs(sum - 1) > kRoundingSlack) return std::nullopt;
  ResidueSquare frequencies(size);
  for (int row = 0; row < size; ++row)
    for (int column = 0; column < size; ++column)
      frequencies[row][column] = matrix.at(row, column) / sum / (isDoubled && row != column ? 2 : 1);
  return frequencies;
}

}  // namespace

bool startsMatrix(std::string_view text) {
  for (const Sheet& sheet : sheetsOfStart(text))
    for (const TableRow& row : sheet.rows)
      if (row.text.starts_with("M rows") || (row.isComment && trimmed(row.text).starts_with(kAlphabetKey)) ||
          (!row.isComment && columnLetters(row).size() >= kResidueCount))
        return true;
  try {
    Progress progress;
    LineReader lines("", text, progress);
    const TableReader table(lines, kLargestMatrixFile);
    if (aaIndexEntries(table.opening()).empty() && !isRateModel(table.opening()))
      findSquare(table, {}, lines);
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::vector<MatrixEntry> matrixEntries(LineReader& lines) {
  const TableReader table(lines, kLargestMatrixFile);
  std::vector<MatrixEntry> entries;
  for (const AaIndexEntry& entry : aaIndexEntries(table.opening()))
    entries.push_back({entry.accession, entry.title});
  return entries;
}

SubstitutionMatrix readMatrix(LineReader& lines, std::string_view entry, const AlphabetChoice& alphabet) {
  const TableReader table(lines, kLargestMatrixFile);
  if (!table.openingIsAll())
    lines.failAt(0, Message::tr("this is no substitution matrix: it is far too large"));
  if (table.opening().empty()) lines.failAt(0, Message::tr("the file is empty"));
  AlphabetChoice choice = alphabet;
  if (const auto named = alphabetInComments(table.opening(), lines)) {
    // The letters may be wanted in another order, and DNA's scores serve RNA.
    const auto wanted = alphabet.stated ? alphabet.stated : alphabet.expected;
    const bool serves = wanted && ((named->isNucleotide() && wanted->isNucleotide()) ||
                                   (named->kind() == wanted->kind() &&
                                    std::ranges::is_permutation(named->residues(), wanted->residues())));
    if (alphabet.stated && !serves)
      lines.failAt(
          0, Message::tr("the alphabet of this matrix is %1, not %2").with(named->title(), wanted->title()));
    choice.stated =
        serves && (!named->goesWith(*wanted) || wanted->definition().size() > named->definition().size())
            ? wanted
            : named;
  }
  const auto entries = aaIndexEntries(table.opening());
  const auto [grid, ofGrid, square] =
      !entries.empty() || !entry.empty()
          ? checkedSquare(gridOfEntry(chosenEntry(entries, entry, lines), lines), {Alphabet()}, lines)
          : findSquare(table, choice, lines);

  SubstitutionMatrix matrix{.alphabet = ofGrid};
  std::string skipped = grid.columns;
  for (const char letter :
       ofGrid.isProtein() ? std::string(kResidues) + "BZJX*" : std::string(ofGrid.letters()))
    if (std::erase(skipped, letter) > 0) matrix.letters += letter;
  for (const char row : matrix.letters)
    for (const char column : matrix.letters)
      matrix.scores.push_back(
          square[grid.columns.find(row) * grid.columns.size() + grid.columns.find(column)]);
  matrix.targetFrequencies = frequenciesIn(matrix);
  if (matrix.targetFrequencies)
    matrix.scores.clear();
  else if (!grid.remarks.empty() && contains(grid.remarks.front(), "Frequencies=qij"))
    lines.failAt(0, Message::tr("its title says target frequencies, but they are not shares that sum to 1"));
  readMatrixHeader(grid.remarks, matrix);

  if (!skipped.empty()) lines.note(Message::tr("the rows and columns %1 are skipped").with(excerpt(skipped)));
  if (grid.hadFilledTriangle)
    lines.note(Message::tr("one triangle is empty or all zero, so it is taken from the other"));
  if (grid.columnsLine == 0)
    lines.note(Message::tr("the columns have no labels, and are taken in the order of the rows"));
  if (grid.textLines > 0)
    lines.note(Message::tr("lines of text beside the scores skipped: %1").with(grid.textLines));
  return matrix;
}

}  // namespace logodds
