#pragma once

#include "core/derive/models/markov_process.h"
#include "core/model/substitution_matrix.h"

// How much of the evidence in an alignment a matrix collects, after Altschul (1991).
namespace logodds {

/// What is commonly asked of an alignment in a database search.
inline constexpr double kBitsToStandOut = 30;

const MarkovProcess& dayhoffProcess();
const MarkovProcess& lgProcess();

/// Relatives that have evolved under a model until so much of them is identical.
struct Relatives {
  Relatives(const MarkovProcess& process, double percentIdentity);

  double distance = 0;  ///< in substitutions a site
  ResidueSquare pairs;
  double entropy = 0;  ///< the bits a column that the ideal matrix would collect
};

/// A matrix's scores in bits, by its lambda under the model's frequencies. Nothing if it has none.
std::optional<ResidueSquare> bitsUnder(const MarkovProcess& process, const SubstitutionMatrix& matrix);
double bitsPerColumn(const ResidueSquare& bits, const Relatives& relatives);
/// How long an alignment must be for kBitsToStandOut; NaN if no length will do.
double columnsToStandOut(double bitsPerColumn);

}  // namespace logodds
