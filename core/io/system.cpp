#include "core/io/system.h"

#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/interprocess/sync/file_lock.hpp>
#include <boost/nowide/cstdio.hpp>
#include <cstdlib>
#include <mutex>
#include <set>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace logodds {
namespace {

// The system grants a lock to a whole process, and takes it away when any of its threads closes the file.
std::mutex lockedFilesMutex;
std::set<std::filesystem::path> lockedFiles;

}  // namespace

OpenFile openFile(const std::filesystem::path& path, const char* mode) {
  return {boost::nowide::fopen(path.string().c_str(), mode), std::fclose};
}

#ifdef _WIN32
OpenFile openTemporaryFile() {
  return {std::tmpfile(), std::fclose};
}

bool seekTo(std::FILE* file, uint64_t offset) {
  return _fseeki64(file, offset, SEEK_SET) == 0;
}

bool syncToDisk(std::FILE* file) {
  return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}
#else
OpenFile openTemporaryFile() {
  // /tmp comes last, as it is often in memory.
  const char* chosen = std::getenv("TMPDIR");
  const char* usual = access("/var/tmp", W_OK) == 0 ? "/var/tmp" : "/tmp";
  std::string name = std::string(chosen && *chosen ? chosen : usual) + "/logodds-XXXXXX";
  const int file = mkstemp(name.data());
  if (file >= 0) unlink(name.c_str());
  return {file >= 0 ? fdopen(file, "w+b") : nullptr, std::fclose};
}

bool seekTo(std::FILE* file, uint64_t offset) {
  return fseeko(file, static_cast<off_t>(offset), SEEK_SET) == 0;
}

bool syncToDisk(std::FILE* file) {
  return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}
#endif

bool isTerminal(std::FILE* file) {
  return isatty(fileno(file)) != 0;
}

std::filesystem::path runningProgram() {
  return boost::dll::program_location();
}

struct FileLock::SystemLock : boost::interprocess::file_lock {
  using file_lock::file_lock;
};

FileLock::FileLock(std::filesystem::path file) : file_(std::move(file)) {
  const std::lock_guard guard(lockedFilesMutex);
  if (lockedFiles.contains(file_)) return;
  try {
    openFile(file_, "ab");
    auto lock = std::make_unique<SystemLock>(file_.string().c_str());
    if (!lock->try_lock()) return;
    lock_ = std::move(lock);
  } catch (const boost::interprocess::interprocess_exception&) {
    // No locks here.
  }
  lockedFiles.insert(file_);
  granted_ = true;
}

FileLock::~FileLock() {
  if (!granted_) return;
  const std::lock_guard guard(lockedFilesMutex);
  std::error_code ignored;
  std::filesystem::remove(file_, ignored);
  lock_.reset();
  lockedFiles.erase(file_);
}

}  // namespace logodds
