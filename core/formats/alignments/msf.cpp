#include <algorithm>

#include "core/formats/alignments/row_collector.h"
#include "core/formats/sequences/sequence_formats.h"
#include "core/io/text.h"

namespace logodds {
namespace {

struct DeclaredRow {
  std::string name;
  size_t length = 0;
  size_t line = 0;
};

std::string_view wordAfter(std::string_view line, std::string_view key) {
  const size_t at = line.find(key);
  return at == std::string_view::npos ? std::string_view() : firstWord(line.substr(at + key.size()));
}

std::vector<DeclaredRow> readMsfHeader(LineReader& lines) {
  std::vector<DeclaredRow> declared;
  size_t bytes = 0;
  for (std::string_view line; lines.nextFilled(line);) {
    if (trimmed(line) == "//") return declared;
    if (contains(line, "MSF:") && wordAfter(line, "Type:") == "N") lines.alphabet.declared = "dna";
    if (!trimmed(line).starts_with("Name:")) continue;
    declared.push_back({std::string(wordAfter(line, "Name:")),
                        parseCount(wordAfter(line, "Len:")).value_or(0), lines.lineNumber()});
    checkFamilySize(lines, declared.size(), bytes += line.size());
  }
  lines.fail(Message::tr("the MSF header has no closing //; the file may be cut off"));
}

bool isRuler(std::string_view line) {
  return std::ranges::all_of(line, [](char byte) { return isBlank(byte) || isDigit(byte); });
}

}  // namespace

Alignment readMsf(LineReader& lines) {
  const std::vector<DeclaredRow> declared = readMsfHeader(lines);
  RowCollector collector(lines, Dots::Gaps);
  for (std::string_view line; lines.next(line);) {
    if (isRuler(line)) {
      collector.endBlock();
      continue;
    }
    const std::string_view name = takeWord(line);
    collector.addPiece(name, line);
  }

  // GCG ends each row at its last residue, and states that length.
  const std::span rows = collector.rows();
  if (std::ranges::equal(rows, declared, [](const auto& row, const DeclaredRow& one) {
        return row.cells.size() == one.length;
      })) {
    size_t width = 0;
    for (const DeclaredRow& one : declared) width = std::max(width, one.length);
    checkFamilySize(lines, rows.size(), rows.size() * width);
    for (RowCollector::Row& row : rows) row.cells.resize(width, '-');
  }
  Alignment alignment = collector.finish(nameOfFile(lines.name()));
  if (alignment.rowCount() != declared.size())
    lines.failAt(
        0,
        Message::tr("the header names %1 rows, but %2 follow").with(declared.size(), alignment.rowCount()));
  // One column may have been closing stops.
  if (alignment.width() + 1 < declared[0].length)
    lines.failAt(declared[0].line,
                 Message::tr("the header states %1 columns, but %2 follow; the file may be cut off")
                     .with(declared[0].length, alignment.width()));
  collector.report();
  return alignment;
}

}  // namespace logodds
