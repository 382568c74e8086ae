#include <fmt/format.h>
#include <set>

#include "core/formats/alignments/alignment_reader.h"
#include "core/io/text.h"
#include "tests/support/data.h"
#include "tests/support/generated_families.h"
#include "tests/support/measure.h"

using namespace logodds;
using namespace logodds::test;

namespace {

constexpr const char* kBalibase = "msa/bali3/ref";
constexpr const char* kPfamSample = "pfam/pfam-seed-sample.sto";

/// In capitals, so that both programs take every column.
void writeFamily(const Scratch& scratch, const std::string& folder, const Alignment& family) {
  std::string fasta;
  for (size_t row = 0; row < family.rowCount(); ++row)
    fasta += fmt::format(">s{}\n{}\n", row, upperCased(family.row(row)));
  (void)scratch.write(Path(folder) / (family.name + ".fa"), fasta);
}

/// Every third small family is left out, and with it those that share a sequence with it. Every other one of
/// those is also in "few".
void splitFamilies(const Scratch& scratch) {
  std::vector<Alignment> families;
  Progress progress;
  forEachAlignment(
      {dataPath(kBalibase), dataPath(kPfamSample)},
      [&](Alignment&& family) {
        if (!family.name.starts_with("BBS")) families.push_back(std::move(family));  // the same, cut short
      },
      progress);
  std::set<std::string_view> leftOut;
  size_t small = 0;
  for (const Alignment& family : families) {
    if (family.rowCount() < 5 || family.cells().size() >= 4000 || small++ % 3 != 0) continue;
    writeFamily(scratch, "test", family);
    if (small % 12 == 1) writeFamily(scratch, "few", family);
    for (size_t row = 0; row < family.rowCount(); ++row) leftOut.insert(family.rowName(row));
  }
  for (const Alignment& family : families) {
    bool isApart = true;
    for (size_t row = 0; row < family.rowCount(); ++row) isApart &= !leftOut.contains(family.rowName(row));
    if (isApart) writeFamily(scratch, "train", family);
  }
}

void reportAgainstIqtree() {
  const Scratch scratch;
  splitFamilies(scratch);
  const auto iqtree = [&](const Words& options) {
    Words words{"iqtree2", "-nt", "1", "-seed", "1", "-redo"};
    words.insert(words.end(), options.begin(), options.end());
    return words;
  };
  const auto likelihood = [&](const Words& options) {
    const std::string log = run(iqtree(options), scratch.path()).out;
    return std::stod(log.substr(log.find("BEST SCORE FOUND :") + 18));
  };
  measureCli({"model", "estimate", "train", "-o", "ours.dat"}, 1, scratch.path());
  const double lg = likelihood({"-S", "test", "-m", "LG+G4", "-fast", "-pre", "trees"});
  const auto onLgsTrees = [&](const std::string& model) {
    return likelihood(
        {"-S", "test", "-te", "trees.treefile", "-m", model + "+G4", "-me", "0.5", "-pre", "fixed"});
  };
  const double ours = onLgsTrees("ours.dat");
  reportFigure("model estimate: log-likelihood of families left out, less JTT's", ours - onLgsTrees("JTT"),
               "", "> 0");
  reportFigure("model estimate: the same, less LG's", ours - lg, "", "aim: 0");

  // As QMaker does, with the trees given, which is in its favour.
  likelihood({"-S", "few", "-m", "LG+G4", "-fast", "-pre", "few-trees"});
  const Words joint{"-S",           "few",   "-te",           "few-trees.treefile",
                    "-m",           "LG+G4", "--model-joint", "GTR20+FO",
                    "--init-model", "LG",    "-pre",          "joint"};
  reportSpeedup("model estimate, a few small families, one thread",
                measureCli({"model", "estimate", "few", "--threads", "1"}, 3, scratch.path()).seconds,
                "iqtree2", measure(iqtree(joint), 1, scratch.path()).seconds, ">= 100x");
}

}  // namespace

int main() {
  const Path pfam = pfamSizedDatabase();
  const Measurement estimate = measureCli({"model", "estimate", pfam});
  reportCost("model estimate, Pfam-sized", estimate.seconds, "derive",
             measureCli({"derive", pfam, "--method", "pfasum", "--threshold", "62"}).seconds, "<= 5x");
  reportFigure("model estimate, Pfam-sized: memory", estimate.peakMegabytes, "MB", "");
  if (isInstalled("iqtree2") && hasDataFor("model estimate against iqtree2", kBalibase) &&
      hasDataFor("model estimate against iqtree2", kPfamSample))
    reportAgainstIqtree();
  return 0;
}
