#pragma once

#include "ui/pages/build/model_details.h"
#include "ui/pages/build/recipe_page.h"
#include "ui/pages/common/model_picker.h"

namespace logodds {

class DistanceControl;
class EmptyState;
class ItemPicker;

/// From an evolutionary model to a matrix, live.
class ModelPage : public RecipePage {
  Q_OBJECT

 public:
  explicit ModelPage(Workspace& workspace);

  [[nodiscard]] bool takes(StudyPart part) const override { return part == StudyPart::Alignments; }
  void reveal(StudyPart part, const std::string& name) override;
  void open(const std::vector<Path>& files) override;

 protected:
  void refresh() override;

 private:
  QWidget* makeInputs();
  QWidget* makeResults();
  void readOther();
  void loadChoice();
  void takeModel(ModelEstimate estimate);
  void showAbsence(const QString& why, bool canRetry);
  void showMatrix();
  void saveFile();

  std::optional<ModelPicker::Choice> choice_;  ///< that was last loaded
  ModelEstimate estimate_;
  ModelDetails::State state_;
  SubstitutionMatrix other_;

  ModelPicker* models_ = nullptr;
  QPushButton* save_ = nullptr;
  DistanceControl* distance_ = nullptr;
  QSpinBox* scale_ = nullptr;
  ItemPicker* reference_ = nullptr;
  QPushButton* match_ = nullptr;
  QComboBox* view_ = nullptr;
  AnswerBox* answer_;
  HeatmapPlot* heatmap_ = nullptr;
  ModelDetails* details_ = nullptr;
  EmptyState* holder_ = nullptr;
  LatestJob loading_;
  LatestJob opening_;
};

}  // namespace logodds
