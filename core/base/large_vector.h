#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace logodds {

template <class T>
struct LargeAllocator {
  using value_type = T;
  static constexpr std::align_val_t kAlignment{64};

  T* allocate(size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), kAlignment)); }
  void deallocate(T* memory, size_t /*count*/) { ::operator delete(memory, kAlignment); }
  void construct(T* /*place*/) {}
  bool operator==(const LargeAllocator&) const = default;
};

/// For tables of plain numbers, aligned for any vector instruction. New elements are not initialised, so the
/// threads that fill them share the cost of the first touch.
template <class T>
using LargeVector = std::vector<T, LargeAllocator<T>>;

/// Memory that one thread reuses from call to call.
class ScratchMemory {
 public:
  /// Not initialised, and valid until the next call.
  std::byte* reserve(size_t bytes) {
    if (bytes > bytes_.size()) {
      bytes_ = LargeVector<std::byte>();  // first, so that the old and the new are never both held
      bytes_.resize(bytes + bytes / 4);
    }
    return bytes_.data();
  }

 private:
  LargeVector<std::byte> bytes_;
};

}  // namespace logodds
