#include "core/formats/sequences/records.h"

#include <algorithm>

#include "core/base/decimal.h"
#include "core/formats/alignments/row_collector.h"
#include "core/io/limits.h"
#include "core/io/text.h"

namespace logodds {
namespace {

/// A dot is a gap, a stop or a match, which only many records tell. So they wait from the first dot on.
class RecordReader {
 public:
  RecordReader(LineReader& lines, const std::function<void(const Record&)>& take)
      : lines_(lines), reader_(lines, Dots::Unknown), take_(take) {}

  void open(std::string_view header, size_t line) {
    close();
    record_.header = header;
    record_.cells.clear();
    record_.line = line;
    isOpen_ = true;
  }

  void extend(std::string_view text, size_t line) {
    std::string& cells = record_.cells;
    reader_.append(cells, text, line);
    if (cells.size() <= 4 * kLongestSequence) return;  // in three-letter codes with dashes
    std::ranges::replace(cells, '.', '-');
    gaps_ += removeGaps(cells);
    if (cells.size() > 3 * kLongestSequence)
      failLongSequence(lines_, firstWord(record_.header), record_.line);
  }

  size_t finish() {
    close();
    deliverWaiting();
    if (spelt_ > 0) lines_.note(Message::tr("sequences read from three-letter codes: %1").with(spelt_));
    reader_.report();
    return gaps_;
  }

 private:
  void close() {
    if (!isOpen_) return;
    std::string& cells = record_.cells;
    if (std::string letters = lines_.alphabet.letters.empty() ? fromThreeLetterCodes(cells) : "";
        !letters.empty()) {
      cells = std::move(letters);
      ++spelt_;
    }
    if (count_++ == 0) firstCells_ = cells;
    isRagged_ = isRagged_ || cells.size() != firstCells_.size();
    if (waiting_.empty() && !contains(cells, ".")) return deliver(record_);
    waitingBytes_ += sizeof(Record) + record_.header.size() + cells.size();
    waiting_.push_back(record_);
    constexpr size_t kMostWaitingBytes = size_t{32} << 20;
    if (waitingBytes_ > kMostWaitingBytes) deliverWaiting();
  }

  void deliverWaiting() {
    if (!waiting_.empty()) resolveDots();
    for (Record& record : waiting_) deliver(record);
    waiting_.clear();
    waitingBytes_ = 0;
  }

  void resolveDots() {
    std::vector<std::string*> rows;
    if (waiting_.size() < count_) rows.push_back(&firstCells_);
    for (Record& record : waiting_) rows.push_back(&record.cells);
    if (!isRagged_ && count_ > 1) return reader_.resolveDots(rows, Dots::Unknown);
    // Rows of several alignments have runs of dots, or dashes as well.
    const bool areGaps = std::ranges::any_of(rows, [](const std::string* row) {
      return contains(*row, "...") || (contains(*row, ".") && contains(*row, "-"));
    });
    for (std::string* row : rows) std::ranges::replace(*row, '.', areGaps ? '-' : '*');
  }

  void deliver(Record& record) {
    gaps_ += removeGaps(record.cells);
    reader_.resolveStops(record.cells);
    take_(record);
  }

  LineReader& lines_;
  CellReader reader_;
  const std::function<void(const Record&)>& take_;
  Record record_;
  std::vector<Record> waiting_;
  std::string firstCells_;
  size_t count_ = 0, gaps_ = 0, spelt_ = 0, waitingBytes_ = 0;
  bool isOpen_ = false, isRagged_ = false;
};

}  // namespace

size_t forEachRecord(LineReader& lines, RecordScanner scan, const std::function<void(const Record&)>& take) {
  RecordReader reader(lines, take);
  scan(lines, {.open = [&](std::string_view header, size_t line) { reader.open(header, line); },
               .extend = [&](std::string_view text, size_t line) { reader.extend(text, line); }});
  return reader.finish();
}

Alignment readRecordsAsRows(LineReader& lines, RecordScanner scan) {
  RowCollector collector(lines);
  size_t row = 0;
  const auto open = [&](std::string_view header, size_t line) {
    row = collector.addRow(
        header.empty() ? "sequence" + std::to_string(collector.rows().size() + 1) : std::string(header),
        line);
  };
  scan(lines, {open, [&](std::string_view text, size_t line) { collector.extend(row, text, line); }});
  if (collector.rows().size() < 2 || !collector.fits())
    lines.refuseAt(
        0, Message::tr("these are not several aligned rows, one a line; align them first, or give each "
                       "row a line \">name\" as in FASTA"));
  Alignment alignment = collector.finish(nameOfFile(lines.name()));
  collector.report();
  return alignment;
}

size_t removeGaps(std::string& cells) {
  return contains(cells, "-") ? std::erase(cells, '-') : 0;
}

void failLongSequence(const LineReader& lines, std::string_view name, size_t line) {
  lines.failAt(line, Message::tr("sequence \"%1\" has more than %2 residues, the most that is read")
                         .with(excerpt(name), countMessage(kLongestSequence)));
}

}  // namespace logodds
