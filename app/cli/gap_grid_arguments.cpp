#include "app/cli/gap_grid_arguments.h"

#include "core/align/pairwise/query.h"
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

Argument GapGridArguments::find() {
  return {"--find-gaps", &find_,
          "Give each matrix a grid that suits its unit, and grows until the best is inside"};
}

GapGrid GapGridArguments::grid() const {
  if (opens_.empty() && extends_.empty()) return {.grows = find_};
  if (find_) throw UsageError(Message::tr("Give either --find-gaps, or --open and --extend"));
  if (opens_.empty()) throw UsageError(Message::tr("--extend needs --open"));
  GapGrid grid{parseIntegerRange(opens_, "--open"),
               parseIntegerRange(extends_.empty() ? "1" : extends_, "--extend")};
  checkGapCosts({grid.opens.back(), grid.extends.back()});
  return grid;
}

}  // namespace logodds
