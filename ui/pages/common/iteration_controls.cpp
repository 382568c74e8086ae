#include "ui/pages/common/iteration_controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

#include "ui/state/text.h"
#include "ui/widgets/controls.h"

namespace logodds {

IterationControls::IterationControls(bool offerDrop)
    : rounds_(described(new QSpinBox, "rounds", tr("Most rounds"),
                        tr("The search stops sooner once a round brings nothing new"))),
      inclusion_(described(new QComboBox, "inclusion", tr("Include below E"),
                           tr("Hits below this E-value go into the next round's profile"))),
      drop_(described(
          new QSpinBox(this), "drop", tr("Leave out by text"),
          tr("The literature filter: this share of the significant hits, those whose text is least like the "
             "query's, stays out of each profile"))),
      weights_(described(
          new QComboBox, "wordWeights", tr("Weigh words"),
          tr("By count is how Chang, Raychaudhuri and Altman compared texts. By rarity (IDF) gives rare "
             "words, and papers that few entries cite, more weight."))),
      mask_(described(new QCheckBox(tr("Mask low complexity")), "mask", tr("Mask low complexity"),
                      tr("SEG hides stretches of low complexity, which match each other by chance"))),
      composition_(described(
          new QCheckBox(tr("Correct for composition")), "composition", tr("Correct for composition"),
          tr("Lowers the score of a hit whose residues would suit the profile in any order"))) {
  rounds_->setRange(1, kMostRounds);
  for (const double evalue : {1e-10, 1e-6, 1e-4, 0.001, 0.01, 0.1, 1.0})
    inclusion_->addItem(numberText(evalue), evalue);
  drop_->setRange(0, 95);
  drop_->setSingleStep(5);
  drop_->setSuffix(tr("%"));
  drop_->setVisible(offerDrop);
  weights_->addItems({tr("By count"), tr("By rarity")});
  setOptions({});

  fillWith(this, controlColumn({controlPair(rounds_, inclusion_), withHint(mask_, composition_),
                                offerDrop ? controlPair(drop_, weights_) : weights_}));

  for (QSpinBox* box : {rounds_, drop_})
    connect(box, &QSpinBox::valueChanged, this, &IterationControls::changed);
  for (QComboBox* box : {inclusion_, weights_})
    connect(box, &QComboBox::currentIndexChanged, this, &IterationControls::changed);
  for (QCheckBox* box : {mask_, composition_})
    connect(box, &QCheckBox::toggled, this, &IterationControls::changed);
}

IterationOptions IterationControls::options() const {
  return {.rounds = rounds_->value(),
          .inclusion = inclusion_->currentData().toDouble(),
          .maxEvalue = given_.maxEvalue,
          .mask = mask_->isChecked(),
          .composition = composition_->isChecked(),
          .pseudocount = given_.pseudocount,
          .drop = drop_->value() / 100.0,
          .wordWeights = static_cast<WordWeights>(weights_->currentIndex())};
}

void IterationControls::setOptions(const IterationOptions& options) {
  given_ = options;
  rounds_->setValue(options.rounds);
  if (inclusion_->findData(options.inclusion) < 0)
    inclusion_->addItem(numberText(options.inclusion), options.inclusion);
  inclusion_->setCurrentIndex(inclusion_->findData(options.inclusion));
  drop_->setValue(qRound(100 * options.drop));
  weights_->setCurrentIndex(static_cast<int>(options.wordWeights));
  mask_->setChecked(options.mask);
  composition_->setChecked(options.composition);
}

void IterationControls::hideRounds() {
  rounds_->parentWidget()->hide();
}

void IterationControls::allowRounds(int rounds) {
  const QSignalBlocker quiet(rounds_);
  rounds_->setValue(std::max(rounds, rounds_->value()));
}

}  // namespace logodds
