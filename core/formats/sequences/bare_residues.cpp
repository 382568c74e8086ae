#include <algorithm>
#include <span>
#include <utility>

#include "core/formats/sequences/records.h"
#include "core/io/text.h"

// Residues without headers are one wrapped sequence or a list. Only their layout tells which.
namespace logodds {
namespace {

enum class BareLayout { OneSequence, Paragraphs, Lines, Words };

bool isBareComment(std::string_view line) {
  return line.starts_with('#') || line.starts_with(';');
}

/// As takeWord(), with commas for blanks too.
std::string_view takeListed(std::string_view& line) {
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t,")));
  const std::string_view word = line.substr(0, line.find_first_of(" \t,"));
  line.remove_prefix(word.size());
  return word;
}

/// Whether most residues are those of the line before, as in the rows of one family.
bool areAlike(std::span<const std::string> lines) {
  size_t same = 0, all = 0;
  for (size_t line = 1; line < lines.size(); ++line) {
    for (size_t at = 0; at < lines[line].size(); ++at) same += lines[line][at] == lines[line - 1][at] ? 1 : 0;
    all += lines[line].size();
  }
  return all >= 20 && 2 * same >= all;
}

/// Full lines of a width at which programs wrap, and then one that is no longer.
bool isWrapped(std::span<const std::string> lines) {
  if (lines.size() < 2) return true;
  const size_t width = lines.front().size(), last = lines.back().size();
  const auto isFull = [&](const std::string& line) { return line.size() == width && !line.ends_with('*'); };
  if (last > width || !std::all_of(lines.begin(), lines.end() - 1, isFull)) return false;
  const bool isUsualWidth = width % 10 == 0 && width >= 30 && width <= 120;
  if (last < width && lines.size() > 3) return isUsualWidth || width >= 40;
  if (last < width) return (isUsualWidth || (lines.size() == 3 && width >= 40)) && !areAlike(lines);
  const auto hasGaps = [](const std::string& line) { return line.find_first_of("-.") != std::string::npos; };
  return isUsualWidth && width >= 50 && std::ranges::none_of(lines, hasGaps) && !areAlike(lines);
}

BareLayout bareLayoutOf(std::string_view text) {
  const bool goesOn = text.size() > 60'000;  // and is longer than any protein
  std::vector<std::string> lines;
  std::vector<size_t> paragraphStarts{0}, numbers;
  while (!text.empty()) {
    std::string_view line = trimmed(takeField(text, '\n'));
    if (isBareComment(line)) continue;
    if (contains(line, ",")) return BareLayout::Words;
    std::string cells;
    for (std::string_view word; !(word = takeWord(line)).empty();) {
      if (const auto number = parseCount(word))
        numbers.push_back(*number);
      else if (cells.empty())
        cells = word;
      else  // groups are of ten, or short
        return cells.size() <= 5 || cells.size() % 10 == 0 ? BareLayout::OneSequence : BareLayout::Words;
    }
    if (!cells.empty()) lines.push_back(cells);
    if ((cells.empty() || text.empty()) && paragraphStarts.back() < lines.size())
      paragraphStarts.push_back(lines.size());
  }
  const bool hasPositions =
      lines.size() > 1 && numbers.size() > 1 &&
      (numbers[1] == numbers[0] + lines[0].size() || numbers[1] == numbers[0] + lines[1].size());
  if (hasPositions || (isWrapped(lines) && !goesOn)) return BareLayout::OneSequence;
  if (goesOn && paragraphStarts.size() > 1) paragraphStarts.pop_back();
  for (size_t at = 1; at < paragraphStarts.size(); ++at)
    if (!isWrapped({lines.data() + paragraphStarts[at - 1], lines.data() + paragraphStarts[at]}))
      return BareLayout::Lines;
  return paragraphStarts.size() > 2 ? BareLayout::Paragraphs : BareLayout::Lines;
}

/// Calls take(line, whether a blank line came before it).
void forEachBareLine(LineReader& lines, const std::function<void(std::string_view, bool)>& take) {
  bool isAfterBlank = true;
  for (std::string_view line; lines.next(line);) {
    if (isBareComment(trimmed(line))) continue;
    if (!line.empty()) take(line, isAfterBlank);
    isAfterBlank = line.empty();
  }
}

}  // namespace

bool isBareResidues(std::string_view text) {
  // Capitals, or long words, or numbered lines: not a sentence.
  size_t letters = 0, capitals = 0, words = 0, filledLines = 0;
  while (!text.empty()) {
    const std::string_view line = trimmed(takeField(text, '\n'));
    if (line.empty() || isBareComment(line)) continue;
    ++filledLines;
    for (std::string_view rest = line, word; !(word = takeListed(rest)).empty();) {
      if (parseCount(word)) continue;
      const auto isCell = [](char cell) {
        return isLetter(cell) || isDigit(cell) || contains("*-.", {&cell, 1});
      };
      if (!std::ranges::all_of(word, isCell)) return false;
      letters += countWhere(word, isLetter);
      capitals += countWhere(word, [](char byte) { return byte >= 'A' && byte <= 'Z'; });
      ++words;
    }
  }
  if (letters == 0) return false;
  if (capitals > 0 && capitals < letters) return letters >= 30 * words;
  return words == 1 || letters >= 7 * words || (capitals > 0 && words <= filledLines);
}

void scanBareResidues(LineReader& lines, const RecordSink& sink) {
  const BareLayout layout = bareLayoutOf(lines.start());
  size_t sequences = 0, filledLines = 0;
  forEachBareLine(lines, [&](std::string_view line, bool isAfterBlank) {
    ++filledLines;
    while (!line.empty()) {
      const std::string_view cells = layout == BareLayout::Words ? takeListed(line) : std::exchange(line, {});
      if (layout == BareLayout::Words && (cells.empty() || parseCount(cells))) continue;
      if (sequences == 0 ||
          (layout != BareLayout::OneSequence && (layout != BareLayout::Paragraphs || isAfterBlank))) {
        sink.open(layout == BareLayout::OneSequence ? nameOfFile(lines.name()) : "", lines.lineNumber());
        ++sequences;
      }
      sink.extend(cells, lines.lineNumber());
    }
  });
  if (filledLines > 1 || sequences > 1)
    lines.note(
        Message::tr("there are no \">name\" lines to part them, so the layout of its %1 lines decides the "
                    "number of sequences: %2")
            .with(filledLines, sequences));
}

Alignment readBareRows(LineReader& lines) {
  return readRecordsAsRows(lines, [](LineReader& rows, const RecordSink& sink) {
    forEachBareLine(rows, [&](std::string_view line, bool) {
      sink.open({}, rows.lineNumber());
      sink.extend(line, rows.lineNumber());
    });
  });
}

}  // namespace logodds
