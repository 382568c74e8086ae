#include "core/io/line_reader.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/base/resources.h"
#include "core/io/file_bytes.h"
#include "core/io/folder_notes.h"
#include "core/io/limits.h"
#include "core/io/text.h"

namespace logodds {
namespace {

constexpr size_t kChunkBytes = size_t{1} << 16;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Empty for what may be plain text.
Message whyNotText(std::string_view start) {
  const auto startsWith = [&](auto... marks) { return (start.starts_with(marks) || ...); };
  const bool everyOtherByteIsZero = start.size() >= 4 && (start[0] == 0) != (start[1] == 0) &&
                                    (start[0] == 0) == (start[2] == 0) && (start[1] == 0) == (start[3] == 0);
  if (everyOtherByteIsZero)
    return Message::tr("this is UTF-16 text without a byte order mark; save it as UTF-8");
  if (startsWith("\xD0\xCF\x11\xE0", "{\\rtf", "%PDF-")) return officeFileRefusal();
  if (startsWith("\x1F\x9D", "7z\xBC\xAF", "Rar!\x1A", "\x04\x22\x4D\x18"))
    return Message::tr("this archive is none of gzip, bzip2, xz, zstd, zip and tar; unpack it first");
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

Path unpackedName(const Path& path) {
  Path name = path.has_filename() ? path.filename() : path.parent_path().filename();
  if (std::error_code ignored; name == "." || name == "..")
    name = std::filesystem::canonical(path, ignored).filename();
  return isAmong(upperCased(name.extension().string()), ".GZ .BGZ .BZ2 .XZ .ZST") ? name.stem() : name;
}

bool reachesData(FileBytes& bytes) {
  while (bytes.nextFile())
    if (bytes.member().empty() || !isDocumentation(bytes.member())) return true;
  return false;
}

}  // namespace

LineReader::LineReader(const Path& path, Progress& progress, const std::string& name)
    : name_(name.empty() ? path.string() : name),
      progress_(progress),
      ownFile_(std::make_unique<FileBytes>(path, name_, progress)),
      file_(*ownFile_) {
  openOnlyFile();
}

LineReader::LineReader(std::string name, std::string_view text, Progress& progress)
    : name_(std::move(name)),
      progress_(progress),
      ownFile_(std::make_unique<FileBytes>(name_, text, progress)),
      file_(*ownFile_) {
  openOnlyFile();
}

LineReader::LineReader(FileBytes& bytes, Progress& progress, Place place)
    : name_(bytes.name()), progress_(progress), place_(std::move(place)), file_(bytes) {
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
  while (!line.empty() && line.back() != 0 && static_cast<unsigned char>(line.back()) <= ' ')
    line.remove_suffix(1);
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

void LineReader::putBack(std::string_view rest) {
  lineStart_ = rest.data() - buffer_.data();
  putBack();
}

std::string_view LineReader::start() const {
  const std::string_view text(buffer_.data(), end_);
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

void LineReader::note(const Message& message, std::source_location kind) const {
  if (!place_.notes || place_.notes->admits(message, kind))
    progress_.note(Message::tr("%1: %2").with(name_, message));
}

void LineReader::failLongLine(size_t line) const {
  failAt(line, Message::tr("the line is longer than %1 MB, the most that is read").with(kLongestLine >> 20));
}

void LineReader::openOnlyFile() {
  if (!reachesData(file_)) failAt(0, Message::tr("the archive holds no files"));
  name_ = file_.name();
  fill();
}

bool LineReader::fill() {
  progress_.check();
  if (end_ - position_ > kLongestLine) failLongLine(lineNumber_ + 1);
  if (position_ > 0) std::memmove(buffer_.data(), buffer_.data() + position_, end_ - position_);
  end_ -= position_;
  position_ = 0;
  if (hasEnded_) return false;
  if (buffer_.size() < end_ + kChunkBytes) buffer_.resize(end_ + kChunkBytes);

  char* chunk = buffer_.data() + end_;
  const bool isFirst = !std::exchange(hasText_, true);
  const size_t size = file_.read(chunk, kChunkBytes);
  hasEnded_ = size < kChunkBytes;
  if (const Message why = isFirst ? whyNotText({chunk, size}) : Message(); !why.empty()) refuseAt(0, why);
  if (hasEnded_ && ownFile_ && reachesData(file_))
    failAt(0, Message::tr("the archive also holds \"%1\", but one file is needed; unpack it first")
                  .with(excerpt(file_.member().string())));
  const size_t kept = unifyLineEnds(chunk, size);
  checkZeroBytes({chunk, kept}, isFirst);
  mayHaveHardSpaces_ = mayHaveHardSpaces_ || std::memchr(chunk, 0xA0, kept);
  end_ += kept;
  return size > 0;
}

/// MMseqs2 and HH-suite end each A3M alignment with a zero byte. Any other is a sign of damage.
void LineReader::checkZeroBytes(std::string_view chunk, bool isFirst) {
  if (isFirst)
    mayHaveZeroBytes_ = chunk.starts_with('>') || (chunk.starts_with('#') && contains(chunk, "\n>"));
  const auto mayFollowZero = [&](size_t at) {
    return at == chunk.size() || contains(">#\n", chunk.substr(at, 1));
  };
  size_t zero = afterZero_ && !mayFollowZero(0) ? 0 : std::string_view::npos;
  afterZero_ = chunk.ends_with('\0');
  if (zero != 0) {
    zero = chunk.find('\0');
    while (zero != std::string_view::npos && mayHaveZeroBytes_ && mayFollowZero(zero + 1))
      zero = chunk.find('\0', zero + 1);
  }
  if (zero == std::string_view::npos) return;
  const size_t line = lineNumber_ + 1 + std::ranges::count(chunk.substr(0, zero), '\n');
  const Message cause = Message::tr("there is a zero byte, so this is no text file, or a damaged one");
  // Text that goes well for a while is damaged. A picture or a model has other control bytes before that.
  const auto isControl = [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' '); };
  if (isFirst && !mayHaveZeroBytes_ && (zero < 16 || std::ranges::any_of(chunk.substr(0, zero), isControl)))
    refuseAt(line, cause);
  failAt(line, cause);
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

Message officeFileRefusal() {
  return Message::tr(
      "this is a workbook or a word-processor file; copy and paste its content, or save it as CSV or plain "
      "text");
}

std::optional<std::string_view> resourceAt(const Path& path) {
  const std::string name = path.generic_string();
  if (!name.starts_with(':')) return std::nullopt;
  const auto found = resources().find(name.substr(1));
  return found == resources().end() ? std::nullopt : std::optional(found->second);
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

std::string nameOfFile(const Path& path) {
  const Path name = unpackedName(path);
  return validUtf8((extensionOfFile(path).empty() ? name : name.stem()).string());
}

std::string extensionOfFile(const Path& path) {
  // The end of "blocks-5.0" is no extension.
  const std::string extension = unpackedName(path).extension().string();
  return extension.size() > 1 && isLetter(extension[1]) ? upperCased(extension.substr(1)) : "";
}

bool isDocumentation(const Path& path) {
  const std::string name = upperCased(nameOfFile(path));
  return name.starts_with("README") || isAmong(name, "LICENSE LICENCE COPYING NOTES MAKEFILE SNAKEFILE") ||
         isAmong(extensionOfFile(path), "MD RST LOG SH PY PL");
}

}  // namespace logodds
