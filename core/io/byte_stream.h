#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "core/base/error.h"

// The layers between a file as stored and its text. Each reads from the one below, which must outlive it.
namespace logodds {

class ByteStream {
 public:
  virtual ~ByteStream() = default;

  /// Fills all of `room` unless the bytes end.
  size_t read(char* into, size_t room);
  /// The next few hundred bytes, which read() still gives.
  std::string_view peek();
  /// Reads to the end, where checksums are.
  void drain();
  /// As lseek() does; negative where that cannot be done.
  virtual int64_t seek(int64_t /*offset*/, int /*whence*/) { return -1; }

  /// Hears of all bytes as they are produced.
  std::function<void(size_t)> count;

 protected:
  /// At least one byte, unless they end.
  virtual size_t produce(char* into, size_t room) = 0;

  std::string peeked_;
};

/// Gives the bytes of one member at a time.
class ArchiveStream : public ByteStream {
 public:
  struct Member {
    std::string path;
    bool isLink = false;
  };

  /// Moves on to the next file, passing over folders.
  virtual std::optional<Member> nextMember() = 0;
};

enum class Packing { Gzip, Bzip2, Xz, Zstd, Zip, Tar };

/// Errors call the packed file `name`.
std::unique_ptr<ByteStream> gunzipped(ByteStream& packed, const std::string& name);
/// For bzip2, xz and zstd.
std::unique_ptr<ByteStream> decompressed(ByteStream& packed, Packing packing, const std::string& name);
/// For zip and tar.
std::unique_ptr<ArchiveStream> membersOf(ByteStream& packed, Packing packing, const std::string& name);
/// UTF-16 that starts with a byte order mark, as UTF-8.
std::unique_ptr<ByteStream> fromUtf16(ByteStream& wide, const std::string& name);

}  // namespace logodds
