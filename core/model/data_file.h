#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace logodds {

/// A file or folder, and what it held when it was used.
struct DataFile {
  std::filesystem::path path;  ///< absolute, or built in (":example/NAME"); relative to a study once saved
  std::string checksum;

  bool operator==(const DataFile&) const = default;
};

/// The alignments that a matrix was counted from. It must not be judged on them.
struct TrainingData {
  std::vector<DataFile> files;
  std::vector<std::string> leftOut;  ///< names of families that did not count

  bool operator==(const TrainingData&) const = default;
};

}  // namespace logodds
