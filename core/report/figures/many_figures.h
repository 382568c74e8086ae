#pragma once

#include "core/matrix/comparison.h"
#include "core/matrix/matrix_tree.h"
#include "core/report/heatmap.h"

namespace logodds {

/// The name, with a mark if the matrix holds no scores, and what the marks among these kinds mean.
std::string markedName(const std::string& name, MatrixKind kind);
Phrase marksOfKinds(std::span<const MatrixKind> kinds);

/// In the order of the tree, which stands beside it.
HeatmapData correlationHeatmap(const MatrixTree& matrices);
/// A panel for each matrix, in bits, on one colour scale.
HeatmapData smallMultiples(std::span<const SubstitutionMatrix> matrices, std::string_view residues);
/// The same for the first matrix minus each.
HeatmapData differencesFrom(const SubstitutionMatrix& first, std::span<const SubstitutionMatrix> matrices,
                            ComparisonOptions options, const std::string& residues);
/// Some of the panels, on the colour scale of all.
HeatmapData somePanels(const HeatmapData& map, int first, int count);

}  // namespace logodds
