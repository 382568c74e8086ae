#pragma once

#include "core/formats/sequences/sequence_formats.h"

namespace logodds {

/// A sequence of a file whose records need not be aligned.
struct Record {
  std::string header;
  std::string cells;
  size_t line = 0;  ///< where it starts
};

using RecordScanner = void (*)(LineReader&, const RecordSink&);

/// Gives each record in the file's order, with a gap only for a closing stop. Returns how many it removed.
size_t forEachRecord(LineReader& lines, RecordScanner scan, const std::function<void(const Record&)>& take);

/// For a list that need not be an alignment: a ForeignFile unless it has several rows, all equally long.
Alignment readRecordsAsRows(LineReader& lines, RecordScanner scan);

/// Returns how many there were.
size_t removeGaps(std::string& cells);
[[noreturn]] void failLongSequence(const LineReader& lines, std::string_view name, size_t line);

}  // namespace logodds
