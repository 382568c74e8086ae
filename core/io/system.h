#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>

// All that differs among operating systems and is not in the standard library.
namespace logodds {

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// As fopen(), for a name in any script.
OpenFile openFile(const std::filesystem::path& path, const char* mode);
/// For reading and writing by this user alone, and gone however the program ends. Null on failure.
OpenFile openTemporaryFile();
/// As fseek() from the start, also beyond 2 GB. False on failure.
bool seekTo(std::FILE* file, uint64_t offset);
/// Waits until all that was written is on the disk. False on failure.
bool syncToDisk(std::FILE* file);
bool isTerminal(std::FILE* file);
std::filesystem::path runningProgram();

/// Keeps other holders out, in this process and in others, until it or the process ends. Its file is there
/// only meanwhile. Where the file system has no locks, only this process is kept out.
class FileLock {
 public:
  explicit FileLock(std::filesystem::path file);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

  /// False if another holds it.
  [[nodiscard]] bool granted() const { return granted_; }

 private:
  struct SystemLock;

  std::filesystem::path file_;
  std::unique_ptr<SystemLock> lock_;
  bool granted_ = false;
};

}  // namespace logodds
