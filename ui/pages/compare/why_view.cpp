#include "ui/pages/compare/why_view.h"

#include <QComboBox>

#include "core/base/error.h"
#include "core/report/figures/why_figures.h"
#include "ui/plots/chart_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"

namespace logodds {
namespace {

enum WhySubject { kTheDifference, kTheFirst, kTheSecond };

}  // namespace

WhyView::WhyView()
    : subject_(described(new QComboBox, "whySubject", tr("Explain"))),
      property_(described(new QComboBox, "whyProperty", tr("Scatter plot of"),
                          tr("The property whose differences are plotted against the scores"))),
      inputs_(controlColumn({subject_, property_})),
      shares_(new ChartPlot("explained-shares", tr("What each property explains"))),
      scatter_(new ChartPlot("property-scatter", tr("The scores against one property"))),
      frame_(new EmptyState(splitter(Qt::Horizontal, {{shares_, 1}, {scatter_, 1}}))) {
  subject_->addItems({tr("The difference"), tr("The first matrix"), tr("The second matrix")});
  property_->addItem(tr("What explains most"));
  for (const ResidueProperty& property : residueProperties()) property_->addItem(toQt(property.title));
  property_->addItem(toQt(Message::tr("All together")));
  fillWith(this, frame_);
  for (QComboBox* box : {subject_, property_})
    connect(box, &QComboBox::currentIndexChanged, this, &CompareView::changed);
  connect(shares_, &ChartPlot::clicked, this,
          [this](double x) { property_->setCurrentText(toQt(shares_->data().x.categoryAt(x))); });
}

void WhyView::showComparison(const CompareFigures& figures) {
  const bool isDifference =
      subject_->currentIndex() == kTheDifference && figures.first().name != figures.second().name;
  inputs_->setEnabled(figures.first().alphabet.isProtein());
  ScoreExplanation found;
  try {
    found = explainScores(subject_->currentIndex() == kTheSecond ? figures.second() : figures.first(),
                          isDifference ? &figures.second() : nullptr);
  } catch (const Error& error) {
    setAnswer({});
    return frame_->showMessage(toQt(error.message()));
  }
  frame_->showContent();
  setAnswer({toQt(found.sentence()), toQt(joinPhrases(phrasesOf(found.details()), " "))});
  shares_->setData(explainedShares(found));
  const qsizetype place = toQt(shares_->data().x.categories).indexOf(property_->currentText());
  scatter_->setData(scatterBehind(found, std::max<qsizetype>(place, 0)));
}

}  // namespace logodds
