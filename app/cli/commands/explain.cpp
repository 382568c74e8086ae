#include <nlohmann/json.hpp>

#include "app/cli/command.h"
#include "app/cli/derivation_arguments.h"
#include "core/base/error.h"
#include "core/matrix/evidence.h"
#include "core/matrix/log_odds.h"

// The commands that look behind a derived matrix: at one cell, at all cells' intervals, and at the families.
namespace logodds {
namespace {

/// A table with a header line and tabs, or the same as a JSON list under `key`.
void writeEvidenceRows(Output& output, const Json& rows, const char* key, bool json) {
  if (json) return output.writeJson({{key, rows}});
  const auto writeLine = [&](const Json& row, const auto& textOf) {
    std::string line;
    for (const auto& cell : row.items()) line += textOf(cell) + '\t';
    line.back() = '\n';
    output.write(line);
  };
  writeLine(rows.front(), [](const auto& cell) { return cell.key(); });
  for (const Json& row : rows)
    writeLine(row, [](const auto& cell) {
      const Json& value = cell.value();
      if (value.is_number_float()) return fmt::format("{:.4f}", value.get<double>());
      return value.is_string() ? value.get<std::string>() : value.dump();
    });
}

class ExplainCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {"Show how one score of a derived matrix comes about, and from which families",
            "explain families.sto --method pfasum --threshold 60 --cell WY"};
  }

  Arguments arguments() override {
    Arguments arguments = derivation_.ofOneMatrix();
    arguments.push_back(
        {.name = "--cell", .target = &cell_, .help = "Two residues", .placeholder = "XY", .required = true});
    arguments.push_back({.name = "--top", .target = &top_, .help = "Families to list", .placeholder = "N"});
    arguments.push_back(jsonFlag(json_));
    return arguments;
  }

  void run(Output& output, Progress& progress) override {
    if (cell_.size() != 2 || codeOf(cell_[0]) >= kResidueCount || codeOf(cell_[1]) >= kResidueCount)
      throw UsageError(Message::tr("--cell takes two of the 20 residues, such as WY, not %1").with(cell_));
    if (top_ < 0) throw UsageError(Message::tr("--top cannot be negative"));
    const Code first = codeOf(cell_[0]);
    const Code second = codeOf(cell_[1]);
    const auto derived = derivation_.deriveByFamily(progress);
    const CellSteps steps = explainCell(derived.total, derived.matrix, first, second);
    Json families = Json::array();
    for (const Contribution& part : contributionsTo(first, second, derived.families, derived.included)) {
      if (std::ssize(families) == top_) break;
      families.push_back({{"family", derived.clustered->database().families[part.family].name},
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

    output.print("{}-{} in {}\n", kLetters[first], kLetters[second], derived.matrix.name);
    output.print("weighted count  {:.3f} of {:.3f} pairs\n", steps.count, steps.allPairs);
    output.print("observed        {:.6f}\n", steps.observed);
    output.print("expected        {:.6f} = {}{:.4f} x {:.4f}\n", steps.expected,
                 first == second ? "" : "2 x ", steps.firstFrequency, steps.secondFrequency);
    output.print("odds            {:.4f}\n", steps.odds);
    output.print("bits            {:.4f}{}\n", steps.bits,
                 steps.count > 0 ? "" : " (never seen: BLOSUM62's)");
    output.print("in 1/{:<10} {:.4f}\n", fmt::format("{} bit", steps.scale), steps.scaled);
    output.print("score           {}\n", static_cast<int>(steps.score));
    if (families.empty()) return;
    output.write("\n");
    writeEvidenceRows(output, families, "families", false);
  }

 private:
  DerivationArguments derivation_;
  std::string cell_;
  int top_ = 10;
  bool json_ = false;
};

class IntervalsCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {"A 95% interval in bits for each score of a derived matrix, by resampling families",
            "intervals families.sto --method pfasum --threshold 60"};
  }

  Arguments arguments() override {
    Arguments arguments = derivation_.ofOneMatrix();
    arguments.push_back(jsonFlag(json_));
    return arguments;
  }

  void run(Output& output, Progress& progress) override {
    const auto derived = derivation_.deriveByFamily(progress);
    const auto intervals = resampleFamilies(derived.families, derived.included, progress);
    if (!intervals) throw Error(Message::tr("Resampling needs at least two families that yield pairs"));
    progress.note(
        Message::tr("Scores that may be off by more than one unit: %1 of %2, from %3 families.")
            .with(uncertainCells(derived.matrix, *intervals).size(), kPairCount, intervals->families));
    Json rows = Json::array();
    for (Code x = 0; x < kResidueCount; ++x) {
      for (Code y = x; y < kResidueCount; ++y) {
        const int pair = pairIndex(x, y);
        rows.push_back({{"pair", std::string{kLetters[x], kLetters[y]}},
                        {"count", derived.total.counts[pair]},
                        {"score", static_cast<int>(derived.matrix.at(x, y))},
                        {"bits", (*derived.matrix.unroundedBits)[x][y]},
                        {"low", intervals->low[pair]},
                        {"high", intervals->high[pair]}});
      }
    }
    writeEvidenceRows(output, rows, "intervals", json_);
  }

 private:
  DerivationArguments derivation_;
  bool json_ = false;
};

class FamiliesCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {"List the families of a derivation, with their sizes, clusters and pairs",
            "families families.sto --method pfasum --threshold 60"};
  }

  Arguments arguments() override {
    Arguments arguments = derivation_.ofOneMatrix();
    arguments.push_back(jsonFlag(json_));
    return arguments;
  }

  void run(Output& output, Progress& progress) override {
    const auto derived = derivation_.deriveByFamily(progress);
    Json rows = Json::array();
    for (size_t family = 0; family < derived.families.size(); ++family) {
      if (!derived.included[family]) continue;
      const Intake& intake = derived.clustered->intakeOf(family);
      rows.push_back({{"family", derived.clustered->database().families[family].name},
                      {"rows", intake.rows},
                      {"columns", intake.columns},
                      {"columns_kept", intake.columnsKept},
                      {"blocks", intake.blocks},
                      {"clusters", derived.families[family].clusters},
                      {"pairs", derived.families[family].pairs()}});
    }
    writeEvidenceRows(output, rows, "families", json_);
  }

 private:
  DerivationArguments derivation_;
  bool json_ = false;
};

const CommandRegistration<ExplainCommand> kExplainCommand("explain");
const CommandRegistration<IntervalsCommand> kIntervalsCommand("intervals");
const CommandRegistration<FamiliesCommand> kFamiliesCommand("families");

}  // namespace
}  // namespace logodds
