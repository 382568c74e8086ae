#include "app/cli/gap_grid_arguments.h"

#include "core/align/query.h"
#include "core/base/error.h"
#include "core/base/integer_range.h"

namespace logodds {

Argument GapGridArguments::opens() {
  return {"--open", &opens_, "Gap opening costs to try: 5..20, or 9,11,13 (default: each matrix's own)",
          "RANGE"};
}

Argument GapGridArguments::extends() {
  return {"--extend", &extends_, "Gap extension costs to try with each (default: 1)", "RANGE"};
}

GapGrid GapGridArguments::grid() const {
  if (opens_.empty() && extends_.empty()) return {};
  if (opens_.empty()) throw UsageError(Message::tr("--extend needs --open"));
  GapGrid grid{parseIntegerRange(opens_, "--open"),
               parseIntegerRange(extends_.empty() ? "1" : extends_, "--extend")};
  checkGapCosts({grid.opens.back(), grid.extends.back()});
  return grid;
}

}  // namespace logodds
