#pragma once

#include "core/evaluate/coverage.h"
#include "core/report/chart.h"
#include "core/report/heatmap.h"
#include "core/search/hit_stack.h"
#include "core/search/profile/hit_summaries.h"
#include "core/search/statistics/z_histogram.h"

// The figures of one query's hits.
namespace logodds {

/// What the labels say of each hit, as the benchmark would. Empty unless the library has the query, labelled.
std::vector<Verdict> hitVerdicts(const Sequence& query, const Library& library,
                                 std::span<const SearchHit> hits);
/// "true", "false" or nothing.
Message hitVerdictName(Verdict verdict);
int hitVerdictColour(Verdict verdict);

/// Each hit as the stretch of the query that it covers, the best on top. A series for each verdict, each with
/// a place for every hit.
ChartData hitOverviewChart(const Sequence& query, const Sequences& library, std::span<const SearchHit> hits,
                           std::span<const Verdict> verdicts);

/// Which pairs make one alignment score differently under two scorings. It is that of `names[whose]`.
ChartData scorePartsChart(std::span<const ScorePart> parts, const std::array<std::string, 2>& names,
                          size_t whose);

/// `logo` is logoOf() the query and so many of its hits.
ChartData logoChart(const Sequence& query, std::span<const ResidueVector> logo, size_t hitCount);
ChartData scoreHistogramChart(const ZHistogram& histogram);
/// The E-values under two scorings, which `names` are of: one series, with a point for each pair.
ChartData hitPairChart(const std::vector<HitPair>& pairs, const Phrases& names, const Library& library);

/// Of a profile search: a series for each fate, each with a place for every hit.
ChartData similarityChart(const Round& round, double inclusion, const Library& library);
ChartData roundsChart(const IteratedResult& result);
HeatmapData profileHeatmap(const Profile& profile);

}  // namespace logodds
