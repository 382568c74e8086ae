#include "core/formats/sequences/cell_reader.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <set>

#include "core/io/text.h"

namespace logodds {
namespace {

constexpr char kSkipped = ' ', kSpecial = 0;

constexpr std::array<char, 256> kCellOf = [] {
  std::array<char, 256> cells{};
  for (char letter = 'A'; letter <= 'z'; ++letter) cells[letter] = isLetter(letter) ? letter : kSpecial;
  for (const char gap : std::string_view("-~_+#")) cells[gap] = '-';
  cells[' '] = cells['\t'] = kSkipped;
  return cells;
}();

// Sixteen cells, which the compiler keeps in a vector register on any processor.
using CellGroup [[gnu::vector_size(16)]] = unsigned char;

/// Copies the usual line, which holds only letters, dots and dashes. False for any other, and a short one.
bool copyUsualCells(std::string_view text, char* cells, unsigned char dot) {
  if (text.size() < sizeof(CellGroup)) return false;
  CellGroup unusual{};
  for (size_t next = 0; next < text.size(); next += sizeof(CellGroup)) {
    const size_t at = std::min(next, text.size() - sizeof(CellGroup));  // the last group overlaps
    CellGroup group;
    std::memcpy(&group, &text[at], sizeof group);
    group = group == '.' ? dot : group;
    unusual |= (group | 0x20) - 'a' >= 26 && group != '-' && group != dot;
    std::memcpy(cells + at, &group, sizeof group);
  }
  const auto halves = std::bit_cast<std::array<uint64_t, 2>>(unusual);
  return (halves[0] | halves[1]) == 0;
}

/// Where dots are gaps, even unrelated rows share one residue in 17.
bool spellsOnlyDifferences(const std::vector<std::string*>& rows, const std::string& first) {
  size_t letters = 0, repeats = 0, dots = 0;
  for (const std::string* row : rows) {
    if (row == &first) continue;
    for (size_t at = 0; at < std::min(row->size(), first.size()); ++at) {
      const char cell = upperCase((*row)[at]), model = upperCase(first[at]);
      if (!isLetter(model) || model == 'X') continue;
      letters += isLetter(cell) ? 1 : 0;
      repeats += cell == model ? 1 : 0;
      dots += cell == '.' ? 1 : 0;
    }
    if (repeats > 1000 && 10 * repeats > letters) break;
  }
  return dots > 0 && 50 * repeats <= letters;
}

}  // namespace

char CellReader::unknown() const {
  return lines_.alphabet.letters.ends_with('?') ? '?' : 'X';
}

void CellReader::append(std::string& cells, std::string_view text, size_t line) {
  const size_t start = cells.size();
  cells += text;
  char* const added = cells.data() + start;
  if (copyUsualCells(text, added, dot_)) return;

  size_t count = 0;
  for (const char& byte : text) {
    const char cell = kCellOf[static_cast<unsigned char>(byte)];
    if (cell != kSpecial) [[likely]] {
      added[count] = cell;
      count += cell != kSkipped ? 1 : 0;
    } else if (byte == '*' || byte == '.') {
      added[count++] = byte == '*' ? '*' : dot_;
    } else if (byte == '!') {
      added[count++] = '-';
      ++frameshifts_;
    } else if (byte == '?') {
      added[count++] = unknown();
      ++unknowns_;
    } else if (isDigit(byte) && contains(lines_.alphabet.letters, {&byte, 1})) {
      added[count++] = byte;
    } else if (isDigit(byte)) {
      ++digits_;
    } else {
      lines_.failAt(line > 0 ? line : lines_.lineNumber(),
                    Message::tr("\"%1\" starts with a character that is neither a residue nor a gap")
                        .with(excerpt(text.substr(&byte - text.data(), 12))));
    }
  }
  cells.resize(start + count);
}

bool CellReader::resolveStops(std::string& cells) {
  if (!contains(cells, "*")) return false;
  const bool closes = cells.back() == '*';
  const size_t residuesEnd = cells.find_last_not_of("-*") + 1;
  for (size_t at = cells.find('*'); at != std::string::npos; at = cells.find('*', at + 1)) {
    cells[at] = at < residuesEnd ? unknown() : '-';
    ++(at < residuesEnd ? innerStops_ : closingStops_);
  }
  return closes;
}

void CellReader::resolveDots(const std::vector<std::string*>& rows, Dots dots) {
  const auto hasDots = [](const std::string* row) { return contains(*row, "."); };
  if (std::ranges::none_of(rows, hasDots)) return;
  if (dots == Dots::Matches) std::ranges::replace(*rows[0], '.', '-');
  const auto first = std::ranges::find_if_not(rows, hasDots);
  const bool areMatches =
      first != rows.end() && (dots == Dots::Matches || spellsOnlyDifferences(rows, **first));
  const std::string_view model = areMatches ? **first : std::string_view();
  for (std::string* row : rows) {
    for (size_t at = 0; at < std::min(row->size(), model.size()); ++at) {
      if ((*row)[at] != '.') continue;
      (*row)[at] = model[at];
      ++matches_;
    }
    for (char& cell : *row) cell = cell == '.' ? '-' : cell;
  }
}

void CellReader::report() const {
  if (matches_ > 0) lines_.note(Message::tr("dots read as the first row's residue: %1").with(matches_));
  if (frameshifts_ > 0) lines_.note(Message::tr("frameshifts (!) read as gaps: %1").with(frameshifts_));
  if (closingStops_ > 0) lines_.note(Message::tr("closing stops (*) left out: %1").with(closingStops_));
  if (innerStops_ > 0) lines_.note(Message::tr("stops (*) inside sequences read as X: %1").with(innerStops_));
  if (unknowns_ > 0) lines_.note(Message::tr("question marks read as X: %1").with(unknowns_));
  if (digits_ > 0) lines_.note(Message::tr("digits among the residues skipped: %1").with(digits_));
}

std::string fromThreeLetterCodes(std::string_view text) {
  static constexpr std::string_view kCodes =
      "ALA A ARG R ASN N ASP D CYS C GLN Q GLU E GLY G HIS H ILE I LEU L LYS K MET M PHE F PRO P SER S THR T "
      "TRP W TYR Y VAL V ASX B GLX Z XLE J SEC U PYL O XAA X UNK X MSE M TER * END *";
  static constexpr auto kResidueOf = [] {
    std::array<char, 1 << 15> residues{};
    for (size_t at = 0; at < kCodes.size(); at += 6)
      residues[(kCodes[at] & 31) << 10 | (kCodes[at + 1] & 31) << 5 | (kCodes[at + 2] & 31)] = kCodes[at + 4];
    return residues;
  }();
  const auto residueOf = [](const char* code) {
    return kResidueOf[(code[0] & 31) << 10 | (code[1] & 31) << 5 | (code[2] & 31)];
  };
  if (text.size() < 6) return {};
  if (countWhere(text.substr(0, 6), isLetter) == 6 && !residueOf(text.data()) && !residueOf(text.data() + 3))
    return {};
  // Chemists write a peptide's ends, and translators its stop.
  for (const std::string_view start : {"H-", "Ac-", "NH-", "HN-"})
    if (text.starts_with(start)) text.remove_prefix(start.size());
  for (const std::string_view end : {"-OH", "-NH", "-COOH", "Stop", "STOP"})
    if (text.ends_with(end)) text.remove_suffix(end.size());
  std::string residues, code;
  size_t unknown = 0, titled = 0;
  for (const char letter : text) {
    if (letter == '*' && code.empty() && !residues.ends_with('*')) residues += '*';
    if (!isLetter(letter)) continue;
    code += letter;
    if (code.size() < 3) continue;
    titled += code[0] < 'a' && code[1] >= 'a' && code[2] >= 'a' ? 1 : 0;
    const char residue = residueOf(code.data());
    residues += residue == 0 ? 'X' : residue;
    if (residue == 0 && ++unknown > 1 + residues.size() / 10) return {};
    code.clear();
  }
  // "ALAALA" and "METSER" may be peptides as they stand.
  const std::set<char> kinds(residues.begin(), residues.end());
  const bool isPlain = titled >= 2 || (residues.size() >= 4 && kinds.size() >= 3);
  return code.empty() && isPlain && 5 * unknown <= residues.size() ? residues : std::string();
}

}  // namespace logodds
