#include "ui/pages/build/intervals_panel.h"

#include <QBoxLayout>
#include <QLabel>

#include "core/matrix/log_odds.h"
#include "core/report/heatmap.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

namespace logodds {

IntervalsPanel::IntervalsPanel(BuildSession& session)
    : BuildPanel(session, {&BuildSession::matrixChanged, &BuildSession::evidenceChanged}),
      verdict_(plainLabel({}, "verdict")),
      table_(new TableView("intervals", tr("The 95% interval of each score"))) {
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(verdict_);
  layout->addWidget(table_, 1);
  connect(table_, &TableView::rowSelected, this,
          [this](int row) { this->session().selectCell(cells_[row].first, cells_[row].second); });
}

QString IntervalsPanel::verdict() const {
  const SubstitutionMatrix* matrix = session().matrix();
  const auto* intervals = session().intervals();
  if (!matrix) return tr("There is no matrix to judge.");
  if (!intervals) return tr("Resampling families…");

  QStringList sentences;
  if (!*intervals) {
    sentences << tr("Only one family yields pairs, so there is nothing to resample.");
  } else {
    const size_t uncertain = uncertainCells(*matrix, **intervals).size();
    const QString unit = unitText(matrix->scale);
    const QString families = countText((*intervals)->families);
    sentences << (uncertain == 0
                      ? tr("Resampling %1 families moves no observed score by more than one unit (%2).")
                            .arg(families, unit)
                      : tr("Resampling %1 families moves %2 of the %4 scores by more than one unit (%3).")
                            .arg(families, countText(uncertain), unit,
                                 countText(matrix->alphabet.pairCount())));
    const Message caveat = (*intervals)->caveat();
    if (uncertain == 0 && matrix->unobserved.empty() && caveat.empty())
      sentences << tr("The data are enough for this unit.");
    if (uncertain > 0) sentences << tr("More families, or a coarser unit, would steady them.");
    if (!caveat.empty()) sentences << toQt(caveat);
  }
  if (!matrix->unobserved.empty())
    sentences << (borrowsUnobserved(*matrix) ? tr("Pairs never observed, which take BLOSUM62's score: %1.")
                                             : tr("Pairs never observed, which a pseudocount scores: %1."))
                     .arg(countText(matrix->unobserved.size()));
  return sentences.join(' ');
}

void IntervalsPanel::refresh() {
  verdict_->setText(verdict());
  const SubstitutionMatrix* matrix = session().matrix();
  const auto* known = session().intervals();
  table_->setEnabled(known != nullptr);
  if (matrix && !known) return;

  Table table{
      .columns = {{tr("Pair")},
                  {tr("Count"), tr("The weighted count of the pair"), 2, 'f'},
                  {tr("Score")},
                  {tr("Unrounded"), tr("The score before rounding, in the matrix's unit"), 2, 'f'},
                  {tr("Low"), tr("The lower end of the 95% interval; empty if resamples often lack the pair"),
                   2, 'f'},
                  {tr("High"), tr("The upper end of the 95% interval"), 2, 'f'}}};
  cells_.clear();
  if (matrix && *known) cells_ = cellsByUncertainty(*matrix, **known);
  const auto scaled = [&](double bits) { return std::isinf(bits) ? Cell() : Cell(bits * *matrix->scale); };
  for (const auto& [first, second] : cells_) {
    const int pair = pairIndex(first, second);
    table.rows.push_back({pairText(matrix->alphabet, first, second), session().current()->tally.counts[pair],
                          static_cast<int>(matrix->at(first, second)),
                          scaled((*matrix->unroundedBits)[first][second]), scaled((*known)->low[pair]),
                          scaled((*known)->high[pair])});
  }
  table_->setTable(std::move(table));
}

}  // namespace logodds
