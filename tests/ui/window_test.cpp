#include <QtTest>
#include <QtWidgets>

#include "app/gui/pages.h"
#include "core/base/error.h"
#include "core/base/resources.h"
#include "core/formats/example.h"
#include "core/matrix/comparison.h"
#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_library.h"
#include "core/study/document/example_study.h"
#include "core/study/document/study_data.h"
#include "core/study/document/study_file.h"
#include "core/study/run/plan.h"
#include "tests/support/data.h"
#include "tests/support/derived_matrix.h"
#include "tests/support/programs.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/test_window.h"
#include "ui/plots/chart_plot.h"
#include "ui/shell/language.h"
#include "ui/shell/main_window.h"
#include "ui/shell/study_files.h"
#include "ui/state/recovery.h"
#include "ui/widgets/pickers.h"
#include "ui/widgets/waiting.h"

using namespace logodds;
using namespace logodds::test;
using namespace std::chrono_literals;

namespace {

Path writeExampleFile(const Scratch& scratch, const std::string& name) {
  return scratch.write(name, resources().at("example/" + name));
}

void drop(TestWindow& window, const std::vector<Path>& files, QPoint place = {600, 300}) {
  QList<QUrl> urls;
  for (const Path& file : files) urls << QUrl::fromLocalFile(pathToQt(file));
  QMimeData data;
  data.setUrls(urls);
  QDragEnterEvent enter(place, Qt::MoveAction | Qt::CopyAction, &data, Qt::LeftButton, {});
  QDropEvent release(place, Qt::MoveAction | Qt::CopyAction, &data, Qt::LeftButton, {});
  QApplication::sendEvent(window.window().windowHandle(), &enter);
  QApplication::sendEvent(window.window().windowHandle(), &release);
  QCOMPARE(release.dropAction(), Qt::CopyAction);
  window.settle();
}

void answerQuestion(QMessageBox::StandardButton button) {
  onNextDialog([button](QDialog& dialog) { static_cast<QMessageBox&>(dialog).button(button)->click(); });
}

/// By its name, or by what is said of its file.
QTreeWidgetItem* dataItem(const TestWindow& window, const QString& text) {
  for (QTreeWidgetItemIterator item(&window.find<QTreeWidget>("dataList")); *item; ++item)
    if ((*item)->text(0) == text || (*item)->text(2) == text) return *item;
  return nullptr;
}

void clickDataItem(TestWindow& window, const QString& text) {
  window.showPage("data");
  auto& list = window.find<QTreeWidget>("dataList");
  QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                    list.visualItemRect(dataItem(window, text)).center());
  window.settle();
}

void press(TestWindow& window, const QString& button) {
  QVERIFY2(window.find<QAbstractButton>(button).isVisible(), qPrintable(button));
  click(window.find<QAbstractButton>(button));
  window.settle();
}

void addMatrix(Workspace& workspace, const char* name) {
  workspace.document.edit("Add", [&](Study& study) { study.matrices.push_back({loadMatrix(name)}); });
}

void runUntilCancelled(Progress& progress) {
  progress.begin(Message::literal("12 of 32"), 32);
  progress.advance(12);
  for (;; std::this_thread::sleep_for(2ms)) progress.check();
}

std::vector<JobPool::JobPointer> longJobs(const TestWindow& window) {
  std::vector<JobPool::JobPointer> jobs = window.workspace.jobs.open();
  std::erase_if(jobs, [](const auto& job) { return job->lane() != Lane::Long; });
  return jobs;
}

}  // namespace

class WindowTest : public QObject {
  Q_OBJECT

 private slots:
  void theBottomLineShowsTheLatestNote() {
    TestWindow window;
    window.workspace.notes.add("First");
    window.workspace.notes.add("Second");
    QCOMPARE(window.find<QLabel>("latestNote").text(), "Second");
    window.workspace.notes.clear();
    QCOMPARE(window.find<QLabel>("latestNote").text(), "");
  }

