#pragma once

#include "tests/support/programs.h"

namespace logodds::test {

/// Writes BLOSUM62 as muscle3 reads it.
void writeMuscleMatrix(const Path& file);
/// muscle3's first pass with that matrix and gap costs 11/1, to standard output.
Words muscleCommand(const Path& sequences, const Path& matrix);

}  // namespace logodds::test
