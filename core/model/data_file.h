#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace logodds {

/// A file or folder, and what it held when it was used.
struct DataFile {
  std::filesystem::path path;  ///< absolute, or built in (":example/NAME"); relative to a study once saved
  std::string checksum;

  bool operator==(const DataFile&) const = default;
};

/// A labelled library that a matrix was tuned on.
struct TrainingLibrary {
  DataFile sequences;
  std::optional<DataFile> labels;
  std::vector<std::string> leftOut;  ///< names of superfamilies that had no part in it

  bool operator==(const TrainingLibrary&) const = default;
};

/// The alignments that a matrix was counted from, and the libraries that it was tuned on. It must not be
/// judged on them.
struct TrainingData {
  std::vector<DataFile> files;
  std::vector<std::string> leftOut;  ///< names of families that did not count
  std::vector<TrainingLibrary> libraries;

  bool operator==(const TrainingData&) const = default;
};

}  // namespace logodds
