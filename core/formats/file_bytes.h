#pragma once

#include <memory>
#include <vector>
#include <zlib.h>

#include "core/base/files.h"

namespace logodds {

/// The bytes of a file or pipe, unpacked if they are gzip. zlib's gzread() would do, but for ignoring in
/// silence whatever follows the gzip data.
class FileBytes {
 public:
  /// Errors call the file `name`.
  FileBytes(const Path& path, std::string name);
  ~FileBytes() { inflateEnd(&stream_); }

  /// Fills all of `room` unless the file ends.
  size_t read(char* into, size_t room);
  /// How much of the file as stored has been used.
  [[nodiscard]] size_t storedBytes() const { return fetched_ - stream_.avail_in; }

 private:
  size_t fetch(void* into, size_t room);
  bool hasInput();
  void unpack();

  std::string name_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  size_t fetched_ = 0;
  bool isPacked_ = false;
  bool isBetweenMembers_ = false;
  std::vector<Bytef> input_;
  z_stream stream_{};
};

}  // namespace logodds
