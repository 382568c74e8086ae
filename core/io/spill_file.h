#pragma once

#include <mutex>
#include <span>
#include <vector>

#include "core/base/large_vector.h"
#include "core/io/system.h"

namespace logodds {

/// Arrays of plain values that a computation puts aside: in memory as far as a budget goes, and beyond it in
/// a temporary file. Thread-safe. A full disk is an Error.
class SpillFile {
 public:
  template <class T>
  struct Array {
    uint64_t offset = 0;
    size_t size = 0;

    [[nodiscard]] Array part(size_t first, size_t count) const { return {offset + first * sizeof(T), count}; }
  };

  explicit SpillFile(size_t memoryBytes);
  ~SpillFile();

  template <class T>
  Array<T> add(std::span<const T> values) {
    return {addBytes(std::as_bytes(values)), values.size()};
  }
  template <class T>
  void read(Array<T> array, T* into) const {
    readBytes(array.offset, std::as_writable_bytes(std::span(into, array.size)));
  }
  template <class T>
  [[nodiscard]] std::vector<T> read(Array<T> array) const {
    std::vector<T> values(array.size);
    read(array, values.data());
    return values;
  }

 private:
  uint64_t addBytes(std::span<const std::byte> bytes);
  void readBytes(uint64_t offset, std::span<std::byte> bytes) const;

  LargeVector<std::byte> memory_;  ///< offsets beyond it are in the file
  size_t inMemory_ = 0;
  uint64_t inFile_ = 0;
  OpenFile file_{nullptr, std::fclose};
  mutable std::mutex mutex_;
};

/// A list of values for each of some numbers, in a SpillFile. Threads may add to different lists at once.
template <class T>
class SpilledLists {
 public:
  SpilledLists(size_t count, size_t memoryBytes) : file_(memoryBytes), pieces_(count) {}

  void add(size_t list, std::span<const T> values) { pieces_[list].push_back(file_.add(values)); }
  [[nodiscard]] std::vector<T> read(size_t list) const {
    std::vector<T> values;
    for (const SpillFile::Array<T>& piece : pieces_[list]) {
      values.resize(values.size() + piece.size);
      file_.read(piece, values.data() + values.size() - piece.size);
    }
    return values;
  }

 private:
  SpillFile file_;
  std::vector<std::vector<SpillFile::Array<T>>> pieces_;
};

}  // namespace logodds
