#pragma once

#include "core/evaluate/overlap.h"
#include "core/evaluate/verdicts.h"
#include "core/study/document/study.h"
#include "core/study/run/task.h"

// Whether a matrix is being judged on the data that it came from.
namespace logodds {

/// Empty for a published matrix, or one that does not say that it was derived. Without files if it names a
/// source that the study does not hold. A file that has moved is known again by its checksum.
std::optional<TrainingData> trainingOf(const Study& study, const StudyMatrix& matrix);

/// Of one matrix's training data with one library or reference source.
class OverlapCheck {
 public:
  using Loader = std::function<GroupedSequences(Progress&)>;

  OverlapCheck() = default;
  /// `fingerprint` changes with whatever changes the sequences that `load` gives.
  OverlapCheck(std::optional<TrainingData> training, std::string_view fingerprint, Loader load);

  /// Empty while its task, which joins `tasks`, is still to run. Once stored, it no longer needs the training
  /// data.
  std::optional<Overlap> stored(const ResultStore& store, Tasks* tasks = nullptr) const;
  /// Works it out now, for what keeps no results.
  Overlap result(Progress& progress) const;
  /// Empty if there is nothing to check, or no way to.
  [[nodiscard]] const std::string& key() const { return task_.key; }

 private:
  std::optional<std::vector<DataFile>> sources_;  ///< of a derived matrix
  Task task_;
};

}  // namespace logodds
