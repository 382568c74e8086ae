#pragma once

#include <memory>

#include "core/report/figure.h"

namespace logodds {

class Plot;

/// On the GUI thread. It need not be shown to be exported.
std::unique_ptr<Plot> makePlot(const Figure& figure);

}  // namespace logodds
