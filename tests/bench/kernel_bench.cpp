// The search kernel on inputs of other shapes and with narrower vectors, and the bootstrap beside its search.
#include "core/align/multiple/progressive.h"
#include "core/base/parallel.h"
#include "core/evaluate/bootstrap.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/search/all_against_all.h"
#include "core/search/searcher.h"
#include "tests/support/data.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/measure.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

namespace {

void reportCellRate(const std::string& what, const RandomLibraryShape& shape, size_t queries,
                    const Scoring& scoring) {
  const Sequences library = randomLibrary(shape).sequences;
  const Searcher searcher(library, scoring);
  double cells = 0;
  for (size_t index = 0; index < queries; ++index)
    cells += static_cast<double>(library[index].residues.size() * searcher.subjects().residueCount());
  Progress progress;
  const double seconds = secondsOf(
      [&] { searcher.search(std::span(library).first(queries), {.maxAlignedEvalue = -1}, progress); });
  reportFigure(what, cells / seconds / 1e9 / threadCount(), "Gcell/s", "a thread");
}

/// The work that is not the search kernel's, on one thread.
void reportOtherKernels(const std::string& instructionSet, const Scoring& scoring) {
  const Sequences family = randomLibrary({1, 500, 300, 300, 0.3}).sequences;
  const double cells = 300.0 * 300 * static_cast<double>(family.size());
  const MultipleScoring multiple = multipleScoring(loadMatrix("BLOSUM62"), scoring.gaps);
  Progress progress;
  const double tracing = secondsOf([&] {
    PairAligner aligner({encodeResidues(family[0].residues)}, scoring);
    for (const Sequence& member : family) aligner.align(encodeResidues(member.residues), progress);
  });
  reportFigure("tracebacks, " + instructionSet, cells / tracing / 1e9, "Gcell/s", "");
  setThreadCount(1);
  reportFigure("msa of 500 sequences of 300 residues, " + instructionSet,
               1000 * secondsOf([&] { alignSequences(family, multiple, progress); }), "ms", "");
  setThreadCount(0);
}

}  // namespace

int main() {
  const Scoring scoring{scoreTable(loadMatrix("BLOSUM62")), {11, 1}};
  const RandomLibraryShape domains{.superfamilies = 2000, .shortest = 50, .longest = 300};
  forEachInstructionSet([&](const std::string& name) {
    if (name == "SCALAR" || name == "EMU128") return;
    reportCellRate("search, domains, " + name, domains, 200, scoring);
    reportOtherKernels(name, scoring);
  });
  reportCellRate("search, peptides of 8 to 25", {20'000, 3, 8, 25}, 1000, scoring);
  reportCellRate("search, proteins of 300 to 3,000", {500, 4, 300, 3000}, 20, scoring);
  reportCellRate("search, near-identical: every score overflows 8 bits", {1, 3000, 300, 300, 0.05}, 200,
                 scoring);
  setThreadCount(1);
  reportCellRate("search, domains, one thread", domains, 200, scoring);
  setThreadCount(0);
  if (!hasDataFor("bootstrap", kAstral40)) return 0;

  Progress progress;
  const Library library = readLibrary(dataPath(kAstral40), {}, progress);
  std::vector<Hit> hits;
  const double search = secondsOf([&] { hits = searchAllAgainstAll(library, scoring, {}, progress); });
  reportCost("bootstrap, 500 rounds with bands, ASTRAL40",
             secondsOf([&] { bootstrapCoverage(hits, library.labels, {}, {}, progress); }), "its search",
             search, "<= 0.05x");
  return 0;
}
