#pragma once

#include "core/evaluate/accuracy_summary.h"
#include "core/report/report.h"

// An alignment benchmark's results as words and tables, the same in the report, the commands and the window.
namespace logodds {

struct ReportSection;

/// Which matrix leads, and whether by more than chance.
Message accuracyVerdict(const std::string& references, std::span<const AccuracySummary> summaries);

/// Overlap with a matrix's source, and best gap costs on the edge of the grid.
std::vector<Message> accuracyCaveats(const AccuracyResults& results);

/// Mean Q and TC of every matrix at every gap setting.
Table accuracyGridTable(const AccuracyResults& results);
/// Q and TC of every set, for each matrix at its chosen gap costs.
Table accuracyBySetTable(const AccuracyResults& results, std::span<const AccuracySummary> summaries);
/// Mean Q with its interval, best first.
Table accuracyRankingTable(const std::string& references, std::span<const AccuracySummary> summaries,
                           GapChoice choice);
/// Each pair of matrices, the better first: the paired difference, and how often either wins.
Table accuracyPairsTable(const std::string& references, std::span<const AccuracyPair> pairs,
                         GapChoice choice);

/// Adds the verdict and the caveats, and the ranking and the pairs at one gap setting and, if there is more
/// than one, as published.
void describeAccuracy(const AccuracyResults& results, ReportSection& section);

}  // namespace logodds
