#pragma once

#include <span>
#include <vector>

#include "core/base/message.h"

namespace logodds {

struct Sensitivity;

/// A paired difference in sensitivity, with its 95% interval.
struct Gain {
  double difference = 0;
  double low = 0;
  double high = 0;

  static void fields(auto& gain, auto&& field) {
    field("difference", gain.difference);
    field("low", gain.low);
    field("high", gain.high);
  }
  bool operator==(const Gain&) const = default;
};

/// Sensitivity on folds that had no part in a tuning.
struct HeldOut {
  int superfamilies = 0;
  double start = 0;
  double gapsOnly = 0;  ///< the start, with only its unit and gap costs tuned
  double tuned = 0;
  Gain ofGaps;    ///< gaps only, less the start
  Gain ofScores;  ///< tuned, less gaps only
  Gain ofBoth;    ///< tuned, less the start

  /// Whether there are superfamilies enough, and the interval lies above 0.
  [[nodiscard]] bool isReal(const Gain& gain) const;
  /// Whether tuning gained anything, and through what.
  [[nodiscard]] Message verdict() const;
  /// The three figures.
  [[nodiscard]] Message figures() const;

  static void fields(auto& held, auto&& field) {
    field("superfamilies", held.superfamilies);
    field("start", held.start);
    field("gaps_only", held.gapsOnly);
    field("tuned", held.tuned);
    field("gain_of_gaps", held.ofGaps);
    field("gain_of_scores", held.ofScores);
    field("gain", held.ofBoth);
  }
  bool operator==(const HeldOut&) const = default;
};

HeldOut compareHeldOut(const Sensitivity& start, const Sensitivity& gapsOnly, const Sensitivity& tuned);

}  // namespace logodds
