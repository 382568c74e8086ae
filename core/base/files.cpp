#include "core/base/files.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstring>
#include <fmt/format.h>
#include <functional>
#include <memory>
#include <random>
#include <unistd.h>
#include <utility>
#include <vector>
#include <xxhash.h>

#include "core/base/error.h"

namespace logodds {
namespace {

namespace fs = std::filesystem;

void forEachChunk(const Path& path, const std::function<void(std::string_view)>& take) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rbe"), std::fclose);
  std::vector<char> buffer(1 << 16);
  while (file && !std::feof(file.get()) && !std::ferror(file.get()))
    take({buffer.data(), std::fread(buffer.data(), 1, buffer.size(), file.get())});
  if (!file || std::ferror(file.get()))
    throw Error(path.string(), 0, Message::tr("cannot be read (%1)").with(std::strerror(errno)));
}

std::string hexadecimal(XXH128_hash_t hash) {
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

}  // namespace

AtomicFile::AtomicFile(Path target) : name_(std::move(target)), target_(name_) {
  std::error_code ignored;
  const fs::file_status status = fs::status(name_, ignored);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    file_ = std::fopen(name_.c_str(), "wbe");
    if (!file_) fail();
    return;
  }
  if (fs::exists(status)) {
    if (access(name_.c_str(), W_OK) != 0) fail();
    target_ = fs::canonical(name_);  // replace the file, not a link to it
  }
  temporary_ =
      target_.parent_path() / fmt::format(".logodds-{}-{:08x}.part", getpid(), std::random_device()());
  file_ = std::fopen(temporary_.c_str(), "wbxe");
  if (!file_) fail();
  if (fs::exists(status)) fs::permissions(temporary_, status.permissions(), ignored);
}

AtomicFile::~AtomicFile() {
  if (file_) std::fclose(file_);
  if (!temporary_.empty()) std::remove(temporary_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail();
}

void AtomicFile::commit() {
  if (!temporary_.empty() && (std::fflush(file_) != 0 || fsync(fileno(file_)) != 0)) fail();
  commitUnsynced();
}

void AtomicFile::commitUnsynced() {
  // A network file system may report a failed write only on closing.
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail();
  if (!temporary_.empty() && std::rename(temporary_.c_str(), target_.c_str()) != 0) fail();
  temporary_.clear();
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

Path resolvedPath(const Path& path) {
  Path absolute = fs::absolute(path.empty() ? "." : path);
  if (!absolute.has_filename()) absolute = absolute.parent_path();
  std::error_code failure;
  const Path folder = fs::weakly_canonical(absolute.parent_path(), failure);
  return (failure ? absolute : folder / absolute.filename()).lexically_normal();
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
    std::ranges::sort(files);
    std::string listing;
    for (const Path& file : files)
      listing += fmt::format("{} {}\n", checksumOfPath(file), file.lexically_relative(path).string());
    return checksumOfBytes(listing);
  }
  const std::unique_ptr<XXH3_state_t, XXH_errorcode (*)(XXH3_state_t*)> state(XXH3_createState(),
                                                                              XXH3_freeState);
  XXH3_128bits_reset(state.get());
  forEachChunk(path,
               [&](std::string_view chunk) { XXH3_128bits_update(state.get(), chunk.data(), chunk.size()); });
  return hexadecimal(XXH3_128bits_digest(state.get()));
}

Path dataFolder() {
  if (const char* folder = std::getenv("XDG_DATA_HOME"); folder && *folder) return Path(folder) / "logodds";
  const char* home = std::getenv("HOME");
  return Path(home ? home : ".") / ".local/share/logodds";
}

}  // namespace logodds
