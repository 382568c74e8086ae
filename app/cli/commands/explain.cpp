
#include "app/cli/command.h"
#include "app/cli/derivation_arguments.h"
#include "app/cli/matrix_output.h"
#include "core/base/error.h"
#include "core/derive/counted_matrix.h"
#include "core/derive/evidence.h"

namespace logodds {
namespace {

class ExplainCommand : public Command {
 public:
  Arguments arguments() override {
    return derivation_.ofOneMatrix(
        {{.name = "--cell", .target = &cell_, .help = "Two residues", .placeholder = "XY", .required = true},
         {.name = "--top", .target = &top_, .help = "Families to list", .placeholder = "N"},
         jsonFlag(json_)});
  }

  void run(Output& output, Progress& progress) override {
    if (top_ < 0) throw UsageError(Message::tr("--top cannot be negative"));
    const auto derived = derivation_.deriveByFamily(progress);
    const Alphabet alphabet = derived.matrix.alphabet;
    const auto [first, second] = parseCell(cell_, alphabet);
    const CellSteps steps = explainCell(derived.total, derived.matrix, first, second);
    Table families;
    for (const Contribution& part : contributionsTo(first, second, derived.families, derived.included)) {
      if (std::ssize(families.rows) == top_) break;
      families.add({{"family", derived.clustered->database().families[part.family].name},
                    {"count", part.count},
                    {"share", part.share}});
    }
    if (json_)
      return output.writeJson({{"count", steps.count},
                               {"pairs", steps.allPairs},
                               {"observed", steps.observed},
                               {"expected", steps.expected},
                               {"odds", steps.odds},
                               {"bits", steps.bits},
                               {"scale", static_cast<int>(steps.scale)},
                               {"score", static_cast<int>(steps.score)},
                               {"families", families}});

    output.print("{}-{} in {}\n", alphabet.letterOf(first), alphabet.letterOf(second), derived.matrix.name);
    output.print("weighted count  {:.3f} of {:.3f} pairs\n", steps.count, steps.allPairs);
    output.print("observed        {:.6f}\n", steps.observed);
    output.print("expected        {:.6f} = {}{:.4f} x {:.4f}\n", steps.expected,
                 first == second ? "" : "2 x ", steps.firstFrequency, steps.secondFrequency);
    output.print("odds            {:.4f}\n", steps.odds);
    output.print("bits            {:.4f}{}\n", steps.bits,
                 steps.count > 0                     ? ""
                 : borrowsUnobserved(derived.matrix) ? " (never seen: BLOSUM62's)"
                                                     : " (never seen: by a pseudocount)");
    output.print("in 1/{:<10} {:.4f}\n", fmt::format("{} bit", steps.scale), steps.scaled);
    output.print("score           {}\n", static_cast<int>(steps.score));
    if (families.rows.empty()) return;
    output.write("\n");
    output.writeRows(families, false);
  }

 private:
  DerivationArguments derivation_;
  std::string cell_;
  int top_ = 10;
  bool json_ = false;
};

}  // namespace

NamedCommand explainCommand() {
  return {"explain", "Show how one score of a derived matrix comes about, and from which families",
          "explain families.sto --method pfasum --threshold 60 --cell WY",
          std::make_shared<ExplainCommand>()};
}

}  // namespace logodds
