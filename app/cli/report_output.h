#pragma once

#include "app/cli/output.h"
#include "core/report/report.h"

namespace logodds {

/// Paragraphs, and tables in aligned columns.
void printSection(const ReportSection& section, Output& output);
/// Each table as a list of rows under its key.
void addTables(const ReportSection& section, Fields& fields);
void printReportJson(const Report& report, Output& output);

}  // namespace logodds
