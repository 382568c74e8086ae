#pragma once

#include <array>
#include <vector>

#include "core/base/progress.h"
#include "core/io/byte_stream.h"
#include "core/io/files.h"

namespace logodds {

/// The text of a file or pipe, or of each file in it if it is an archive: unpacked, and in UTF-8 if it was
/// UTF-16. As it reads, it checks `progress` and advances it by the bytes as stored.
class FileBytes {
 public:
  /// Errors call the file `name`.
  FileBytes(const Path& path, std::string name, Progress& progress);
  /// Bytes in memory, which are copied.
  FileBytes(std::string name, std::string_view bytes, Progress& progress);
  FileBytes(const FileBytes&) = delete;
  FileBytes& operator=(const FileBytes&) = delete;

  /// Moves to the first file, and then to each next one in the order stored, passing over hidden ones.
  bool nextFile();
  /// Fills all of `room` unless that file ends. Throws ForeignFile for a link or an office document.
  size_t read(char* into, size_t room);
  /// That file's path in the archive; empty if there is no archive.
  [[nodiscard]] const Path& member() const { return layers_.back().member; }
  /// As in "families.zip/kinases/seed.fa".
  [[nodiscard]] std::string name() const;

 private:
  struct Layer {
    std::unique_ptr<ByteStream> bytes;
    ArchiveStream* archive = nullptr;  ///< the same, if it is one
    Path member;
  };
  static constexpr size_t kMostLayers = 6;

  void push(std::unique_ptr<ByteStream> bytes, ArchiveStream* archive = nullptr);
  void count(size_t layer, size_t bytes);
  bool unwrap();
  bool enterNextMember();

  std::string name_;
  Progress& progress_;
  size_t storedSize_ = SIZE_MAX;
  std::vector<Layer> layers_;
  std::array<size_t, kMostLayers> totals_{};
  bool hasStarted_ = false;
  Message refusal_;
};

}  // namespace logodds
