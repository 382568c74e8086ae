#pragma once

#include "core/evaluate/coverage.h"
#include "core/report/table.h"
#include "core/search/profile/hit_summaries.h"

// The tables of one query's hits. Their rows are in the order of the hits.
namespace logodds {

/// `verdicts` are the labels', if any.
Table hitTable(const QueryResult& result, const Sequence& query, const Library& library,
               std::span<const Verdict> verdicts);
/// Under two scorings, which `names` are of.
Table hitPairTable(const std::vector<HitPair>& pairs, const Phrases& names, const Library& library);
/// Of a profile search. `hasText` adds what the literature filter measures.
Table roundTable(const Round& round, int number, bool hasText, const Library& library);

}  // namespace logodds
