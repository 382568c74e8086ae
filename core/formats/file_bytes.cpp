#include "core/formats/file_bytes.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include "core/base/error.h"
#include "core/base/input_guard.h"

namespace logodds {
namespace {

constexpr std::array<Bytef, 2> kGzipMark{0x1F, 0x8B};
constexpr int kGzipWindowBits = 16 + MAX_WBITS;
constexpr size_t kPackedChunkBytes = size_t{1} << 15;

}  // namespace

FileBytes::FileBytes(const Path& path, std::string name)
    : name_(std::move(name)), file_(nullptr, std::fclose) {
  noteOpening(path);
  file_.reset(std::fopen(path.c_str(), "rbe"));
  if (!file_) throw Error(name_, 0, Message::tr("cannot be read (%1)").with(std::strerror(errno)));
  hasInput();
  isPacked_ = std::ranges::equal(input_, kGzipMark);
  if (isPacked_ && inflateInit2(&stream_, kGzipWindowBits) != Z_OK) throw std::bad_alloc();
}

size_t FileBytes::read(char* into, size_t room) {
  if (!isPacked_) {
    const size_t peeked = std::exchange(stream_.avail_in, 0);
    std::copy_n(input_.data(), peeked, into);
    return peeked + fetch(into + peeked, room - peeked);
  }
  stream_.next_out = reinterpret_cast<Bytef*>(into);
  stream_.avail_out = room;
  while (stream_.avail_out > 0 && hasInput()) unpack();
  if (stream_.avail_out > 0 && !isBetweenMembers_)
    throw Error(name_, 0, Message::tr("the gzip file is cut off; download or copy it again"));
  return room - stream_.avail_out;
}

size_t FileBytes::fetch(void* into, size_t room) {
  const size_t size = std::fread(into, 1, room, file_.get());
  if (std::ferror(file_.get()))
    throw Error(name_, 0, Message::tr("cannot be read (%1)").with(std::strerror(errno)));
  fetched_ += size;
  return size;
}

bool FileBytes::hasInput() {
  if (stream_.avail_in > 0) return true;
  input_.resize(isPacked_ ? kPackedChunkBytes : kGzipMark.size());
  stream_.next_in = input_.data();
  stream_.avail_in = fetch(input_.data(), input_.size());
  return stream_.avail_in > 0;
}

void FileBytes::unpack() {
  if (isBetweenMembers_ && *stream_.next_in == 0) {  // padding to a whole block
    ++stream_.next_in;
    --stream_.avail_in;
    return;
  }
  if (isBetweenMembers_ && *stream_.next_in != kGzipMark[0])
    throw Error(name_, 0,
                Message::tr("something that is not gzipped follows the gzip data; \"gzip -dcf\" unpacks the "
                            "file and keeps both parts"));
  if (isBetweenMembers_) inflateReset(&stream_);
  const int status = inflate(&stream_, Z_NO_FLUSH);
  isBetweenMembers_ = status == Z_STREAM_END;
  if (status != Z_OK && !isBetweenMembers_)
    throw Error(name_, 0, Message::tr("the gzip file is damaged; download or copy it again"));
}

}  // namespace logodds
