#include "ui/pages/compare/figure_views.h"

#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/state/study_choices.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pickers.h"

namespace logodds {
namespace {

/// What to compare with until the user says: the study's other matrices, then well-known ones.
Names suggestedOthers(const Document& document, const CompareFigures& figures, size_t count) {
  const QStringList fitting = toQt(matricesFor(document.study(), figures.first().alphabet));
  QStringList names =
      document.names(StudyPart::Matrix) + QStringList{"BLOSUM62", "BLOSUM50", "VTML200", "PAM250"} + fitting;
  names.removeIf([&](const QString& name) { return !fitting.contains(name); });
  names.removeDuplicates();
  Names others;
  for (const QString& name : names)
    if (others.size() < count && name != toQt(figures.first().name) && name != toQt(figures.second().name))
      others.push_back(name.toStdString());
  return others;
}

}  // namespace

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

GridView::GridView(Document& document)
    : document_(document),
      others_(described(new ItemListPicker(document, StudyPart::Matrix), "gridOthers",
                        tr("Also compared with"),
                        tr("More matrices to subtract from the first. All panels share one colour scale."))),
      heatmap_(new HeatmapPlot("difference-grid", tr("Differences from several matrices"))) {
  fillWith(this, heatmap_);
  connect(others_, &ItemListPicker::chosen, this, [this] {
    isChosen_ = true;
    emit changed();
  });
}

Names GridView::chosen() const {
  return isChosen_ ? others_->names() : Names();
}

void GridView::setChosen(const Names& names) {
  Names known;
  std::ranges::copy_if(names, std::back_inserter(known),
                       [&](const std::string& name) { return document_.matrix(name).has_value(); });
  others_->setNames(known);
  isChosen_ = !known.empty();
}

QWidget* GridView::input() const {
  return others_;
}

void GridView::showComparison(const CompareFigures& figures) {
  others_->setAlphabet(figures.first().alphabet);
  if (!isChosen_) others_->setNames(suggestedOthers(document_, figures, 2));
  std::vector<SubstitutionMatrix> others{figures.second()};
  for (const std::string& name : others_->names())
    if (name != figures.second().name) others.push_back(document_.matrix(name).value());
  heatmap_->setData(figures.against(std::move(others)).differences());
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
