#include "core/matrix/matrix_map.h"

#include "app/cli/alphabet_argument.h"
#include "app/cli/command.h"
#include "core/base/error.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_index.h"
#include "core/matrix/matrix_library.h"
#include "core/report/table_text.h"

namespace logodds {
namespace {

class MatrixMapCommand : public Command {
 public:
  Arguments arguments() override {
    return {{.name = "MATRIX",
             .target = &names_,
             .help = "Built-in matrices or files; an AAindex file gives all of its matrices"},
            {.name = "--shape",
             .target = &options_.byShape,
             .help = "Compare by shape alone, whatever the unit and the entropy"},
            {.name = "--hide",
             .target = &options_.hidden,
             .help = "Leave out these series of built-in matrices",
             .choices = MatrixMap::series()},
            alphabet_.argument(),
            jsonFlag(json_)};
  }

  void run(Output& output, Progress& progress) override {
    if (names_.empty() && alphabet_.stated()) names_ = builtInMatrixNames(*alphabet_.stated());
    const std::vector<SubstitutionMatrix> given = alphabet_.loadAlike(withAllEntries(names_), progress);
    for (const SubstitutionMatrix& matrix : given)
      if (kindOf(matrix) != MatrixKind::Scores)
        progress.note(kindNote(matrix));
      else if (!options_.byShape && !knownScale(matrix))
        progress.note(unknownUnitNote(matrix));
    const MatrixMap map(given, options_);
    if (map.places().size() < 2)
      throw Error(Message::tr("A map needs two matrices, and no other is built in for this alphabet"));
    Table places{.columns = {{"name", "matrix"},
                             {"x", "x", 3},
                             {"y", "y", 3},
                             {"nearest", "nearest"},
                             {"distance", options_.byShape ? "distance" : "distance (bits)", 3},
                             {"kind", "holds"}}};
    for (const MatrixMap::Place& place : map.places()) {
      const MatrixMap::Neighbour nearest = map.neighboursOf(places.rows.size()).front();
      places.rows.push_back({place.name, place.x, place.y, map.places()[nearest.place].name, nearest.distance,
                             kMatrixKindWords[static_cast<size_t>(place.kind)]});
    }
    if (json_) return output.writeJson({{"explained", map.explained()}, {"matrices", places}});
    output.write(alignedText(places));
  }

 private:
  AlphabetArgument alphabet_;
  std::vector<std::string> names_;
  MapOptions options_;
  bool json_ = false;
};

}  // namespace

NamedCommand matrixMapCommand() {
  return {"matrix map", "Place matrices among the built-in ones, and name the nearest to each",
          "matrix map my.mat", std::make_shared<MatrixMapCommand>()};
}

}  // namespace logodds
