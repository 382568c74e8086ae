#pragma once

#include <QComboBox>

#include "core/derive/models/model_estimation.h"
#include "ui/state/document.h"

namespace logodds {

/// Lists the built-in models, those behind the study's matrices, and one to estimate from each of its
/// alignments. It follows the study.
class ModelPicker : public QComboBox {
  Q_OBJECT

 public:
  using Choice = std::variant<SubstitutionModel, AlignmentSource>;

  explicit ModelPicker(Document& document);

  [[nodiscard]] const Choice& choice() const { return choices_[currentIndex()]; }
  /// Lists it, if need be, and chooses it without a signal.
  void chooseModel(const SubstitutionModel& model);
  void setAlignments(const std::string& name);

  /// For a job. A model that needs no estimating comes with no figures.
  static ModelEstimate load(const Choice& choice, Progress& progress);

 private:
  void fill();

  Document& document_;
  std::vector<SubstitutionModel> opened_;  ///< the built-in ones first
  std::vector<Choice> choices_;
};

}  // namespace logodds
