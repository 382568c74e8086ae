#pragma once

#include "core/study/report.h"
#include "core/study/search_methods.h"
#include "core/study/search_results.h"

namespace logodds {

/// Which pairs of contenders a table compares.
enum class Pairs {
  All,
  Readable,  ///< all of a few, but of many only each with the best
};

/// One sentence on whether the difference is real.
Message verdictOn(const SearchResults& results, const SweepResult& first, const SweepResult& second);
/// The verdict on the two best.
Message headlineOf(const SearchResults& results, const LibraryResult& library);
/// What a reader must know first: that this is a preview, or that another program's hits are too few.
std::vector<Message> caveatsOf(const SearchResults& results);

ReportTable bestSettingsTable(const SearchResults& results);
ReportTable comparisonsTable(const SearchResults& results, Pairs pairs);
ReportTable sharesTable(const SearchResults& results, SignificanceTest test, Pairs pairs);

ReportSection searchReport(const SearchResults& results, Pairs pairs);

}  // namespace logodds
