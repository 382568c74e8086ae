#include "ui/pages/common/model_picker.h"

#include "core/derive/models/model_matrix.h"
#include "ui/state/text.h"

namespace logodds {

ModelPicker::ModelPicker(Document& document) : document_(document) {
  setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
  setMinimumContentsLength(12);
  Progress progress;
  for (const std::string& name : builtInModelNames()) opened_.push_back(loadModel(name, progress));
  fill();
  setCurrentText("LG");
  connect(&document, &Document::changed, this, &ModelPicker::fill);
}

void ModelPicker::fill() {
  const Study& study = document_.study();
  std::vector<Choice> choices(opened_.begin(), opened_.end());
  for (const SubstitutionModel& model : modelsIn(study)) {
    const auto isItsSource = [&](const AlignmentSource& source) {
      return model.training == TrainingData{source.files, source.options.leftOut};
    };
    if (std::ranges::count(opened_, model) == 0 && std::ranges::none_of(study.alignments, isItsSource))
      choices.emplace_back(model);
  }
  for (const AlignmentSource& source : study.alignments) {
    const DerivationOptions& all = source.options;
    const DerivationOptions ofData{
        .leftOut = all.leftOut, .alphabet = all.alphabet, .lettersFrom = all.lettersFrom};
    choices.emplace_back(AlignmentSource{source.name, source.files, ofData});
  }
  if (choices == choices_) return;

  const QSignalBlocker quiet(this);
  const QString chosen = currentText();
  const auto same = choices_.empty() ? choices.end() : std::ranges::find(choices, choice());
  const int place = same == choices.end() ? -1 : static_cast<int>(same - choices.begin());
  choices_ = std::move(choices);
  clear();
  for (const Choice& one : choices_) {
    const auto* model = std::get_if<SubstitutionModel>(&one);
    addItem(model ? toQt(model->name)
                  : tr("Estimated from %1").arg(toQt(std::get<AlignmentSource>(one).name)));
  }
  setCurrentIndex(place >= 0 ? place : std::max(0, findText(chosen)));
}

void ModelPicker::chooseModel(const SubstitutionModel& model) {
  if (std::ranges::count(opened_, model) == 0) opened_.push_back(model);
  fill();
  setCurrentIndex(static_cast<int>(std::ranges::find(opened_, model) - opened_.begin()));
}

void ModelPicker::setAlignments(const std::string& name) {
  setCurrentText(tr("Estimated from %1").arg(toQt(name)));
}

ModelEstimate ModelPicker::load(const Choice& choice, Progress& progress) {
  if (const auto* model = std::get_if<SubstitutionModel>(&choice)) return {*model};
  return estimateModel(std::get<AlignmentSource>(choice), progress);
}

}  // namespace logodds
