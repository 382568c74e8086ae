#include "ui/pages/build/distance_control.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>

#include <cmath>

#include "core/derive/models/model_matrix.h"
#include "core/report/figures/model_figures.h"
#include "ui/widgets/controls.h"

namespace logodds {

DistanceControl::DistanceControl() {
  const QString tip =
      tr("How far apart the relatives are that the matrix suits. PAM counts substitutions in 100 "
         "sites, of which some hit the same site again.");
  measure_ = described(new QComboBox, "distanceMeasure", tr("Distance"), tip);
  measure_->addItems({tr("In PAM"), tr("In % identity"), tr("In bits of entropy")});
  slider_ = described(new QSlider(Qt::Horizontal), "distance", tr("Distance"), tip);
  value_ = described(new QDoubleSpinBox, "distanceValue", tr("Distance as a number"), tip);
  value_->setKeyboardTracking(false);
  auto* line = new QWidget;
  auto* row = new QHBoxLayout(line);
  row->addWidget(slider_, 1);
  row->addWidget(value_);
  fillWith(this, withHint(measure_, line));

  connect(measure_, &QComboBox::currentIndexChanged, this, &DistanceControl::showRange);
  connect(slider_, &QSlider::valueChanged, this,
          [this](int steps) { takeValue(steps * value_->singleStep()); });
  connect(value_, &QDoubleSpinBox::valueChanged, this, &DistanceControl::takeValue);
}

void DistanceControl::setProcess(std::shared_ptr<const MarkovProcess> process) {
  process_ = std::move(process);
  setEnabled(process_ != nullptr);
  showRange();
}

void DistanceControl::setDistance(double distance) {
  distance_ = distance;
  showValue();
  emit changed();
}

double DistanceControl::valueAt(double distance) const {
  if (measure_->currentIndex() == kPam) return 100 * distance;
  return measure_->currentIndex() == kIdentity ? 100 * process_->identityAt(distance)
                                               : entropyAt(*process_, distance);
}

void DistanceControl::takeValue(double value) {
  if (measure_->currentIndex() == kPam) return setDistance(value / 100);
  // The ends of the range are rounded, and may lie just beyond what the model has.
  value = std::clamp(value, valueAt(kMostDistance) + 1e-9, valueAt(kLeastDistance) - 1e-9);
  setDistance(measure_->currentIndex() == kIdentity ? distanceAtIdentity(*process_, value / 100)
                                                    : distanceAtEntropy(*process_, value));
}

void DistanceControl::showRange() {
  if (!process_) return;
  const QSignalBlocker quietSlider(slider_), quietValue(value_);
  const bool isEntropy = measure_->currentIndex() == kEntropy;
  const double step = isEntropy ? 0.01 : 1;
  const auto [least, most] = std::minmax({valueAt(0.01), valueAt(kChartedPam / 100.0)});
  slider_->setRange(static_cast<int>(std::ceil(least / step - 1e-6)), static_cast<int>(most / step + 1e-6));
  value_->setDecimals(isEntropy ? 3 : 1);
  value_->setSingleStep(step);
  value_->setRange(slider_->minimum() * step, measure_->currentIndex() == kPam ? 100 * kMostDistance : most);
  showValue();
}

void DistanceControl::showValue() {
  if (!process_) return;
  const QSignalBlocker quietSlider(slider_), quietValue(value_);
  value_->setValue(valueAt(distance_));
  slider_->setValue(static_cast<int>(std::lround(value_->value() / value_->singleStep())));
}

}  // namespace logodds
