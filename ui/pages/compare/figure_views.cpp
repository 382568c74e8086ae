#include "ui/pages/compare/figure_views.h"

#include <QStackedWidget>

#include "ui/pages/compare/pairs_view.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/state/study_choices.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pickers.h"

namespace logodds {

Names suggestedOthers(const Document& document, const CompareFigures& figures, size_t count) {
  const Names fitting = matricesFor(document.study(), figures.first().alphabet);
  Names others;
  const auto add = [&](const std::string& name) {
    if (name != figures.first().name && name != figures.second().name &&
        std::ranges::count(others, name) == 0 && std::ranges::count(fitting, name) > 0)
      others.push_back(name);
  };
  for (const StudyMatrix& matrix : document.study().matrices) add(matrix.name);
  const Names wellKnown{"BLOSUM62", "BLOSUM50", "VTML200", "PAM250", "MIQS", "GONNET", "OPTIMA5", "STR"};
  for (const std::string& name : figures.first().alphabet.isProtein() ? wellKnown : fitting)
    if (others.size() < count) add(name);
  return others;
}

ScoreDifferenceView::ScoreDifferenceView(Document& document)
    : form_(described(new QComboBox, "differenceForm", tr("Show"))), forms_(new QStackedWidget) {
  auto* triangle = new TriangleView(document);
  const auto add = [this](CompareView* view, const QString& title, const QString& tip) {
    form_->addItem(title);
    form_->setItemData(forms_->addWidget(view), plainTip(tip), Qt::ToolTipRole);
    connect(view, &CompareView::changed, this, &CompareView::changed);
  };
  add(new PairsView, tr("Heatmap"), tr("The first matrix minus the second"));
  add(new ScoresView, tr("Scores"), tr("Both matrices as they are"));
  add(new ScatterView, tr("Scatter"), tr("The scores of one matrix against those of the other"));
  add(triangle, tr("Split triangle"),
      tr("The first matrix's scores, shaded by its difference from two others"));
  QWidget* third = controlColumn({triangle->input()});
  inputs_ = controlColumn({form_, third});
  third->hide();
  fillWith(this, forms_);
  connect(form_, &QComboBox::currentIndexChanged, this, [=, this](int form) {
    forms_->setCurrentIndex(form);
    third->setVisible(forms_->currentWidget() == triangle);
    emit changed();
  });
}

void ScoreDifferenceView::showComparison(const CompareFigures& figures) {
  static_cast<CompareView*>(forms_->currentWidget())->showComparison(figures);
}

ScoresView::ScoresView()
    : first_(new HeatmapPlot("first-scores", tr("Scores of the first matrix"))),
      second_(new HeatmapPlot("second-scores", tr("Scores of the second matrix"))) {
  fillWith(this, splitter(Qt::Horizontal, {{first_, 1}, {second_, 1}}));
  connect(first_, &HeatmapPlot::cellClicked, second_, &HeatmapPlot::selectCell);
  connect(second_, &HeatmapPlot::cellClicked, first_, &HeatmapPlot::selectCell);
}

void ScoresView::showComparison(const CompareFigures& figures) {
  first_->setData(scoreHeatmap(figures.first(), figures.residues()));
  second_->setData(scoreHeatmap(figures.second(), figures.residues()));
}

TriangleView::TriangleView(Document& document)
    : document_(document),
      third_(described(
          new ItemPicker(document, StudyPart::Matrix), "thirdMatrix", tr("Above the diagonal, compared with"),
          tr("The cells above the diagonal are shaded by the difference from this matrix, and those "
             "below it by the difference from the second."))),
      heatmap_(new HeatmapPlot("split-triangle", tr("Split triangle"))) {
  fillWith(this, heatmap_);
  connect(third_, &ItemPicker::chosen, this, [this] {
    isChosen_ = true;
    emit changed();
  });
}

QWidget* TriangleView::input() const {
  return third_;
}

void TriangleView::showComparison(const CompareFigures& figures) {
  third_->setAlphabet(figures.first().alphabet, figures.first().name);
  if (const Names others = isChosen_ ? Names() : suggestedOthers(document_, figures, 1); !others.empty())
    third_->setName(others.front());
  heatmap_->setData(
      figures.against({figures.second(), document_.matrix(third_->name()).value()}).splitTriangle());
}

ScatterView::ScatterView() : chart_(new ChartPlot("score-scatter", tr("Scatter plot of the scores"))) {
  fillWith(this, chart_);
}

void ScatterView::showComparison(const CompareFigures& figures) {
  chart_->setData(figures.scatter());
}

}  // namespace logodds
