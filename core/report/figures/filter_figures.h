#pragma once

#include "core/evaluate/literature_experiment.h"
#include "core/report/chart.h"
#include "core/report/table.h"

// Whether the literature filter helps.
namespace logodds {

/// "No filter", or "10% left out".
Message dropText(double drop);
ChartData precisionChart(const LiteratureBench& bench);
/// A row for each run.
Table filterTable(const LiteratureBench& bench);
/// The queries whose outcome in this run is not as without the filter.
Table changedQueriesTable(const LiteratureBench& bench, const FilterRun& run);

}  // namespace logodds
