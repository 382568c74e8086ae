#include <QPushButton>
#include <QSpinBox>

#include <atomic>

#include "core/report/figures/tuning_figures.h"
#include "core/study/run/source_overlap.h"
#include "core/study/run/study_tuning.h"
#include "ui/pages/build/recipe_page.h"
#include "ui/pages/common/scoring_picker.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/widgets/answer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/table_view.h"

namespace logodds {
namespace {

/// Tunes a matrix on one of the study's libraries, and shows each round as it ends.
class TuningPage : public RecipePage {
  Q_DECLARE_TR_FUNCTIONS(TuningPage)

 public:
  explicit TuningPage(Workspace& workspace)
      : RecipePage(workspace),
        job_(workspace.jobs),
        library_(described(new ItemPicker(workspace.document, StudyPart::Library), "tuneLibrary",
                           tr("Library"), tr("Labelled sequences. Some of their folds are kept aside."))),
        start_(new ScoringPicker(
            workspace,
            described(new ItemPicker(workspace.document, StudyPart::Matrix), "tuneStart", tr("Start from")),
            described(new GapPicker, "tuneGaps", tr("Gap costs")))),
        seed_(described(new QSpinBox, "tuneSeed", tr("Seed"), tr("The same seed gives the same matrix"))),
        rounds_(described(new QSpinBox, "tuneRounds", tr("Most rounds"),
                          tr("It stops sooner if the folds kept aside gain no more"))),
        run_(mainButton(
            "tune", tr("Tune"), "play-fill",
            tr("Fits scores and gap costs to the library, or goes on with an interrupted tuning"))),
        changes_(new HeatmapPlot("tuning-changes", tr("What tuning has changed"))),
        curve_(new ChartPlot("learning-curve", tr("Sensitivity by round"))),
        heldOut_(new TableView("held-out", tr("Sensitivity on unseen folds"))),
        empty_(new EmptyState(splitter(
            Qt::Vertical, {{splitter(Qt::Horizontal, {{changes_, 3}, {curve_, 2}}), 4}, {heldOut_, 1}}))) {
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(static_cast<int>(TuningOptions().seed));
    rounds_->setRange(1, kMostTuningRounds);
    rounds_->setValue(TuningOptions().mostRounds);
    QPushButton* add = quietButton("addTuningLibrary", tr("Add a Library…"));
    inputs_ = controlColumn({withHint(library_, add), start_, controlPair(seed_, rounds_)});
    arrangeRecipe({tr("Which scores find the most relatives?"), {run_}, inputs_, answer_, empty_});

    connect(add, &QPushButton::clicked, this, &TuningPage::askForLibrary);
    connect(run_, &QPushButton::clicked, this, &TuningPage::runOrStop);
    connect(library_, &ItemPicker::chosen, this, &Page::invalidate);
    connect(start_, &ScoringPicker::changed, this, &Page::invalidate);
    for (QSpinBox* box : {seed_, rounds_}) connect(box, &QSpinBox::valueChanged, this, &Page::invalidate);
    connect(&job_, &LatestJob::interrupted, this, [this] {
      answer_->setAnswer(
          {tr("The tuning was interrupted."), tr("Press Tune to go on from the last finished round.")});
      invalidate();
    });
    connect(&document(), &Document::replaced, this, [this] {
      job_.cancel();
      clear();
    });
  }

  [[nodiscard]] bool takes(StudyPart part) const override { return part == StudyPart::Library; }

  void reveal(StudyPart /*part*/, const std::string& name) override {
    if (!job_.isRunning()) library_->setName(name);
  }

 protected:
  void refresh() override {
    if (const LibrarySource* library = findNamed(study().libraries, library_->name()))
      start_->setAlphabet(library->alphabet);
    const std::optional<TuningRequest> wanted = request();
    const bool isRunning = job_.isRunning();
    if (!isRunning && shown_ && wanted != shown_) clear();
    inputs_->setEnabled(!isRunning);
    run_->setText(isRunning ? tr("Stop and Keep") : tr("Tune"));
    run_->setIcon(themedIcon(isRunning ? "stop-fill" : "play-fill", QPalette::HighlightedText));
    run_->setEnabled(isRunning ? !*wantsStop_ : wanted.has_value());
    run_->setVisible(!isFinished_);
    heldOut_->setVisible(isFinished_);
    if (hasRounds_) return empty_->showContent();
    if (isRunning) return empty_->showMessage(tr("Measuring the start…"));
    if (wanted)
      return empty_->showMessage(
          tr("Tuning fits a matrix and its gap costs to find more relatives in a labelled library, and "
             "reports on "
             "folds that it has not seen. Choose the library and a start, then press Tune."));
    empty_->showMessage(tr("Tuning needs a library of labelled sequences, for example one of ASTRAL's."),
                        tr("Add a Library…"), [this] { askForLibrary(); });
  }

