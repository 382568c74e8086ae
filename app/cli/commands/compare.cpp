
#include "app/cli/alphabet_argument.h"
#include "app/cli/choices.h"
#include "app/cli/command.h"
#include "app/cli/matrix_output.h"
#include "core/matrix/comparison.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/residue_order.h"

namespace logodds {
namespace {

std::vector<Fields> pairList(const std::vector<PairDifference>& pairs, bool differingOnly) {
  std::vector<Fields> list;
  for (const PairDifference& pair : pairs) {
    if (differingOnly && pair.difference() == 0) continue;
    list.push_back({{"pair", pair.name()},
                    {"first", pair.first},
                    {"second", pair.second},
                    {"difference", pair.difference()}});
    if (!pair.unroundedDifference) continue;
    list.back().push_back({"unrounded_difference", *pair.unroundedDifference});
    list.back().push_back({"rounding_flip", pair.isRoundingFlip()});
  }
  return list;
}

void printDifferences(Output& output, const MatrixComparison& comparison, const std::string& residues) {
  const bool isWhole = comparison.isWhole();
  const int width = isWhole ? 4 : 7;
  output.print("\n ");
  for (const char column : residues) output.print("{:>{}} ", column, width - 1);
  for (const char row : residues) {
    output.print("\n{}", row);
    for (const char column : residues) {
      const PairDifference pair =
          comparison.at(comparison.alphabet.codeOf(row), comparison.alphabet.codeOf(column));
      output.print("{:>{}}{}",
                   pair.difference() == 0 ? "." : fmt::format("{:+.{}f}", pair.difference(), isWhole ? 0 : 2),
                   width - 1, pair.isRoundingFlip() ? '~' : ' ');
    }
  }
  output.print("\n");
}

class CompareCommand : public Command {
 public:
  Arguments arguments() override {
    return {{.name = "FIRST",
             .target = &first_,
             .help = "A built-in matrix or a file",
             .placeholder = "MATRIX",
             .required = true},
            {.name = "SECOND",
             .target = &second_,
             .help = "The matrix that is subtracted from it",
             .placeholder = "MATRIX",
             .required = true},
            {.name = "--bits",
             .target = &options_.inBits,
             .help = "Compare in bits even if the two share a unit"},
            {.name = "--unrounded",
             .target = &options_.unrounded,
             .help = "Compare the scores before rounding, where they are known"},
            {.name = "--order",
             .target = &order_,
             .help = "The order of the residues",
             .choices = choicesOf(kResidueOrderWords)},
            alphabet_.argument(),
            jsonFlag(json_)};
  }

  void run(Output& output, Progress& progress) override {
    const std::vector<SubstitutionMatrix> matrices = alphabet_.loadAlike({first_, second_}, progress);
    const SubstitutionMatrix &first = matrices[0], &second = matrices[1];
    const MatrixComparison comparison = compareMatrices(first, second, options_);
    if (!comparison.unknownUnit.empty()) progress.note(comparison.unknownUnit);
    if (json_) {
      return output.writeJson({{"first", first.name},
                               {"second", second.name},
                               {"scale", comparison.unknownUnit.empty() ? Cell(comparison.scale) : Cell()},
                               {"different", comparison.different()},
                               {"higher", comparison.higher},
                               {"lower", comparison.lower},
                               {"rounding_flips", comparison.roundingFlips},
                               {"correlation", comparison.correlation},
                               {"rms_bits", comparison.rmsBits},
                               {"outliers", pairList(comparison.outliers, false)},
                               {"cells", pairList(comparison.pairs, true)}});
    }
    output.print("{} minus {}, in {}{}\n", first.name, second.name,
                 comparison.scale == 1 ? "bits" : fmt::format("units of 1/{:g} bit", comparison.scale),
                 comparison.unknownUnit.empty() ? "" : " (assumed)");
    output.print("{} of {} cells differ: {} higher, {} lower\n", comparison.different(),
                 comparison.pairs.size(), comparison.higher, comparison.lower);
    if (comparison.roundingFlips) output.print("Rounding flips, marked ~: {}\n", *comparison.roundingFlips);
    if (comparison.rmsBits) output.print("Root mean square difference: {:.4f} bits\n", *comparison.rmsBits);
    if (comparison.correlation) output.print("Correlation: {:.4f}\n", *comparison.correlation);
    std::string outliers;
    for (const PairDifference& pair : comparison.outliers) outliers += ' ' + pair.name();
    if (!outliers.empty()) output.print("Outliers:{}\n", outliers);
    const auto order = chosen<ResidueOrder>(kResidueOrderWords, order_);
    printDifferences(output, comparison, orderedResidues(order, first));
  }

 private:
  AlphabetArgument alphabet_;
  std::string first_;
  std::string second_;
  std::string order_ = "standard";
  ComparisonOptions options_;
  bool json_ = false;
};

}  // namespace

NamedCommand compareCommand() {
  return {"compare", "Show where two matrices differ", "compare CorBLOSUM61 BLOSUM62",
          std::make_shared<CompareCommand>()};
}

}  // namespace logodds
