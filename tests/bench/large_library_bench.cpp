// coverage with ten times as many sequences as ASTRAL40, whose scores no longer fit the memory budget, and
// with one family whose true hits do not.
#include <fmt/format.h>

#include "core/formats/sequences/fasta_writer.h"
#include "tests/support/measure.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

int main() {
  const auto coverageOf = [](int sequences, int repeats) {
    const Path file = benchFile(fmt::format("short-{}.fa", sequences));
    writeFile(file, fastaText(randomLibrary({sequences / 10, 10, 15, 35}).sequences));
    return measureCli({"coverage", file}, repeats);
  };
  const Measurement usual = coverageOf(13'760, 3);
  const Measurement large = coverageOf(137'600, 1);
  reportCost("coverage, 137,600 short sequences: time per cell", large.seconds, "13,760 of them, times 100,",
             100 * usual.seconds, "<= 2x");
  reportFigure("coverage, 137,600 short sequences: peak memory", large.peakMegabytes, "MB", "<= 2000");

  Sequences family = randomLibrary({1, 20'000, 40, 40, 0.2}).sequences;
  const Sequences others = randomLibrary({32, 2, 40, 60, 0.3, 2}).sequences;
  family.insert(family.end(), others.begin() + 4, others.end());
  const Path file = benchFile("one-family.fa");
  writeFile(file, fastaText(family));
  reportFigure("coverage --memory 500, one family of 20,000: peak memory",
               measureCli({"coverage", file, "--memory", "500"}).peakMegabytes, "MB", "<= 500");
  const Path study = benchFile("one-family.logodds");
  std::filesystem::remove_all(benchFile("one-family.results"));
  measureCli(
      {"study", "new", study, "--force", "--library", file, "--matrix", "BLOSUM62", "--bootstrap", "20"});
  reportFigure("study run --memory 500, the same: peak memory",
               measureCli({"study", "run", study, "--memory", "500"}).peakMegabytes, "MB", "<= 500");
  std::filesystem::remove_all(benchFile("one-family.results"));
  return 0;
}
