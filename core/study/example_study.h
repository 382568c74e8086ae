#pragma once

#include "core/study/study.h"

namespace logodds {

/// Matrices derived from the built-in families, benchmarked beside standard ones on other families.
Study exampleStudy();

/// Writes the example's files, and its study, which it names. It replaces no file that differs.
Path writeExample(const Path& folder);

}  // namespace logodds