  void goesFromAlignmentsToACoveragePlotAndCancelsHalfWay() {
    const Scratch scratch;
    TestWindow window({}, scratch.path("path.logodds"));
    const Path families = writeExampleFile(scratch, "families.sto");
    answerFileDialog(families);
    window.trigger("addAlignments");
    choose(window.find<QComboBox>("method"), "RBLOSUM");
    window.find<QSlider>("threshold").setValue(55);
    window.settle();
    QTRY_VERIFY(window.find<QPushButton>("keep").isEnabled());
    click(window.find<QPushButton>("keep"));
    Progress progress;
    const SubstitutionMatrix expected = deriveMatrix({families}, {Method::Rblosum, 55}, progress);
    const StudyMatrix kept = window.study().matrices.at(0);
    QCOMPARE(kept.scores, expected.scores);

    window.settle();
    press(window, "compareKept");
    const int different = compareMatrices(expected, loadMatrix("BLOSUM62")).different();
    QVERIFY(window.find<QLabel>("answer").isVisible());
    QVERIFY(window.find<QLabel>("answer").text().contains(QString::number(different) + " of 210"));

    drop(window, {writeExampleFile(scratch, "library.fa")});
    window.showPage("benchmark");
    click(window.find<QPushButton>("emptyButton"));
    const auto setGrid = [&](const GapGrid& grid) {
      window.workspace.document.edit("Gaps", [&](Study& study) { study.searchBenchmarks.at(0).gaps = grid; });
      window.settle();
    };
    setGrid({{8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20}, {1, 2, 3}});
    click(window.find<QPushButton>("run"));
    QTRY_VERIFY_WITH_TIMEOUT(!longJobs(window).empty() && longJobs(window)[0]->progress().fraction() > 0.03,
                             60000);
    const JobPool::JobPointer search = longJobs(window)[0];
    auto& cancel = child<QToolButton>(window.find<QWidget>("currentJob"), "cancelJob");
    QTRY_VERIFY(cancel.isVisible());
    click(cancel);
    window.settle();
    QCOMPARE(search->state(), Job::State::Cancelled);
    QVERIFY(!unfinished(planStudy(window.study()), window.workspace.document.results()).empty());

    setGrid({{16}, {2}});
    click(window.find<QPushButton>("run"));
    const auto& coverage = window.find<ChartPlot>("coverage");
    QTRY_COMPARE_WITH_TIMEOUT(coverage.data().series.size(), 2, 60000);
    window.settle();
    QVERIFY(coverage.isVisible());
    for (const ChartSeries& curve : coverage.data().series) QVERIFY(std::ranges::max(curve.x) > 0.3);
    QCOMPARE(window.errors(), "");
    window.screenshots("window-path");
  }

  void theStartPageLeadsIntoEachJob() {
    const Scratch scratch;
    TestWindow window;
    QVERIFY(window.find<Page>("start").isVisible());
    const auto leadsTo = [&](const char* button, const char* page) {
      press(window, "go-start");
      press(window, button);
      return window.find<Page>(page).isVisible();
    };
    QVERIFY(leadsTo("searchExample", "search"));
    QCOMPARE(window.study().title, "Example");
    QVERIFY(leadsTo("learnOwn", "learn"));
    QVERIFY(!window.workspace.document.isModified());
    answerFileDialog(writeExampleFile(scratch, "families.sto"));
    QVERIFY(leadsTo("buildFromFiles", "build"));
    QCOMPARE(window.find<ItemPicker>("source").name(), "families");

    answerFileDialog(scratch.path("mine"));
    window.trigger("saveStudy");
    window.trigger("newStudy");
    press(window, "go-start");
    auto& recent = window.find<QListWidget>("recentList");
    QTest::mouseClick(recent.viewport(), Qt::LeftButton, {}, recent.visualItemRect(recent.item(0)).center());
    window.settle();
    QCOMPARE(window.workspace.document.file(), scratch.path("mine.logodds"));
    QVERIFY(window.find<Page>("build").isVisible());
    QCOMPARE(window.errors(), "");
  }

