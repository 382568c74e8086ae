#include <QtTest>
#include <QtWidgets>

#include <malloc.h>

#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_library.h"
#include "core/study/document/example_study.h"
#include "core/study/document/study_file.h"
#include "core/study/run/plan.h"
#include "tests/support/data.h"
#include "tests/support/measure.h"
#include "tests/ui/support/action_time.h"
#include "tests/ui/support/timed_studies.h"
#include "ui/state/recovery.h"

using namespace logodds;
using namespace logodds::test;

namespace {

/// A menu entry, by its object name, and how its dialog is answered.
struct Entry {
  const char* action;
  std::function<void()> answer = [] {};
};

std::function<void()> withFile(const Path& file) {
  return [file] { answerFileDialog(file); };
}

void dismiss() {
  onNextDialog(&QDialog::reject);
}

void switchNow() {
  onNextDialog([](QDialog& dialog) { child<QPushButton>(dialog).click(); });
}

void reportEntries(const std::string& name, TestWindow& window, const std::vector<Entry>& entries) {
  for (const auto& [action, answer] : entries) {
    answer();
    QAction& found = window.find<QAction>(action);
    reportAction(name + ": " + action, window, [&] { found.trigger(); });
  }
}

void reportStudy(const TimedStudy& study) {
  const Scratch scratch;
  const Path library = loadStudy(study.file).libraries[0].sequences.path;
  TestWindow window;
  const Recovery recovery(window.workspace);
  window.showPage("compare");
  QGuiApplication::clipboard()->setText(toQt(matrixText(loadMatrix("PAM70"))));
  reportEntries(study.name, window,
                {{"openStudy", withFile(study.file)},
                 {"exportReportHtml", withFile(scratch.path("report.html"))},
                 {"exportReportPdf", withFile(scratch.path("report.pdf"))},
                 {"exportWorkflow", withFile(scratch.path("Snakefile"))},
                 {"exportMatrix", dismiss},
                 {"saveStudyAs", withFile(scratch.path("copy.logodds"))},
                 {"importMatrix", withFile(sourcePath("resources/matrices/PAM30.mat"))},
                 {"pasteMatrix"},
                 {"show-data"},
                 {"undo"},
                 {"redo"}});
  reportAction(study.name + ": the copy for recovery", window, [] { QTest::qWait(1200); });
  reportEntries(
      study.name, window,
      {{"addLibrary",
        withFile(library.string().starts_with(':') ? sourcePath("resources/example/library.fa") : library)},
       {"addAlignments", withFile(sourcePath("resources/example/families.sto"))},
       {"saveStudy"},
       {"show-benchmark"},
       {"theme-2"},
       {"theme-1"},
       {"presentationMode"},
       {"presentationMode"},
       {"show-start"},
       {"language-de", switchNow},
       {"language-en", switchNow},
       {"newStudy"}});
}

void reportRest() {
  TestWindow window;
  reportEntries("any study", window,
                {{"openExample"},
                 {"getData", dismiss},
                 {"newHessStudy", dismiss},
                 {"newKeulStudy", dismiss},
                 {"about", dismiss},
                 {"fullScreen"},
                 {"fullScreen"},
                 {"showManual"}});
  auto& contents = window.find<QListWidget>("manualContents");
  reportAction("any study: every page of the manual", window, [&] {
    for (int row = 0; row < contents.count(); ++row) {
      contents.setCurrentRow(row);
      QTest::qWait(1);
    }
  });
  reportAction("any study: 2,000 notes", window, [&] {
    for (int number = 0; number < 2000; ++number) window.workspace.notes.add(QString::number(number));
    click(window.find<QToolButton>("notesButton"));
  });
}

void reportUndoMemory(const TimedStudy& study) {
  Document document;
  document.reset(loadStudy(study.file));
  const auto before = static_cast<double>(mallinfo2().uordblks);
  for (int step = 0; step < 300; ++step)
    document.edit({}, [](Study& edited) { ++edited.matrices[0].scores[0]; });
  reportFigure(study.name + ": 300 undo steps", (static_cast<double>(mallinfo2().uordblks) - before) / 1e6,
               "MB", "");
}

/// With nothing stored, so that its searches are running.
void reportClosing(const TimedStudy& study) {
  const Scratch scratch;
  std::optional<TestWindow> window(std::in_place, loadStudy(study.file), scratch.path("new.logodds"));
  window->workspace.jobs.run(
      qApp, {}, Lane::Long,
      [all = window->study(), store = window->workspace.document.results()](Progress& progress) {
        runStudy(all, store, progress);
      },
      [] {});
  QTest::qWait(400);
  reportFigure(study.name + ": closing while it searches", 1000 * secondsOf([&] {
                                                             window->window().close();
                                                             window.reset();
                                                           }),
               "ms", "<= 200");
}

}  // namespace

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  reportFigure("making the example and showing the window",
               1000 * secondsOf([] { TestWindow(exampleStudy()).settle(); }), "ms", "");
  for (const TimedStudy& study : timedStudies()) {
    reportStudy(study);
    reportUndoMemory(study);
    reportClosing(study);
  }
  reportRest();
  return 0;
}
