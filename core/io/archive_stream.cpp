#include <archive.h>
#include <archive_entry.h>
#include <array>
#include <clocale>

#include "core/io/byte_stream.h"
#include "core/io/text.h"

namespace logodds {
namespace {

/// Undoes one packing only, so that each layer's expansion is counted. Compressed data is its one member.
class LibarchiveStream : public ArchiveStream {
 public:
  LibarchiveStream(ByteStream& packed, Packing packing, std::string name)
      : packed_(packed), packing_(packing), name_(std::move(name)) {
    if (!archive_) throw std::bad_alloc();
    archive* const reader = archive_.get();
    if (packing == Packing::Tar) {
      archive_read_support_format_tar(reader);
      archive_read_set_options(reader, "tar:read_concatenated_archives");
    } else if (packing == Packing::Zip && packed.seek(0, SEEK_SET) == 0) {
      archive_read_support_format_zip_seekable(reader);
      archive_read_set_seek_callback(reader, seekPacked);
    } else if (packing == Packing::Zip) {
      archive_read_support_format_zip_streamable(reader);
    } else {
      if (packing == Packing::Bzip2) archive_read_support_filter_bzip2(reader);
      if (packing == Packing::Xz) archive_read_support_filter_xz(reader);
      if (packing == Packing::Zstd) archive_read_support_filter_zstd(reader);
      archive_read_support_format_raw(reader);
      archive_read_support_format_empty(reader);
    }
    if (archive_read_open(reader, this, nullptr, readPacked, nullptr) != ARCHIVE_OK) fail();
    if (isCompression() && archive_filter_code(reader, 0) == ARCHIVE_FILTER_NONE) fail();
  }

  std::optional<Member> nextMember() override {
    for (drain(); readHeader(); drain()) {
      isInMember_ = true;
      if (archive_entry_is_encrypted(entry_))
        throw Error(name_, 0, Message::tr("the archive has a password; unpack it first"));
      if (archive_entry_filetype(entry_) == AE_IFDIR) continue;
      const char* path = archive_entry_pathname(entry_);
      return Member{path && *path ? validUtf8(path) : "unnamed",
                    archive_entry_hardlink(entry_) || archive_entry_filetype(entry_) == AE_IFLNK};
    }
    // libarchive takes a tar that is cut between two files for a whole one, which ends in empty blocks.
    if (packing_ == Packing::Tar &&
        archive_read_header_position(archive_.get()) == archive_filter_bytes(archive_.get(), 0))
      fail();
    packed_.drain();
    return std::nullopt;
  }

 private:
  [[nodiscard]] bool isCompression() const { return packing_ != Packing::Tar && packing_ != Packing::Zip; }

  bool readHeader() {
    // Names are converted to the locale's characters, which in the commands would be ASCII.
    static const locale_t kUtf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const locale_t usual = uselocale(kUtf8);
    const int status = archive_read_next_header(archive_.get(), &entry_);
    uselocale(usual);
    if (failure_ || (status != ARCHIVE_OK && status != ARCHIVE_WARN && status != ARCHIVE_EOF)) fail();
    return status != ARCHIVE_EOF;
  }

  size_t produce(char* into, size_t room) override {
    if (!isInMember_) return 0;
    const la_ssize_t size = archive_read_data(archive_.get(), into, room);
    if (size < 0) fail();
    isInMember_ = size > 0;
    if (size == 0 && isCompression() &&
        (archive_filter_bytes(archive_.get(), -1) < fetched_ || !packed_.peek().empty()))
      throw Error(name_, 0, Message::tr("something else follows the compressed data"));
    return size;
  }

  static la_ssize_t readPacked(archive* /*reader*/, void* self, const void** bytes) {
    auto& stream = *static_cast<LibarchiveStream*>(self);
    *bytes = stream.input_.data();
    try {
      const auto size =
          static_cast<la_ssize_t>(stream.packed_.read(stream.input_.data(), stream.input_.size()));
      stream.fetched_ += size;
      return size;
    } catch (...) {  // it must not pass through C
      stream.failure_ = std::current_exception();
      return ARCHIVE_FATAL;
    }
  }

  static la_int64_t seekPacked(archive* /*reader*/, void* self, la_int64_t offset, int whence) {
    const int64_t place = static_cast<LibarchiveStream*>(self)->packed_.seek(offset, whence);
    return place < 0 ? ARCHIVE_FATAL : place;
  }

  [[noreturn]] void fail() const {
    if (failure_) std::rethrow_exception(failure_);
    throw Error(name_, 0, Message::tr("the archive is cut off or damaged; download or copy it again"));
  }

  ByteStream& packed_;
  Packing packing_;
  std::string name_;
  std::array<char, 1 << 15> input_;
  la_int64_t fetched_ = 0;
  std::exception_ptr failure_;
  std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
  archive_entry* entry_ = nullptr;
  bool isInMember_ = false;
};

}  // namespace

std::unique_ptr<ArchiveStream> membersOf(ByteStream& packed, Packing packing, const std::string& name) {
  return std::make_unique<LibarchiveStream>(packed, packing, name);
}

std::unique_ptr<ByteStream> decompressed(ByteStream& packed, Packing packing, const std::string& name) {
  auto stream = membersOf(packed, packing, name);
  stream->nextMember();
  return stream;
}

}  // namespace logodds
