// The iterated search beside psiblast, and its memory as a Swiss-Prot library grows.
#include <nlohmann/json.hpp>

#include "core/formats/sequences/fasta_writer.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/io/text.h"
#include "tests/support/data.h"
#include "tests/support/literature_samples.h"
#include "tests/support/measure.h"
#include "tests/support/search_peers.h"

using namespace logodds;
using namespace logodds::test;

namespace {

/// On one thread each, as psiblast gains little from more on so small a library.
void racePsiblast() {
  Progress progress;
  const Sequences library = readSequences(dataPath(kAstral40), progress);
  const Scratch folder;
  folder.write("queries.fa", fastaText(everyNth(library, 20)));
  folder.write("library.fa", fastaText(library));
  writeBlastDatabase(library, folder.path());
  const Measurement peer = measure(psiblastCommand("queries.fa", 10), 1, folder.path());
  const Measurement ours = measureCli(
      {"search", "queries.fa", "library.fa", "--rounds", "10", "--threads", "1"}, 1, folder.path());
  reportSpeedup("search --rounds 10, a twentieth of ASTRAL40", ours.seconds, "psiblast", peer.seconds,
                ">= 2x");
}

/// Copies of the sample, each with names and papers of its own, without the lines that no reader keeps.
Path repeatedSwissProt(int copies) {
  Path path = benchFile(fmt::format("swissprot-{}.dat", copies));
  if (std::filesystem::exists(path)) return path;
  AtomicFile file(path);
  for (int copy = 1; copy <= copies; ++copy) {
    Progress progress;
    LineReader lines(dataPath(kSwissProtSample), progress);
    for (std::string_view read; lines.next(read);) {
      std::string line(read);
      const std::string code = line.substr(0, 2);
      if (code == "ID" || code == "AC") line.insert(5, fmt::format("C{}", copy));
      if (const size_t id = line.find("PubMed="); code == "RX" && id != std::string::npos)
        line = fmt::format("RX   PubMed={};", copy * 50'000'000UL + std::stoul(line.substr(id + 7)));
      if (!contains("DR FT RA RP RC RL OC OS GN DT", code)) file.write(line + '\n');
    }
  }
  file.commit();
  return path;
}

void measureMemory() {
  constexpr double kSampleEntries = 4499;
  Progress progress;
  const Scratch folder;
  const Path query =
      folder.write("query.fa", fastaText({readSequences(dataPath(kSwissProtSample), progress).at(100)}));
  const auto megabytes = [&](int copies) {
    return measureCli({"search", query, repeatedSwissProt(copies), "--rounds", "10", "--drop", "0.1"})
        .peakMegabytes;
  };
  const double once = megabytes(1);
  const double tenfold = megabytes(10);
  reportFigure("search --drop, 4,499 Swiss-Prot entries: peak memory", once, "MB", "");
  reportFigure("search --drop, 44,990 entries: peak memory", tenfold, "MB", "<= 10x that");
  reportFigure("search --drop, extrapolated to 570,000 entries",
               once + (tenfold - once) / 9 * (570'000 / kSampleEntries - 1), "MB", "<= 4000");
}

}  // namespace

int main() {
  if (hasDataFor("search --drop", kSwissProtSample)) measureMemory();
  if (!hasDataFor("search --rounds", kAstral40)) return 0;
  racePsiblast();
  std::fflush(stdout);
  const Outcome coverage = runCli(
      {"coverage", dataPath(kAstral40), "--matrix", "BLOSUM62", "--gap", "11/1", "--rounds", "10", "--json"});
  reportFigure("coverage --rounds 10, ASTRAL40: quadratic coverage",
               100 * coverage.json()["quadratic"].get<double>(), "%", ">= 45");
  return 0;
}
