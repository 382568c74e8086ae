#pragma once

#include "core/base/progress.h"
#include "core/formats/catalogue.h"

namespace logodds {

/// A download on its way into the data folder. It has a hidden name until accept() has checked it, and is
/// removed if that never happens.
class IncomingFile {
 public:
  IncomingFile(const DataSet& set, const RemoteFile& file);
  ~IncomingFile();

  void write(std::string_view bytes);
  /// Checks the checksum if one is known, and else that the file starts as its kind should and can be read
  /// to its end. `endWasAnnounced` is false if only a closed connection told that the file was whole.
  void accept(bool endWasAnnounced, Progress& progress);

 private:
  void checkContent(Progress& progress) const;

  const DataSet& set_;
  const RemoteFile& file_;
  Path hidden_;
  AtomicFile writer_;
  uint64_t bytes_ = 0;
};

/// Checks a file that a browser saved as a download is checked, and copies it into the data folder.
void adoptSavedFile(const DataSet& set, RemoteFile file, const Path& saved, Progress& progress);

}  // namespace logodds
