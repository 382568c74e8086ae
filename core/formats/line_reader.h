#pragma once

#include <functional>
#include <memory>
#include <source_location>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/progress.h"

namespace logodds {

class FileBytes;
class FolderNotes;

/// The lines of a user's text, whatever its line ends, gzipped or not, without a byte order mark or
/// trailing blanks. What is no plain text (UTF-16, a word processor's file, a web page) is refused as such.
class LineReader {
 public:
  /// A file, a pipe, or a built-in resource such as ":example/queries.fa". As it reads, it checks
  /// `progress` and advances it by storedSize(path) in all; the caller begins the count. Messages call it
  /// `name`, or else by its path.
  LineReader(const Path& path, Progress& progress, const std::string& name = {});
  /// Text in memory, which is copied. `name` stands for the file in messages.
  LineReader(std::string name, std::string_view text, Progress& progress);
  ~LineReader();
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;

  /// False at the end. The line is valid until the next call.
  bool next(std::string_view& line);
  /// The same, passing over blank lines.
  bool nextFilled(std::string_view& line);
  /// Makes next() give the last line again.
  void putBack();
  /// The text's first 64 KB or so, for telling its format. Call it before next().
  [[nodiscard]] std::string_view start() const;

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Of the last line given, from 1.
  [[nodiscard]] size_t lineNumber() const { return lineNumber_; }
  [[nodiscard]] Progress& progress() const { return progress_; }

  /// Throws an Error that names the file and the last line given.
  [[noreturn]] void fail(const Message& cause) const { failAt(lineNumber_, cause); }
  /// Line 0 means the file as a whole.
  [[noreturn]] void failAt(size_t line, const Message& cause) const { throw Error(name_, line, cause); }
  /// Tells the user what was mapped or skipped in this file. The place of the call tells one kind of note
  /// from another.
  void note(const Message& message, std::source_location kind = std::source_location::current()) const;
  /// Holds back the notes that many other files have had.
  void shareNotes(FolderNotes& notes) { folderNotes_ = &notes; }

 private:
  [[noreturn]] void failLongLine(size_t line) const;
  bool fill();
  size_t readChunk(char* into, size_t room);
  size_t unifyLineEnds(char* text, size_t size);

  std::string name_;
  Progress& progress_;
  FolderNotes* folderNotes_ = nullptr;
  std::unique_ptr<FileBytes> file_;
  std::string ownText_;
  std::string_view unreadText_;
  std::string buffer_;
  size_t lineStart_ = 0;
  size_t position_ = 0;
  size_t end_ = 0;
  size_t lineNumber_ = 0;
  size_t storedBytes_ = 0;
  size_t textBytes_ = 0;
  bool afterReturn_ = false;
  bool mayHaveHardSpaces_ = false;
};

/// Whether the path names a file that is compiled into the programs.
bool isResource(const Path& path);
/// Its bytes as stored; 0 where that is unknown, as for a pipe.
double storedSize(const Path& path);
/// The paths, with each folder replaced by the files below it, sorted, hidden ones left out.
std::vector<Path> filesOf(const std::vector<Path>& paths);
/// Begins `progress` with the bytes of filesOf(paths), and opens each in turn. A kind of note is given for
/// the first few files, and counted for the rest.
void forEachFile(const std::vector<Path>& paths, const Message& stage, Progress& progress,
                 const std::function<void(LineReader&)>& read);
/// The file's name without ".gz" and its extension.
std::string nameOfFile(const Path& path);

}  // namespace logodds
