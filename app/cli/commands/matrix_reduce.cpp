#include "app/cli/command.h"
#include "app/cli/matrix_argument.h"
#include "app/cli/matrix_output.h"
#include "core/matrix/matrix_kind.h"
#include "core/matrix/residue_likeness.h"

namespace logodds {
namespace {

class MatrixReduceCommand : public Command {
 public:
  Arguments arguments() override {
    return matrix_.with(
        {{.name = "--letters",
          .target = &letters_,
          .help = "How many groups of residues are left",
          .placeholder = "N",
          .required = true},
         {.name = "--compact",
          .target = &isCompact_,
          .help = "Write one row for each group, for sequences that were rewritten in its letters. Otherwise "
                  "the residues of a group have equal rows, and the matrix scores sequences as they are"},
         formatArgument(format_),
         jsonFlag(json_)});
  }

  void run(Output& output, Progress& progress) override {
    const SubstitutionMatrix matrix = matrix_.load(progress);
    if (const Message note = kindNote(matrix); !note.empty()) progress.note(note);
    const ResidueTree tree(matrix);
    const std::vector<std::string> groups = tree.groups(letters_.value());
    const SubstitutionMatrix reduced = reducedMatrix(matrix, groups);
    const SubstitutionMatrix compact = compactMatrix(reduced, groups);
    const SubstitutionMatrix& written = isCompact_ ? compact : reduced;
    if (!json_) return writeMatrix(output, written, format_, progress);
    const std::array<ResidueAxis, 2> axes = residueMap(matrix);
    Table map;
    for (Code residue = 0; residue < matrix.alphabet.residueCount(); ++residue)
      map.add({{"residue", std::string{matrix.alphabet.letterOf(residue)}},
               {"x", axes[0].places[residue]},
               {"y", axes[1].places[residue]}});
    output.writeJson({{"groups", groups},
                      {"alphabet", written.letters},
                      {"scores", scoreRows(written)},
                      {"group_scores", scoreRows(compact)},
                      {"scale", written.scale},
                      {"entropy", written.entropy},
                      {"newick", tree.newick()},
                      {"map", map}});
  }

 private:
  MatrixArgument matrix_;
  std::optional<int> letters_;
  std::string format_ = "ncbi";
  bool isCompact_ = false;
  bool json_ = false;
};

}  // namespace

NamedCommand matrixReduceCommand() {
  return {"matrix reduce",
          "Group the residues that a matrix treats alike, and write the matrix of that reduced alphabet",
          "matrix reduce BLOSUM62 --letters 8 -o eight.mat", std::make_shared<MatrixReduceCommand>()};
}

}  // namespace logodds
