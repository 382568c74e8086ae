#pragma once

#include "core/study/run/search_results.h"

namespace logodds {

/// Fills in each sweep's overlap and each library's judgements. It needs the hits of the settings that come
/// near the best, once; what it works out from them is stored.
void judgeSearches(SearchResults& results, const ResultStore& store, Progress& progress);

}  // namespace logodds
