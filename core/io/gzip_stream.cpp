#include <array>
#include <zlib.h>

#include "core/io/byte_stream.h"

namespace logodds {
namespace {

/// libarchive checks no gzip checksum, and both it and gzread() drop in silence what follows the gzip data.
class GzipStream : public ByteStream {
 public:
  GzipStream(ByteStream& packed, std::string name) : packed_(packed), name_(std::move(name)) {
    constexpr int kGzipWindowBits = 16 + MAX_WBITS;
    if (inflateInit2(&stream_, kGzipWindowBits) != Z_OK) throw std::bad_alloc();
  }
  ~GzipStream() override { inflateEnd(&stream_); }

 private:
  size_t produce(char* into, size_t room) override {
    stream_.next_out = reinterpret_cast<Bytef*>(into);
    stream_.avail_out = room;
    while (stream_.avail_out > 0 && hasInput()) unpack();
    if (stream_.avail_out > 0 && !isBetweenMembers_)
      throw Error(name_, 0, Message::tr("the gzip file is cut off; download or copy it again"));
    return room - stream_.avail_out;
  }

  bool hasInput() {
    if (stream_.avail_in > 0) return true;
    stream_.next_in = reinterpret_cast<Bytef*>(input_.data());
    stream_.avail_in = packed_.read(input_.data(), input_.size());
    return stream_.avail_in > 0;
  }

  void unpack() {
    if (isBetweenMembers_ && *stream_.next_in == 0) {  // padding to a whole block
      ++stream_.next_in;
      --stream_.avail_in;
      return;
    }
    if (isBetweenMembers_ && *stream_.next_in != 0x1F)
      throw Error(
          name_, 0,
          Message::tr("something that is not gzipped follows the gzip data; \"gzip -dcf\" unpacks the "
                      "file and keeps both parts"));
    if (isBetweenMembers_) inflateReset(&stream_);
    const int status = inflate(&stream_, Z_NO_FLUSH);
    isBetweenMembers_ = status == Z_STREAM_END;
    if (status != Z_OK && !isBetweenMembers_)
      throw Error(name_, 0, Message::tr("the gzip file is damaged; download or copy it again"));
  }

  ByteStream& packed_;
  std::string name_;
  bool isBetweenMembers_ = false;
  std::array<char, 1 << 15> input_;
  z_stream stream_{};
};

}  // namespace

std::unique_ptr<ByteStream> gunzipped(ByteStream& packed, const std::string& name) {
  return std::make_unique<GzipStream>(packed, name);
}

}  // namespace logodds
