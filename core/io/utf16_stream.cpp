#include <utf8.h>

#include "core/io/byte_stream.h"

namespace logodds {
namespace {

class Utf16Stream : public ByteStream {
 public:
  Utf16Stream(ByteStream& wide, std::string name)
      : wide_(wide), name_(std::move(name)), highByte_(wide.peek().starts_with('\xFE') ? 0 : 1) {}

 private:
  size_t produce(char* into, size_t room) override {
    if (text_.empty()) convertMore();
    const size_t size = text_.copy(into, room);
    text_.erase(0, size);
    return size;
  }

  void convertMore() {
    std::u16string units;
    readUnits(units, 1 << 14);
    if (!units.empty() && (units.back() & 0xFC00) == 0xD800) readUnits(units, 1);  // half a pair
    try {
      text_ = utf8::utf16to8(units);
    } catch (const utf8::exception&) {
      fail();
    }
  }

  void readUnits(std::u16string& units, size_t most) {
    std::string bytes(2 * most, 0);
    const size_t size = wide_.read(bytes.data(), bytes.size());
    if (size % 2 != 0) fail();
    for (size_t at = 0; at < size; at += 2)
      units +=
          static_cast<char16_t>(uint8_t(bytes[at + highByte_]) << 8 | uint8_t(bytes[at + 1 - highByte_]));
  }

  [[noreturn]] void fail() const {
    throw Error(name_, 0, Message::tr("the UTF-16 text is damaged or cut off"));
  }

  ByteStream& wide_;
  std::string name_;
  size_t highByte_;
  std::string text_;
};

}  // namespace

std::unique_ptr<ByteStream> fromUtf16(ByteStream& wide, const std::string& name) {
  return std::make_unique<Utf16Stream>(wide, name);
}

}  // namespace logodds
