#pragma once

#include "core/search/ranked_hits.h"
#include "core/study/run/result_store.h"

// A search's hits in the store: one result or, as those are read whole, several of about a million hits each.
namespace logodds {

class Progress;

/// The result under `key` comes last, so the others are there once it is.
void storeHits(const RankedHits& hits, size_t sequences, const std::string& key, const ResultStore& store,
               Progress& progress);

/// It and what it gives throw if a part is gone or damaged. `progress` must last as long.
RankedHits storedHits(const std::string& key, size_t sequences, const ResultStore& store, Progress& progress);

}  // namespace logodds
