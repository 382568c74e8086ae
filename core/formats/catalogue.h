#pragma once

#include <cstdint>

#include "core/base/message.h"
#include "core/io/files.h"

namespace logodds {

/// The folder below dataFolder() whose files NAME.mat work by name.
inline constexpr const char* kDownloadedMatrices = "matrices";

enum class DataKind { Alignments, Library, Matrices };

struct RemoteFile {
  std::string address;
  Path path;             ///< below dataFolder()
  std::string checksum;  ///< as checksumOfBytes() gives it; empty if unknown

  [[nodiscard]] bool isDownloaded() const;
};

/// Public data that the window can download.
struct DataSet {
  /// "astral40-2.06", "astral20-1.75", "pfam-29.0", "pfam-current", "blocks-5.0", "swissprot", "pfasum",
  /// "optima5"
  std::string id;
  Message title;  ///< "ASTRAL40 2.06"
  DataKind kind = DataKind::Library;
  Message description;
  uint64_t bytes = 0;
  bool sizeIsEstimated = true;
  std::string credit;
  std::string citation;
  std::vector<RemoteFile> files;  ///< one, except for a series of matrices

  /// Where the first file is, or will be.
  [[nodiscard]] Path localPath() const { return dataFolder() / files.front().path; }
  [[nodiscard]] bool isDownloaded() const;
};

const std::vector<DataSet>& catalogue();
/// Null if there is none of that id.
const DataSet* findDataSet(std::string_view id);

}  // namespace logodds
