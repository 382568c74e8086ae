#include <QCoreApplication>
#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>

#include "core/matrix/adjustment.h"
#include "core/report/figures/compare_figures.h"
#include "core/report/figures/derivation_figures.h"
#include "ui/pages/build/recipe_page.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/widgets/answer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/pickers.h"
#include "ui/widgets/table_view.h"

namespace logodds {
namespace {

/// Adjusts a matrix to the composition of a library, and shows what moved.
class AdjustedPage : public RecipePage {
  Q_DECLARE_TR_FUNCTIONS(AdjustedPage)

 public:
  explicit AdjustedPage(Workspace& workspace) : RecipePage(workspace), job_(workspace.jobs) {
    start_ = described(new ItemPicker(document(), StudyPart::Matrix), "start", tr("Matrix"),
                       tr("The matrix to adjust"));
    start_->setName("BLOSUM62");
    sequences_ = described(new ItemPicker(document(), StudyPart::Library), "sequences", tr("Sequences"),
                           tr("Their residue frequencies become the matrix's background"));
    QPushButton* add = quietButton("addSequences", tr("Add Sequences…"));
    view_ = described(new QComboBox, "view", tr("The heatmap shows"));
    view_->addItems({tr("What moved"), tr("Scores")});
    QLabel* hint =
        quietLabel(tr("For proteins unlike the average, such as those of membranes or of an AT-rich "
                      "genome. A match of residues that are common there says less."));

    auto* details = new QStackedWidget;
    details->addWidget(frequencies_);
    details->addWidget(shifts_);
    QTabBar* tabs = tabRow("details", tr("Details"), {tr("Composition"), tr("Residues")});
    holder_ = new EmptyState(stacked({tabs, splitter(Qt::Horizontal, {{heatmap_, 11}, {details, 9}})}));
    arrangeRecipe(
        {tr("What matrix suits my sequences?"),
         {},
         controlColumn({start_, withHint(sequences_, stacked({sideBySide({add, nullptr}), hint})), view_}),
         answer_,
         holder_});

    connect(tabs, &QTabBar::currentChanged, details, &QStackedWidget::setCurrentIndex);
    connect(add, &QPushButton::clicked, this, &AdjustedPage::addSequences);
    for (ItemPicker* picker : {start_, sequences_})
      connect(picker, &ItemPicker::chosen, this, &Page::invalidate);
    connect(view_, &QComboBox::currentIndexChanged, this, &AdjustedPage::showResult);
    connect(&job_, &LatestJob::interrupted, this, [this] { showFailure(tr("The work was cancelled.")); });
  }

  [[nodiscard]] bool takes(StudyPart part) const override { return part == StudyPart::Library; }
  void reveal(StudyPart /*part*/, const std::string& name) override { sequences_->setName(name); }

 protected:
  void refresh() override {
    const LibrarySource* sequences = findNamed(study().libraries, sequences_->name());
    if (sequences) start_->setAlphabet(sequences->alphabet);
    const std::optional<StudyMatrix> start = document().matrix(start_->name());
    const auto asked = sequences && start ? std::optional(std::pair(*start, *sequences)) : std::nullopt;
    if (asked && asked == asked_) return;
    asked_ = asked;
    job_.cancel();
    result_.reset();
    showResult();
    if (!asked)
      return holder_->showMessage(
          tr("Add the sequences whose composition the matrix is to suit. They need no labels."),
          tr("Add Sequences…"), [this] { addSequences(); });
    const QString title = tr("Reading %1").arg(toQt(sequences->name));
    holder_->showMessage(title + "…");
    job_.run(
        title, Lane::Interactive,
        [asked](Progress& progress) { return adjustTo(asked->first, asked->second, progress); },
        [this](StudyMatrix matrix) {
          result_ = std::move(matrix);
          showResult();
        },
        [this](const QString& error) { showFailure(error); });
  }

 private:
  void addSequences() { workspace().askForData(StudyPart::Library); }

  void showFailure(const QString& why) {
    holder_->showMessage(why, tr("Try Again"), [this] {
      asked_.reset();
      invalidate();
    });
  }

  void showResult() {
    offer(result_);
    if (!result_) return answer_->setAnswer({});
    const auto& [start, sequences] = *asked_;
    const Adjustment moved = adjustmentBetween(start, *result_);
    heatmap_->setData(view_->currentIndex() == 0 ? differenceHeatmap(*result_, start)
                                                 : steadyScoreHeatmap(*result_));
    ChartData chart = CompareFigures(*result_, {start}).frequencies();
    chart.series.front().name = sequences.name;
    frequencies_->setData(std::move(chart));
    Table table{.columns = {{tr("Residue")},
                            {tr("Before (%)"), tr("Its frequency in the data behind the matrix"), 1, 'f'},
                            {tr("After (%)"), tr("Its frequency in the sequences"), 1, 'f'},
                            {tr("Shift (bits)"),
                             tr("A pair's score moves by the shifts of both its residues"), 2, 'f'}}};
    for (const auto& [letter, before, after, shift] : moved.residues)
      table.rows.push_back({std::string(1, letter), 100 * before, 100 * after, shift});
    shifts_->setTable(std::move(table));
    holder_->showContent();
    if (moved.raised + moved.lowered == 0)
      return answer_->setAnswer({tr("%1 suits %2 as it is.").arg(toQt(start.name), toQt(sequences.name)),
                                 tr("No score moves by enough to round differently.")});
    answer_->setAnswer(
        {tr("For %1, the scores of %3 move: %2 up and %4 down.")
             .arg(toQt(sequences.name), countText(moved.raised), toQt(start.name), countText(moved.lowered)),
         toQt(moved.cause())});
  }

  std::optional<std::pair<StudyMatrix, LibrarySource>> asked_;
  std::optional<StudyMatrix> result_;
  ItemPicker* start_;
  ItemPicker* sequences_;
  QComboBox* view_;
  AnswerBox* answer_ = new AnswerBox;
  HeatmapPlot* heatmap_ = new HeatmapPlot("matrix", tr("The adjusted matrix"));
  ChartPlot* frequencies_ = new ChartPlot("composition", tr("The composition, before and after"));
  TableView* shifts_ = new TableView("shifts", tr("How far each residue's scores move"));
  EmptyState* holder_;
  LatestJob job_;
};

}  // namespace

RecipePage* makeAdjustedPage(Workspace& workspace) {
  return new AdjustedPage(workspace);
}

}  // namespace logodds
