#include "core/formats/line_reader.h"

#include <algorithm>
#include <cstring>
#include <map>

#include "core/base/input_guard.h"
#include "core/base/resources.h"
#include "core/formats/file_bytes.h"
#include "core/formats/limits.h"
#include "core/formats/text.h"

namespace logodds {
namespace {

using namespace std::string_view_literals;

constexpr size_t kChunkBytes = size_t{1} << 16;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

std::optional<std::string_view> resourceAt(const Path& path) {
  const std::string_view name = path.native();
  if (!name.starts_with(':')) return std::nullopt;
  const auto found = resources().find(name.substr(1));
  return found == resources().end() ? std::nullopt : std::optional(found->second);
}

/// Empty for what may be plain text.
Message whyNotText(std::string_view start) {
  const auto startsWith = [&](auto... marks) { return (start.starts_with(marks) || ...); };
  const bool everyOtherByteIsZero = start.size() >= 4 && (start[0] == 0) != (start[1] == 0) &&
                                    (start[0] == 0) == (start[2] == 0) && (start[1] == 0) == (start[3] == 0);
  if (startsWith("\xFF\xFE", "\xFE\xFF") || everyOtherByteIsZero)
    return Message::tr("this is UTF-16 text; save it as UTF-8");
  if (startsWith("PK\3\4", "\xD0\xCF\x11\xE0", "{\\rtf", "%PDF-"))
    return Message::tr(
        "this is a word-processor file, a workbook or a zip archive; save its content as plain text or CSV");
  if (startsWith("BZh91AY", "\xFD\x37zXZ", "\x28\xB5\x2F\xFD", "\x1F\x8B", "\x1F\x9D") ||
      (start.size() > 263 && start.substr(257, 5) == "ustar" && contains(start, "\0"sv)))
    return Message::tr("this is an archive other than a single gzip; unpack it first");
  if (startsWith(kByteOrderMark)) start.remove_prefix(kByteOrderMark.size());
  const std::string opening =
      upperCased(start.substr(std::min(start.size(), start.find_first_not_of(" \t\r\n")), 400));
  if (opening.starts_with('<') && (contains(opening, "<HTML") || contains(opening, "<!DOCTYPE HTML")))
    return Message::tr("this is an HTML page, perhaps a server's error page; download the file again");
  return {};
}

/// Text from a web page or a word processor has no-break spaces. The line keeps its length.
void softenSpaces(char* line, size_t size) {
  size_t kept = 0;
  for (size_t at = 0; at < size; ++at) {
    const bool isHard = std::string_view(line + at, size - at).starts_with("\xC2\xA0");
    line[kept++] = isHard ? ' ' : line[at];
    at += isHard ? 1 : 0;
  }
  std::fill(line + kept, line + size, ' ');
}

}  // namespace

/// Keeps a folder of thousands of like files from giving thousands of like notes.
class FolderNotes {
 public:
  bool admits(const Message& note, std::source_location kind) {
    auto& [files, first] = kinds_[{kind.file_name(), kind.line()}];
    if (files++ == 0) first = note;
    return files <= kMostNamedFiles;
  }

  void report(Progress& progress) const {
    for (const auto& [kind, seen] : kinds_)
      if (seen.files > kMostNamedFiles)
        progress.note(Message::tr("Files with a note like \"%1\": %2, of which the first %3 are listed.")
                          .with(seen.first, seen.files, kMostNamedFiles));
  }

