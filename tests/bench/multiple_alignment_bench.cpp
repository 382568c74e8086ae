#include <fmt/format.h>

#include "core/base/parallel.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/io/folders.h"
#include "core/io/line_reader.h"
#include "tests/support/data.h"
#include "tests/support/measure.h"
#include "tests/support/muscle.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

namespace {

/// One process for each set of a benchmark.
double secondsForEachSet(const Path& benchmark, const std::function<Outcome(const Path&)>& align) {
  double seconds = 0;
  for (const Path& set : filesOf({dataPath(benchmark) / "in"})) {
    const Outcome outcome = align(set);
    if (outcome.status != 0) throw std::runtime_error(outcome.err);
    seconds += outcome.seconds;
  }
  return seconds;
}

void compareWithMuscle() {
  if (!hasDataFor("multiple alignment against muscle3", "msa")) return;
  const Path matrix = benchFile("muscle-blosum62");
  writeMuscleMatrix(matrix);
  const auto muscle = [&](const Path& set) { return run(muscleCommand(set, matrix)); };
  const auto ours = [](const Path& set) { return runCli({"msa", set, "--gap", "11/1", "--threads", "1"}); };
  reportSpeedup(
      "msa-bench on BAliBASE 3, one thread",
      measureCli({"msa-bench", dataPath("msa/bali3"), "--gap", "11/1", "--threads", "1"}, 2).seconds,
      "muscle3", secondsForEachSet("msa/bali3", muscle), ">= 8x");
  reportSpeedup("msa on each balifam100 set, one thread", secondsForEachSet("msa/balifam100", ours),
                "muscle3", secondsForEachSet("msa/balifam100", muscle), ">= 3x");
}

Measurement alignFamily(int members, int length = 300, int threads = 1) {
  const Path file = benchFile(fmt::format("family-{}-{}.fa", members, length));
  writeFile(file, fastaText(randomLibrary({1, members, length, length, 0.3}).sequences));
  return measureCli({"msa", file, "--gap", "11/1", "--threads", std::to_string(threads)}, 2);
}

}  // namespace

int main() {
  compareWithMuscle();
  const Measurement small = alignFamily(500);
  const Measurement large = alignFamily(5000);
  reportCost("msa of 5,000 sequences of 300 residues, one thread", large.seconds, "500 sequences",
             small.seconds, "<= 100x");
  reportFigure("msa of 5,000 sequences: peak memory", large.peakMegabytes, "MB", "");
  reportFigure("msa of 5,000 sequences: peak memory over that of 500",
               large.peakMegabytes / small.peakMegabytes, "x", "<= 100x");
  for (const auto& [members, length] : {std::pair(5000, 300), {300, 3000}})
    reportSpeedup(
        fmt::format("msa of {} sequences of {} residues, {} threads", members, length, threadCount()),
        alignFamily(members, length, threadCount()).seconds, "one thread",
        alignFamily(members, length).seconds, "> 1x");
  return 0;
}
