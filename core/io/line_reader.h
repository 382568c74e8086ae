#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <source_location>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.h"
#include "core/base/large_vector.h"
#include "core/base/progress.h"
#include "core/io/files.h"

namespace logodds {

class FileBytes;
class FolderNotes;

/// A file that is not damaged, but of another kind than was asked for.
class ForeignFile : public Error {
 public:
  using Error::Error;
};

/// The lines of a user's text, whatever its line ends and however it is packed, without a byte order mark or
/// trailing blanks. What is no plain text (a word processor's file, a web page) is refused as such.
class LineReader {
 public:
  /// Where a file lies among those that are read together.
  struct Place {
    bool isInFolder = false;  ///< or in an archive
    std::string subfolder;    ///< "kinases/", or empty
    FolderNotes* notes = nullptr;
  };

  /// A file, a pipe, or a built-in resource such as ":example/queries.fa". As it reads, it checks
  /// `progress` and advances it by storedSize(path) in all; the caller begins the count. Messages call it
  /// `name`, or else by its path. An archive must hold one file, beside any README.
  LineReader(const Path& path, Progress& progress, const std::string& name = {});
  /// Text in memory, which is copied. `name` stands for the file in messages.
  LineReader(std::string name, std::string_view text, Progress& progress);
  /// The file that `bytes` has moved to.
  LineReader(FileBytes& bytes, Progress& progress, Place place);
  ~LineReader();
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;

  /// False at the end. The line is valid until the next call.
  bool next(std::string_view& line);
  /// The same, passing over blank lines.
  bool nextFilled(std::string_view& line);
  /// Makes next() give the last line again.
  void putBack();
  /// Makes next() give this end of the last line, as where two files were joined without a line break.
  void putBack(std::string_view rest);
  /// The text's first 64 KB or so, for telling its format. Call it before next().
  [[nodiscard]] std::string_view start() const;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const Place& place() const { return place_; }
  /// Of the last line given, from 1.
  [[nodiscard]] size_t lineNumber() const { return lineNumber_; }
  [[nodiscard]] Progress& progress() const { return progress_; }

  /// Throws an Error that names the file and the last line given.
  [[noreturn]] void fail(const Message& cause) const { failAt(lineNumber_, cause); }
  /// Line 0 means the file as a whole.
  [[noreturn]] void failAt(size_t line, const Message& cause) const { throw Error(name_, line, cause); }
  /// The same for a file of another kind.
  [[noreturn]] void refuseAt(size_t line, const Message& cause) const {
    throw ForeignFile(name_, line, cause);
  }
  /// Tells the user what was mapped or skipped in this file. The place of the call tells one kind of note
  /// from another.
  void note(const Message& message, std::source_location kind = std::source_location::current()) const;

  /// What the parsers of sequences need to know of an alphabet, and what they find out.
  struct {
    std::string_view letters;  ///< empty for protein
    std::string declared;      ///< by the file, as Alphabet::named() takes it
  } alphabet;

 private:
  [[noreturn]] void failLongLine(size_t line) const;
  void openOnlyFile();
  bool fill();
  void checkZeroBytes(std::string_view chunk, bool isFirst);
  size_t unifyLineEnds(char* text, size_t size);

  std::string name_;
  Progress& progress_;
  Place place_;
  std::unique_ptr<FileBytes> ownFile_;
  FileBytes& file_;
  LargeVector<char> buffer_;
  size_t lineStart_ = 0;
  size_t position_ = 0;
  size_t end_ = 0;
  size_t lineNumber_ = 0;
  bool hasText_ = false;
  bool hasEnded_ = false;
  bool mayHaveZeroBytes_ = false;
  bool afterZero_ = false;
  bool afterReturn_ = false;
  bool mayHaveHardSpaces_ = false;
};

Message officeFileRefusal();

/// The bytes of a file that is compiled into the programs.
std::optional<std::string_view> resourceAt(const Path& path);
/// Whether the path names a file that is compiled into the programs.
bool isResource(const Path& path);
/// Its bytes as stored; 0 where that is unknown, as for a pipe.
double storedSize(const Path& path);
/// The file's name without its extension, and without ".gz" or the like.
std::string nameOfFile(const Path& path);
/// That extension in capitals, without the dot.
std::string extensionOfFile(const Path& path);
/// By its name: a README, a licence, a log or a script.
bool isDocumentation(const Path& path);

}  // namespace logodds
