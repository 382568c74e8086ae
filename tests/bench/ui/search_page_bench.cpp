#include <QApplication>
#include <QTest>

#include "core/formats/example.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/study/document/study_data.h"
#include "tests/support/data.h"
#include "tests/support/measure.h"
#include "tests/support/random_sequences.h"
#include "tests/ui/support/timed_controls.h"

using namespace logodds;
using namespace logodds::test;

namespace {

constexpr const char* kSwissProt = "literature/swissprot.dat.gz";

/// The library's own sequences are the queries, unless there is a file of them.
void reportSearches(const char* input, const Path& library, const Path& queries = {}) {
  if (!isWanted(input)) return;
  const Scratch scratch;
  TestWindow window({.libraries = {{.name = input, .sequences = dataFile(library)}}});
  const TimedControls page(window, std::string("Search, ") + input);
  page.time("open", [&] { window.workspace.showPage("search"); });
  page.pressWithFile("loadQueries", queries.empty() ? library : queries);
  page.list("query");
  page.type("query", "_");
  page.time("a key in the query, and the pause after it", [&] {
    QTest::keyClick(&window.find<QWidget>("querySequence"), '>');
    QTest::qWait(300);
  });
  page.pick("query", 1);
  page.set("gapOpen", 12);
  page.pick("maxEvalue", "100");
  page.walk("hits");
  page.sort("hits", 0);
  page.type("hitFilter", "1");
  page.pick("alignmentMode", "Global");
  page.scroll("hitAlignment");

  page.pick("searchTabs", 1);
  page.pick("secondMatrix", "VTML200");
  page.walk("pairedHits");
  page.mouse("pairedEvalues");

  page.pick("searchTabs", 2);
  page.set("round", 1);
  page.walk("roundHits");
  page.press("mask");
  page.pick("roundPlots", 1);
  page.pick("roundPlots", 2);
  page.mouse("profile");
  page.pressWithFile("exportPssm", scratch.path("profile.pssm"));
  if (!std::string_view(input).starts_with("Swiss-Prot")) return;
  page.set("drop", 10);
  page.type("queryText", "a");
  if (library != kExampleSwissProt) return;  // the filter's benchmark takes minutes on the larger one
  page.pick("searchTabs", 3);
  page.press("emptyButton");
  page.walk("filterRuns");
}

}  // namespace

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  const Scratch scratch;
  const auto generated = [&](const RandomLibraryShape& shape) {
    return scratch.write(std::to_string(shape.longest) + ".fa", fastaText(randomLibrary(shape).sequences));
  };
  reportSearches("example", kExampleLibrary, generated({1, 2, 100, 100}));
  reportSearches("Swiss-Prot sample", kExampleSwissProt, generated({1, 2, 100, 100}));
  if (hasDataFor("Search, ASTRAL40", kAstral40)) {
    reportSearches("ASTRAL40", dataPath(kAstral40));
    reportSearches("long query", dataPath(kAstral40), generated({1, 2, 30'000, 30'000}));
  }
  if (hasDataFor("Search, Swiss-Prot", kSwissProt)) reportSearches("Swiss-Prot", dataPath(kSwissProt));
  reportSearches("137,600 domains", generated({13'760, 10, 50, 300}));
  reportSearches("peptides", generated({10'000, 10, 8, 25}));
  reportSearches("20,000 hits", generated({1, 20'000, 200, 200, 0.02}));
  return 0;
}
