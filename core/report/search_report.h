#pragma once

#include "core/report/measures_text.h"
#include "core/report/report.h"
#include "core/report/search_prose.h"
#include "core/study/run/search_results.h"

namespace logodds {

/// Which pairs of contenders a table compares.
enum class Pairs {
  All,
  Readable,  ///< all of a few, but of many only each with the best
};

/// Whether the difference is real.
Message verdictOn(const SearchResults& results, const LibraryResult& library, const SweepResult& first,
                  const SweepResult& second);
/// The verdict on the two best.
Message headlineOf(const SearchResults& results, const LibraryResult& library);
/// What a reader must know first: a preview, overlap with a matrix's source, gap costs on the edge of the
/// grid or passed over, another program's hits that are too few.
std::vector<Message> caveatsOf(const SearchResults& results);

Table bestSettingsTable(const SearchResults& results);
Table comparisonsTable(const SearchResults& results, Pairs pairs);
/// Every setting's coverage, for scripts.
Table gapGridTable(const SearchResults& results);
Table sharesTable(const SearchResults& results, SignificanceTest test, Pairs pairs);

ReportSection searchReport(const SearchResults& results, Pairs pairs);

BothFindings findingsOn(const LibraryResult& library, const SweepResult& first, const SweepResult& second);
/// Of each best setting, with the pair of superfamilies that has most of them.
Table errorsTable(const SearchResults& results);

}  // namespace logodds
