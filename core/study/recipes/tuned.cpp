#include "core/study/recipes/tuned.h"

#include "core/matrix/score_table.h"

namespace logodds {

Provenance Tuned::provenance(const SubstitutionMatrix& matrix) const {
  TrainingData training = matrix.training;
  // The recipe's files have followed any move.
  for (const DataFile& file : files) {
    for (TrainingLibrary& library : training.libraries) {
      if (library.sequences.checksum == file.checksum) library.sequences = file;
      if (library.labels && library.labels->checksum == file.checksum) library.labels = file;
    }
  }
  const Message method =
      Message::tr(
          "%1 and its gap costs were tuned from %2 at %3 on %4, by stochastic gradient ascent on a smooth "
          "form of sensitivity up to the first wrong fold, in %5 rounds with seed %6. One set of folds was "
          "kept aside to decide when to stop, and another to report on.")
          .with(matrix.name, start, gapsText(startGaps), name, rounds, seed);
  return {name,
          training,
          Message::tr("%1, tuned on %2").with(start, name),
          {Message::tr("%1 %2 %3").with(method, heldOut.figures(), heldOut.verdict())},
          {}};
}

}  // namespace logodds
