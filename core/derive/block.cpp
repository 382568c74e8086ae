#include "core/derive/block.h"

#include <algorithm>
#include <numeric>

#include "core/base/decimal.h"
#include "core/base/error.h"
#include "core/io/text.h"

namespace logodds {
namespace {

using SymbolTable = std::array<Code, 256>;

// Odd letters keep this bit in the table, so that one test a row finds whether there are any to count.
constexpr Code kOddBit = 0x80;

constexpr SymbolTable symbolTable(bool keepsAmbiguity) {
  SymbolTable table = kCodes;
  for (Code& code : table) {
    if (code == kGap)
      code = kGapSymbol;
    else if (code >= kResidueCount && keepsAmbiguity)
      code = kOddBit | (code < kSymbolCount ? code : kX);
    else if (code >= kResidueCount)
      code = kOddBit | (code == kB ? codeOf('D') : code == kZ ? codeOf('E') : kX);
  }
  return table;
}

SymbolTable symbolTable(Alphabet alphabet) {
  SymbolTable table = alphabet.codes();
  const Code gap = alphabet.gap(), other = alphabet.residueCount();
  for (Code& code : table) code = code == gap ? kGapSymbol : code < other ? code : kOddBit | other;
  return table;
}

Block encodeBlock(const Alignment& family, std::vector<uint32_t> rows, size_t firstColumn, size_t width,
                  const SymbolTable& table, Intake& intake) {
  Block block{
      .firstColumn = firstColumn, .width = width, .familyRows = std::move(rows), .alphabet = family.alphabet};
  block.symbols.resize(block.rowCount() * width);
  Code* symbols = block.symbols.data();
  for (const uint32_t row : block.familyRows) {
    const char* letters = family.row(row).data() + firstColumn;
    Code all = 0;
    for (size_t column = 0; column < width; ++column)
      all |= symbols[column] = table[static_cast<uint8_t>(letters[column])];
    for (size_t column = 0; (all & kOddBit) && column < width; ++column) {
      if (!(symbols[column] & kOddBit)) continue;
      symbols[column] ^= kOddBit;
      ++(family.alphabet.isProtein() ? intake.oddLetters[codeOf(letters[column]) - kResidueCount]
                                     : intake.unpairedLetters);
    }
    symbols += width;
  }
  ++intake.blocks;
  intake.columnsKept += width;
  return block;
}

void takeWholeFamily(const Alignment& family, FamilyBlocks& cut) {
  static constexpr SymbolTable kOfProtein = symbolTable(true);
  const SymbolTable table = family.alphabet.isProtein() ? kOfProtein : symbolTable(family.alphabet);
  std::vector<uint32_t> rows;
  for (uint32_t row = 0; row < family.rowCount(); ++row)
    if (family.row(row).find_first_not_of('-') != std::string_view::npos) rows.push_back(row);
  cut.intake.emptyRows = family.rowCount() - rows.size();
  if (!rows.empty())
    cut.blocks.push_back(encodeBlock(family, std::move(rows), 0, family.width(), table, cut.intake));
}

void takeGapFreeRuns(const Alignment& family, size_t minWidth, FamilyBlocks& cut) {
  static constexpr SymbolTable kOfProtein = symbolTable(false);
  const SymbolTable table = family.alphabet.isProtein() ? kOfProtein : symbolTable(family.alphabet);
  const size_t width = family.width();
  std::vector<uint8_t> gapped(width);
  if (family.cells().find('-') != std::string_view::npos) {
    uint8_t* flags = gapped.data();
    for (size_t row = 0; row < family.rowCount(); ++row) {
      const char* letters = family.row(row).data();
      for (size_t column = 0; column < width; ++column) flags[column] |= letters[column] == '-';
    }
  }
  std::vector<uint32_t> rows(family.rowCount());
  std::iota(rows.begin(), rows.end(), 0);
  for (size_t first = 0; first < width;) {
    const size_t end = std::find(gapped.begin() + first, gapped.end(), 1) - gapped.begin();
    if (end - first >= std::min(minWidth, width))
      cut.blocks.push_back(encodeBlock(family, rows, first, end - first, table, cut.intake));
    first = end + 1;
  }
}

}  // namespace

int letterCount(std::span<const Code> row) {
  return countWhere(row, [](Code symbol) { return symbol != kGapSymbol; });
}

FamilyBlocks blocksOf(const Alignment& family, Method method, int minWidth) {
  if (family.rowCount() > kMostFamilyRows || family.width() > kMostFamilyColumns)
    throw Error(Message::tr("Family %1 has %2 rows and %3 columns; the limits are %4 and %5")
                    .with(family.name, countMessage(family.rowCount()), countMessage(family.width()),
                          countMessage(kMostFamilyRows), countMessage(kMostFamilyColumns)));
  FamilyBlocks cut;
  if (rulesOf(method).usesWholeFamilies)
    takeWholeFamily(family, cut);
  else
    takeGapFreeRuns(family, minWidth, cut);
  cut.intake.families = 1;
  cut.intake.rows = family.rowCount();
  cut.intake.columns = family.width();
  cut.intake.familiesWithoutBlocks = cut.blocks.empty();
  cut.intake.familiesOfOneRow = cut.intake.rows - cut.intake.emptyRows == 1;
  return cut;
}

void Intake::add(const Intake& other) {
  families += other.families;
  familiesWithoutBlocks += other.familiesWithoutBlocks;
  familiesOfOneRow += other.familiesOfOneRow;
  rows += other.rows;
  emptyRows += other.emptyRows;
  columns += other.columns;
  columnsKept += other.columnsKept;
  blocks += other.blocks;
  unpairedLetters += other.unpairedLetters;
  for (size_t letter = 0; letter < oddLetters.size(); ++letter)
    oddLetters[letter] += other.oddLetters[letter];
}

std::vector<Message> Intake::notes(Method method, int minWidth) const {
  const bool whole = rulesOf(method).usesWholeFamilies;
  std::vector<Message> notes;
  if (!whole && columnsKept < columns)
    notes.push_back(
        Message::tr(
            "Columns kept: %1 of %2. Only runs of %3 or more columns without a gap count; PFASUM uses all.")
            .with(countMessage(columnsKept), countMessage(columns), minWidth));
  if (familiesWithoutBlocks > 0)
    notes.push_back(
        Message::tr("Families with no column that counts: %1 of %2.").with(familiesWithoutBlocks, families));
  if (familiesOfOneRow > 0)
    notes.push_back(Message::tr("Families of one row, which yield no pairs: %1.").with(familiesOfOneRow));
  if (emptyRows > 0) notes.push_back(Message::tr("Rows dropped for having no residues: %1.").with(emptyRows));

  if (unpairedLetters > 0)
    notes.push_back(
        Message::tr("Ambiguous and unknown letters, which yield no pairs: %1.").with(unpairedLetters));

  const auto count = [this](Code letter) { return oddLetters[letter - kResidueCount]; };
  const int64_t unknown = count(kX) + count(kU) + count(kO);
  if (whole && count(kB) + count(kZ) + count(kJ) > 0)
    notes.push_back(Message::tr("Letters shared between the two residues they stand for: %1 B, %2 Z, %3 J.")
                        .with(count(kB), count(kZ), count(kJ)));
  if (whole && unknown > 0)
    notes.push_back(Message::tr("Letters shared among all 20 residues (X, U, O): %1.").with(unknown));
  if (!whole && count(kB) + count(kZ) > 0)
    notes.push_back(Message::tr("Letters mapped: %1 B to D, %2 Z to E.").with(count(kB), count(kZ)));
  if (!whole && unknown + count(kJ) > 0)
    notes.push_back(Message::tr("Letters that yield no pairs (X, J, U, O): %1.").with(unknown + count(kJ)));
  return notes;
}

}  // namespace logodds
