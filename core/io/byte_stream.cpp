#include "core/io/byte_stream.h"

#include <array>

namespace logodds {

size_t ByteStream::read(char* into, size_t room) {
  size_t size = peeked_.copy(into, room);
  peeked_.erase(0, size);
  while (size < room) {
    const size_t more = produce(into + size, room - size);
    if (more == 0) break;
    count(more);
    size += more;
  }
  return size;
}

std::string_view ByteStream::peek() {
  std::array<char, 512> start;
  peeked_.assign(start.data(), read(start.data(), start.size()));
  return peeked_;
}

void ByteStream::drain() {
  std::array<char, 1 << 14> unused;
  while (read(unused.data(), unused.size()) > 0) continue;
}

}  // namespace logodds
