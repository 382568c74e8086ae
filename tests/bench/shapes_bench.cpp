// The commands that search and align, on libraries of odd shapes, beside their peers.
#include <fstream>
#include <map>

#include "core/formats/sequences/fasta_writer.h"
#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_library.h"
#include "tests/support/data.h"
#include "tests/support/measure.h"
#include "tests/support/muscle.h"
#include "tests/support/random_sequences.h"
#include "tests/support/search_peers.h"

using namespace logodds;
using namespace logodds::test;

namespace {

struct Shape {
  std::string name;
  RandomLibraryShape library;
  size_t queries = 0;                          ///< as many as the peers take a few seconds for
  std::map<std::string, std::string> targets;  ///< by command, where it is more than to be faster
};

void measureShape(const Shape& shape) {
  Sequences library = randomLibrary(shape.library).sequences;
  // Coverage needs a second label.
  if (shape.library.superfamilies == 1) library.push_back(randomLibrary({3, 1}).sequences.back());
  const Sequences queries = everyNth(library, library.size() / shape.queries);
  const Scratch folder;
  folder.write("library.fa", fastaText(library));
  folder.write("queries.fa", fastaText(queries));
  folder.write("few.fa", fastaText(everyNth(queries, 10)));
  folder.write("some.fa", fastaText(Sequences(library.begin(), library.begin() + 100)));
  folder.write("matrix", matrixText(loadMatrix("BLOSUM62")));
  writeMuscleMatrix(folder.path("muscle"));
  writeBlastDatabase(library, folder.path());
  const auto ours = [&](const Words& words, int repeats = 2) {
    return measureCli(words, repeats, folder.path()).seconds;
  };
  const auto theirs = [&](const Words& words) { return measure(words, 1, folder.path()).seconds; };
  const auto race = [&](const std::string& command, double seconds, const std::string& peer,
                        double peerSeconds) {
    reportSpeedup(shape.name + ": " + command, seconds, peer, peerSeconds,
                  shape.targets.contains(command) ? shape.targets.at(command) : "> 1x");
  };

  const double coverage = ours({"coverage", "library.fa"}, 1);
  race("coverage", coverage, "ssearch36 -d 0, scaled,",
       theirs(ssearchCommand("matrix", 11, {"-d", "0", "queries.fa", "library.fa"})) * residuesOf(library) /
           residuesOf(queries));
  reportCost(shape.name + ": coverage, one thread", ours({"coverage", "library.fa", "--threads", "1"}, 1),
             "all threads", coverage, "");
  reportCost(shape.name + ": cut to 60%", ours({"cut", "library.fa", "cut.fa", "--identity", "60"}, 1),
             "coverage", coverage, "<= 2x");
  race("search", ours({"search", "queries.fa", "library.fa"}), "ssearch36 -m 8",
       theirs(ssearchCommand("matrix", 11, {"-m", "8", "queries.fa", "library.fa"})));
  race("search --rounds 3, one thread",
       ours({"search", "few.fa", "library.fa", "--rounds", "3", "--threads", "1"}), "psiblast",
       theirs(psiblastCommand("few.fa", 3)));
  race("msa of 100, one thread", ours({"msa", "some.fa", "--threads", "1"}), "muscle3",
       theirs(muscleCommand("some.fa", "muscle")));
}

void measureOneQuery() {
  const Sequences library = randomLibrary({57'000, 10, 50, 650}).sequences;
  const Scratch folder;
  folder.write("library.fa", fastaText(library));
  folder.write("query.fa", fastaText(randomLibrary({1, 1, 300, 300}).sequences));
  folder.write("matrix", matrixText(loadMatrix("BLOSUM62")));
  const Measurement ours = measureCli({"search", "query.fa", "library.fa"}, 3, folder.path());
  reportSpeedup(
      "570,000 proteins: search, one query", ours.seconds, "ssearch36 -m 8",
      measure(ssearchCommand("matrix", 11, {"-m", "8", "query.fa", "library.fa"}), 2, folder.path()).seconds,
      ">= 7x");
  reportFigure("570,000 proteins: search, one query: peak memory", ours.peakMegabytes, "MB", "<= 200");

  const std::string text = fastaText(library);
  for (int copy = 1; copy < 10; ++copy) std::ofstream(folder.path("library.fa"), std::ios::app) << text;
  const Measurement larger = measureCli({"search", "query.fa", "library.fa"}, 1, folder.path());
  reportCost("5,700,000 proteins: search, one query", larger.seconds, "570,000", ours.seconds, "<= 12x");
  reportFigure("5,700,000 proteins: search, one query: peak memory", larger.peakMegabytes, "MB", "<= 200");
}

}  // namespace

int main() {
  for (const Shape& shape :
       std::vector<Shape>{{"30,000 peptides", {10'000, 3, 8, 25, 0.15, 11}, 200},
                          {"1,000 long proteins", {250, 4, 300, 1500, 0.45, 12}, 30},
                          {"100 proteins",
                           {20, 5, 100, 800, 0.45, 13},
                           100,
                           {{"coverage", ">= 20x"}, {"search --rounds 3, one thread", ">= 4x"}}},
                          {"1,500 near-identical", {1, 1500, 300, 300, 0.03, 14}, 10},
                          {"one family of 3,000", {1, 3000, 200, 200, 0.35, 15}, 10, {{"search", ">= 4x"}}},
                          {"5,000 families of 2", {5000, 2, 30, 120, 0.3, 16}, 200}})
    measureShape(shape);
  measureOneQuery();
  return 0;
}