  void theDataPageCountsAndTakesALabelTable() {
    const Scratch scratch;
    TestWindow window(
        {.alignments = {{"Seeds", {dataFile(kExampleAlignments)}}},
         .libraries = {{"Seqs", dataFile(scratch.write("seqs.fa", ">a\nMKWVTFISLL\n>b\nMKWVTFLLLL\n"))}}});
    clickDataItem(window, "Seqs");
    QVERIFY(dataItem(window, "Seeds")->text(1).startsWith("Families: 11 "));
    QCOMPARE(dataItem(window, "Seqs")->text(1), "Sequences: 2 · no labels");
    answerFileDialog(scratch.write("labels.tsv", "a\talbumin\nb\talbumin\n"));
    press(window, "chooseLabelsButton");
    QCOMPARE(dataItem(window, "Seqs")->text(1), "Sequences: 2 · Labelled families: 1");
  }

  void theLatestRequestWinsAndErrorsBecomeNotes() {
    TestWindow window;
    LatestJob latest(window.workspace.jobs);
    std::vector<int> results;
    for (const int number : {1, 2, 3}) {
      latest.run(
          "Count", Lane::Interactive, [number](Progress&) { return number; },
          [&](int result) { results.push_back(result); });
      std::this_thread::sleep_for(5ms);  // so that the older results are ready, and must be dropped
    }
    window.settle();
    QCOMPARE(results, std::vector{3});
    QVERIFY(!latest.isRunning());

    QSignalSpy slow(&latest, &LatestJob::slow);
    QSignalSpy interrupted(&latest, &LatestJob::interrupted);
    latest.run("Endless", Lane::Long, runUntilCancelled, [] {});
    for (const int number : {4, 5}) latest.whenIdle([&, number] { results.push_back(number); });
    QVERIFY(slow.wait() && results.size() == 1);
    window.workspace.jobs.cancelWork();
    window.settle();
    QCOMPARE(results, (std::vector{3, 5}));
    QCOMPARE(interrupted.size(), 1);

    QVERIFY(!window.find<QListWidget>("notesPanel").isVisible());
    const auto fail = [](Progress& progress) {
      progress.note(Message::literal("<i>skipped</i>"));
      throw Error("a.sto", 7, Message::literal("ragged"));
    };
    latest.run("Fail", Lane::Long, fail, [] { QFAIL("It failed"); });
    window.settle();
    const auto& panel = window.find<QListWidget>("notesPanel");
    QVERIFY(panel.isVisible());
    QCOMPARE(panel.item(0)->text(), "a.sto, line 7: ragged");
    QCOMPARE(window.find<QToolButton>("notesButton").text(), "Notes: 2");
  }

  void jobsArePausedReorderedAndCancelledInThePanel() {
    TestWindow window;
    window.workspace.notes.add("families.sto: 3 rows skipped");
    for (const char* title : {"first", "second", "third"})
      window.workspace.jobs.run(this, title, Lane::Long, runUntilCancelled, [] {});
    const std::vector<JobPool::JobPointer> jobs = longJobs(window);
    click(window.find<QToolButton>("jobsButton"));
    click(window.find<QToolButton>("notesButton"));
    const auto buttons = [&](const char* name) {
      return window.find<QWidget>("jobPanel").findChildren<QToolButton*>(name);
    };
    auto& status = child<QLabel>(window.find<QWidget>("currentJob"), "jobStatus");
    QTRY_VERIFY(status.text().startsWith("12 of 32") && status.text().endsWith("s left"));
    screenshot(window.window(), "window-jobs");
    QCOMPARE(window.find<QToolButton>("jobsButton").text(), "Jobs: 3");

    click(*buttons("moveJobUp").at(2));
    click(*buttons("pauseJob").at(0));
    QCOMPARE(status.text(), "Paused");
    click(*buttons("cancelJob").at(0));
    QTRY_COMPARE(jobs[2]->state(), Job::State::Running);
    QCOMPARE(jobs[0]->state(), Job::State::Cancelled);
    QCOMPARE(jobs[1]->state(), Job::State::Queued);
  }

