#include <fmt/format.h>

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

void reportLargeFamily(size_t rows) {
  const Scratch scratch;
  Random random(rows);
  const Path file =
      scratch.write("family.sto", stockholmText(generateFamily("large", {rows, 100, true}, random)));
  const Measurement derive = measureDerive(file, "pfasum");
  const std::string what = fmt::format("derive, one family of {} rows of 100 residues", rows);
  reportFigure(what, derive.seconds, "s", "");
  reportFigure(what + ": memory", derive.peakMegabytes, "MB", "");
}

}  // namespace

int main() {
  const Path pfam = pfamSizedDatabase();
  const Path blocks = blocksSizedDatabase();
  reportDatabase("Pfam-sized", pfam, {"pfasum", "corblosum"});
  reportDatabase("BLOCKS-14.3-sized", blocks, {"blosum", "corblosum"});
  const Path blocks5 = dataPath(kBlocks5);
  if (hasDataFor("series, BLOCKS 5.0", kBlocks5))
    for (const std::string method : {"blosum", "corblosum"})
      reportSeries("BLOCKS 5.0, " + method, blocks5, method, measureDerive(blocks5, method, 10).seconds, 10);
  reportLargeFamily(10'000);
  reportLargeFamily(100'000);
  return 0;
}
