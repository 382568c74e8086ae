#include "ui/pages/build/cell_panel.h"

#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>

#include "core/derive/counted_matrix.h"
#include "core/matrix/log_odds.h"
#include "core/report/figures/derivation_figures.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look.h"
#include "ui/widgets/table_view.h"

namespace logodds {
namespace {

constexpr size_t kFamiliesListed = 100;

}  // namespace

CellPanel::CellPanel(BuildSession& session)
    : BuildPanel(session,
                 {&BuildSession::matrixChanged, &BuildSession::evidenceChanged, &BuildSession::cellChanged}),
      steps_(new QFormLayout),
      heading_(headingLabel({})) {
  heading_->setObjectName("cellHeading");
  steps_->addRow(heading_);
  meaning_ = plainLabel({}, "cellMeaning");
  steps_->addRow(meaning_);
  count_ =
      addStep("cellCount", tr("Count"),
              tr("How often the two residues share a column in rows of different clusters, with each cluster "
                 "weighted as one sequence"));
  observed_ = addStep("cellObserved", tr("Observed"), tr("The count as a part of all pairs"));
  expected_ =
      addStep("cellExpected", tr("Expected"),
              tr("How often chance alone would pair them: the product of their frequencies, doubled for two "
                 "different residues because either may come first"));
  odds_ = addStep("cellOdds", tr("Odds"), tr("Observed over expected. Above 1, relatives favour this pair."));
  bits_ =
      addStep("cellBits", tr("Bits"), tr("The logarithm of the odds, so that the scores of columns add up"));
  scaled_ = addStep("cellScaled", tr("Scaled"), tr("The bits in the matrix's unit"));
  score_ = addStep("cellScore", tr("Score"), tr("Rounded to the nearest whole number"));
  score_->setFont(heading_->font());
  interval_ = addStep("cellInterval", tr("95% range"),
                      tr("The range of the scaled score when the families are drawn again at random"));
  families_ = new TableView("contributors", tr("The families that contribute most"));
  families_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

  steps_->setVerticalSpacing(kTightSpace);
  steps_->setHorizontalSpacing(kWideSpace);
  families_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(steps_);
  layout->addWidget(families_, 1);

  const auto open = [this] {
    if (const int row = families_->currentRow(); row >= 0) emit familyOpened(contributions_[row].family);
  };
  connect(families_, &TableView::clicked, this, open);
  connect(families_, &TableView::rowActivated, this, open);
}

QLabel* CellPanel::addStep(const QString& name, const QString& title, const QString& tip) {
  QLabel* value = described(plainLabel(), name, title, tip);
  steps_->addRow(title, value);
  steps_->labelForField(value)->setToolTip(value->toolTip());
  steps_->labelForField(value)->setForegroundRole(QPalette::PlaceholderText);
  return value;
}

void CellPanel::refresh() {
  const auto [first, second] = session().cell();
  const Alphabet alphabet = session().alphabet();
  const QString pair = pairText(alphabet, first, second), one = toQt(alphabet.nameOf(first)),
                other = toQt(alphabet.nameOf(second));
  heading_->setText(one.isEmpty() || other.isEmpty() ? pair : tr("%1: %2 and %3").arg(pair, one, other));
  if (const SubstitutionMatrix* matrix = session().matrix())
    showSteps(*matrix);
  else
    for (QLabel* step : {count_, observed_, expected_, odds_, bits_, scaled_, score_, interval_, meaning_})
      step->clear();
  showFamilies();
}

void CellPanel::showSteps(const SubstitutionMatrix& matrix) {
  const auto [first, second] = session().cell();
  const CellSteps steps = explainCell(session().current()->tally, matrix, first, second);
  const auto brief = [](double value) { return numberText(value, 3); };
  const QString bits = numberText(steps.bits, 3, 'f');
  count_->setText(tr("%1 of %2").arg(toQt(weightMessage(steps.count)), toQt(weightMessage(steps.allPairs))));
  observed_->setText(brief(steps.observed));
  expected_->setText(
      (first == second ? tr("%1 × %2 = %3") : tr("2 × %1 × %2 = %3"))
          .arg(brief(steps.firstFrequency), brief(steps.secondFrequency), brief(steps.expected)));
  if (steps.count > 0) {
    odds_->setText(
        tr("%1 ÷ %2 = %3").arg(brief(steps.observed), brief(steps.expected), numberText(steps.odds, 4)));
    bits_->setText(tr("log₂ %1 = %2").arg(numberText(steps.odds, 4), bits));
  } else {
    odds_->setText(tr("never observed"));
    bits_->setText(
        (borrowsUnobserved(matrix) ? tr("%1, from BLOSUM62") : tr("%1, from a pseudocount")).arg(bits));
  }
  scaled_->setText(tr("%1 × %2 = %3").arg(countText(steps.scale), bits, numberText(steps.scaled, 2, 'f')));
  score_->setText(localNumber(plainScore(steps.score)));
  meaning_->setText(steps.count == 0
                        ? (borrowsUnobserved(matrix)
                               ? tr("These data never pair the two, so the score is borrowed.")
                               : tr("These data never pair the two, so a pseudocount sets the score."))
                        : tr("Related sequences pair these residues %1 times as often as chance would.")
                              .arg(numberText(steps.odds, steps.odds < 10 ? 2 : 3)));

  const auto* intervals = session().intervals();
  if (!intervals)
    interval_->setText("…");
  else if (!*intervals)
    interval_->setText(tr("too few families"));
  else
    interval_->setText(toQt(intervalMessage(**intervals, pairIndex(first, second), steps.scale)));
}

void CellPanel::showFamilies() {
  const auto& tallies = session().familyTallies();
  // While the slider moves, the last list stays, greyed.
  families_->setEnabled(tallies != nullptr);
  if (!tallies && session().clustered()) return;

  const int current = families_->currentRow();
  const size_t chosen = current < 0 ? SIZE_MAX : contributions_[current].family;
  contributions_.clear();
  if (tallies)
    contributions_ =
        contributionsTo(session().cell().first, session().cell().second, *tallies, session().included());
  contributions_.resize(std::min(contributions_.size(), kFamiliesListed));
  Table table{.columns = {{tr("Share (%)"), tr("The family's share of the cell's count"), 1, 'f'},
                          {tr("From family"),
                           tr("The families that give most to this cell. Click one to see its alignment.")}}};
  for (const Contribution& part : contributions_)
    table.rows.push_back({100 * part.share, toQt(session().database()->families[part.family].name)});
  families_->setTable(std::move(table));
  if (const auto place = std::ranges::find(contributions_, chosen, &Contribution::family);
      place != contributions_.end())
    families_->setCurrentRow(place - contributions_.begin());
}

}  // namespace logodds
