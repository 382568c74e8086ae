#include "core/teach/typed_rows.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/model/residues.h"

namespace logodds {
namespace {

constexpr std::string_view kBlanks = " \t\r";

struct TypedRow {
  size_t offset = 0;
  size_t length = 0;
  std::string letters;
};

std::string normalised(std::string_view typed) {
  std::string letters = upperCased(typed);
  std::ranges::replace(letters, '.', '-');
  return letters;
}

/// As in "B A B A".
bool isSpeltOut(std::string_view line) {
  for (std::string_view word = takeWord(line); !word.empty(); word = takeWord(line))
    if (word.size() > 1 || !isLetter(word[0])) return false;
  return true;
}

std::vector<TypedRow> lastWords(std::string_view text) {
  std::vector<TypedRow> rows;
  for (size_t start = 0; start < text.size();) {
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    if (const size_t last = line.find_last_not_of(kBlanks);
        last != std::string_view::npos && line[0] != '>' && line[0] != '#') {
      const size_t first = isSpeltOut(line.substr(0, last + 1)) ? 0 : line.find_last_of(kBlanks, last) + 1;
      rows.push_back({start + first, last + 1 - first, normalised(line.substr(first, last + 1 - first))});
      std::erase_if(rows.back().letters, isBlank);
    }
    start += line.size() + 1;
  }
  return rows;
}

std::optional<Typo> wrongLetterIn(std::string_view letters, TypedLetters allowed) {
  const bool isPlain = allowed == TypedLetters::Any;
  const std::string alphabet =
      isPlain ? std::string(anyLetters().residues()) : std::string(kResidues) + "BZJX-";
  const size_t place = letters.find_first_not_of(alphabet);
  if (place == std::string_view::npos) return std::nullopt;
  const std::string_view wrong = letters.substr(place, letters.find_first_of(alphabet, place) - place);
  const Message cause = isPlain ? Message::tr("“%1” is not a letter from A to Z.")
                                : Message::tr("“%1” is not an amino acid, B, Z, J, X or a gap.");
  return Typo{place, wrong.size(), cause.with(excerpt(wrong))};
}

std::optional<Typo> typoInRows(const std::vector<TypedRow>& rows, TypedLetters allowed) {
  const auto wholeRow = [&](size_t row, Message cause) {
    return Typo{rows[row].offset, rows[row].length, std::move(cause)};
  };
  if (rows.size() > kMostTypedRows)
    return wholeRow(kMostTypedRows, Message::tr("A lesson takes at most %1 rows.").with(kMostTypedRows));
  for (size_t row = 0; row < rows.size(); ++row) {
    const std::string& letters = rows[row].letters;
    if (const std::optional<Typo> typo = wrongLetterIn(letters, allowed)) {
      Message cause = Message::tr("Row %1, column %2: %3").with(row + 1, typo->offset + 1, typo->cause);
      if (rows[row].length != letters.size()) return wholeRow(row, std::move(cause));
      return Typo{rows[row].offset + typo->offset, typo->length, std::move(cause)};
    }
    if (letters.size() > kMostTypedColumns)
      return wholeRow(row, Message::tr("A lesson takes at most %1 columns.").with(kMostTypedColumns));
    if (letters.find_first_not_of('-') == std::string::npos)
      return wholeRow(row, Message::tr("Row %1 has only gaps.").with(row + 1));
  }
  if (rows.size() < 2) return Typo{.cause = Message::tr("Type at least two rows, one on each line.")};

  // The odd one out is at fault, even if it is the first.
  const auto widthOf = [](const TypedRow& row) { return row.letters.size(); };
  const size_t width = widthOf(*std::ranges::max_element(
      rows, {}, [&](const TypedRow& row) { return std::ranges::count(rows, widthOf(row), widthOf); }));
  for (size_t row = 0; row < rows.size(); ++row)
    if (widthOf(rows[row]) != width)
      return wholeRow(row, Message::tr("Row %1 has length %2, but the block is %3 wide.")
                               .with(row + 1, widthOf(rows[row]), width));
  return std::nullopt;
}

}  // namespace

Alphabet anyLetters() {
  static const Alphabet kAll = Alphabet::named("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  return kAll;
}

void requireLetters(std::string_view letters, Alphabet alphabet) {
  for (const char letter : letters)
    if (!alphabet.has(letter))
      throw Error(Message::tr("These scores are for %1, which has no letter %2. Choose other scores.")
                      .with(alphabet.title(), letter));
}

TypedRows readTypedRows(std::string_view text, TypedLetters letters) {
  const std::vector<TypedRow> rows = lastWords(text);
  TypedRows typed{.typo = typoInRows(rows, letters)};
  if (letters == TypedLetters::Any) typed.rows.alphabet = anyLetters();
  for (size_t row = 0; !typed.typo && row < rows.size(); ++row)
    typed.rows.addRow(std::to_string(row + 1), rows[row].letters);
  return typed;
}

std::optional<Typo> typoInSequence(std::string_view text, size_t longest) {
  if (text.empty()) return Typo{.cause = Message::tr("Type a sequence.")};
  if (std::optional<Typo> typo = wrongLetterIn(upperCased(text), TypedLetters::Any)) {
    typo->cause = Message::tr("Position %1: %2").with(typo->offset + 1, typo->cause);
    return typo;
  }
  if (text.size() <= longest) return std::nullopt;
  return Typo{longest, text.size() - longest,
              Message::tr("This figure takes at most %1 residues.").with(longest)};
}

}  // namespace logodds
