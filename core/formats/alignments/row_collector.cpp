#include "core/formats/alignments/row_collector.h"

#include <algorithm>
#include <utility>

#include "core/base/decimal.h"
#include "core/io/limits.h"
#include "core/io/text.h"

namespace logodds {

void checkFamilySize(const LineReader& lines, size_t rows, size_t bytes) {
  if (rows > kMostAlignmentRows)
    lines.fail(Message::tr("the alignment has more than %1 rows, the most that is read")
                   .with(countMessage(kMostAlignmentRows)));
  if (bytes > kMostAlignmentCells)
    lines.fail(Message::tr("the alignment has more than %1 cells, the most that is read")
                   .with(countMessage(kMostAlignmentCells)));
}

size_t RowCollector::addRow(std::string_view name, size_t line) {
  checkFamilySize(lines_, count_ + 1, bytes_ += name.size());
  if (count_ == rows_.size()) rows_.emplace_back();
  Row& row = rows_[count_];
  row.name = name;
  row.cells.clear();
  row.line = line > 0 ? line : lines_.lineNumber();
  return count_++;
}

void RowCollector::extend(size_t row, std::string_view text, size_t line) {
  // Interleaved rows come round in order, and in a large family each has left the cache by then.
  constexpr size_t kRowsAhead = 8;
  if (row + kRowsAhead < count_) {
    const std::string& later = rows_[row + kRowsAhead].cells;
    __builtin_prefetch(later.data() + later.size(), 1);
    __builtin_prefetch(later.data() + std::min(later.capacity(), later.size() + text.size()), 1);
  }
  std::string& cells = rows_[row].cells;
  const size_t before = cells.size();
  reader_.append(cells, text, line);
  checkFamilySize(lines_, count_, bytes_ += cells.size() - before);
}

void RowCollector::addPiece(std::string_view name, std::string_view text) {
  // Groups of residues never grow along a line, so this is the rest of a name.
  if (const size_t blank = text.find(' '); blank != std::string_view::npos) {
    const std::string_view first = text.substr(0, blank), second = firstWord(text.substr(blank));
    if (first.size() < second.size() && std::ranges::any_of(first, isLetter) && !parseCount(second))
      lines_.fail(Message::tr("the name \"%1 %2\" has a blank in it; write _ in its place")
                      .with(excerpt(name), excerpt(first)));
  }
  interleaved_ = true;
  const size_t row = block_ == 0 ? addRow(name) : findRow(name);
  rows_[row].block = block_;
  nextRow_ = row + 1;
  extend(row, text);
}

void RowCollector::endBlock() {
  if (nextRow_ > 0) ++block_;
  nextRow_ = 0;
}

size_t RowCollector::findRow(std::string_view name) {
  if (nextRow_ < count_ && rows_[nextRow_].name == name && rows_[nextRow_].block != block_) return nextRow_;
  for (; indexed_ < count_; ++indexed_) byName_[rows_[indexed_].name].rows.push_back(indexed_);
  Namesakes& namesakes = byName_[std::string(name)];
  if (std::exchange(namesakes.block, block_) != block_) namesakes.passed = 0;
  while (namesakes.passed < namesakes.rows.size())
    if (const size_t row = namesakes.rows[namesakes.passed++]; rows_[row].block != block_) return row;
  return addRow(name);
}

/// Blocks with no blank line between them show by names that repeat in the same order.
void RowCollector::joinUnseparatedBlocks() {
  size_t period = 1;
  while (period < count_ && rows_[period].name != rows_[0].name) ++period;
  if (period < 2 || count_ % period != 0) return;
  for (size_t row = period; row < count_; ++row)
    if (rows_[row].name != rows_[row % period].name) return;
  for (size_t row = period; row < count_; ++row) rows_[row % period].cells += rows_[row].cells;
  count_ = period;
}

bool RowCollector::fits() const {
  const auto allEqual = [&](const auto& width) {
    return std::all_of(rows_.begin(), rows_.begin() + static_cast<ptrdiff_t>(count_),
                       [&](const Row& row) { return width(row.cells) == width(rows_[0].cells); });
  };
  return allEqual([](const std::string& cells) { return cells.size(); }) ||
         allEqual([](const std::string& cells) { return cells.size() - (cells.ends_with('*') ? 1 : 0); });
}

void RowCollector::failRagged(const Message& advice) {
  // The odd row out may be the first, so go by the median.
  std::vector<size_t> widths;
  for (const Row& row : rows()) widths.push_back(row.cells.size());
  std::ranges::nth_element(widths, widths.begin() + static_cast<ptrdiff_t>(count_ / 2));
  const size_t usual = count_ == 2 ? rows_[0].cells.size() : widths[count_ / 2];
  const auto isUsual = [&](const Row& row) { return row.cells.size() == usual; };
  const Row& odd = *std::ranges::find_if_not(rows(), isUsual);
  const Message cause = Message::tr("row \"%1\" has %2 columns, but \"%3\" has %4")
                            .with(excerpt(odd.name), odd.cells.size(),
                                  excerpt(std::ranges::find_if(rows(), isUsual)->name), usual);
  lines_.failAt(odd.line, advice.empty() ? cause : Message::tr("%1; %2").with(cause, advice));
}

Alignment RowCollector::finish(std::string name, const Message& advice) {
  if (interleaved_ && block_ <= (nextRow_ == 0 ? 1 : 0)) joinUnseparatedBlocks();
  if (count_ > 0 && lines_.alphabet.letters.empty() && !fromThreeLetterCodes(rows_[0].cells).empty())
    lines_.failAt(rows_[0].line,
                  Message::tr("the rows are in three-letter codes; write one letter for each residue"));
  if (!fits()) failRagged(advice);
  if (dots_ != Dots::Gaps) {
    std::vector<std::string*> cells;
    for (Row& row : rows()) cells.push_back(&row.cells);
    reader_.resolveDots(cells, dots_);
  }
  // A closing stop has a column only where another row has a residue or a gap in it.
  size_t width = 0;
  for (Row& row : rows())
    width = std::max(width, row.cells.size() - (reader_.resolveStops(row.cells) ? 1 : 0));
  if (width == 0) lines_.failAt(count_ > 0 ? rows_[0].line : 0, Message::tr("the alignment has no residues"));

  Alignment alignment;
  alignment.name = std::move(name);
  alignment.reserve(count_, width);
  for (const Row& row : rows())
    alignment.addRow(validUtf8(row.name), std::string_view(row.cells).substr(0, width));

  // Buffers that each once held a long row would add up.
  constexpr size_t kKeptBytes = size_t{32} << 20;
  heldBytes_ += bytes_;
  if (heldBytes_ > kKeptBytes) {
    rows_.clear();
    heldBytes_ = 0;
  }
  count_ = bytes_ = block_ = nextRow_ = indexed_ = 0;
  if (!byName_.empty()) byName_ = {};
  return alignment;
}

}  // namespace logodds
