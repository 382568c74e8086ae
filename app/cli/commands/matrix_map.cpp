#include "core/matrix/matrix_map.h"

#include <nlohmann/json.hpp>

#include "app/cli/command.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_library.h"

namespace logodds {
namespace {

class MatrixMapCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {"Place matrices among the built-in ones, and name the nearest to each", "matrix map my.mat"};
  }

  Arguments arguments() override {
    return {{.name = "MATRIX", .target = &names_, .help = "Built-in matrices or files"}, jsonFlag(json_)};
  }

  void run(Output& output, Progress& progress) override {
    std::vector<SubstitutionMatrix> given;
    given.reserve(names_.size());
    for (const std::string& name : names_) given.push_back(loadMatrix(name, progress));
    for (const SubstitutionMatrix& matrix : given)
      if (!knownScale(matrix)) progress.note(unknownUnitNote(matrix));
    const MatrixMap map(given);
    Json places = Json::array();
    if (!json_)
      output.print("{:<32} {:>7} {:>7}  {:<24} {}\n", "matrix", "x", "y", "nearest", "distance (bits)");
    for (size_t index = 0; index < map.places().size(); ++index) {
      const MatrixMap::Place& place = map.places()[index];
      const MatrixMap::Neighbour nearest = map.neighboursOf(index).front();
      const std::string& other = map.places()[nearest.place].name;
      if (json_)
        places.push_back({{"name", place.name},
                          {"x", place.x},
                          {"y", place.y},
                          {"nearest", other},
                          {"distance", nearest.distance}});
      else
        output.print("{:<32} {:7.3f} {:7.3f}  {:<24} {:.3f}\n", place.name, place.x, place.y, other,
                     nearest.distance);
    }
    if (json_) output.writeJson({{"explained", map.explained()}, {"matrices", places}});
  }

 private:
  std::vector<std::string> names_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> makeMatrixMapCommand() {
  return std::make_unique<MatrixMapCommand>();
}

}  // namespace logodds
