#include "core/formats/cell_reader.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "core/formats/text.h"

namespace logodds {
namespace {

constexpr char kSkipped = ' ', kSpecial = 0;

constexpr std::array<char, 256> kCellOf = [] {
  std::array<char, 256> cells{};
  for (char letter = 'A'; letter <= 'z'; ++letter) cells[letter] = isLetter(letter) ? letter : kSpecial;
  for (const char gap : std::string_view("-.~_+#")) cells[gap] = '-';
  cells[' '] = cells['\t'] = kSkipped;
  return cells;
}();

// Sixteen cells, which the compiler keeps in a vector register on any processor.
using CellGroup [[gnu::vector_size(16)]] = unsigned char;

/// Copies the usual line, which holds only letters, dots and dashes. False for any other, and a short one.
bool copyUsualCells(std::string_view text, char* cells) {
  if (text.size() < sizeof(CellGroup)) return false;
  CellGroup unusual{};
  for (size_t next = 0; next < text.size(); next += sizeof(CellGroup)) {
    const size_t at = std::min(next, text.size() - sizeof(CellGroup));  // the last group overlaps
    CellGroup group;
    std::memcpy(&group, &text[at], sizeof group);
    group = group == '.' ? '-' : group;
    unusual |= (group | 0x20) - 'a' >= 26 && group != '-';
    std::memcpy(cells + at, &group, sizeof group);
  }
  const auto halves = std::bit_cast<std::array<uint64_t, 2>>(unusual);
  return (halves[0] | halves[1]) == 0;
}

}  // namespace

void CellReader::append(std::string& cells, std::string_view text, size_t line) {
  const size_t start = cells.size();
  cells += text;
  char* const added = cells.data() + start;
  if (copyUsualCells(text, added)) return;

  size_t count = 0;
  for (const char& byte : text) {
    const char cell = kCellOf[static_cast<unsigned char>(byte)];
    if (cell != kSpecial) [[likely]] {
      added[count] = cell;
      count += cell != kSkipped ? 1 : 0;
    } else if (byte == '*') {
      added[count++] = '*';
      sawStop_ = true;
    } else if (byte == '?') {
      added[count++] = 'X';
      ++unknowns_;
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
  if (!sawStop_ || cells.empty()) return false;
  const bool closes = cells.back() == '*';
  const size_t residuesEnd = cells.find_last_not_of("-*") + 1;
  for (size_t at = cells.find('*'); at != std::string::npos; at = cells.find('*', at + 1)) {
    cells[at] = at < residuesEnd ? 'X' : '-';
    ++(at < residuesEnd ? innerStops_ : closingStops_);
  }
  return closes;
}

void CellReader::report() const {
  if (closingStops_ > 0) lines_.note(Message::tr("closing stops (*) left out: %1").with(closingStops_));
  if (innerStops_ > 0) lines_.note(Message::tr("stops (*) inside sequences read as X: %1").with(innerStops_));
  if (unknowns_ > 0) lines_.note(Message::tr("question marks read as X: %1").with(unknowns_));
  if (digits_ > 0) lines_.note(Message::tr("digits among the residues skipped: %1").with(digits_));
}

bool looksLikeDna(std::string_view cells) {
  constexpr size_t kSample = 400, kFewest = 12;
  static constexpr std::string_view kBases = "ACGTUN";
  static constexpr auto kBaseOf = [] {
    std::array<uint8_t, 256> places{};
    for (int byte = 0; byte < 256; ++byte)
      places[byte] = std::min(kBases.size(), kBases.find(upperCase(static_cast<char>(byte))));
    return places;
  }();
  std::array<size_t, kBases.size() + 1> bases{};
  const size_t& others = bases.back();
  size_t letters = 0;
  for (const char cell : cells) {
    if (cell == '-') continue;
    ++bases[kBaseOf[static_cast<uint8_t>(cell)]];
    if (++letters == kSample || (others >= 8 && 2 * others > letters)) break;
  }
  return letters >= kFewest && 10 * others <= letters &&
         20 * std::min({bases[0], bases[1], bases[2], bases[3] + bases[4]}) >= letters - others - bases[5] &&
         2 * bases[5] < letters;
}

Message dnaRefusal() {
  return Message::tr("this is DNA or RNA, not protein; translate it first");
}

}  // namespace logodds
