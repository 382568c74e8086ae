#include "tests/support/search_peers.h"

#include "core/base/parallel.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/search/statistics/seg.h"
#include "tests/support/measure.h"

namespace logodds::test {

Words ssearchCommand(const std::string& matrix, int open, const Words& more) {
  Words command{"ssearch36",
                "-q",
                "-p",
                "-T",
                std::to_string(threadCount()),
                "-s",
                matrix,
                "-f",
                std::to_string(-open),
                "-g",
                "-1",
                "-E",
                "10 -1"};
  command.insert(command.end(), more.begin(), more.end());
  return command;
}

void writeBlastDatabase(Sequences library, const Path& folder) {
  Progress progress;
  const Sequences masked = maskSequences(library, progress);
  for (size_t index = 0; index < library.size(); ++index) library[index].residues = masked[index].residues;
  writeFile(folder / "masked", fastaText(library));
  measure({"makeblastdb", "-dbtype", "prot", "-in", folder / "masked"});
}

Words psiblastCommand(const std::string& queries, int rounds) {
  return {"psiblast",
          "-query",
          queries,
          "-db",
          "masked",
          "-num_iterations",
          std::to_string(rounds),
          "-inclusion_ethresh",
          "0.001",
          "-seg",
          "12 1.8 2.0",
          "-comp_based_stats",
          "1",
          "-max_target_seqs",
          "100000",
          "-num_threads",
          "1",
          "-outfmt",
          "7"};
}

Sequences everyNth(const Sequences& sequences, size_t step) {
  Sequences some;
  for (size_t index = 0; index < sequences.size(); index += step) some.push_back(sequences[index]);
  return some;
}

double residuesOf(const Sequences& sequences) {
  double residues = 0;
  for (const Sequence& sequence : sequences) residues += static_cast<double>(sequence.residues.size());
  return residues;
}

}  // namespace logodds::test
