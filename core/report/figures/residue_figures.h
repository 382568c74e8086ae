#pragma once

#include "core/matrix/residue_likeness.h"
#include "core/report/chart.h"
#include "core/report/heatmap.h"

// The residues as a matrix sees them. A group of the cut has one colour in the map and in the tree.
namespace logodds {

/// A series for each group, whose points are labelled with their letters.
ChartData residueMapChart(const SubstitutionMatrix& matrix, const std::vector<std::string>& groups);
/// Its one guide is the cut into so many groups.
ChartData residueTreeChart(const ResidueTree& residues, int groups);
/// The scores of a reducedMatrix(), with one row for each group.
HeatmapData groupHeatmap(const SubstitutionMatrix& reduced, const std::vector<std::string>& groups);

}  // namespace logodds
