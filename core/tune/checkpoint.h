#pragma once

#include "core/io/files.h"
#include "core/tune/ascent.h"

namespace logodds {

struct TuningRound {
  Parameters mean;            ///< over its steps
  std::vector<size_t> found;  ///< of the Sensitivity on the folds that decide when to stop
};

/// All that a tuning needs to go on.
struct TuningState {
  Ascent ascent;
  std::vector<TuningRound> rounds;  ///< the first is the start
};

/// The file that holds the state of one tuning. It is named by all that decides that state.
class Checkpoint {
 public:
  /// With no folder it holds nothing.
  Checkpoint(const Path& folder, const Library& library, const Scoring& startScoring, const Parameters& start,
             uint64_t seed);

  /// Empty if there is none, or if it is damaged.
  [[nodiscard]] std::optional<TuningState> read() const;
  /// A failure is only a note.
  void write(const TuningState& state, Progress& progress) const;
  void remove() const;

 private:
  Path file_;
  Parameters shape_;
};

}  // namespace logodds
