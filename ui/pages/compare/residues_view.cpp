#include "ui/pages/compare/residues_view.h"

#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>

#include "core/matrix/matrix_kind.h"
#include "core/report/figures/residue_figures.h"
#include "ui/pages/compare/residue_card.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/state/document.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"

namespace logodds {
namespace {

constexpr int kUsualLetters = 8;

}  // namespace

ResiduesView::ResiduesView(Document& document)
    : document_(document),
      letters_(described(new QSpinBox, "reducedLetters", tr("Letters of the reduced alphabet"),
                         tr("Into how many groups the tree is cut. You can also drag the cut."))),
      residue_(described(new QComboBox, "shownResidue", tr("Residue"),
                         tr("You can also click it in the map or in the tree."))),
      map_(new ChartPlot("residue-map", tr("Map of the residues"))),
      branches_(new ChartPlot("residue-tree", tr("Tree of the residues"))),
      scores_(new HeatmapPlot("reduced-scores", tr("Scores of the reduced alphabet"))),
      card_(new ResidueCard) {
  letters_->setRange(2, kResidueCount);
  letters_->setValue(kUsualLetters);
  QPushButton* add = plainButton("addReduced", tr("Add to Study"),
                                 tr("Keep the reduced matrix. It scores the same sequences as the whole one, "
                                    "and can be benchmarked like any other."));
  inputs_ = controlColumn({residue_, withHint(letters_, add)});
  fillWith(this, splitter(Qt::Horizontal, {{splitter(Qt::Vertical, {{map_, 2}, {card_, 1}}), 1},
                                           {splitter(Qt::Vertical, {{branches_, 1}, {scores_, 1}}), 1}}));

  connect(letters_, &QSpinBox::valueChanged, this, &CompareView::changed);
  connect(residue_, &QComboBox::currentIndexChanged, this, &CompareView::changed);
  connect(add, &QPushButton::clicked, this, &ResiduesView::addToStudy);
  connect(map_, &ChartPlot::pointClicked, this, [this](int series, int point) {
    residue_->setCurrentText(toQt(map_->data().series[series].labels[point]));
  });
  connect(branches_, &ChartPlot::clicked, this,
          [this](double x) { residue_->setCurrentText(toQt(branches_->data().x.categoryAt(x))); });
  connect(branches_, &ChartPlot::guideDragged, this,
          [this](int, double height) { letters_->setValue(static_cast<int>(tree_->tree.groupsAt(height))); });
}

void ResiduesView::showComparison(const CompareFigures& figures) {
  const SubstitutionMatrix& matrix = figures.first();
  name_ = matrix.name;
  if (const int size = matrix.alphabet.residueCount(); size != letters_->maximum()) {
    const QSignalBlocker quiet(letters_);
    letters_->setMaximum(size);
    letters_->setValue(std::min(kUsualLetters, size / 2));
  }
  setChoices(residue_, toQt(letterLabels(matrix.alphabet.residues())));
  tree_.emplace(matrix);
  const std::vector<std::string> groups = tree_->groups(letters_->value());
  reduced_ = reducedMatrix(matrix, groups);
  map_->setData(residueMapChart(matrix, groups));
  branches_->setData(residueTreeChart(*tree_, letters_->value()));
  scores_->setData(groupHeatmap(reduced_, groups));
  card_->setResidue(matrix, residue_->currentIndex());

  QStringList details{toQt(kindNote(matrix))};
  const std::optional<double> whole = reducedMatrix(matrix, tree_->groups(letters_->maximum())).entropy;
  if (whole > 0 && reduced_.entropy)
    details << tr("The reduced matrix keeps %1% of the relative entropy: %2 of %3 bits.")
                   .arg(numberText(100 * *reduced_.entropy / *whole, 0, 'f'),
                        numberText(*reduced_.entropy, 2, 'f'), numberText(*whole, 2, 'f'));
  setAnswer({tr("%1 groups the residues as %2.").arg(toQt(name_), toQt(groups).join(", ")),
             details.join(' ').trimmed()});
}

void ResiduesView::addToStudy() {
  StudyMatrix added{reduced_};
  added.training = document_.matrix(name_).value().provenance().training;
  std::string name;
  document_.edit(tr("Add %1").arg(toQt(added.name)),
                 [&](Study& study) { name = includeMatrix(study, added); });
  emit pairOpened(name, std::string(name_));
}

}  // namespace logodds
