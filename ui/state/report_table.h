#pragma once

#include "core/report/report.h"
#include "ui/state/table.h"

namespace logodds {

/// In the window's language, for a TableView.
Table tableOf(const ReportTable& table);

}  // namespace logodds
