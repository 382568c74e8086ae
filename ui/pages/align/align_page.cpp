#include <QTabWidget>
#include <QVBoxLayout>

#include "ui/pages/align/accuracy_figures.h"
#include "ui/pages/align/accuracy_view.h"
#include "ui/pages/align/benchmark_tab.h"
#include "ui/pages/align/comparison_tab.h"
#include "ui/pages/page.h"
#include "ui/widgets/controls.h"

namespace logodds {
namespace {

class AlignPage : public Page {
  Q_DECLARE_TR_FUNCTIONS(AlignPage)

 public:
  explicit AlignPage(Workspace& workspace)
      : Page(workspace),
        tabs_(described(new QTabWidget, "alignTabs", tr("Alignments or benchmark"))),
        comparison_(new ComparisonTab(workspace)),
        benchmark_(new AlignmentBenchmarkTab(workspace)) {
    tabs_->setDocumentMode(true);
    tabs_->addTab(comparison_, tr("Two Matrices on One Set"));
    tabs_->addTab(benchmark_, tr("Benchmark on Many Sets"));
    setLayout(new QVBoxLayout);
    layout()->setContentsMargins({});
    layout()->addWidget(tabs_);
    connect(tabs_, &QTabWidget::currentChanged, this, &Page::invalidate);
    connect(&benchmark_->view(), &AccuracyView::setChosen, this,
            [this](const std::string& source, int set, const ScoringChoices& choices) {
              comparison_->openSet(source, set, choices);
              tabs_->setCurrentWidget(comparison_);
            });
  }

  void reveal(StudyPart part, const std::string& name) override {
    if (part == StudyPart::AlignmentBenchmark) {
      benchmark_->choose(name);
      tabs_->setCurrentWidget(benchmark_);
    } else if (tabs_->currentWidget() == comparison_) {
      comparison_->chooseSource(name);
    }
  }

 protected:
  void refresh() override {
    tabs_->currentWidget() == comparison_ ? comparison_->refresh() : benchmark_->refresh();
  }

  /// Sets that arrived while the page was hidden are not aligned yet.
  void showEvent(QShowEvent* event) override {
    invalidate();
    Page::showEvent(event);
  }

 private:
  QTabWidget* tabs_;
  ComparisonTab* comparison_;
  AlignmentBenchmarkTab* benchmark_;
};

const PageRegistration<AlignPage> kAlignPage({"align",
                                              kAlignPageOrder,
                                              QT_TRANSLATE_NOOP("Page", "Align"),
                                              {StudyPart::Reference, StudyPart::AlignmentBenchmark}});

}  // namespace
}  // namespace logodds
