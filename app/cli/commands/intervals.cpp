
#include "app/cli/command.h"
#include "app/cli/derivation_arguments.h"
#include "core/base/error.h"
#include "core/derive/evidence.h"

namespace logodds {
namespace {

class IntervalsCommand : public Command {
 public:
  Arguments arguments() override { return derivation_.ofOneMatrix({jsonFlag(json_)}); }

  void run(Output& output, Progress& progress) override {
    const auto derived = derivation_.deriveByFamily(progress);
    const Alphabet alphabet = derived.matrix.alphabet;
    const auto intervals = resampleFamilies(derived.families, derived.included, progress);
    if (!intervals) throw Error(Message::tr("Resampling needs at least two families that yield pairs"));
    progress.note(Message::tr("Scores that may be off by more than one unit: %1 of %2, from %3 families.")
                      .with(uncertainCells(derived.matrix, *intervals).size(), alphabet.pairCount(),
                            intervals->families));
    if (const Message caveat = intervals->caveat(); !caveat.empty()) progress.note(caveat);
    Table table{.key = "intervals"};
    for (Code x = 0; x < alphabet.residueCount(); ++x) {
      for (Code y = x; y < alphabet.residueCount(); ++y) {
        const int pair = pairIndex(x, y);
        table.add({{"pair", std::string{alphabet.letterOf(x), alphabet.letterOf(y)}},
                   {"count", derived.total.counts[pair]},
                   {"score", static_cast<int>(derived.matrix.at(x, y))},
                   {"bits", (*derived.matrix.unroundedBits)[x][y]},
                   {"low", intervals->low[pair]},
                   {"high", intervals->high[pair]}});
      }
    }
    output.writeRows(table, json_);
  }

 private:
  DerivationArguments derivation_;
  bool json_ = false;
};

}  // namespace

NamedCommand intervalsCommand() {
  return {"intervals", "A 95% interval in bits for each score of a derived matrix, by resampling families",
          "intervals families.sto --method pfasum --threshold 60", std::make_shared<IntervalsCommand>()};
}

}  // namespace logodds
