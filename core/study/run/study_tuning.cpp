#include "core/study/run/study_tuning.h"

#include "core/study/document/study_data.h"
#include "core/study/run/benchmark_library.h"

namespace logodds {

TunedMatrix runTuning(const TuningRequest& request, const TuningControl& control, Progress& progress) {
  const LibrarySource& source = request.library;
  Library library = *BenchmarkLibrary(source, {}).load(progress);
  library.name = source.name;
  Tuning tuning = tuneMatrix(library, request.start, request.gaps, request.options, control, progress);

  const TrainingLibrary own{source.sequences, source.labels, tuning.unseen};
  StudyMatrix matrix{tuning.matrix,
                     Tuned{source.name, filesOf({.libraries = {own}}), request.start.name, request.gaps,
                           request.options.seed, tuning.rounds(), tuning.heldOut}};
  matrix.name = request.start.name + " tuned";
  matrix.method = "Tuned";
  matrix.source = source.name;
  matrix.training = request.startTraining.value_or(TrainingData());
  // A start whose source is not at hand passes that doubt on.
  if (request.startTraining && filesOf(matrix.training).empty())
    matrix.training.files.push_back({request.start.source, "unknown"});
  matrix.training.libraries.push_back(own);
  return {std::move(tuning), std::move(matrix)};
}

}  // namespace logodds
