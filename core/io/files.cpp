#include "core/io/files.h"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstring>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fstream>
#include <functional>
#include <mutex>
#include <random>
#include <set>
#include <utility>
#include <vector>
#include <xxhash.h>

#include "core/base/error.h"
#include "core/base/large_vector.h"
#include "core/base/parallel.h"
#include "core/io/input_guard.h"

namespace logodds {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kPartPrefix = ".logodds-", kPartExtension = ".part";

/// False if reading fails.
bool forEachChunk(std::FILE* file, const std::function<void(std::string_view)>& take) {
  LargeVector<char> buffer(1 << 16);
  while (!std::feof(file) && !std::ferror(file))
    take({buffer.data(), std::fread(buffer.data(), 1, buffer.size(), file)});
  return !std::ferror(file);
}

void forEachChunk(const Path& path, const std::function<void(std::string_view)>& take) {
  const OpenFile file = openFile(path, "rb");
  if (!file || !forEachChunk(file.get(), take))
    throw Error(path.string(), 0, Message::tr("cannot be read (%1)").with(std::strerror(errno)));
}

/// A part has its name for a moment, so an old one has no writer, on this machine or another.
void removeOldParts(const Path& folder) {
  std::error_code failure;
  for (const auto& entry : fs::directory_iterator(folder, failure)) {
    const std::string name = entry.path().filename().string();
    if (!name.starts_with(kPartPrefix) || !name.ends_with(kPartExtension)) continue;
    const auto written = entry.last_write_time(failure);
    if (!failure && written < fs::file_time_type::clock::now() - std::chrono::minutes(10))
      fs::remove(entry.path(), failure);
  }
}

std::string hexadecimal(XXH128_hash_t hash) {
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

std::string checksumOfFile(const Path& path) {
  const std::unique_ptr<XXH3_state_t, XXH_errorcode (*)(XXH3_state_t*)> state(XXH3_createState(),
                                                                              XXH3_freeState);
  XXH3_128bits_reset(state.get());
  forEachChunk(path,
               [&](std::string_view chunk) { XXH3_128bits_update(state.get(), chunk.data(), chunk.size()); });
  return hexadecimal(XXH3_128bits_digest(state.get()));
}

}  // namespace

Path partFileIn(const Path& folder) {
  static std::mutex mutex;
  static std::set<Path> tidied;  // once each, as a folder of results has thousands of files
  if (const std::lock_guard lock(mutex); tidied.insert(folder).second) removeOldParts(folder);
  std::random_device random;
  return folder / fmt::format("{}{:08x}{:08x}{}", kPartPrefix, random(), random(), kPartExtension);
}

AtomicFile::AtomicFile(Path target, Role role) : name_(std::move(target)), target_(fs::absolute(name_)) {
  if (role != Role::Cache) pending_ = std::make_unique<PendingOutput>(name_);
  if (role == Role::Output) requireReplaceable(name_);
  std::error_code ignored;
  const fs::file_status status = fs::status(name_, ignored);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    file_ = create(name_, "wb");
    return;
  }
  if (fs::exists(status)) {
    if (!std::fstream(name_)) fail();  // renaming would not mind that it is read-only
    target_ = fs::canonical(name_);    // replace the file, not a link to it
  }
  // The bytes wait in a file without a name, which the system frees however the program ends. It is beside
  // the target, as the folder for temporary files may be small.
  const Path waiting = partFileIn(target_.parent_path());
  file_ = create(waiting, "w+bx");
  fs::remove(waiting, ignored);
  part_ = partFileIn(target_.parent_path());
}

AtomicFile::~AtomicFile() {
  std::error_code ignored;
  fs::remove(part_, ignored);
}

OpenFile AtomicFile::create(const Path& file, const char* mode) const {
  OpenFile stream = openFile(file, mode);
  if (!stream) fail();
  return stream;
}

void AtomicFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail();
}

void AtomicFile::commit() {
  finishPart(true);
  replaceTarget();
}

void AtomicFile::commitUnsynced() {
  finishPart(false);
  replaceTarget();
}