  void droppedFilesGoWhereTheirContentBelongs() {
    const Scratch scratch;
    TestWindow window;
    drop(window, {scratch.write("a.txt", ">1\nACDEFGHIKLMNPQ-W\n>2\nACDEFGHIKLMNPQRW\n"),
                  scratch.write("b.txt", ">1\nMKWVTFISLLFLFSSAYS\n>2\nMKWVTFLLLLFISG\n"),
                  scratch.write("c.txt", matrixText(loadMatrix("PAM30"))),
                  scratch.write("d.txt", "Dear editor, 1 2 3\n")});
    QCOMPARE(window.study().alignments.at(0).name, "a");
    QCOMPARE(window.study().libraries.at(0).name, "b");
    QCOMPARE(window.study().matrices.at(0).name, "c");
    QVERIFY(window.errors().contains("d.txt"));

    const auto& field = child<QPlainTextEdit>(window.showPage("search"));
    QVERIFY(field.isVisible());
    drop(window, {sourcePath("resources/matrices/PAM70.mat")},
         field.mapTo(&window.window(), field.rect().center()));
    QCOMPARE(window.study().matrices.size(), 2);
  }

  void theDataPageRenamesAndRemovesWithUndo() {
    TestWindow window({.matrices = {{loadMatrix("PAM30")}, {loadMatrix("PAM70")}}});
    const auto rename = [&](const QString& name) {
      window.trigger("renameItem");
      QTest::keyClicks(QApplication::focusWidget(), name);
      QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
      window.settle();
    };
    clickDataItem(window, "PAM70");
    press(window, "openItemButton");
    window.showPage("data");
    rename("Mine");
    QCOMPARE(window.find<ItemPicker>("firstMatrix").name(), "Mine");
    rename("PAM30");
    QCOMPARE(window.errors(), "The name PAM30 is taken");
    QTest::keyClick(&window.find<QTreeWidget>("dataList"), Qt::Key_Delete);
    window.settle();
    QVERIFY(!dataItem(window, "Mine"));
    window.trigger("undo");
    QVERIFY(dataItem(window, "Mine") && window.window().isWindowModified());
    window.trigger("undo");
    QVERIFY(dataItem(window, "PAM70") && !window.window().isWindowModified());
  }

  void savesAsksBeforeClosingAndReopensRecentStudies() {
    const Scratch scratch;
    TestWindow window;
    addMatrix(window.workspace, "PAM30");
    answerQuestion(QMessageBox::Cancel);
    QVERIFY(!window.window().close());
    answerFileDialog(scratch.path("mine"));
    window.trigger("saveStudy");
    QCOMPARE(window.window().windowTitle(), "mine[*] – LogOdds");

    addMatrix(window.workspace, "PAM70");
    answerQuestion(QMessageBox::Save);
    window.trigger("newStudy");
    QVERIFY(window.study().matrices.empty());
    emit window.find<QMenu>("recentStudies").aboutToShow();
    window.trigger("recentStudy");
    QCOMPARE(window.study().matrices.size(), 2);

    answerFileDialog(scratch.write("broken.logodds", "{\n\"version\": "));
    window.trigger("openStudy");
    QVERIFY(window.errors().contains("broken.logodds"));
    QCOMPARE(window.study().matrices.size(), 2);

    // The notes of one study go with it, but not those on files that come with the next.
    drop(window, {scratch.path("mine.logodds"), scratch.write("letter.txt", "Dear editor, 1 2 3\n")});
    QVERIFY(window.errors().contains("letter.txt") && !window.errors().contains("broken.logodds"));
    window.trigger("recentStudy");
    QVERIFY(window.workspace.notes.all().empty() && !window.find<QListWidget>("notesPanel").isVisible());

    addMatrix(window.workspace, "PAM120");
    answerQuestion(QMessageBox::Save);
    window.trigger("recentStudy");
    QCOMPARE(window.study().matrices.size(), 3);

    window.showPage("compare");
    click(window.find<QToolButton>("jobsButton"));
    QVERIFY(window.window().close());
    MainWindow next(window.workspace, windowPages());
    next.show();
    QVERIFY(child<Page>(next, "compare").isVisible() && child<QWidget>(next, "jobPanel").isVisible());
  }

