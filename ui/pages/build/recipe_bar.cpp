#include "ui/pages/build/recipe_bar.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>

#include "ui/pages/build/recipe_page.h"
#include "ui/widgets/controls.h"

namespace logodds {

RecipeBar::RecipeBar(BuildSession& session) : BuildPanel(session, {&BuildSession::matrixChanged}) {
  const QString tip = tr(
      "Rows that are at least this identical form a cluster, which counts as one sequence. A lower threshold "
      "gives a matrix for more distant relatives.");
  method_ =
      described(new QComboBox, "method", tr("Method"), tr("How rows are clustered and pairs are weighted"));
  for (const Method method : kMethods) {
    method_->addItem(toQt(rulesOf(method).name));
    method_->setItemData(method_->count() - 1,
                         plainTip(toQt(rulesOf(method).authors) + ". " + toQt(rulesOf(method).summary)),
                         Qt::ToolTipRole);
  }
  clustering_ = described(new QCheckBox(tr("Cluster similar rows")), "clustering", tr("Cluster similar rows"),
                          tr("Without clustering, every pair of rows counts in full."));
  slider_ = described(new QSlider(Qt::Horizontal), "threshold", tr("Clustering threshold"), tip);
  slider_->setRange(0, 100);
  slider_->setPageStep(5);

  percent_ = described(new QSpinBox, "thresholdPercent", tr("Clustering threshold in percent"), tip);
  percent_->setRange(0, 100);
  percent_->setSuffix(tr(" %"));
  percent_->setKeyboardTracking(false);
  slider_->setValue(DerivationOptions().threshold);
  percent_->setValue(slider_->value());

  scale_ = unitBox();
  hint_ = quietLabel();

  auto* threshold = new QWidget;
  auto* row = new QHBoxLayout(threshold);
  row->addWidget(slider_, 1);
  row->addWidget(percent_);
  fillWith(
      this,
      controlColumn(
          {withHint(method_, hint_),
           withHint(clustering_,
                    stacked({threshold,
                             quietLabel(tr(
                                 "Rows this identical count as one. Lower suits more distant relatives."))})),
           scale_}));

  connect(method_, &QComboBox::currentIndexChanged, this, [this](int index) {
    DerivationOptions options = this->session().options();
    options.method = kMethods[index];
    emit optionsEdited(tr("Change the method"), options, {});
  });
  connect(clustering_, &QCheckBox::clicked, this,
          [this](bool on) { editThreshold(on ? slider_->value() : kNoClustering); });
  connect(scale_, &QSpinBox::valueChanged, this, [this](int scale) {
    DerivationOptions options = this->session().options();
    options.scale = scale > 0 ? std::optional(scale) : std::nullopt;
    emit optionsEdited(tr("Change the unit"), options, "unit");
  });
  connect(slider_, &QSlider::valueChanged, this, &RecipeBar::editThreshold);
  connect(slider_, &QSlider::sliderReleased, this, &RecipeBar::dragEnded);
  connect(percent_, &QSpinBox::valueChanged, this, &RecipeBar::editThreshold);
}

bool RecipeBar::isDragging() const {
  return slider_->isSliderDown();
}

void RecipeBar::refresh() {
  const DerivationOptions& options = session().options();
  const QSignalBlocker quietMethod(method_), quietSlider(slider_), quietPercent(percent_), quietScale(scale_);
  scale_->setValue(options.scale.value_or(0));
  hint_->setText(toQt(rulesOf(options.method).summary));
  const bool clusters = options.threshold != kNoClustering;
  method_->setCurrentText(toQt(rulesOf(options.method).name));
  clustering_->setChecked(clusters);
  slider_->setEnabled(clusters);
  percent_->setEnabled(clusters);
  if (clusters && slider_->value() != options.threshold) slider_->setValue(options.threshold);
  if (clusters && percent_->value() != options.threshold) percent_->setValue(options.threshold);
}

}  // namespace logodds
