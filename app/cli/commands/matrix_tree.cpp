#include "core/matrix/matrix_tree.h"

#include "app/cli/alphabet_argument.h"
#include "app/cli/command.h"
#include "core/matrix/matrix_index.h"
#include "core/report/table_text.h"

namespace logodds {
namespace {

class MatrixTreeCommand : public Command {
 public:
  Arguments arguments() override {
    return {{.name = "MATRIX",
             .target = &names_,
             .help = "Built-in matrices or files; an AAindex file gives all of its matrices",
             .required = true},
            {.name = "--newick", .target = &newick_, .help = "Write only the tree, for a tree viewer"},
            alphabet_.argument(),
            jsonFlag(json_)};
  }

  void run(Output& output, Progress& progress) override {
    const std::vector<SubstitutionMatrix> matrices = alphabet_.loadAlike(withAllEntries(names_), progress);
    for (const SubstitutionMatrix& matrix : matrices)
      if (kindOf(matrix) == MatrixKind::Distances) progress.note(kindNote(matrix));
    const MatrixTree found(matrices);
    const std::string newick = found.tree.newick(found.names);
    if (json_) return output.writeJson(fieldsOf(found, newick));
    if (!newick_) output.print("{}\n", alignedText(tableInOrder(found)));
    output.print("{}\n", newick);
  }

 private:
  static Fields fieldsOf(const MatrixTree& found, const std::string& newick) {
    std::vector<std::vector<std::optional<double>>> rows(found.names.size());
    std::vector<std::string_view> kinds;
    for (size_t row = 0; row < rows.size(); ++row) {
      kinds.push_back(kMatrixKindWords[static_cast<size_t>(found.kinds[row])]);
      for (size_t column = 0; column < rows.size(); ++column)
        rows[row].push_back(found.tree.correlation(row, column));
    }
    return {{"names", found.names},
            {"kinds", kinds},
            {"correlation", rows},
            {"order", found.tree.order()},
            {"newick", newick}};
  }

  /// Columns go by the rows' numbers, as their names would make the table several times as wide.
  static Table tableInOrder(const MatrixTree& found) {
    Table table{.columns = {{"", ""}, {"", "matrix"}}};
    for (const size_t row : found.tree.order()) {
      const size_t number = table.rows.size() + 1;
      table.columns.emplace_back("", std::to_string(number), 3);
      table.rows.push_back({number, found.names[row]});
      for (const size_t column : found.tree.order())
        table.rows.back().emplace_back(found.tree.correlation(row, column));
    }
    return table;
  }

  AlphabetArgument alphabet_;
  std::vector<std::string> names_;
  bool newick_ = false;
  bool json_ = false;
};

}  // namespace

NamedCommand matrixTreeCommand() {
  return {"matrix tree", "Correlate matrices with each other, and join them in a tree",
          "matrix tree BLOSUM62 PAM250 VTML200 MIQS GONNET", std::make_shared<MatrixTreeCommand>()};
}

}  // namespace logodds
