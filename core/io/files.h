#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "core/io/system.h"

namespace logodds {

using Path = std::filesystem::path;

class PendingOutput;

/// A file that appears whole on commit(), or not at all: a failure or a kill leaves an existing file as it
/// was, and nothing beside it. A device or pipe, which cannot be replaced, is written directly. An input is
/// refused; see input_guard.h. Failures throw an Error that names the file.
class AtomicFile {
 public:
  enum class Role {
    Output,
    Update,  ///< of a file that was read, so it may be an input
    Cache,   ///< the program's own, which several threads may write alike
  };

  explicit AtomicFile(Path target, Role role = Role::Output);
  ~AtomicFile();
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  void write(std::string_view bytes);
  /// Waits until the bytes are on the disk.
  void commit();
  /// Does not wait, so a power cut may damage the file. For those that are checked and can be made again.
  void commitUnsynced();

 private:
  friend bool updateFile(const Path& file, std::string_view version, std::string_view bytes);

  [[nodiscard]] OpenFile create(const Path& file, const char* mode) const;
  void finishPart(bool waitsForDisk);
  void replaceTarget();
  [[noreturn]] void fail() const;

  Path name_;
  Path target_;
  Path part_;  ///< empty for a device or pipe
  std::unique_ptr<PendingOutput> pending_;
  OpenFile file_{nullptr, std::fclose};
};

void writeFile(const Path& target, std::string_view bytes);
/// The bytes as they are. Users' text files go through formats/, which also handles gzip and line ends.
std::string readFile(const Path& path);

/// The checksum of what a file holds now; empty if there is none.
std::string versionOf(const Path& file);
/// Rewrites a file that was read, and so may be an input. If it is no longer `version`, because something
/// else has written to it, this leaves it alone and returns false.
[[nodiscard]] bool updateFile(const Path& file, std::string_view version, std::string_view bytes);

/// A new, hidden name for a file that is about to be renamed. Those that kills left there are removed.
Path partFileIn(const Path& folder);

/// Absolute, with links to folders followed, so that one relative path joins two such paths.
Path resolvedPath(const Path& path);

/// In the order of std::sort, and several times as fast.
void sortPaths(std::span<Path> paths);

/// With the folders above it. Throws an Error that names it.
void makeFolder(const Path& folder);

/// XXH3-128 in hexadecimal.
std::string checksumOfBytes(std::string_view bytes);
/// Of a file's bytes, or of the names and bytes of all files below a folder. A pipe is refused.
std::string checksumOfPath(const Path& path);

/// Where downloads go, and where both programs look for them: $XDG_DATA_HOME/logodds.
Path dataFolder();

}  // namespace logodds
