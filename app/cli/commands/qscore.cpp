
#include "app/cli/alphabet_argument.h"
#include "app/cli/command.h"
#include "core/evaluate/reference_sets.h"
#include "core/formats/alignments/alignment_reader.h"

namespace logodds {
namespace {

class QscoreCommand : public Command {
 public:
  Arguments arguments() override {
    return {{.name = "TEST", .target = &test_, .help = "The alignment to score", .required = true},
            {.name = "REFERENCE",
             .target = &reference_,
             .help = "The right alignment of all or some of its sequences; only upper-case columns count",
             .required = true},
            alphabet_.argument(),
            jsonFlag(json_)};
  }

  void run(Output& output, Progress& progress) override {
    const Alignment test = readAlignment(test_, progress, alphabet_.choice());
    const AnswerKey key = readReference(reference_, sequencesOf(test), progress).key;
    const auto [q, tc] = key.score(test);
    if (json_) return output.writeJson({{"q", q}, {"tc", tc}, {"columns", key.coreColumnCount()}});
    output.print("Q\t{:.4f}\nTC\t{:.4f}\n", q, tc);
  }

 private:
  std::string test_;
  std::string reference_;
  AlphabetArgument alphabet_;
  bool json_ = false;
};

}  // namespace

NamedCommand qscoreCommand() {
  return {"qscore", "Score an alignment against a reference: residue pairs (Q) and whole columns (TC)",
          "qscore family.afa reference.afa", std::make_shared<QscoreCommand>()};
}

}  // namespace logodds
