#include <algorithm>
#include <deque>

#include "core/formats/alignments/row_collector.h"
#include "core/formats/sequences/sequence_formats.h"
#include "core/io/text.h"

// PHYLIP does not say whether its rows are interleaved, nor whether names fill ten columns or end at a
// blank. The reading under which every row has the stated width is the right one.
namespace logodds {
namespace {

constexpr size_t kStrictNameWidth = 10;

size_t countFilled(std::string_view text) {
  return countWhere(text, [](unsigned char byte) { return byte > ' '; });
}

class PhylipBody {
 public:
  struct Layout {
    bool interleaved = false;
    bool strictNames = false;
  };

  /// Reads up to the next alignment's first line.
  PhylipBody(LineReader& lines, size_t rows, size_t width) : rows_(rows), width_(width) {
    // Growing would copy the text again and again. The stated size is believed only so far.
    constexpr size_t kMostReserved = size_t{128} << 20;
    text_.reserve(std::min(kMostReserved, rows * (width + kStrictNameWidth) * 3 / 2));
    size_t bytes = 0;
    for (std::string_view line; lines.nextFilled(line);) {
      if (phylipSize(line)) {
        lines.putBack();
        break;
      }
      lines_.push_back({text_.size(), line.size(), countFilled(line), lines.lineNumber()});
      text_ += line;
      checkFamilySize(lines, rows, bytes += std::max(lines_.back().filled, line.size() / 2) + 1);
    }
  }

  /// Calls visit(row, line) in the file's order. Returns the place of the line at which the layout stops
  /// fitting, or nothing if it fits.
  std::optional<size_t> walk(Layout layout, const std::function<void(size_t, size_t)>& visit = {}) const {
    if (lines_.size() < rows_) return lines_.size();
    std::vector<size_t> widths(rows_);
    size_t row = 0, started = 0;
    for (size_t at = 0; at < lines_.size(); ++at) {
      if (row == rows_) return at;
      const bool isFirst = row == started;
      started += isFirst ? 1 : 0;
      if (isFirst && layout.strictNames && layout.interleaved && lines_[at].size <= kStrictNameWidth)
        return at;
      widths[row] += lines_[at].filled - (isFirst ? countFilled(nameField(at, layout)) : 0);
      if (widths[row] > width_ || (layout.interleaved && widths[row] != widths[0])) return at;
      if (visit) visit(row, at);
      if (layout.interleaved)
        row = (row + 1) % rows_;
      else if (widths[row] == width_)
        ++row;
    }
    return widths.back() == width_ ? std::nullopt : std::optional(lines_.size());
  }

  void collect(Layout layout, RowCollector& collector) const {
    walk(layout, [&](size_t row, size_t at) {
      std::string_view text = lineText(at);
      if (row == collector.rows().size()) {
        const std::string_view name = nameField(at, layout);
        collector.addRow(trimmed(name), lines_[at].number);
        collector.rows().back().cells.reserve(width_);
        text.remove_prefix(name.size());
      }
      collector.extend(row, text, lines_[at].number);
    });
  }

  /// Interleaved files have a blank line after the first block, and none inside it.
  [[nodiscard]] bool seemsInterleaved() const {
    return lines_.size() > rows_ && lines_[rows_].number > lines_[rows_ - 1].number + 1 &&
           lines_[rows_ - 1].number == lines_[0].number + rows_ - 1;
  }
  [[nodiscard]] bool hasOneLineARow() const { return rows_ == 1 || lines_.size() == rows_; }
  [[nodiscard]] size_t lineNumber(size_t at) const {
    return lines_.empty() ? 0 : lines_[std::min(at, lines_.size() - 1)].number;
  }

 private:
  struct Line {
    size_t start, size, filled, number;
  };

  [[nodiscard]] std::string_view lineText(size_t at) const {
    return std::string_view(text_).substr(lines_[at].start, lines_[at].size);
  }
  [[nodiscard]] std::string_view nameField(size_t at, Layout layout) const {
    std::string_view rest = lineText(at);
    takeWord(rest);
    return lineText(at).substr(0, layout.strictNames ? kStrictNameWidth : lines_[at].size - rest.size());
  }

  size_t rows_;
  size_t width_;
  std::string text_;
  std::deque<Line> lines_;
};

/// Reads one alignment, from after its first line.
void collectPhylipRows(LineReader& lines, size_t rows, size_t width, RowCollector& collector) {
  const size_t opening = lines.lineNumber();
  if (rows == 0 || width == 0) lines.fail(Message::tr("the alignment has no residues"));
  checkFamilySize(lines, rows, width);
  checkFamilySize(lines, rows, rows * width);
  const PhylipBody body(lines, rows, width);

  std::vector<PhylipBody::Layout> fitting;
  size_t furthest = 0;
  for (const bool interleaved : {true, false})
    for (const bool strictNames : {false, true})
      if (const auto misfit = body.walk({interleaved, strictNames}))
        furthest = std::max(furthest, *misfit);
      else
        fitting.push_back({interleaved, strictNames});
  if (fitting.empty())
    lines.failAt(std::max(opening, body.lineNumber(furthest)),
                 Message::tr("the rows do not fit the %1 rows of %2 columns that line %3 states")
                     .with(rows, width, opening));
  if (fitting.front().interleaved != fitting.back().interleaved && !body.hasOneLineARow() &&
      !body.seemsInterleaved())
    lines.failAt(opening,
                 Message::tr("the rows can be read as interleaved and as sequential; put each on one "
                             "line, or save the alignment as FASTA"));

  body.collect(fitting.front(), collector);
}

}  // namespace

std::optional<std::pair<size_t, size_t>> phylipSize(std::string_view line) {
  if (line.size() > 40) return std::nullopt;
  const auto rows = parseCount(takeWord(line));
  const auto width = parseCount(takeWord(line));
  if (!rows || !width) return std::nullopt;
  // Options may follow, such as I for interleaved.
  while (!trimmed(line).empty())
    if (takeWord(line).size() > 1) return std::nullopt;
  return std::pair(*rows, *width);
}

void readPhylip(LineReader& lines, const AlignmentSink& take) {
  RowCollector collector(lines);
  size_t records = 0;
  for (std::string_view line; lines.nextFilled(line);) {
    const auto size = phylipSize(line);
    if (!size) continue;  // a comment before the first alignment
    collectPhylipRows(lines, size->first, size->second, collector);
    ++records;
    take(collector.finish(nameOfFile(lines.name()) + (records > 1 ? " " + std::to_string(records) : "")));
  }
  if (records == 0) lines.failAt(0, Message::tr("there are no sequences in it"));
  collector.report();
}

}  // namespace logodds