  void aChangeThatArrivesDuringSaveAsIsSavedToo() {
    const Scratch scratch;
    TestWindow window;
    auto& files = window.find<StudyFiles>();
    QTimer arrivals;
    arrivals.callOnTimeout([&] {
      if (std::filesystem::exists(scratch.path("mine.logodds"))) return arrivals.stop();
      if (QApplication::activeModalWidget()) return;
      window.workspace.document.edit("Retitle", [](Study& study) { study.title += '+'; });
    });
    arrivals.start(0);
    answerFileDialog(scratch.path("mine"));
    QVERIFY(files.saveAs());
    QCOMPARE(window.workspace.document.file(), scratch.path("mine.logodds"));
    QCOMPARE(loadStudy(scratch.path("mine.logodds")).title, window.study().title);
    QVERIFY(!window.workspace.document.isModified());
  }

  void noStudyIsOpenedUnderADialog() {
    const Scratch scratch;
    saveStudy({.title = "Dropped"}, scratch.path("dropped.logodds"));
    const std::vector<std::function<void(TestWindow&)>> arrivals{
        [&](TestWindow& window) { drop(window, {scratch.path("dropped.logodds")}); },
        [](TestWindow& window) { window.workspace.openStudy({.title = "Dropped"}); }};
    for (const auto& arrive : arrivals) {
      TestWindow window({.title = "Mine"});
      onNextDialog([&](QDialog& dialog) {
        arrive(window);
        static_cast<QFileDialog&>(dialog).setOption(QFileDialog::DontConfirmOverwrite);
        child<QLineEdit>(dialog, "fileNameEdit").setText(pathToQt(scratch.path("mine")));
        dialog.accept();
      });
      window.trigger("saveStudy");
      QCOMPARE(loadStudy(scratch.path("mine.logodds")).title, "Mine");
      QTRY_COMPARE(window.study().title, "Dropped");
    }
  }

  void stayingWithAStudyAddsNothingThatCameWithAnother() {
    const Scratch scratch;
    saveStudy({}, scratch.path("other.logodds"));
    TestWindow window;
    addMatrix(window.workspace, "PAM30");
    onNextDialog([](QDialog& dialog) { dialog.reject(); });
    drop(window,
         {scratch.path("other.logodds"), scratch.write("extra.mat", matrixText(loadMatrix("PAM70")))});
    QCOMPARE(window.study().matrices.size(), 1);
  }

  void closingWaitsForTheReport() {
    const Scratch scratch;
    TestWindow window;
    answerFileDialog(scratch.path("report.pdf"));
    window.find<QAction>("exportReportPdf").trigger();
    QVERIFY(window.window().close());
    QVERIFY(readFile(scratch.path("report.pdf")).starts_with("%PDF"));
  }

  void theTitleHeadsTheReport() {
    const Scratch scratch;
    TestWindow window({.title = "Example"});
    onNextDialog([](QDialog& dialog) {
      static_cast<QInputDialog&>(dialog).setTextValue(" Kinases <b> ");
      dialog.accept();
    });
    window.trigger("changeTitle");
    answerFileDialog(scratch.path("report.html"));
    window.trigger("exportReportHtml");
    VERIFY_CONTAINS(readFile(scratch.path("report.html")), ">Kinases &lt;b&gt;</h1>");
    window.trigger("undo");
    QCOMPARE(window.study().title, "Example");
  }

  void anotherStudyWaitsForTheWorksheets() {
    const Scratch scratch;
    TestWindow window;
    choose(child<QComboBox>(window.showPage("learn"), "lesson"), "Exercises");
    onNextDialog([&](QDialog& dialog) {
      child<QSpinBox>(dialog, "sheetCount").setValue(3);
      answerFileDialog(scratch.path());
      dialog.accept();
    });
    click(window.find<QPushButton>("exportWorksheets"));
    window.trigger("newStudy");
    QCOMPARE(QDir(pathToQt(scratch.path())).entryList(QDir::Files).size(), 3);
  }

