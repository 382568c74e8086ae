#include <QtTest>
#include <QtWidgets>

#include "core/study/document/study_file.h"
#include "tests/support/data.h"
#include "tests/ui/support/action_time.h"
#include "tests/ui/support/timed_studies.h"
#include "ui/plots/plot.h"
#include "ui/widgets/pickers.h"
#include "ui/widgets/table_view.h"

using namespace logodds;
using namespace logodds::test;

namespace {

template <class Type>
QList<Type*> inView(const QWidget& part) {
  QList<Type*> found = part.findChildren<Type*>();
  found.removeIf([](const Type* one) { return !one->isVisible(); });
  return found;
}

/// Works every list, table and plot that a tab shows.
void reportControls(const std::string& what, TestWindow& window, const QWidget& tab) {
  const Scratch scratch;
  const auto named = [&](const QObject* control) { return what + " " + control->objectName().toStdString(); };
  const auto reportExport = [&](const QWidget* control, const char* action) {
    answerFileDialog(scratch.path(control->objectName().toStdString()));
    reportAction(named(control) + ", " + action, window, [&] { child<QAction>(*control, action).trigger(); });
  };
  for (Plot* plot : inView<Plot>(tab)) {
    reportMouse(named(plot), *plot);
    for (const Plot::Format format : {Plot::Format::Png, Plot::Format::Svg, Plot::Format::Pdf}) {
      answerFileDialog(scratch.path(plot->objectName().toStdString()));
      reportAction(named(plot) + ", export " + std::array{"PNG", "SVG", "PDF"}[static_cast<size_t>(format)],
                   window, [&] { plot->save(format, {}); });
    }
    reportExport(plot, "export-csv");
  }
  for (QComboBox* box : inView<QComboBox>(tab))
    reportAction(named(box), window, [&] { box->setCurrentIndex(box->count() - 1); });
  for (TableView* table : inView<TableView>(tab)) {
    reportAction(named(table) + ", sort", window, [&] { table->sortByColumn(1, Qt::DescendingOrder); });
    reportAction(named(table) + ", select", window, [&] { table->selectRow(1); });
    reportExport(table, "exportCsv");
  }
}

void reportTabs(const std::string& what, TestWindow& window, QTabWidget& tabs) {
  for (int index = tabs.count(); index-- > 0;) {
    if (!tabs.isTabVisible(index)) continue;
    reportAction(what + " tab " + tabs.tabText(index).toStdString(), window,
                 [&] { tabs.setCurrentIndex(index); });
    reportControls(what, window, *tabs.currentWidget());
  }
}

void reportCompare(const std::string& what, TestWindow& window) {
  const auto report = [&](const char* name, const std::function<void()>& action) {
    reportAction(what + " " + name, window, action);
  };
  report("page", [&] { window.workspace.showPage("compare"); });
  auto& tabs = window.find<QTabWidget>("compareViews");
  reportTabs(what, window, tabs);
  report("list of matrices", [&] { window.find<QComboBox>("firstMatrix").showPopup(); });
  window.find<QComboBox>("firstMatrix").hidePopup();
  for (const char* box : {"firstMatrix", "secondMatrix", "residueOrder", "basis"})
    report(box, [&] { window.find<QComboBox>(box).setCurrentIndex(1); });
  report("swap", [&] { click(window.find<QPushButton>("swapMatrices")); });
  tabs.setCurrentIndex(tabs.count() - 1);
  report("edit a copy", [&] { click(window.find<QPushButton>("emptyButton")); });
  QAbstractItemModel& scores = *window.find<QTableView>("scoreTable").model();
  report("type a score", [&] { scores.setData(scores.index(0, 1), "7"); });
}

void reportBenchmark(const std::string& what, TestWindow& window, const std::string& benchmark) {
  const auto report = [&](const char* name, const std::function<void()>& action) {
    reportAction(what + " " + name, window, action);
  };
  report("page", [&] { window.workspace.reveal(StudyPart::SearchBenchmark, benchmark); });
  reportTabs(what, window, window.find<QTabWidget>("views"));
  report("all statistics", [&] { click(window.find<QCheckBox>("allStatistics")); });
  auto& matrices = window.find<ItemListPicker>("matrices");
  report("list of matrices", [&] { matrices.menu()->popup({}); });
  report("untick a matrix", [&] { toggle(matrices, toQt(matrices.names().back())); });
  matrices.menu()->hide();
  report("undo", [&] { window.workspace.document.undoStack().undo(); });
  onNextDialog(&QDialog::reject);
  report("options", [&] { click(window.find<QPushButton>("options")); });
  report("another benchmark", [&] { window.find<QAction>("addBenchmark").trigger(); });
  if (window.study().alignments.empty()) return;
  onNextDialog(&QDialog::accept);
  report("a range of thresholds", [&] { window.find<QAction>("addThresholdRange").trigger(); });
}

/// Under a stricter cut, so that the stored hits are judged again and the plots fill in quickly.
void reportRun(const std::string& what, TestWindow& window, Study study) {
  const Scratch scratch;
  std::filesystem::copy(window.workspace.document.results().folder(), scratch.path("run.results"));
  study.searchBenchmarks[0].errorsPerQuery /= 2;
  window.workspace.document.reset(study, scratch.path("run.logodds"));
  window.workspace.reveal(StudyPart::SearchBenchmark, study.searchBenchmarks[0].name);
  reportAction(what + " run", window, [&] { click(window.find<QPushButton>("run")); });
}

}  // namespace

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  for (const auto& [name, file] : timedStudies()) {
    const Study study = loadStudy(file);
    TestWindow window(study, file);
    reportCompare(name + ": Compare", window);
    for (const SearchBenchmark& benchmark : study.searchBenchmarks)
      reportBenchmark(name + ": " + benchmark.name, window, benchmark.name);
    reportRun(name + ": Benchmark", window, study);
  }
  return 0;
}
