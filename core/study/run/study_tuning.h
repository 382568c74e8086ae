#pragma once

#include "core/study/document/study.h"
#include "core/tune/tuning.h"

namespace logodds {

/// A tuning, of a study's items or of files that stand in for them.
struct TuningRequest {
  LibrarySource library;
  SubstitutionMatrix start;
  std::optional<TrainingData> startTraining;  ///< from trainingOf()
  GapCosts gaps;
  TuningOptions options;

  bool operator==(const TuningRequest&) const = default;
};

struct TunedMatrix {
  Tuning tuning;
  StudyMatrix matrix;  ///< named, with its recipe, and with its own training data and the start's
};

TunedMatrix runTuning(const TuningRequest& request, const TuningControl& control, Progress& progress);

}  // namespace logodds