 private:
  [[nodiscard]] std::optional<TuningRequest> request() const {
    const LibrarySource* library = findNamed(study().libraries, library_->name());
    if (!library) return {};
    const StudyMatrix* own = findNamed(study().matrices, start_->matrix().name);
    return TuningRequest{*library,
                         start_->matrix(),
                         trainingOf(study(), own ? *own : StudyMatrix{start_->matrix()}),
                         start_->gaps(),
                         {static_cast<uint64_t>(seed_->value()), rounds_->value()}};
  }

  void askForLibrary() { workspace().askForData(StudyPart::Library); }

  void clear() {
    shown_.reset();
    hasRounds_ = isFinished_ = false;
    answer_->setAnswer({});
    offer({});
  }

  void runOrStop() {
    invalidate();
    if (job_.isRunning()) {
      *wantsStop_ = true;
      return;
    }
    clear();
    shown_ = request();
    wantsStop_ = std::make_shared<std::atomic<bool>>(false);
    const TuningControl control{
        .checkpointFolder = usualCheckpointFolder(),
        .onRound =
            [this, run = wantsStop_, post = workspace().jobs.poster(this)](const TuningView& view) {
              post([this, run, view] {
                if (run == wantsStop_ && job_.isRunning()) showRound(view);
              });
            },
        .wantsStop = [stop = wantsStop_] { return stop->load(); }};
    job_.run(
        tr("Tuning %1").arg(toQt(shown_->start.name)), Lane::Long,
        [request = *shown_, control](Progress& progress) { return runTuning(request, control, progress); },
        [this](const TunedMatrix& result) { showResult(result); },
        [this](const QString& error) {
          answer_->setAnswer({tr("This cannot be tuned."), error, Answer::Tone::Caution});
          invalidate();
        });
  }

  void showRound(const TuningView& view) {
    hasRounds_ = true;
    changes_->setData(tuningChanges(view));
    curve_->setData(learningCurve(view, shown_->options.mostRounds));
    const auto round = static_cast<int>(view.curve.size());
    answer_->setAnswer(
        {(round > shown_->options.mostRounds ? tr("Measuring %1 on unseen folds…")
          : round > kGapRounds               ? tr("Tuning the scores of %1…")
                                             : tr("Tuning the gap costs of %1…"))
             .arg(toQt(shown_->start.name)),
         tr("Whether it gains anything is measured at the end, on other folds than the curve's.")});
    invalidate();
  }

  void showResult(const TunedMatrix& result) {
    showRound(result.tuning);
    isFinished_ = true;
    const HeldOut& heldOut = result.tuning.heldOut;
    heldOut_->setTable(heldOutTable(result.tuning));
    answer_->setAnswer({toQt(heldOut.verdict()), toQt(heldOut.figures()),
                        heldOut.isReal(heldOut.ofBoth) ? Answer::Tone::Good : Answer::Tone::Caution});
    offer(result.matrix);
  }

  LatestJob job_;
  ItemPicker* library_;
  ScoringPicker* start_;
  QSpinBox* seed_;
  QSpinBox* rounds_;
  QPushButton* run_;
  HeatmapPlot* changes_;
  ChartPlot* curve_;
  TableView* heldOut_;
  EmptyState* empty_;
  QWidget* inputs_ = nullptr;
  AnswerBox* answer_ = new AnswerBox;
  std::optional<TuningRequest> shown_;
  std::shared_ptr<std::atomic<bool>> wantsStop_;
  bool hasRounds_ = false;
  bool isFinished_ = false;
};

}  // namespace

RecipePage* makeTuningPage(Workspace& workspace) {
  return new TuningPage(workspace);
}

}  // namespace logodds
