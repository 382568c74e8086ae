
#include "app/cli/alphabet_argument.h"
#include "app/cli/command.h"
#include "app/cli/matrix_output.h"
#include "core/matrix/built_in_matrices.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_index.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"

namespace logodds {
namespace {

class MatrixListCommand : public Command {
 public:
  Arguments arguments() override {
    return {{.name = "--find",
             .target = &query_,
             .help = "Only those with all of these in their name, authors, year, purpose or source, such as "
                     "'distant 1990-1999'",
             .placeholder = "WORDS"},
            alphabet_.argument(),
            jsonFlag(json_)};
  }

  void run(Output& output, Progress& /*progress*/) override {
    const Alphabet alphabet = alphabet_.stated().value_or(Alphabet());
    std::vector<std::string> names = builtInMatrixNames(alphabet);
    const size_t builtIn = names.size();
    if (alphabet.isProtein())
      for (std::string& name : downloadedMatrixNames()) names.push_back(std::move(name));

    constexpr auto kRow = "{:<18}{:<10}{:<10}{:<7}{}\n";
    if (!json_) output.print(kRow, "name", "unit", "entropy", "gaps", "source");
    Table table;
    for (size_t place = 0; place < names.size(); ++place) {
      const std::string& name = names[place];
      const IndexEntry entry = indexEntryOf(publicationOf(name));
      if (!entry.matches(query_)) continue;
      const SubstitutionMatrix matrix = loadMatrix(name);
      // Estimating takes longer than all the rest, and few matrices need it.
      const MatrixFacts facts =
          matrix.scale && matrix.entropy
              ? MatrixFacts{.scale = matrix.scale, .entropy = matrix.entropy, .gaps = defaultGaps(matrix)}
              : matrixFacts(matrix);
      const std::string gaps = gapsText(facts.gaps);
      table.add({{"name", name},
                 {"built_in", place < builtIn},
                 {"scale", facts.scale},
                 {"scale_estimated", facts.scaleIsEstimated},
                 {"entropy", facts.entropy},
                 {"entropy_estimated", facts.entropyIsEstimated},
                 {"gap", gaps},
                 {"source", matrix.source},
                 {"year", entry.year},
                 {"purpose", entry.purpose}});
      if (json_) continue;
      output.print(
          kRow, name,
          facts.scale ? fmt::format("1/{:g} bit{}", *facts.scale, facts.scaleIsEstimated ? "~" : "") : "-",
          facts.entropy ? fmt::format("{:.4f}{}", *facts.entropy, facts.entropyIsEstimated ? "~" : "") : "-",
          gaps, matrix.source);
    }
    if (json_)
      output.writeJson({{"matrices", table}});
    else
      output.write("\n~ estimated from the scores\n");
  }

 private:
  AlphabetArgument alphabet_;
  std::string query_;
  bool json_ = false;
};

}  // namespace

NamedCommand matrixListCommand() {
  return {"matrix list", "List the built-in and downloaded matrices, for protein or another --alphabet",
          "matrix list", std::make_shared<MatrixListCommand>()};
}

}  // namespace logodds
