#pragma once

#include "core/study/document/study.h"

namespace logodds {

/// Where a benchmark of a study in format 1 uses a matrix's default gap costs and those have since changed,
/// the matrix keeps the ones that its results were made with.
void keepVersion1Gaps(Study& study);

}  // namespace logodds
