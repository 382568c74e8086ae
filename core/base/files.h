#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace logodds {

using Path = std::filesystem::path;

/// Writes beside the target and renames on commit(), so that a failure or a crash leaves an existing file
/// as it was and no half-written one. A device or pipe, which cannot be replaced, is written directly.
/// Failures throw an Error that names the file.
class AtomicFile {
 public:
  explicit AtomicFile(Path target);
  ~AtomicFile();
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  void write(std::string_view bytes);
  /// Waits until the bytes are on the disk.
  void commit();
  /// Does not wait, so a power cut may damage the file. For those that are checked and can be made again.
  void commitUnsynced();

 private:
  [[noreturn]] void fail() const;

  Path name_;
  Path target_;
  Path temporary_;
  std::FILE* file_ = nullptr;
};

void writeFile(const Path& target, std::string_view bytes);
/// The bytes as they are. Users' text files go through formats/, which also handles gzip and line ends.
std::string readFile(const Path& path);

/// Absolute, with links to folders followed, so that one relative path joins two such paths.
Path resolvedPath(const Path& path);

/// With the folders above it. Throws an Error that names it.
void makeFolder(const Path& folder);

/// XXH3-128 in hexadecimal.
std::string checksumOfBytes(std::string_view bytes);
/// Of a file's bytes, or of the names and bytes of all files below a folder.
std::string checksumOfPath(const Path& path);

/// Where downloads go, and where both programs look for them: $XDG_DATA_HOME/logodds.
Path dataFolder();

}  // namespace logodds
