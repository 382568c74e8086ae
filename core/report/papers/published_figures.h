#pragma once

#include "core/report/report.h"
#include "core/study/run/search_results.h"

namespace logodds {

/// The tables of a ready study's paper, each figure beside the measured one where there is one.
/// `searches` are the results of its first search benchmark.
ReportSection publishedFigures(const Study& study, const SearchResults& searches, const ResultStore& store);

}  // namespace logodds
