#pragma once

#include "core/io/files.h"

namespace logodds {

/// Writes every figure of a study as PNG, SVG, PDF and CSV, and report.html and report.pdf. It needs a
/// QApplication but no display, prints its own errors, and returns the exit status.
int writeFigures(const Path& studyFile, const Path& folder);

}  // namespace logodds
