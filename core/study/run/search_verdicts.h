#pragma once

#include "core/study/run/search_results.h"

namespace logodds {

/// Fills in each sweep's bootstrap and overlap and each library's judgements, as far as they are stored.
/// Returns the tasks behind them, finished or not; the results of those may call for more.
Tasks judgeSearches(SearchResults& results, const ResultStore& store);

}  // namespace logodds
