#pragma once

#include "core/model/sequence.h"
#include "tests/support/programs.h"

namespace logodds::test {

/// On as many threads as we use. The matrix needs a plain name: ssearch36 ignores one whose path has a
/// hyphen.
Words ssearchCommand(const std::string& matrix, int open, const Words& more);

/// Writes the library, masked as our profile search masks it, as the BLAST database "masked" in `folder`.
void writeBlastDatabase(Sequences library, const Path& folder);
/// Against that database, with the settings of our profile search, on one thread.
Words psiblastCommand(const std::string& queries, int rounds);

/// Evenly spaced, from the first.
Sequences everyNth(const Sequences& sequences, size_t step);
double residuesOf(const Sequences& sequences);

}  // namespace logodds::test
