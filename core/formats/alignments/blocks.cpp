#include "core/formats/alignments/row_collector.h"
#include "core/formats/sequences/sequence_formats.h"
#include "core/io/text.h"

namespace logodds {
namespace {

bool hasTag(std::string_view line, std::string_view tag) {
  return line.starts_with(tag) && (line.size() == tag.size() || isBlank(line[tag.size()]));
}

/// "BL00011" of "AC   BL00011; distance from ...".
std::string tagValue(std::string_view line) {
  line.remove_prefix(2);
  return validUtf8(trimmed(takeField(line, ';')));
}

/// Reads from after the BL line through the closing one.
void readSegments(LineReader& lines, CellReader& reader, Alignment& block) {
  const size_t opening = lines.lineNumber();
  std::string cells;
  size_t bytes = 0;
  for (std::string_view line; lines.nextFilled(line);) {
    if (closesRecord(lines, trimmed(line))) return;
    const size_t bracket = line.find(')');
    if (bracket == std::string_view::npos)
      lines.fail(Message::tr("expected a segment such as \"NAME ( 12) ACDEF\" or the block's closing //, but "
                             "found \"%1\"")
                     .with(excerpt(line)));
    const std::string_view name = trimmed(line.substr(0, std::min(bracket, line.find('('))));
    const std::string_view rest = trimmed(line.substr(bracket + 1));
    // All segments are as wide as the first, which spares the search for the end of each.
    const size_t width = block.width();
    const bool hasWidth =
        width > 0 && (rest.size() == width || (rest.size() > width && isBlank(rest[width])));
    cells.clear();
    reader.append(cells, hasWidth ? rest.substr(0, width) : firstWord(rest));
    reader.resolveStops(cells);
    if (cells.empty()) lines.fail(Message::tr("segment \"%1\" has no residues").with(excerpt(name)));
    if (width > 0 && cells.size() != width)
      lines.fail(Message::tr("segment \"%1\" has %2 residues, but those before it have %3")
                     .with(excerpt(name), cells.size(), width));
    checkFamilySize(lines, block.rowCount() + 1, bytes += name.size() + cells.size());
    block.addRow(validUtf8(name), cells);
  }
  lines.failAt(opening, Message::tr("the block that starts here has no closing //; the file may be cut off"));
}

}  // namespace

void readBlocks(LineReader& lines, const AlignmentSink& take) {
  CellReader reader(lines);
  std::string identifier, accession;
  size_t blocks = 0, emptyBlocks = 0, unfinishedLine = 0, strayLines = 0, firstStrayLine = 0;
  for (std::string_view line; lines.nextFilled(line);) {
    if (hasTag(line, "ID")) {
      identifier = tagValue(line);
      unfinishedLine = lines.lineNumber();
    } else if (hasTag(line, "AC")) {
      accession = tagValue(line);
    } else if (hasTag(trimmed(line), "BL")) {
      Alignment block;
      ++blocks;
      block.name = trimmed(accession.append(" ").append(identifier));
      if (block.name.empty()) block.name = nameOfFile(lines.name()) + " " + std::to_string(blocks);
      readSegments(lines, reader, block);
      identifier.clear();
      accession.clear();
      unfinishedLine = 0;
      if (block.rowCount() == 0)
        ++emptyBlocks;
      else
        take(std::move(block));
    } else if (unfinishedLine > 0 && line == "//") {
      break;
    } else if (blocks > 0 && unfinishedLine == 0 && !hasTag(line, "DE") && trimmed(line) != "//") {
      if (strayLines++ == 0) firstStrayLine = lines.lineNumber();
    }
  }
  if (unfinishedLine > 0)
    lines.failAt(unfinishedLine,
                 Message::tr("the entry that starts here has no BL line; the file may be cut off"));
  if (blocks == emptyBlocks) lines.failAt(0, Message::tr("there are no sequences in it"));
  if (emptyBlocks > 0) lines.note(Message::tr("families without rows skipped: %1").with(emptyBlocks));
  if (strayLines > 0)
    lines.note(Message::tr("lines outside the blocks skipped: %1, the first at line %2")
                   .with(strayLines, firstStrayLine));
  reader.report();
}

}  // namespace logodds
