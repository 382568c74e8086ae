
#include "app/cli/command.h"
#include "app/cli/derivation_arguments.h"

namespace logodds {
namespace {

class FamiliesCommand : public Command {
 public:
  Arguments arguments() override { return derivation_.ofOneMatrix({jsonFlag(json_)}); }

  void run(Output& output, Progress& progress) override {
    const auto derived = derivation_.deriveByFamily(progress);
    Table table{.key = "families"};
    for (size_t family = 0; family < derived.families.size(); ++family) {
      if (!derived.included[family]) continue;
      const Intake& intake = derived.clustered->intakeOf(family);
      table.add({{"family", derived.clustered->database().families[family].name},
                 {"rows", intake.rows},
                 {"columns", intake.columns},
                 {"columns_kept", intake.columnsKept},
                 {"blocks", intake.blocks},
                 {"clusters", derived.families[family].clusters},
                 {"pairs", derived.families[family].pairs()}});
    }
    output.writeRows(table, json_);
  }

 private:
  DerivationArguments derivation_;
  bool json_ = false;
};

}  // namespace

NamedCommand familiesCommand() {
  return {"families", "List the families of a derivation, with their sizes, clusters and pairs",
          "families families.sto --method pfasum --threshold 60", std::make_shared<FamiliesCommand>()};
}

}  // namespace logodds
