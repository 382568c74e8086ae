#pragma once

#include "core/report/report.h"
#include "core/study/document/study.h"
#include "core/study/run/result_store.h"

namespace logodds {

/// The report with its figures, from the stored results; it searches nothing.
Report illustratedReport(const Study& study, const ResultStore& store, Progress& progress);

}  // namespace logodds
