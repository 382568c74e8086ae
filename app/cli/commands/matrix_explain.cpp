#include "app/cli/alphabet_argument.h"
#include "app/cli/command.h"
#include "core/matrix/explanation.h"
#include "core/report/table_text.h"

namespace logodds {
namespace {

class MatrixExplainCommand : public Command {
 public:
  Arguments arguments() override {
    return {{.name = "MATRIX", .target = &name_, .help = "A built-in matrix or a file", .required = true},
            {.name = "--minus",
             .target = &minus_,
             .help = "Explain the difference from this matrix",
             .placeholder = "MATRIX"},
            alphabet_.argument(),
            jsonFlag(json_)};
  }

  void run(Output& output, Progress& progress) override {
    std::vector<std::string> names{name_};
    if (!minus_.empty()) names.push_back(minus_);
    const std::vector<SubstitutionMatrix> matrices = alphabet_.loadAlike(names, progress);
    const ScoreExplanation found = explainScores(matrices[0], minus_.empty() ? nullptr : &matrices[1]);
    for (const Message& note : found.notes) progress.note(note);
    Table properties{.columns = {{"name", "property"},
                                 {"r2", "r²", 3},
                                 {"r2_unique", "beyond the others", 3},
                                 {"slope", "bits for a unit", 4}}};
    for (const ScoreExplanation::Fit& fit : found.fits)
      properties.rows.push_back({fit.property->key, fit.r2, fit.r2Unique, fit.slope});
    if (json_)
      return output.writeJson(
          {{"sentence", found.sentence()}, {"properties", properties}, {"r2_together", found.r2Together}});
    output.print("{}\n", found.sentence().text());
    for (const Message& detail : found.details()) output.print("{}\n", detail.text());
    output.print("\n{}", alignedText(properties));
  }

 private:
  AlphabetArgument alphabet_;
  std::string name_;
  std::string minus_;
  bool json_ = false;
};

}  // namespace

NamedCommand matrixExplainCommand() {
  return {"matrix explain",
          "Say how much of a matrix, or of a difference, the chemistry of the amino acids explains",
          "matrix explain PAM250 --minus BLOSUM62", std::make_shared<MatrixExplainCommand>()};
}

}  // namespace logodds
