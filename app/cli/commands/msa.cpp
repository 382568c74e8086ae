#include "app/cli/command.h"
#include "app/cli/multiple_scoring_arguments.h"
#include "core/align/multiple/progressive.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/formats/sequences/sequence_reader.h"

namespace logodds {
namespace {

class MsaCommand : public Command {
 public:
  Arguments arguments() override {
    Arguments all{{.name = "FILE",
                   .target = &file_,
                   .help = "The sequences; gaps in them are ignored",
                   .required = true},
                  {"--matrix", &matrix_,
                   "A built-in name or a file, with whole or decimal scores (default for protein: BLOSUM62)",
                   "MATRIX"}};
    scoring_.addTo(all);
    return all;
  }

  void run(Output& output, Progress& progress) override {
    Sequences sequences;
    const auto read = [&](const AlphabetChoice& alphabet) {
      return alphabetOf(sequences = readSequences(file_, progress, alphabet));
    };
    const SubstitutionMatrix matrix = scoring_.load({matrix_}, read, progress).front();
    const MultipleScoring scoring = multipleScoring(matrix, scoring_.gaps(matrix, progress));
    output.write(fastaText(alignSequences(sequences, scoring, progress)));
  }

 private:
  std::string file_;
  std::string matrix_;
  MultipleScoringArguments scoring_;
};

}  // namespace

NamedCommand msaCommand() {
  return {"msa", "Align sequences progressively with any matrix, and write aligned FASTA",
          "msa family.fa --matrix BLOSUM62 --gap 11/1 -o family.afa", std::make_shared<MsaCommand>()};
}

}  // namespace logodds
