#pragma once

#include "core/report/search_report.h"

namespace logodds {

/// All that the stored results show, then the methods, and the versions, checksums and seeds behind them.
/// Pass the study's usablePart(), and the store withJudging() for verdicts on what is unfinished.
Report studyReport(const Study& study, const ResultStore& store, Pairs pairs);

}  // namespace logodds
