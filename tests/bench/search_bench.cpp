// search and coverage on ASTRAL40, beside ssearch36 and parasail on the same threads.
#include "core/base/parallel.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_library.h"
#include "tests/support/data.h"
#include "tests/support/measure.h"
#include "tests/support/search_peers.h"

using namespace logodds;
using namespace logodds::test;

namespace {

Words joined(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

}  // namespace

int main() {
  if (!hasDataFor("search", kAstral40)) return 0;
  Progress progress;
  const Sequences library = readSequences(dataPath(kAstral40), progress);
  const Sequences queries = everyNth(library, 20);
  const Scratch folder;
  folder.write("library.fa", fastaText(library));
  folder.write("queries.fa", fastaText(queries));
  folder.write("one.fa", fastaText(Sequences{*std::ranges::find(queries, 180U, [](const Sequence& query) {
                 return query.residues.size() / 10 * 10;
               })}));
  folder.write("matrix", matrixText(loadMatrix(dataPath("matrices/pfasum/PFASUM43.mat"))));

  const std::string threads = std::to_string(threadCount());
  const auto ours = [&](const Words& words, int repeats) {
    return measureCli(joined(words, {"--matrix", "matrix", "--gap", "13/1"}), repeats, folder.path());
  };
  const auto ssearch = [&](const Words& words, int repeats = 1) {
    return measure(ssearchCommand("matrix", 13, joined(words, {"library.fa"})), repeats, folder.path())
        .seconds;
  };

  const double peerScores = ssearch({"-d", "0", "queries.fa"});
  const Measurement coverage = ours({"coverage", "library.fa"}, 1);
  reportSpeedup("coverage, ASTRAL40", coverage.seconds, "ssearch36 -d 0, scaled,",
                peerScores * residuesOf(library) / residuesOf(queries), ">= 33x");
  reportFigure("coverage, ASTRAL40: peak memory", coverage.peakMegabytes, "MB", "<= 600");

  const double scores =
      ours({"search", "queries.fa", "library.fa", "--columns", "qseqid sseqid score evalue"}, 2).seconds;
  reportSpeedup("search, 688 queries, scores and E-values", scores, "ssearch36 -d 0", peerScores, ">= 13x");
  // parasail takes an open standard input for a third file.
  const Words parasail{"sh", "-c",
                       "exec parasail_aligner -x -a sw_striped_profile_sat -m matrix -o 14 -e 1 -t $0 -f "
                       "library.fa -q queries.fa -g /dev/null <&-",
                       threads};
  reportSpeedup("search, 688 queries, scores and E-values", scores, "parasail",
                measure(parasail, 1, folder.path()).seconds, ">= 9x");
  reportSpeedup("search, 688 queries, BLAST's 12 columns",
                ours({"search", "queries.fa", "library.fa"}, 2).seconds, "ssearch36 -m 8",
                ssearch({"-m", "8", "queries.fa"}), ">= 8x");
  reportSpeedup("search, one query, loading included", ours({"search", "one.fa", "library.fa"}, 10).seconds,
                "ssearch36 -m 8", ssearch({"-m", "8", "one.fa"}, 10), ">= 2x");
  return 0;
}
