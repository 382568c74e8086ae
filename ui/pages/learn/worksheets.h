#pragma once

#include <array>

#include "core/base/progress.h"
#include "core/io/files.h"
#include "core/teach/exercises/class_set.h"

namespace logodds {

inline constexpr std::array kClassSetFiles{"worksheets.pdf", "keys.pdf", "marking.csv"};

/// Writes those files, on A4 and in the window's language, and makes the folder. It may be called in a job.
void writeClassSet(const ClassSet& set, const Path& folder, Progress& progress);

}  // namespace logodds
