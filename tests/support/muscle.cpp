#include "tests/support/muscle.h"

namespace logodds::test {

void writeMuscleMatrix(const Path& file) {
  writeFile(file, runCli({"matrix", "convert", "BLOSUM62", "--format", "ncbi"}).out);
}

Words muscleCommand(const Path& sequences, const Path& matrix) {
  return {"muscle3", "-in",  sequences,  "-quiet", "-seqtype",   "protein", "-maxiters", "1",
          "-matrix", matrix, "-gapopen", "-11",    "-gapextend", "-1",      "-center",   "0"};
}

}  // namespace logodds::test