  void namesChangedAndMissingFilesAndMendsThem() {
    const Scratch scratch;
    const Path file = scratch.write("seqs.fa", ">1\nMKWVTFISLL\n");
    TestWindow window({.libraries = {{"Seqs", dataFile(file)}}});
    window.showPage("data");
    scratch.write("seqs.fa", ">1\nMKWVTFISLLW\n");
    QTRY_VERIFY(dataItem(window, "⚠ changed: seqs.fa"));
    clickDataItem(window, "⚠ changed: seqs.fa");
    screenshot(window.window(), "window-changed");
    press(window, "acceptFile");
    QCOMPARE(window.study().libraries[0].sequences, dataFile(file));
    QVERIFY(!dataItem(window, "⚠ changed: seqs.fa"));

    std::filesystem::rename(file, scratch.path("moved.fa"));
    QTRY_VERIFY(dataItem(window, "⚠ missing: seqs.fa"));
    answerFileDialog(scratch.path("moved.fa"));
    press(window, "locateFile");
    QCOMPARE(window.study().libraries[0].sequences.path.filename(), "moved.fa");
  }

  void aMovedFolderOfAlignmentsCanBeLocated() {
    const Scratch scratch;
    scratch.write("v1.0/a.afa", ">1\nMKW-T\n>2\nMKWVT\n");
    const DataFile folder = dataFile(scratch.path("v1.0"));
    std::filesystem::rename(folder.path, scratch.path("moved"));
    TestWindow window({.alignments = {{"Mine", {folder}}}});
    window.settle();
    clickDataItem(window, "⚠ missing: v1.0");
    answerFileDialog(scratch.path("moved"));
    press(window, "locateFolder");
    QCOMPARE(window.study().alignments[0].files[0], dataFile(scratch.path("moved")));
  }

  void waitingLeavesTheWindowAliveAndCanBeCancelled() {
    TestWindow window;
    bool staysModal = false;
    onNextDialog([&](QDialog& dialog) {
      click(child<QPushButton>(dialog));
      staysModal = dialog.isVisible();  // until the work has ended
    });
    QVERIFY(!waitFor(&window.window(), "Endless", runUntilCancelled));
    QVERIFY(staysModal);
    const auto fail = [](Progress&) { throw Error(Message::literal("ragged")); };
    QCOMPARE(errorOf([&] { waitFor(&window.window(), "Fail", fail); }), "ragged");
  }

  void unsavedChangesComeBackAfterTheProgramIsKilled() {
    const Scratch home;
    const QByteArray usual = qgetenv("XDG_DATA_HOME");
    const auto restoreHome = qScopeGuard([&] { qputenv("XDG_DATA_HOME", usual); });
    qputenv("XDG_DATA_HOME", home.path().c_str());
    saveStudy({}, home.path("work.logodds"));
    QProcess program;
    program.start(pathToQt(programPath("logodds")),
                  {pathToQt(home.path("work.logodds")),
                   pathToQt(home.write("extra.mat", matrixText(loadMatrix("PAM30"))))});
    const QDir copies(pathToQt(dataFolder() / "recovery"));
    QTRY_VERIFY_WITH_TIMEOUT(!copies.entryList({"*.logodds"}).isEmpty(), 60000);
    {
      Workspace workspace;
      Recovery recovery(workspace);
      QVERIFY2(!recovery.restore(), "A running window keeps its copy");
      program.kill();
      program.waitForFinished();
      QVERIFY(recovery.restore());
      QCOMPARE(workspace.document.study().matrices.at(0).name, "extra");
      QCOMPARE(workspace.document.file(), home.path("work.logodds"));
      QVERIFY(workspace.document.isModified());
    }
    QCOMPARE(QDir(copies.path()).entryList(QDir::Files), QStringList());
  }

