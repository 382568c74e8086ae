#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fstream>

#include "core/derive/family_database.h"
#include "core/model/residues.h"
#include "tests/support/data.h"
#include "tests/support/generated_families.h"
#include "tests/support/measure.h"

using namespace logodds;
using namespace logodds::test;

namespace {

Measurement measureDerive(const Path& file, const std::string& method, int repeats = 1) {
  return measureCli({"derive", file, "--method", method, "--threshold", "62"}, repeats);
}

void reportSeries(const std::string& what, const Path& file, const std::string& method, double deriveSeconds,
                  int repeats) {
  const Measurement series = measureCli({"series", file, "--method", method}, repeats);
  reportCost("series, " + what, series.seconds, "derive", deriveSeconds, "<= 5x");
}

void reportDatabase(const std::string& name, const Path& file, const Words& methods) {
  const double gzipSeconds = measure({"gzip", "-dc", file}).seconds;
  for (const std::string& method : methods) {
    const std::string what = fmt::format("{}, {}", name, method);
    const Measurement derive = measureDerive(file, method);
    reportCost("derive, " + what, derive.seconds, "gzip -dc", gzipSeconds, "<= 3x");
    reportFigure("derive, " + what + ": memory", derive.peakMegabytes, "MB", "");
    reportSeries(what, file, method, derive.seconds, 1);
  }
}

void reportLeavingOut(const Path& file) {
  Progress progress;
  const auto database = std::make_shared<const FamilyDatabase>(loadFamilies({file}, progress));
  std::vector<bool> included(database->families.size(), true);
  std::vector<ClusteredDatabase> clustered;
  const auto countAll = [&] {
    for (const Method method : kMethods) {
      const auto serves = [&](const ClusteredDatabase& trees) {
        return trees.serves(method, DerivationOptions().minWidth);
      };
      if (std::ranges::none_of(clustered, serves))
        clustered.emplace_back(database, method, DerivationOptions().minWidth, progress);
      std::ignore = std::ranges::find_if(clustered, serves)->series(method, included, progress);
    }
  };
  countAll();
  included[included.size() / 2] = false;
  reportFigure("all four series again without one family, Pfam-sized", secondsOf(countAll), "s", "< 1");
}

Alignment nearIdenticalFamily(size_t rows, size_t length, Random& random) {
  const Alignment kinds = generateFamily("kinds", {20, length}, random);
  Alignment family;
  family.name = "alike";
  while (family.rowCount() < rows) {
    std::string row(kinds.row(random.below(kinds.rowCount())));
    for (size_t changes = random.below(4); changes > 0; --changes)
      row[random.below(length)] = kLetters[random.below(kResidueCount)];
    family.addRow(fmt::format("row{}", family.rowCount()), row);
  }
  return family;
}

void reportOnEachThreadCount(const std::string& what, const Path& input) {
  Measurement derive;
  for (const std::string threads : {"1", "2"}) {
    derive = measureCli({"derive", input, "--method", "pfasum", "--threshold", "62", "--threads", threads});
    reportFigure(fmt::format("derive, {}, --threads {}", what, threads), derive.seconds, "s", "");
  }
  reportFigure(fmt::format("derive, {}: memory", what), derive.peakMegabytes, "MB", "");
}

void reportOddShapes() {
  const Scratch scratch;
  const auto reportFamily = [&](const std::string& what, const Alignment& family) {
    reportOnEachThreadCount(what, scratch.write("family.sto", stockholmText(family)));
  };
  for (const FamilyShape shape :
       {FamilyShape{10'000, 100, true}, {100'000, 100, true}, {20'000, 1000, true}, {2000, 20'000, true}}) {
    Random random(shape.rows);
    reportFamily(fmt::format("{} rows of {} residues", shape.rows, shape.length),
                 generateFamily("large", shape, random));
  }
  Random random(1);
  reportFamily("100000 near-identical rows of 300", nearIdenticalFamily(100'000, 300, random));
  std::filesystem::create_directory(scratch.path("tiny"));
  for (int file = 0; file < 20'000; ++file)
    std::ofstream(scratch.path("tiny") / fmt::format("{}.sto", file))
        << stockholmText(generateFamily("tiny", {2 + random.below(6), 10 + random.below(40), true}, random));
  reportOnEachThreadCount("a folder of 20000 tiny families", scratch.path("tiny"));
}

void reportMatrixCommands() {
  for (const Words& words : {Words{"compare", "CorBLOSUM61", "BLOSUM62"},
                             {"matrix", "info", "MD10"},
                             {"matrix", "convert", "VTML200", "--format", "mmseqs"},
                             {"matrix", "list"},
                             {"matrix", "map"}})
    reportFigure(fmt::to_string(fmt::join(words, " ")), 1000 * measureCli(words, 10).seconds, "ms", "");
}

}  // namespace

int main() {
  const Path pfam = pfamSizedDatabase();
  const Path blocks = blocksSizedDatabase();
  reportDatabase("Pfam-sized", pfam, {"pfasum", "corblosum"});
  reportLeavingOut(pfam);
  reportFigure("intervals, Pfam-sized",
               measureCli({"intervals", pfam, "--method", "pfasum", "--threshold", "62"}).seconds, "s", "");
  reportDatabase("BLOCKS-14.3-sized", blocks, {"blosum", "corblosum"});
  const Path blocks5 = dataPath(kBlocks5);
  if (hasDataFor("series, BLOCKS 5.0", kBlocks5))
    for (const std::string method : {"blosum", "corblosum"})
      reportSeries("BLOCKS 5.0, " + method, blocks5, method, measureDerive(blocks5, method, 10).seconds, 10);
  reportOddShapes();
  reportMatrixCommands();
  return 0;
}
