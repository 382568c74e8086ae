#include "core/io/file_bytes.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <sstream>
#include <utility>

#include "core/io/input_guard.h"
#include "core/io/limits.h"
#include "core/io/line_reader.h"
#include "core/io/text.h"

namespace logodds {
namespace {

using namespace std::string_view_literals;

class StoredBytes : public ByteStream {
 public:
  StoredBytes(const Path& path, std::string name) : name_(std::move(name)) {
    noteOpening(path);
    bytes_ = std::make_unique<std::ifstream>(path, std::ios::binary);
    if (!*bytes_) fail();
  }
  explicit StoredBytes(std::string_view bytes)
      : bytes_(std::make_unique<std::istringstream>(std::string(bytes))) {}

  int64_t seek(int64_t offset, int whence) override {
    const auto from = whence == SEEK_SET ? std::ios::beg : whence == SEEK_CUR ? std::ios::cur : std::ios::end;
    const int64_t place = bytes_->rdbuf()->pubseekoff(offset, from, std::ios::in);
    if (place < 0) return -1;
    bytes_->clear();
    peeked_.clear();
    return place;
  }

 private:
  size_t produce(char* into, size_t room) override {
    if (bytes_->read(into, static_cast<std::streamsize>(room)).bad()) fail();
    return bytes_->gcount();
  }

  [[noreturn]] void fail() const {
    throw Error(name_, 0, Message::tr("cannot be read (%1)").with(std::strerror(errno)));
  }

  std::string name_;
  std::unique_ptr<std::istream> bytes_;
};

std::optional<Packing> packingOf(std::string_view start) {
  const auto has = [&](size_t at, std::string_view mark) {
    return start.size() >= at && start.substr(at).starts_with(mark);
  };
  if (has(0, "\x1F\x8B")) return Packing::Gzip;
  if (has(0, "BZh") && (has(4, "1AY&SY") || has(4, "\x17rE8P"))) return Packing::Bzip2;
  if (has(0, "\xFD\x37zXZ")) return Packing::Xz;
  if (has(0, "\x28\xB5\x2F\xFD") || has(1, "\x2A\x4D\x18")) return Packing::Zstd;
  if (has(0, "PK\3\4") || has(0, "PK\5\6")) return Packing::Zip;
  if (has(257, "ustar") && contains(start, "\0"sv)) return Packing::Tar;
  return std::nullopt;
}

/// Workbooks and word processors' files are zip archives that start with one of these.
bool isPartOfDocument(const Path& member) {
  const std::string path = member.generic_string();
  return path == "[Content_Types].xml" || path == "mimetype" || path.starts_with("_rels/") ||
         path.starts_with("docProps/") || (path.starts_with("xl/") && contains(path, ".xml")) ||
         (path.starts_with("word/") && contains(path, ".xml"));
}

bool isHiddenMember(const Path& member) {
  return std::ranges::any_of(member, [](const Path& part) { return part.string().starts_with('.'); });
}

/// Without the "/", "./" or "../" before it.
Path tidiedMember(const Path& path) {
  Path tidy;
  for (const Path& part : path.relative_path())
    if (part != "." && part != "..") tidy /= part;
  return tidy.empty() ? "unnamed" : tidy;
}

}  // namespace

FileBytes::FileBytes(const Path& path, std::string name, Progress& progress)
    : name_(std::move(name)), progress_(progress) {
  if (const auto resource = resourceAt(path))
    push(std::make_unique<StoredBytes>(*resource));
  else
    push(std::make_unique<StoredBytes>(path, name_));
  if (const double size = storedSize(path); size > 0) storedSize_ = static_cast<size_t>(size);
}

FileBytes::FileBytes(std::string name, std::string_view bytes, Progress& progress)
    : name_(std::move(name)), progress_(progress), storedSize_(bytes.size()) {
  push(std::make_unique<StoredBytes>(bytes));
}

std::string FileBytes::name() const {
  return member().empty() ? name_ : name_ + '/' + member().string();
}

bool FileBytes::nextFile() {
  if (std::exchange(hasStarted_, true) && !enterNextMember()) return false;
  while (refusal_.empty() && unwrap())
    if (layers_.back().archive && !enterNextMember()) return false;
  return true;
}

size_t FileBytes::read(char* into, size_t room) {
  if (!refusal_.empty()) throw ForeignFile(name(), 0, refusal_);
  return layers_.back().bytes->read(into, room);
}

void FileBytes::push(std::unique_ptr<ByteStream> bytes, ArchiveStream* archive) {
  if (layers_.size() == kMostLayers)
    throw Error(name(), 0, Message::tr("it is packed too many times over; unpack it first"));
  bytes->count = [this, layer = layers_.size()](size_t size) { count(layer, size); };
  layers_.push_back({std::move(bytes), archive, layers_.empty() ? Path() : member()});
}

void FileBytes::count(size_t layer, size_t bytes) {
  progress_.check();
  if (layer == 0) {
    bytes = std::min(bytes, storedSize_ - totals_[0]);  // parts of a zip are read twice
    progress_.advance(static_cast<double>(bytes));
  }
  totals_[layer] += bytes;
  if (totals_[layer] > std::max(kFreeExpansionBytes, kLargestExpansion * totals_[0]))
    throw Error(name_, 0,
                Message::tr("the file expands more than %1 times, as real data does not; if it is sound, "
                            "unpack it first")
                    .with(kLargestExpansion));
}

/// Adds the layer that the bytes in hand call for, if any.
bool FileBytes::unwrap() {
  ByteStream& bytes = *layers_.back().bytes;
  const std::string_view start = bytes.peek();
  const std::optional<Packing> packing = packingOf(start);
  if (packing == Packing::Zip || packing == Packing::Tar) {
    std::unique_ptr<ArchiveStream> archive = membersOf(bytes, *packing, name());
    ArchiveStream* const members = archive.get();
    push(std::move(archive), members);
  } else if (packing) {
    push(packing == Packing::Gzip ? gunzipped(bytes, name()) : decompressed(bytes, *packing, name()));
  } else if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
    push(fromUtf16(bytes, name()));
  } else {
    return false;
  }
  return true;
}

bool FileBytes::enterNextMember() {
  refusal_ = {};
  for (; layers_.size() > 1; layers_.pop_back()) {
    Layer& layer = layers_.back();
    if (!layer.archive) continue;
    while (const auto member = layer.archive->nextMember()) {
      const Path path = tidiedMember(member->path);
      if (isPartOfDocument(path)) {
        layers_.pop_back();
        refusal_ = officeFileRefusal();
        return true;
      }
      if (isHiddenMember(path)) continue;
      layer.member = layers_[layers_.size() - 2].member / path;
      if (member->isLink)
        refusal_ = Message::tr("this is only a link; pack the file itself, or unpack the archive");
      return true;
    }
  }
  return false;
}

}  // namespace logodds
