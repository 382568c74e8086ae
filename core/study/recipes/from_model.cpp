#include "core/study/recipes/from_model.h"

#include "core/base/decimal.h"
#include "core/derive/models/model_estimation.h"
#include "core/derive/models/model_matrix.h"
#include "core/derive/models/model_methods.h"
#include "core/formats/citations.h"
#include "core/study/document/study_data.h"

namespace logodds {

Provenance FromModel::provenance(const SubstitutionMatrix& matrix) const {
  Provenance provenance{
      model.source,
      matrix.training,
      Message::tr("The model %1 at PAM %2").with(model.name, decimalMessage(pamText(distance))),
      modelMethods(model, {distance}),
      {model.citation}};
  if (!model.source.empty()) provenance.citations.emplace_back(kPrillo2023);
  return provenance;
}

StudyMatrix FromModel::make(std::optional<int> scale) const {
  return {matrixAt(MarkovProcess(model), distance, scale), *this};
}

std::vector<SubstitutionModel> modelsIn(const Study& study) {
  std::vector<SubstitutionModel> models;
  for (const StudyMatrix& matrix : study.matrices)
    if (const auto* recipe = std::get_if<FromModel>(&matrix.recipe);
        recipe && std::ranges::count(models, recipe->model) == 0)
      models.push_back(recipe->model);
  return models;
}

ModelEstimate estimateModel(const AlignmentSource& source, Progress& progress) {
  const NeighbourData data = readNeighbours(pathsOf(source), source.options, progress);
  requireUnchanged(source);
  ModelEstimate estimate = estimateModel(data, source.name, progress);
  estimate.model.training = {source.files, source.options.leftOut};
  return estimate;
}

}  // namespace logodds
