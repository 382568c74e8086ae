#include "core/formats/incoming_file.h"

#include <cstring>
#include <fstream>

#include "core/formats/matrices/matrix_reader.h"
#include "core/formats/sequences/sequence_formats.h"

namespace logodds {
namespace {

Path hiddenPathFor(const Path& target) {
  makeFolder(target.parent_path());
  return partFileIn(target.parent_path());
}

}  // namespace

IncomingFile::IncomingFile(const DataSet& set, const RemoteFile& file)
    : set_(set), file_(file), hidden_(hiddenPathFor(dataFolder() / file.path)), writer_(hidden_) {}

IncomingFile::~IncomingFile() {
  std::error_code ignored;
  std::filesystem::remove(hidden_, ignored);
}

void IncomingFile::write(std::string_view bytes) {
  constexpr uint64_t kMostTimesExpected = 20;
  bytes_ += bytes.size();
  if (bytes_ > kMostTimesExpected * set_.bytes)
    throw Error(file_.address, 0, Message::tr("the server sends far more than this data should be"));
  writer_.write(bytes);
}

void IncomingFile::accept(bool endWasAnnounced, Progress& progress) {
  writer_.commit();
  if (file_.checksum.empty()) {
    if (!endWasAnnounced && file_.path.extension() != ".gz")
      throw Error(file_.address, 0,
                  Message::tr("the server did not state the file's length, so it may be cut off"));
    checkContent(progress);
  } else if (checksumOfPath(hidden_) != file_.checksum) {
    throw Error(file_.address, 0, Message::tr("what arrived is not the expected file: its checksum differs"));
  }
  const Path target = dataFolder() / file_.path;
  std::error_code failure;
  std::filesystem::rename(hidden_, target, failure);
  if (failure) throw Error(target.string(), 0, Message::tr("cannot be written (%1)").with(failure.message()));
}

void IncomingFile::checkContent(Progress& progress) const {
  Progress checking(progress, 0);
  LineReader lines(hidden_, checking, file_.address);
  if (set_.kind == DataKind::Matrices)
    readMatrix(lines);
  else
    sequenceFormatOf(lines);
  for (std::string_view line; lines.next(line);) continue;
}

void adoptSavedFile(const DataSet& set, RemoteFile file, const Path& saved, Progress& progress) {
  file.address = saved.string();  // for the messages
  IncomingFile incoming(set, file);
  std::ifstream bytes(saved, std::ios::binary);
  for (std::string chunk(1 << 16, 0); bytes; progress.check()) {
    bytes.read(chunk.data(), std::ssize(chunk));
    incoming.write({chunk.data(), static_cast<size_t>(bytes.gcount())});
  }
  if (!bytes.eof())
    throw Error(file.address, 0, Message::tr("cannot be read (%1)").with(std::strerror(errno)));
  incoming.accept(true, progress);
}

}  // namespace logodds
