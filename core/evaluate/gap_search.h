#pragma once

#include <functional>
#include <span>

#include "core/model/scoring.h"
#include "core/model/substitution_matrix.h"

// Finding the gap costs that suit a matrix, whatever its unit.
namespace logodds {

/// Costs like 11/1 for BLOSUM62, by what the scores themselves say of their unit.
GapCosts firstGuessAtGaps(const SubstitutionMatrix& matrix);

/// A setting's figure, higher being better; empty if it is not known yet.
using GapMeasure = std::function<std::optional<double>(GapCosts)>;
/// The figure of costs that are too low to be used.
inline constexpr double kPassedOver = -std::numeric_limits<double>::infinity();

/// A grid about `centre`, which gains a row or column wherever the best setting lies on its edge, as far as
/// the figures are known. Each setting is measured once, in the order returned; of those that tie, the first
/// is the best.
std::vector<GapCosts> growGrid(GapCosts centre, const GapMeasure& measure);

/// Whether a cost that the grid varies might be better beyond it. Costs below 1 are not considered.
bool isOnEdge(GapCosts best, std::span<const GapCosts> grid);

}  // namespace logodds