void AtomicFile::finishPart(bool waitsForDisk) {
  if (!part_.empty()) {
    const OpenFile waiting = std::exchange(file_, create(part_, "wbx"));
    std::error_code missing;
    if (const fs::file_status old = fs::status(target_, missing); !missing)
      fs::permissions(part_, old.permissions(), missing);
    if (std::fseek(waiting.get(), 0, SEEK_SET) != 0 ||
        !forEachChunk(waiting.get(), [this](std::string_view chunk) { write(chunk); }))
      fail();
    if (waitsForDisk && !syncToDisk(file_.get())) fail();
  }
  // A network file system may report a failed write only on closing.
  if (std::fclose(file_.release()) != 0) fail();
}

void AtomicFile::replaceTarget() {
  std::error_code failure;
  if (!part_.empty()) fs::rename(part_, target_, failure);
  if (failure) throw Error(name_.string(), 0, Message::tr("cannot be written (%1)").with(failure.message()));
  pending_.reset();
}

void AtomicFile::fail() const {
  throw Error(name_.string(), 0, Message::tr("cannot be written (%1)").with(std::strerror(errno)));
}

void writeFile(const Path& target, std::string_view bytes) {
  AtomicFile file(target);
  file.write(bytes);
  file.commit();
}

std::string readFile(const Path& path) {
  std::string bytes;
  forEachChunk(path, [&](std::string_view chunk) { bytes += chunk; });
  return bytes;
}

std::string versionOf(const Path& file) {
  std::error_code ignored;
  return fs::is_regular_file(file, ignored) ? checksumOfPath(file) : std::string();
}

bool updateFile(const Path& file, std::string_view version, std::string_view bytes) {
  AtomicFile updated(file, AtomicFile::Role::Update);
  updated.write(bytes);
  updated.finishPart(true);
  if (versionOf(file) != version) return false;  // last, as waiting for the disk takes a while
  updated.replaceTarget();
  return true;
}

Path resolvedPath(const Path& path) {
  Path absolute = fs::absolute(path.empty() ? "." : path);
  if (!absolute.has_filename()) absolute = absolute.parent_path();
  std::error_code failure;
  const Path folder = fs::weakly_canonical(absolute.parent_path(), failure);
  return (failure ? absolute : folder / absolute.filename()).lexically_normal();
}

void sortPaths(std::span<Path> paths) {
  const auto rankOf = [](Path::value_type letter) {
    if (letter == Path::preferred_separator) letter = '/';
    return letter == '/' ? 0U : static_cast<std::make_unsigned_t<Path::value_type>>(letter);
  };
  std::ranges::sort(paths, [&](const Path& left, const Path& right) {
    return std::ranges::lexicographical_compare(left.native(), right.native(), {}, rankOf, rankOf);
  });
}

void makeFolder(const Path& folder) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure) throw Error(folder.string(), 0, Message::tr("cannot be written (%1)").with(failure.message()));
}

std::string checksumOfBytes(std::string_view bytes) {
  return hexadecimal(XXH3_128bits(bytes.data(), bytes.size()));
}

std::string checksumOfPath(const Path& path) {
  if (std::error_code ignored; fs::is_directory(path, ignored)) {
    std::vector<Path> files;
    for (const auto& entry : fs::recursive_directory_iterator(path))
      if (entry.is_regular_file()) files.push_back(entry.path());
    sortPaths(files);
    std::vector<std::string> listing(files.size());
    Progress unwatched;
    parallelFor(files.size(), unwatched, [&](size_t index) {
      const Path& file = files[index];
      listing[index] =
          fmt::format("{} {}\n", checksumOfFile(file), file.lexically_relative(path).generic_string());
    });
    return checksumOfBytes(fmt::to_string(fmt::join(listing, "")));
  }
  if (std::error_code ignored; fs::is_other(path, ignored))
    throw Error(
        path.string(), 0,
        Message::tr(
            "is a pipe or a device, and a study needs data that it can read again; save it to a file"));
  return checksumOfFile(path);
}

Path dataFolder() {
  if (const char* folder = std::getenv("XDG_DATA_HOME"); folder && *folder) return Path(folder) / "logodds";
  if (const char* folder = std::getenv("LOCALAPPDATA")) return Path(folder) / "logodds";
  const char* home = std::getenv("HOME");
  return Path(home ? home : ".") / ".local/share/logodds";
}

}  // namespace logodds
