#pragma once

#include "core/report/report.h"
#include "core/study/run/search_results.h"

namespace logodds {

/// The tables of Hess et al. (2016), with the measured figures beside the published.
std::vector<Table> hessTables(const Study& study, const SearchResults& results);

}  // namespace logodds
