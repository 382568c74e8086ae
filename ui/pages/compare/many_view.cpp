#include "ui/pages/compare/many_view.h"

#include "core/report/figures/many_figures.h"
#include "ui/pages/compare/figure_views.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pickers.h"

namespace logodds {
namespace {

enum ManyForm { kCorrelations, kScorePanels, kDifferencePanels };

/// More would leave a cell too few pixels on a small screen.
constexpr int kPanelsAtOnce = 8;

Answer answerOnMany(const MatrixTree& found) {
  const std::optional<size_t> nearest = found.nearestTo(0);
  if (!nearest) return {};
  const auto likeness = [&](size_t other) { return found.tree.correlation(0, other).value_or(1); };
  size_t farthest = *nearest;
  for (size_t other = 1; other < found.names.size(); ++other)
    if (likeness(other) < likeness(farthest)) farthest = other;
  const QString first = toQt(found.names[0]);
  return {ManyView::tr("Among these %1 matrices, %2 is most like %3.")
              .arg(countText(found.names.size()), first, toQt(found.names[*nearest])),
          ManyView::tr("Their correlation is %1. It is least like %2, at %3.")
              .arg(numberText(likeness(*nearest), 3, 'f'), toQt(found.names[farthest]),
                   numberText(likeness(farthest), 3, 'f'))};
}

}  // namespace

ManyView::ManyView(Document& document)
    : document_(document),
      form_(described(new QComboBox, "manyForm", tr("Show"))),
      others_(described(new ItemListPicker(document, StudyPart::Matrix), "gridOthers",
                        tr("Also compared with"),
                        tr("More matrices. To take many at once, select them in the library."))),
      reset_(quietButton("resetOthers", tr("Take the study's"),
                         tr("All of the study's matrices, and well-known ones if those are few"))),
      page_(described(new QComboBox, "panelPage", tr("Panels"), tr("All panels share one colour scale."))),
      pageInput_(sideBySide({page_, nullptr})),
      inputs_(controlColumn({form_, withHint(others_, reset_)})),
      heatmap_(new HeatmapPlot("many-matrices", tr("Many matrices at once"))) {
  form_->addItems({tr("Correlations and tree"), tr("Scores on one scale"), tr("Differences from the first")});
  fillWith(this, stacked({pageInput_, heatmap_}));
  for (QComboBox* box : {form_, page_})
    connect(box, &QComboBox::currentIndexChanged, this, &CompareView::changed);
  connect(others_, &ItemListPicker::chosen, this, [this] {
    isChosen_ = true;
    emit changed();
  });
  connect(reset_, &QPushButton::clicked, this, [this] {
    isChosen_ = false;
    emit changed();
  });
  connect(heatmap_, &HeatmapPlot::cellActivated, this, &ManyView::openCell);
}

Names ManyView::chosen() const {
  return isChosen_ ? others_->names() : Names();
}

void ManyView::setChosen(const Names& names) {
  Names known;
  for (const std::string& name : names) {
    const std::optional<StudyMatrix> matrix = document_.matrix(name);
    if (matrix && known.empty()) others_->setAlphabet(matrix->alphabet);
    if (matrix) known.push_back(name);
  }
  others_->setNames(known);
  isChosen_ = !known.empty();
}

CompareView::Uses ManyView::uses() const {
  return {form_->currentIndex() != kCorrelations, form_->currentIndex() == kDifferencePanels};
}

std::vector<SubstitutionMatrix> ManyView::gather(const CompareFigures& figures) {
  others_->setAlphabet(figures.first().alphabet);
  if (!isChosen_) others_->setNames(suggestedOthers(document_, figures, kPanelsAtOnce - 2));
  reset_->setVisible(isChosen_);
  Names names = others_->names();
  names.insert(names.begin(), {figures.first().name, figures.second().name});
  all_.clear();
  std::vector<SubstitutionMatrix> matrices;
  matrices.reserve(names.size());
  for (const std::string& name : names) {
    if (std::ranges::count(all_, name) > 0) continue;
    all_.push_back(name);
    matrices.push_back(document_.matrix(name).value());
  }
  return matrices;
}

void ManyView::showComparison(const CompareFigures& figures) {
  const std::vector<SubstitutionMatrix> matrices = gather(figures);
  const MatrixTree found(matrices);
  setAnswer(answerOnMany(found));
  // Like matrices stand side by side in every form.
  std::vector<size_t> order = found.tree.order();
  if (form_->currentIndex() == kDifferencePanels && order.size() > 1) std::erase(order, 0);
  shown_.clear();
  for (const size_t leaf : order) shown_.push_back(found.names[leaf]);
  if (form_->currentIndex() == kCorrelations) {
    pageInput_->hide();
    return heatmap_->setData(correlationHeatmap(found));
  }
  std::vector<SubstitutionMatrix> ordered;
  ordered.reserve(order.size());
  for (const size_t leaf : order) ordered.push_back(matrices[leaf]);
  showPanels(form_->currentIndex() == kScorePanels
                 ? smallMultiples(ordered, figures.residues())
                 : differencesFrom(figures.first(), ordered, figures.options(), figures.residues()));
}

void ManyView::showPanels(const HeatmapData& all) {
  QStringList pages;
  for (int first = 0; first < all.panelCount(); first += kPanelsAtOnce)
    pages << tr("%1 to %2 of %3")
                 .arg(first + 1)
                 .arg(std::min(first + kPanelsAtOnce, all.panelCount()))
                 .arg(all.panelCount());
  setChoices(page_, pages);
  pageInput_->setVisible(pages.size() > 1);
  const int first = page_->currentIndex() * kPanelsAtOnce;
  shown_.erase(shown_.begin(), shown_.begin() + first);
  heatmap_->setData(somePanels(all, first, kPanelsAtOnce));
}

void ManyView::openCell(int row, int column, int panel) {
  const bool isCorrelation = form_->currentIndex() == kCorrelations;
  const std::string first = isCorrelation ? shown_[row] : all_.front();
  const std::string second = shown_[isCorrelation ? column : panel];
  if (first == second) return;
  // Or the set would lose the two that were compared before.
  others_->setNames(all_);
  isChosen_ = true;
  emit pairOpened(first, second);
}

}  // namespace logodds