  void theProgramWritesFiguresWithNoDisplay() {
    const Scratch scratch;
    saveStudy({.matrices = {{loadMatrix("CorBLOSUM61")}, {loadMatrix("BLOSUM62")}}},
              scratch.path("s.logodds"));
    const auto runWithoutDisplay = [&](Words words) {
      words.insert(words.begin(), {"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "QT_QPA_PLATFORM",
                                   programPath("logodds")});
      return run(words, scratch.path());
    };
    QCOMPARE(runWithoutDisplay({"--figures", "s.logodds", "out"}).status, 0);
    VERIFY_CONTAINS(readFile(scratch.path("out/01-differences.svg")), "CorBLOSUM61 minus BLOSUM62");
    QCOMPARE(runWithoutDisplay({"--figures", "none.logodds", "out"}).status, 1);
    QCOMPARE(runWithoutDisplay({"--figures", "s.logodds"}).status, 2);
    VERIFY_CONTAINS(runWithoutDisplay({}).err, "no display");
  }

  void everyPageFitsAProjectorAndNamesItsControls() {
    TestWindow window(exampleStudy());
    for (const PageInfo& info : windowPages()) {
      const Page& page = window.showPage(info.id);
      QCOMPARE(window.window().size(), QSize(1366, 768));
      QVERIFY2(page.parentWidget()->rect().contains(page.geometry()), info.id);
      for (const QWidget* control : page.findChildren<QWidget*>()) {
        const bool needsName = control->inherits("QComboBox") || control->inherits("QAbstractSpinBox") ||
                               control->inherits("QSlider") || control->inherits("logodds::Plot");
        QVERIFY2(!needsName || !control->accessibleName().isEmpty(), qPrintable(control->objectName()));
      }
      window.screenshots(QString("page-") + info.id);
    }
    QCOMPARE(window.errors(), "");
  }

  void presentsInLargeTypeAndShowsTheManual() {
    TestWindow window;
    window.showPage("compare");
    const auto typeSize = [&] { return window.find<QWidget>("differing-pairs").fontInfo().pixelSize(); };
    const int usual = typeSize();
    window.trigger("presentationMode");
    QVERIFY(typeSize() >= usual * 1.4);
    screenshot(window.window(), "window-presenting");
    window.trigger("presentationMode");
    QCOMPARE(typeSize(), usual);

    QTest::keyClick(&window.window(), Qt::Key_F1);
    auto& text = window.find<QTextBrowser>("manualText");
    QVERIFY(text.isVisible() && text.toPlainText().startsWith("Comparing and exporting"));
    screenshot(window.find<QDialog>("manual"), "window-manual");
    emit text.anchorClicked(QUrl("window.md#keys"));
    QCOMPARE(text.textCursor().block().text(), "Keys");
    QTest::keyClicks(&window.find<QLineEdit>("manualSearch"), "split triangle");
    QCOMPARE(text.textCursor().selectedText().toLower(), "split triangle");

    window.find<QLineEdit>("manualSearch").clear();
    for (const PageInfo& info : windowPages()) {
      window.showPage(info.id);
      window.trigger("showManual");
      QVERIFY2(text.toPlainText().contains(QString(info.title) + " page"), info.id);
    }
  }

  void speaksTheChosenLanguage() {
    QCOMPARE(languageCodes(), QStringList({"en", "de", "zh_CN"}));
    TestWindow window({.matrices = {{loadMatrix("PAM30")}}});
    const auto restoreEnglish = qScopeGuard([] { applyLanguage("en"); });
    window.showPage("compare");
    onNextDialog([](QDialog& dialog) { dialog.findChildren<QPushButton*>().first()->click(); });
    window.trigger("language-de");
    QCOMPARE(window.window().menuBar()->actions().first()->text(), "&Datei");
    QCOMPARE(toQt(Error("a.sto", 7, Message::literal("x")).message()), "a.sto, Zeile 7: x");
    QCOMPARE(numberText(0.5), "0,5");
    QCOMPARE(window.find<ItemPicker>("firstMatrix").name(), "PAM30");
    QCOMPARE_LT(window.find<QWidget>("navigation").width(), 100);
    QCOMPARE_GT(window.find<Page>("compare").width(), 1200);
    QCOMPARE(exampleStudy(translated).matrices[0].name.substr(0, 16), "CorBLOSUM62 aus ");
  }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
