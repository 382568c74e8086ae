#pragma once

#include "core/base/progress.h"
#include "core/study/document/study.h"

// A study's data files: recording them, and noticing when they are no longer what they were.
namespace logodds {

/// Records a file, a folder or a built-in ":example/NAME". Reads all of it, for the checksum.
DataFile dataFile(const Path& path);
/// A name for people: "ASTRAL40 2.06" for that download, else the file's name without its endings.
std::string nameOfData(const Path& path);

std::vector<Path> pathsOf(const AlignmentSource& source);
/// Alignments, libraries and their labels.
std::vector<DataFile> filesOf(const TrainingData& training);
/// Empty if there is no such file.
Path pathOf(const std::optional<DataFile>& file);

struct DataProblem {
  StudyPart part = StudyPart::Library;
  std::string name;  ///< of the item that the file belongs to
  Path path;
  bool missing = false;  ///< else changed

  [[nodiscard]] Message message() const;
  /// The same, and that the results are left out.
  [[nodiscard]] Message consequence() const;
  bool operator==(const DataProblem&) const = default;
};

/// Empty if the file is as recorded.
std::optional<DataProblem> problemWith(const DataFile& file);
/// The data files that are missing or have changed.
std::vector<DataProblem> checkData(const Study& study, Progress& progress);
/// Keeps outputs from replacing any of the data files, read or not.
void protectData(const Study& study);
/// Throws unless the file is as recorded. Whatever stores a result calls it after reading the file.
void requireUnchanged(const DataFile& file);
void requireUnchanged(const AlignmentSource& source);
/// Makes the study use `file` wherever it used `old`: a changed file as it is now, or a missing one found
/// again.
void replaceData(Study& study, const Path& old, const DataFile& file);

/// The study without the benchmark data that is missing or has changed, each of which gets a note. Plans and
/// reports start from this, so old results are never shown as current.
Study usablePart(Study study, Progress& progress);

}  // namespace logodds