 private:
  static constexpr size_t kMostNamedFiles = 5;
  struct Seen {
    size_t files = 0;
    Message first;
  };
  std::map<std::pair<std::string_view, unsigned>, Seen> kinds_;
};

LineReader::LineReader(const Path& path, Progress& progress, const std::string& name)
    : name_(name.empty() ? path.string() : name), progress_(progress) {
  if (const auto resource = resourceAt(path))
    unreadText_ = *resource;
  else
    file_ = std::make_unique<FileBytes>(path, name_);
  fill();
}

LineReader::LineReader(std::string name, std::string_view text, Progress& progress)
    : name_(std::move(name)), progress_(progress), ownText_(text), unreadText_(ownText_) {
  fill();
}

LineReader::~LineReader() = default;

bool LineReader::next(std::string_view& line) {
  size_t searched = 0;
  const char* lineEnd = nullptr;
  while (!(lineEnd = static_cast<const char*>(
               std::memchr(buffer_.data() + position_ + searched, '\n', end_ - position_ - searched)))) {
    searched = end_ - position_;
    if (fill()) continue;
    if (searched == 0) return false;
    lineEnd = buffer_.data() + end_;
    break;
  }
  lineStart_ = position_;
  line = {buffer_.data() + position_, lineEnd};
  position_ = std::min(end_, position_ + line.size() + 1);
  ++lineNumber_;
  if (line.size() > kLongestLine) failLongLine(lineNumber_);
  if (mayHaveHardSpaces_ && contains(line, "\xA0")) softenSpaces(buffer_.data() + lineStart_, line.size());
  while (!line.empty() && static_cast<unsigned char>(line.back()) <= ' ') line.remove_suffix(1);
  // On any line, as files that were joined keep their marks.
  if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  return true;
}

bool LineReader::nextFilled(std::string_view& line) {
  while (next(line))
    if (!line.empty()) return true;
  return false;
}

void LineReader::putBack() {
  position_ = lineStart_;
  --lineNumber_;
}

std::string_view LineReader::start() const {
  const std::string_view text(buffer_.data(), end_);
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

void LineReader::note(const Message& message, std::source_location kind) const {
  if (!folderNotes_ || folderNotes_->admits(message, kind))
    progress_.note(Message::tr("%1: %2").with(name_, message));
}

void LineReader::failLongLine(size_t line) const {
  failAt(line, Message::tr("the line is longer than %1 MB, the most that is read").with(kLongestLine >> 20));
}

bool LineReader::fill() {
  progress_.check();
  if (end_ - position_ > kLongestLine) failLongLine(lineNumber_ + 1);
  if (position_ > 0) std::memmove(buffer_.data(), buffer_.data() + position_, end_ - position_);
  end_ -= position_;
  position_ = 0;
  const size_t room = file_ ? kChunkBytes : std::min(kChunkBytes, unreadText_.size());
  if (buffer_.size() < end_ + room) buffer_.resize(end_ + room);

  char* chunk = buffer_.data() + end_;
  const bool isFirst = textBytes_ == 0;
  const size_t size = readChunk(chunk, room);
  if (const Message why = isFirst ? whyNotText({chunk, size}) : Message(); !why.empty()) failAt(0, why);
  const size_t kept = unifyLineEnds(chunk, size);
  if (char* zero = static_cast<char*>(std::memchr(chunk, 0, kept)))
    failAt(lineNumber_ + 1 + std::count(chunk, zero, '\n'),
           Message::tr("there is a zero byte, so this is no text file, or a damaged one"));
  mayHaveHardSpaces_ = mayHaveHardSpaces_ || std::memchr(chunk, 0xA0, kept);
  end_ += kept;
  return size > 0;
}

size_t LineReader::readChunk(char* into, size_t room) {
  size_t size = 0, stored = 0;
  if (file_) {
    size = file_->read(into, room);
    stored = file_->storedBytes();
  } else {
    size = unreadText_.copy(into, room);
    unreadText_.remove_prefix(size);
    stored = storedBytes_ + size;
  }
  textBytes_ += size;
  if (textBytes_ > std::max(kFreeExpansionBytes, kLargestExpansion * stored))
    failAt(0, Message::tr("the gzip file expands more than %1 times, as real data does not; if it is sound, "
                          "unpack it first")
                  .with(kLargestExpansion));
  progress_.advance(static_cast<double>(stored - storedBytes_));
  storedBytes_ = stored;
  return size;
}

size_t LineReader::unifyLineEnds(char* text, size_t size) {
  if (size == 0) return 0;
  const char* from = text + (afterReturn_ && text[0] == '\n' ? 1 : 0);
  const char* const end = text + size;
  afterReturn_ = end[-1] == '\r';
  char* to = text;
  while (from < end) {
    const auto* found = static_cast<const char*>(std::memchr(from, '\r', end - from));
    const size_t length = (found ? found : end) - from;
    if (to != from) std::memmove(to, from, length);
    to += length;
    if (!found) break;
    from = found + (found + 1 < end && found[1] == '\n' ? 2 : 1);
    *to++ = '\n';
  }
  return to - text;
}

bool isResource(const Path& path) {
  return resourceAt(path).has_value();
}

double storedSize(const Path& path) {
  if (const auto resource = resourceAt(path)) return static_cast<double>(resource->size());
  std::error_code failure;
  const auto size = std::filesystem::file_size(path, failure);
  return failure ? 0 : static_cast<double>(size);
}

std::vector<Path> filesOf(const std::vector<Path>& paths) {
  namespace fs = std::filesystem;
  std::vector<Path> files;
  for (const Path& path : paths) {
    protectInput(path);
    std::error_code failure;
    if (!fs::is_directory(path, failure)) {
      files.push_back(path);
      continue;
    }
    const size_t before = files.size();
    for (fs::recursive_directory_iterator entry(path, failure), end; !failure && entry != end;
         entry.increment(failure)) {
      if (entry->path().filename().native().starts_with('.'))
        entry.disable_recursion_pending();
      else if (std::error_code ignored; !entry->is_directory(ignored))
        files.push_back(entry->path());
    }
    if (failure) throw Error(path.string(), 0, Message::tr("cannot be read (%1)").with(failure.message()));
    if (files.size() == before) throw Error(path.string(), 0, Message::tr("the folder holds no files"));
    std::sort(files.begin() + static_cast<ptrdiff_t>(before), files.end());
  }
  return files;
}

void forEachFile(const std::vector<Path>& paths, const Message& stage, Progress& progress,
                 const std::function<void(LineReader&)>& read) {
  const std::vector<Path> files = filesOf(paths);
  double bytes = 0;
  for (const Path& file : files) bytes += storedSize(file);
  progress.begin(stage, bytes);
  FolderNotes notes;
  for (const Path& file : files) {
    LineReader lines(file, progress);
    lines.shareNotes(notes);
    read(lines);
  }
  notes.report(progress);
}

std::string nameOfFile(const Path& path) {
  Path name = path.has_filename() ? path.filename() : path.parent_path().filename();
  if (std::error_code ignored; name == "." || name == "..")
    name = std::filesystem::canonical(path, ignored).filename();
  if (name.extension() == ".gz") name = name.stem();
  // The end of "blocks-5.0" is no extension.
  if (const std::string extension = name.extension().string(); extension.size() > 1 && isLetter(extension[1]))
    name = name.stem();
  return validUtf8(name.string());
}

}  // namespace logodds
