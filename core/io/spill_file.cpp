#include "core/io/spill_file.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>

#include "core/base/error.h"

namespace logodds {
namespace {

[[noreturn]] void failSpill() {
  throw Error(
      Message::tr("A temporary file for what does not fit in memory cannot be used (%1). Set TMPDIR to "
                  "a folder with enough room")
          .with(std::strerror(errno)));
}

}  // namespace

SpillFile::SpillFile(size_t memoryBytes) : memory_(memoryBytes) {}

SpillFile::~SpillFile() = default;

uint64_t SpillFile::addBytes(std::span<const std::byte> bytes) {
  const std::lock_guard lock(mutex_);
  if (inMemory_ + bytes.size() <= memory_.size()) {
    std::ranges::copy(bytes, memory_.data() + inMemory_);
    return std::exchange(inMemory_, inMemory_ + bytes.size());
  }
  if (!file_) {
    file_ = openTemporaryFile();
    if (!file_ || std::setvbuf(file_.get(), nullptr, _IONBF, 0) != 0) failSpill();
  }
  if (!seekTo(file_.get(), inFile_) || std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) < bytes.size())
    failSpill();
  return memory_.size() + std::exchange(inFile_, inFile_ + bytes.size());
}

void SpillFile::readBytes(uint64_t offset, std::span<std::byte> bytes) const {
  if (bytes.empty()) return;
  if (offset < memory_.size()) {
    std::copy_n(memory_.data() + offset, bytes.size(), bytes.data());
    return;
  }
  const std::lock_guard lock(mutex_);
  if (!seekTo(file_.get(), offset - memory_.size()) ||
      std::fread(bytes.data(), 1, bytes.size(), file_.get()) < bytes.size())
    failSpill();
}

}  // namespace logodds
