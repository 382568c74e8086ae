
#include "app/cli/command.h"
#include "app/cli/derivation_arguments.h"

namespace logodds {
namespace {

class SeriesCommand : public Command {
 public:
  Arguments arguments() override { return derivation_.ofData({jsonFlag(json_)}); }

  void run(Output& output, Progress& progress) override {
    const Series series = deriveSeries(derivation_.paths(), derivation_.dataOptions(), progress);
    Table table{.key = "series"};
    for (int threshold = 0; threshold <= 100; ++threshold) {
      // With no matrix at all, asking for the last one gives the reason.
      if (!series.entropyAt(threshold) && (threshold < 100 || !table.rows.empty())) continue;
      const SubstitutionMatrix matrix = series.matrixAt(threshold);
      const Tally& tally = series.tallyAt(threshold);
      table.add({{"threshold", threshold},
                 {"entropy", *matrix.entropy},
                 {"expected", *matrix.expected},
                 {"scale", static_cast<int>(*matrix.scale)},
                 {"pairs", tally.pairs()},
                 {"clusters", tally.clusters},
                 {"blocks_with_pairs", tally.blocksWithPairs},
                 {"unobserved", matrix.unobserved.size()}});
    }
    output.writeRows(table, json_);
  }

 private:
  DerivationArguments derivation_;
  bool json_ = false;
};

}  // namespace

NamedCommand seriesCommand() {
  return {"series", "Entropy, clusters and pairs at every clustering threshold",
          "series families.sto --method pfasum", std::make_shared<SeriesCommand>()};
}

}  // namespace logodds
