#include <QCoreApplication>
#include <QStackedWidget>
#include <QTabBar>

#include "ui/pages/align/accuracy_view.h"
#include "ui/pages/align/benchmark_tab.h"
#include "ui/pages/align/comparison_tab.h"
#include "ui/pages/page.h"
#include "ui/widgets/controls.h"

namespace logodds {
namespace {

/// The first tab aligns one set. The others are the panes of a benchmark on many.
class AlignPage : public Page {
  Q_DECLARE_TR_FUNCTIONS(AlignPage)

 public:
  explicit AlignPage(Workspace& workspace)
      : Page(workspace),
        tabs_(tabRow("alignTabs", tr("Alignments or benchmark"),
                     QStringList{tr("One family")} + AccuracyView::titles())),
        comparison_(new ComparisonTab(workspace)),
        benchmark_(new AlignmentBenchmarkTab(workspace)) {
    stack_->addWidget(comparison_);
    stack_->addWidget(benchmark_);
    arrange({tr("Which matrix aligns best?"),
             {comparison_->part().actions, benchmark_->part().actions},
             stacked({comparison_->part().inputs, benchmark_->part().inputs}),
             answer_,
             stacked({tabs_, stack_})});
    showTab();
    connect(tabs_, &QTabBar::currentChanged, this, &AlignPage::showTab);
    connect(comparison_, &ComparisonTab::answered, this, &AlignPage::showAnswer);
    connect(benchmark_, &AlignmentBenchmarkTab::answered, this, &AlignPage::showAnswer);
    connect(&benchmark_->view(), &AccuracyView::setChosen, this,
            [this](const std::string& source, int set, const ScoringChoices& choices) {
              comparison_->openSet(source, set, choices);
              tabs_->setCurrentIndex(0);
            });
  }

  void reveal(StudyPart part, const std::string& name) override {
    if (part == StudyPart::AlignmentBenchmark) {
      benchmark_->choose(name);
      if (isOnOneSet()) tabs_->setCurrentIndex(1);
    } else if (isOnOneSet()) {
      comparison_->chooseSource(name);
    }
  }

 protected:
  void refresh() override { isOnOneSet() ? comparison_->refresh() : benchmark_->refresh(); }

  /// Sets that arrived while the page was hidden are not aligned yet.
  void showEvent(QShowEvent* event) override {
    invalidate();
    Page::showEvent(event);
  }

 private:
  [[nodiscard]] bool isOnOneSet() const { return tabs_->currentIndex() == 0; }

  void showTab() {
    stack_->setCurrentIndex(!isOnOneSet());
    if (!isOnOneSet()) benchmark_->view().setCurrentIndex(tabs_->currentIndex() - 1);
    comparison_->part().setShown(isOnOneSet());
    benchmark_->part().setShown(!isOnOneSet());
    showAnswer();
    invalidate();
  }

  void showAnswer() { answer_->setAnswer((isOnOneSet() ? comparison_->part() : benchmark_->part()).answer); }

  QTabBar* tabs_;
  ComparisonTab* comparison_;
  AlignmentBenchmarkTab* benchmark_;
  QStackedWidget* stack_ = new QStackedWidget;
  AnswerBox* answer_ = new AnswerBox;
};

}  // namespace

Page* makeAlignPage(Workspace& workspace) {
  return new AlignPage(workspace);
}

}  // namespace logodds
