#pragma once

#include "core/study/study.h"

namespace logodds {

/// Matrices derived from the built-in families, benchmarked beside standard ones on other families.
Study exampleStudy();

}  // namespace logodds
