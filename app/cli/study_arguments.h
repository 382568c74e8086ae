#pragma once

#include "app/cli/arguments.h"
#include "core/study/document/study.h"
#include "core/study/run/result_store.h"

namespace logodds {

/// The STUDY of the commands that read or write one.
class StudyArguments {
 public:
  Argument study();
  Argument preview();
  Argument force();

  [[nodiscard]] Path file() const { return file_; }
  [[nodiscard]] ResultStore store() const { return ResultStore::of(file_); }
  /// With --preview applied.
  [[nodiscard]] Study load() const;
  /// The same, but a benchmark's data file that has changed or is missing is an error that names it.
  [[nodiscard]] Study loadChecked(Progress& progress) const;
  /// Writes a new study, once its data has proved readable, and says how much work it is.
  [[nodiscard]] Message create(const Study& study, Progress& progress) const;

 private:
  std::string file_;
  std::optional<int> preview_;
  bool force_ = false;
};

/// "Tasks to do: 96, in about 28 min".
Message describeWork(const Study& study, const ResultStore& store, Progress& progress);

}  // namespace logodds
