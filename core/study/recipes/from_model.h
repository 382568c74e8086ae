#pragma once

#include "core/model/substitution_model.h"
#include "core/study/recipes/counted.h"

namespace logodds {

struct ModelEstimate;
struct Study;

/// A model was read at a distance. The model's numbers are kept, so that it can be read at others.
struct FromModel {
  static constexpr std::string_view kKind = "model";

  SubstitutionModel model;
  double distance = 1;  ///< in substitutions a site

  static void fields(auto& recipe, auto&& field) {
    field("name", recipe.model.name);
    field("distance", recipe.distance);
    field("alphabet", recipe.model.alphabet);
    field("exchangeabilities", recipe.model.exchangeabilities);
    field("frequencies", recipe.model.frequencies);
    field("source", recipe.model.source);
    field("derived_from", recipe.model.training);
    field("citation", recipe.model.citation);
  }
  [[nodiscard]] Provenance provenance(const SubstitutionMatrix& matrix) const;
  /// Without a scale, the unit follows from the entropy.
  [[nodiscard]] StudyMatrix make(std::optional<int> scale = {}) const;
  bool operator==(const FromModel&) const = default;
};

/// Those that its matrices come from, each once.
std::vector<SubstitutionModel> modelsIn(const Study& study);

/// From the families that the source does not leave out. The model remembers its files.
ModelEstimate estimateModel(const AlignmentSource& source, Progress& progress);

}  // namespace logodds
