#pragma once

#include "core/report/report.h"
#include "core/study/run/search_results.h"

namespace logodds {

/// The tables of Keul et al. (2017), with the measured figures beside the published.
std::vector<Table> keulTables(const Study& study, const SearchResults& results, const ResultStore& store);

}  // namespace logodds
