#pragma once

#include "core/derive/models/neighbours.h"
#include "core/model/substitution_model.h"

namespace logodds {

struct ModelEstimate {
  SubstitutionModel model;
  size_t families = 0;
  size_t pairs = 0;        ///< of rows
  size_t columns = 0;      ///< in all those pairs
  size_t differences = 0;  ///< among those
  /// Of the gamma distribution of the columns' rates; none if one rate fits best.
  std::optional<double> shape;
  /// The exchangeabilities that rest on fewer than ten substitutions, and so may be off by a third or more.
  size_t thinPairs = 0;

  /// "Estimated from ..."
  [[nodiscard]] Message summary() const;
};

/// By maximum likelihood over pairs of near neighbours, with rates that differ among columns. The model is
/// named after `source`. Throws an Error that says how much is needed if the data are too few.
ModelEstimate estimateModel(const NeighbourData& data, const std::string& source, Progress& progress);

}  // namespace logodds
