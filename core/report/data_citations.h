#pragma once

#include "core/report/report.h"
#include "core/study/document/study.h"

namespace logodds {

/// Adds a sentence and a citation for each public data set that the study uses. One is known by how its files
/// begin or, failing that, by its usual name.
void citeData(const Study& study, ReportSection& section);

}  // namespace logodds
