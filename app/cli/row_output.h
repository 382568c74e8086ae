#pragma once

#include "app/cli/output.h"

namespace logodds {

/// One or more objects with the same keys: as a table with a header line and tabs, or as a JSON list under
/// `key`.
void writeRows(Output& output, const Json& rows, const char* key, bool json);

}  // namespace logodds
