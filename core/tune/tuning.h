#pragma once

#include <filesystem>
#include <functional>

#include "core/base/progress.h"
#include "core/model/library.h"
#include "core/model/substitution_matrix.h"
#include "core/tune/held_out.h"

// Fitting scores and gap costs to find more homologs in a labelled library.
namespace logodds {

/// The first rounds move only the gap costs.
inline constexpr int kGapRounds = 3;
inline constexpr int kMostTuningRounds = 1000;

struct TuningOptions {
  uint64_t seed = 1;
  /// It stops sooner if the folds kept aside gain no more.
  int mostRounds = 16;

  bool operator==(const TuningOptions&) const = default;
};

/// Where a tuning stands after some rounds.
struct TuningView {
  /// Sensitivity on the folds that decide when to stop: of the start, and after each round.
  std::vector<double> curve;
  int keptRound = 0;
  SubstitutionMatrix matrix;  ///< of that round, with its gap costs
  ResidueSquare change;       ///< from the start, in bits
};

/// None of this bears on the result of a given number of rounds.
struct TuningControl {
  /// Holds the state after each round until the tuning is finished, so that the same call resumes it.
  std::filesystem::path checkpointFolder;
  std::function<void(const TuningView&)> onRound;
  /// Once it is true, the tuning ends as if the finished rounds had been all that were allowed.
  std::function<bool()> wantsStop;
};

struct Tuning : TuningView {
  HeldOut heldOut;
  std::vector<std::string> unseen;  ///< the superfamilies of the folds that it is reported on
  GapCosts startGaps;
  std::optional<double> startScale;
  /// The start in the unit, and at the gap costs, that the first rounds gave it.
  SubstitutionMatrix gapsOnly;

  [[nodiscard]] int rounds() const { return static_cast<int>(curve.size()) - 1; }
};

/// Where both programs keep their checkpoints.
std::filesystem::path usualCheckpointFolder();

/// The result depends on the seed, and not on the threads or on interruptions. The matrix has no name yet.
Tuning tuneMatrix(const Library& library, const SubstitutionMatrix& start, GapCosts gaps,
                  const TuningOptions& options, const TuningControl& control, Progress& progress);

}  // namespace logodds
