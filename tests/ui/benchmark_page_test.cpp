#include <QAbstractItemModelTester>
#include <QTest>
#include <QtWidgets>

#include "core/formats/sequences/fasta_writer.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/study/document/example_study.h"
#include "core/study/document/study_data.h"
#include "core/study/document/study_file.h"
#include "core/study/papers/ready_studies.h"
#include "core/study/run/plan.h"
#include "tests/support/data.h"
#include "tests/support/programs.h"
#include "tests/support/screened_library.h"
#include "tests/support/short_library.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/test_window.h"
#include "ui/pages/common/alignment_view.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/report/figures_command.h"
#include "ui/report/report_writer.h"
#include "ui/state/study_choices.h"
#include "ui/widgets/pickers.h"
#include "ui/widgets/table_view.h"

using namespace logodds;
using namespace logodds::test;
namespace fs = std::filesystem;

namespace {

Study twoMatrixStudy(const Scratch& scratch) {
  return {.libraries = {{"small", dataFile(scratch.write("small.fa", fastaText(shortLibrary())))}},
          .matrices = {{loadMatrix("BLOSUM62")}, {loadMatrix("MD10")}},
          .searchBenchmarks = {{"sweep", {"small"}, {"BLOSUM62", "MD10"}}}};
}

void showTab(TestWindow& window, const QString& title) {
  auto& tabs = window.find<QTabWidget>("views");
  for (int index = 0; index < tabs.count(); ++index)
    if (tabs.tabText(index) == title) tabs.setCurrentIndex(index);
  window.settle();
  QCOMPARE(tabs.tabText(tabs.currentIndex()), title);
}

void press(TestWindow& window, const QString& button) {
  click(window.find<QPushButton>(button));
  window.settle();
}

void pressOk(QDialog& dialog) {
  child<QDialogButtonBox>(dialog).button(QDialogButtonBox::Ok)->click();
}

std::string textOf(TestWindow& window, const QString& label) {
  return window.find<QLabel>(label).text().toStdString();
}

qsizetype pagesOf(const Report& content, const QList<QByteArray>& drawings) {
  Progress progress;
  return pdfReport(content, drawings, progress).count("/Type /Page\n");
}

}  // namespace

class BenchmarkPageTest : public QObject {
  Q_OBJECT

 private slots:
  void theExampleRunsByItselfAndFillsEveryView() {
    TestWindow window(exampleStudy());
    window.showPage("benchmark");
    QVERIFY(!window.find<QPushButton>("run").isEnabled());
    VERIFY_CONTAINS(textOf(window, "answer"), "from Pfam seeds beats BLOSUM62");
    VERIFY_CONTAINS(textOf(window, "answerDetail"), "at least 20 superfamilies, and here there are 7");
    QCOMPARE(textOf(window, "notice"), "");
    const ChartData& curves = window.find<ChartPlot>("coverage").data();
    QCOMPARE(curves.series.size(), 5);
    QVERIFY(curves.y.logarithmic && !curves.series[0].low.empty());
    auto& best = window.find<TableView>("best-settings");
    const QAbstractItemModelTester tester(best.model());
    // The leader's curve passes through its figure in the table at 0.01 errors per query.
    QCOMPARE(curves.series[0].x[20], best.table().rows[0][2].number());
    QCOMPARE(best.table().columns.back().title, "Sensitivity");
    QCOMPARE(best.horizontalScrollBar()->maximum(), 0);
    for (const ChartSeries& point : window.find<ChartPlot>("best-coverage").data().series) {
      QVERIFY(point.low[0] >= 0 && point.high[0] <= 1);
      QCOMPARE(point.colour, colourPlaceOf(window.study(), point.matrix));
    }
    for (const ChartSeries& curve : curves.series)
      QCOMPARE(curve.colour, colourPlaceOf(window.study(), curve.matrix));
    window.screenshots("benchmark-coverage");

    showTab(window, "Gap costs");
    const HeatmapData& grid = window.find<HeatmapPlot>("gap-grid").data();
    QCOMPARE(std::ranges::count(grid.cells, HeatmapCell::Mark::Boxed, &HeatmapCell::mark), 5);
    window.screenshots("benchmark-gaps");
    choose(window.find<QComboBox>("gapMatrix"), "BLOSUM62");
    QCOMPARE(grid.panels, Phrases{"BLOSUM62"});

    showTab(window, "Ranges");
    QCOMPARE(window.find<ChartPlot>("thresholds").data().series.at(0).x, (std::vector<double>{40, 60, 80}));
    window.screenshots("benchmark-thresholds");

    showTab(window, "Is it chance?");
    auto& comparisons = window.find<TableView>("comparisons");
    QCOMPARE(comparisons.table().rows.size(), 10);
    window.screenshots("benchmark-significance");
    QCOMPARE(comparisons.table().columns.back().title, "Verdict");
    QCOMPARE(comparisons.horizontalScrollBar()->maximum(), 0);
    click(window.find<QCheckBox>("allStatistics"));
    window.settle();
    QCOMPARE(comparisons.table().columns.back().title, "Z as published");
    comparisons.setCurrentRow(0);
    QTest::keyClick(&comparisons, Qt::Key_Return);
    window.settle();
    QCOMPARE(window.find<QComboBox>("contenderB").currentText(), "BLOSUM62");
    auto& pairs = window.find<TableView>("pairs");
    pairs.setCurrentRow(1);
    window.settle();
    for (const char* side : {"alignmentA", "alignmentB"})
      QCOMPARE(window.find<AlignmentView>(side).alignment().rowName(1), pairs.table().text(1, 1));
    window.screenshots("benchmark-why");
    QVERIFY2(window.workspace.notes.all().empty(), "The example has nothing to remark on");
  }

  void oneClickBenchmarksOwnDataBesideTheExample() {
    const Scratch scratch;
    Study study = exampleStudy();
    study.searchBenchmarks[0].matrices.clear();  // nothing to search unasked
    TestWindow window(study, scratch.path("s.logodds"));
    window.showPage("compare");
    window.showPage("benchmark");
    QVERIFY(!window.find<QPushButton>("benchmarkOwn").isVisible());
    window.workspace.document.edit("Bring data", [&](Study& edited) {
      StudyMatrix mine = edited.matrices[0];
      mine.name = "mine";
      std::get<Counted>(mine.recipe).files = {dataFile(scratch.write("mine.afa", ">a\nAW\n>b\nAY\n"))};
      edited.matrices.push_back(mine);
      edited.libraries.push_back(twoMatrixStudy(scratch).libraries[0]);
    });
    window.settle();
    QVERIFY(window.find<QPushButton>("benchmarkOwn").isVisible());
    press(window, "benchmarkOwn");
    QCOMPARE(window.study().searchBenchmarks.at(1).libraries, Names{"small"});
    QCOMPARE(window.study().searchBenchmarks.at(1).matrices, (Names{"mine", "BLOSUM62"}));
    VERIFY_CONTAINS(textOf(window, "status"), "Searches to do: 15,");
    QVERIFY(!window.find<QPushButton>("benchmarkOwn").isVisible());
    window.showPage("compare");
    QCOMPARE(window.find<ItemPicker>("firstMatrix").name(), "mine");
    QCOMPARE(window.find<ItemPicker>("secondMatrix").name(), "BLOSUM62");
  }

  void theAnswerIsAboutOwnMatricesAgainstKnownOnes() {
    const Scratch scratch;
    Study study = twoMatrixStudy(scratch);
    for (const char* name : {"mine", "mine too"}) {
      study.matrices.push_back({loadMatrix("BLOSUM62")});
      study.matrices.back().name = name;
    }
    study.searchBenchmarks[0].matrices = {"mine", "mine too", "MD10", "BLOSUM62"};
    TestWindow window(study, scratch.path("s.logodds"));
    window.showPage("benchmark");
    press(window, "run");
    QCOMPARE(textOf(window, "answer"),
             "mine is level with BLOSUM62 by sensitivity; this library is too small for coverage to decide.");
    QString exported;
    onNextDialog([&](QDialog& dialog) {
      exported = child<ItemPicker>(dialog).currentText();
      dialog.reject();
    });
    press(window, "exportAnswered");
    QCOMPARE(exported, "mine");
    press(window, "why");
    QVERIFY(window.find<QComboBox>("contenderA").isVisible());
    QCOMPARE(window.find<QComboBox>("contenderA").currentText(), "mine");
    QCOMPARE(window.find<QComboBox>("contenderB").currentText(), "BLOSUM62");
  }

  void theStartPageLeadsToABenchmarkOfOwnLibrary() {
    const Scratch scratch;
    Study study = exampleStudy();
    study.searchBenchmarks[0].matrices.clear();
    TestWindow window(study, scratch.path("s.logodds"));
    window.showPage("start");
    Sequences unlabelled = shortLibrary();
    std::string labels = "name\tfamily\n";
    for (size_t place = 0; place < unlabelled.size(); ++place) {
      unlabelled[place].description.clear();
      labels += unlabelled[place].name + "\tfamily" + std::to_string(place % 25) + '\n';
    }
    answerFileDialog(scratch.write("small.fa", fastaText(unlabelled)));
    press(window, "benchmarkOwn");
    VERIFY_CONTAINS(textOf(window, "notice"), "no sequence has a label");
    answerFileDialog(scratch.write("labels.tsv", labels));
    QVERIFY(window.find<QPushButton>("benchmarkLabels").isVisible());
    press(window, "benchmarkLabels");
    QVERIFY(window.study().searchBenchmarks.at(0) == study.searchBenchmarks[0]);
    QCOMPARE(window.study().searchBenchmarks.at(1).libraries, Names{"small"});
    QVERIFY(window.find<QPushButton>("run").isVisible());
    VERIFY_CONTAINS(textOf(window, "status"), "Searches to do: 36,");
  }

  void aPaperWithoutLibrariesOpensOnItsTablesAndAsksForOne() {
    const Scratch scratch;
    Progress progress;
    TestWindow window(readyStudy(kHessId, {}, progress), scratch.path("s.logodds"));
    const Page& page = window.showPage("benchmark");
    QVERIFY(window.find<TableView>("published").isVisible());
    showTab(window, "Ranking");
    answerFileDialog(twoMatrixStudy(scratch).libraries[0].sequences.path);
    for (QPushButton* button : page.findChildren<QPushButton*>())
      if (button->isVisible() && button->text() == "Add a Library…") click(*button);
    window.settle();
    QVERIFY(page.isVisible());
    QCOMPARE(window.study().searchBenchmarks[0].libraries, Names{"small"});
    showTab(window, "Published");
    window.workspace.document.reset(twoMatrixStudy(scratch), scratch.path("s.logodds"));
    window.settle();
    QCOMPARE(window.find<QTabWidget>("views").currentIndex(), 0);
    QCOMPARE(window.errors(), "");
  }

  void fromAnEmptyStudyToAVerdict() {
    const Scratch scratch;
    TestWindow window({.libraries = twoMatrixStudy(scratch).libraries}, scratch.path("s.logodds"));
    window.showPage("benchmark");
    for (QPushButton* button : window.window().findChildren<QPushButton*>())
      if (button->text() == "Set Up a Benchmark") click(*button);
    window.settle();
    for (const std::string& name : Names(window.study().searchBenchmarks[0].matrices))
      if (name != "BLOSUM62") toggle(window.find<ItemListPicker>("matrices"), toQt(name));
    toggle(window.find<ItemListPicker>("matrices"), "MD10");
    choose(window.find<QComboBox>("gapPreset"), "Keul et al. 2017");
    window.settle();
    VERIFY_CONTAINS(textOf(window, "status"), "Searches to do: 96, in about");
    window.screenshots("benchmark-empty");

    const auto type = [&](const char* name, const char* text) {
      auto& edit = window.find<QLineEdit>(name);
      edit.selectAll();
      QTest::keyClicks(&edit, text);
      QTest::keyClick(&edit, Qt::Key_Return);
    };
    type("gapOpens", "12..9");
    QVERIFY(window.study().searchBenchmarks[0].gaps == keulGrid());
    type("gapOpens", "12, 20");
    type("gapExtends", "2");
    press(window, "run");
    QCOMPARE(textOf(window, "status"), "Searches done: 4 of 4");
    QCOMPARE(textOf(window, "answer"), "MD10 finds fewer relatives than BLOSUM62, by both measures.");
    QVERIFY(!window.find<QPushButton>("run").isEnabled());
    QVERIFY(fs::exists(scratch.path("s.results")));

    choose(window.find<QComboBox>("preview"), "Preview of 600");
    window.settle();
    press(window, "run");
    VERIFY_CONTAINS(textOf(window, "notice"), "Preview");
    QCOMPARE(window.find<ChartPlot>("coverage").data().title, "small: preview on 520 sequences");
    window.workspace.document.undoStack().undo();
    window.settle();
    QCOMPARE(window.find<ChartPlot>("coverage").data().title, "small");
    QCOMPARE(window.errors(), "");
  }

  void plotsFillInAndStoppingKeepsThem() {
    const Scratch scratch;
    Study study = twoMatrixStudy(scratch);
    study.searchBenchmarks[0].gaps = {hessGrid().opens, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}};
    TestWindow window(study, scratch.path("s.logodds"));
    window.showPage("benchmark");
    click(window.find<QPushButton>("run"));
    QTRY_COMPARE_WITH_TIMEOUT(window.find<ChartPlot>("coverage").data().series.size(), 2, 60000);
    QCOMPARE(window.find<QPushButton>("run").text(), "Stop");

    // A job that lacks the searches of an edit is not passed off as running them.
    choose(window.find<QComboBox>("preview"), "Preview of 600");
    QTRY_COMPARE_WITH_TIMEOUT(window.find<QPushButton>("run").text(), "Run", 60000);
    window.workspace.document.undoStack().undo();
    QTRY_COMPARE_WITH_TIMEOUT(window.find<QPushButton>("run").text(), "Stop", 60000);

    // Saved under another name, the run carries on beside the new file.
    window.workspace.document.markSaved(scratch.path("moved.logodds"));
    QTRY_VERIFY_WITH_TIMEOUT(window.workspace.document.results().keys().size() > 4, 60000);
    press(window, "run");
    VERIFY_CONTAINS(textOf(window, "status"), "Searches to do");
    QCOMPARE(window.find<ChartPlot>("coverage").data().series.size(), 2);
    QCOMPARE(window.errors(), "");
  }

  void aNewBenchmarkFindsItsGapsAndAClickMakesAnEstimateExact() {
    const Scratch scratch;
    TestWindow window(
        {.libraries = {{"large", dataFile(scratch.write("large.fa", fastaText(screenedLibrary())))}},
         .matrices = {{loadMatrix("BLOSUM62")}}},
        scratch.path("s.logodds"));
    window.showPage("benchmark");
    for (QPushButton* button : window.window().findChildren<QPushButton*>())
      if (button->text() == "Set Up a Benchmark") click(*button);
    window.settle();
    QVERIFY(window.study().searchBenchmarks.at(0).gaps.grows);
    press(window, "run");
    showTab(window, "Gap costs");
    window.screenshots("benchmark-estimates");
    auto& plot = window.find<HeatmapPlot>("gap-grid");
    const HeatmapData& grid = plot.data();
    const auto place = static_cast<int>(
        std::ranges::find(grid.cells, HeatmapCell::Mark::Corner, &HeatmapCell::mark) - grid.cells.begin());
    const double estimate = grid.cells.at(place).value;
    emit plot.cellActivated(place / grid.columnCount(), place % grid.columnCount(), 0);
    window.settle();
    QVERIFY(grid.cells.at(place).mark != HeatmapCell::Mark::Corner);
    COMPARE_NEAR(grid.cells[place].value, estimate, 0.02);
    QCOMPARE(window.errors(), "");
  }

  void aChangedFileIsNamedAndItsResultsGo() {
    const Scratch scratch;
    TestWindow window(twoMatrixStudy(scratch), scratch.path("s.logodds"));
    Page& page = window.showPage("benchmark");
    press(window, "run");
    fs::rename(scratch.path("small.fa"), scratch.path("elsewhere.fa"));
    page.invalidate();
    window.settle();
    VERIFY_CONTAINS(textOf(window, "notice"), "small.fa is missing");
    QVERIFY(!window.find<ChartPlot>("coverage").isVisible());
    answerFileDialog(scratch.path("elsewhere.fa"));
    press(window, "mend");
    QCOMPARE(textOf(window, "status"), "Searches done: 2 of 2");

    scratch.write("elsewhere.fa", fastaText(shortLibrary(2)));
    QTRY_VERIFY_WITH_TIMEOUT(!window.find<ChartPlot>("coverage").isVisible(), 60000);
    window.settle();
    VERIFY_CONTAINS(textOf(window, "notice"), "elsewhere.fa has changed");
    window.screenshots("benchmark-changed");
    press(window, "mend");
    VERIFY_CONTAINS(textOf(window, "status"), "Searches to do: 2");
    QVERIFY(!window.find<ChartPlot>("coverage").isVisible());
  }

  void rangesHitsCutLibrariesAndOptions() {
    const Scratch scratch;
    Study study = twoMatrixStudy(scratch);
    study.alignments = exampleStudy().alignments;
    study.searchBenchmarks[0].bootstrap.seed = 20'160'000'000;
    TestWindow window(study, scratch.path("s.logodds"));
    window.showPage("benchmark");
    onNextDialog([](QDialog& dialog) {
      child<QSpinBox>(dialog, "step").setValue(30);
      pressOk(dialog);
    });
    window.trigger("addThresholdRange");
    QCOMPARE(window.study().searchBenchmarks[0].matrices.back(), "CorBLOSUM90 from Pfam seeds");

    const Sequences sequences = shortLibrary();
    answerFileDialog(scratch.write("blast.tsv", sequences[0].name + "\t" + sequences[1].name + "\t1e-5\n"));
    window.trigger("addOutsideHits");
    VERIFY_CONTAINS(textOf(window, "outsideHits"), "blast");
    onNextDialog([&](QDialog& dialog) {
      child<QSpinBox>(dialog, "identity").setValue(35);
      answerFileDialog(scratch.path("cut.fa"));
      pressOk(dialog);
    });
    window.trigger("addCutLibrary");
    QCOMPARE(window.study().searchBenchmarks[0].libraries, (Names{"small", "cut"}));

    onNextDialog([](QDialog& dialog) {
      child<QCheckBox>(dialog, "checked").setChecked(false);
      pressOk(dialog);
      QVERIFY(child<QLabel>(dialog, "complaint").text().contains("at least one"));
      child<QCheckBox>(dialog, "twoWay").setChecked(true);
      QVERIFY(dialog.height() >= dialog.heightForWidth(dialog.width()));
      child<QDoubleSpinBox>(dialog, "errorsPerQuery").setValue(0.1);
      screenshot(dialog, "benchmark-options");
      pressOk(dialog);
    });
    press(window, "options");
    QCOMPARE(window.study().searchBenchmarks[0].bootstrap.seed, 20'160'000'000);
    press(window, "run");
    QCOMPARE(textOf(window, "status"), "Searches done: 11 of 11");
    const ChartData& curves = window.find<ChartPlot>("coverage").data();
    QCOMPARE(curves.series.back().name, "blast");
    QVERIFY(curves.series.front().name.text().ends_with("two-way"));
    QCOMPARE(curves.guides[0].value, 0.1);
    showTab(window, "All libraries");
    const Table& shares = window.find<TableView>("shares").table();
    QCOMPARE(shares.rows[0][3].number(), 100);
    QCOMPARE(shares.rows[1][2].number(), 0);
    window.screenshots("benchmark-libraries");
    QCOMPARE(window.errors(), "");
  }

  void theOptionsReachThoseOfAProfileSearch() {
    const Scratch scratch;
    TestWindow window(twoMatrixStudy(scratch), scratch.path("s.logodds"));
    window.showPage("benchmark");
    onNextDialog([](QDialog& dialog) {
      child<QLineEdit>(dialog, "rounds").setText("3");
      onNextDialog([](QDialog& profile) {
        choose(child<QComboBox>(profile, "inclusion"), "0.01");
        child<QCheckBox>(profile, "composition").setChecked(true);
        child<QDoubleSpinBox>(profile, "pseudocount").setValue(12);
        screenshot(profile, "benchmark-profile-options");
        pressOk(profile);
      });
      click(child<QPushButton>(dialog, "profileOptions"));
      pressOk(dialog);
    });
    press(window, "options");
    const std::vector<SearchMethod>& methods = window.study().searchBenchmarks[0].methods;
    QCOMPARE(methods.size(), 2U);
    QCOMPARE(methods[0], SearchMethod());
    QCOMPARE(methods[1].profile,
             (IterationOptions{.rounds = 3, .inclusion = 0.01, .composition = true, .pseudocount = 12}));
  }

  void aPapersStudyRunsOnWhatIsThere() {
    const Scratch scratch;
    TestWindow window;
    const auto openWith = [&](int row, const Path& copy) {
      onNextDialog([=](QDialog& dialog) {
        child<TableView>(dialog, "needs").setCurrentRow(row);
        answerFileDialog(copy);
        click(child<QPushButton>(dialog, "localCopy"));
        screenshot(dialog, "paper-dialog");
        QTest::keyClick(&dialog, Qt::Key_Enter);
      });
      window.trigger("newKeulStudy");
    };
    openWith(1, scratch.write("mine.fa", fastaText(shortLibrary())));
    QCOMPARE(window.study().searchBenchmarks.at(0).libraries, Names{"ASTRAL40 2.06"});
    window.workspace.document.edit("", [](Study& study) {
      study.searchBenchmarks[0].matrices = {"VTML200"};
      study.searchBenchmarks[0].gaps = {{14}, {1}};
    });
    openWith(4, sourcePath("resources/matrices/BLOSUM45.mat"));
    QCOMPARE(window.study().searchBenchmarks[0].matrices, (Names{"VTML200", "PFASUM43"}));
    press(window, "run");
    showTab(window, "Published");
    const Table& table = window.find<TableView>("published").table();
    QCOMPARE(table.text(2, 3), "0.4392");
    QVERIFY(table.rows[2][4].number() > 0 && std::isnan(table.rows[0][4].number()));
    window.screenshots("benchmark-published");
  }

  void aLongPdfKeepsEveryFigure() {
    // Two fit on a page, and a heading must not be left at its foot.
    const QByteArray drawing = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 600 500'/>";
    Report content;
    content.sections.assign(20, {.title = Message::literal("Section"), .figures = {Figure()}});
    QCOMPARE(pagesOf(content, QList<QByteArray>(20, drawing)), 10);
  }

  void aPdfNeverCutsARowInTwo() {
    // Each row wraps to more than half a page, so cut rows would take fewer pages.
    Table table{.title = Message::literal("Table"), .columns = {{"text", Message::literal("Text")}}};
    table.rows.assign(20, {QString("word ").repeated(1500).toStdString()});
    QCOMPARE(pagesOf({.sections = {{.tables = {table}}}}, {}), 20);
  }

  void aPdfSplitsAWideTableRatherThanItsNumbers() {
    REQUIRE_PROGRAM("pdftotext");
    Table table{.columns = {{"Name"}}, .rows = {{"Mine from my own alignments"}}};
    for (int column = 10; column < 40; ++column) {
      table.columns.emplace_back("Heading" + std::to_string(column), Phrase(), 4, 'f');
      table.rows[0].emplace_back(column + 0.1234);
    }
    const Scratch scratch;
    Progress progress;
    const Path file =
        scratch.write("wide.pdf", pdfReport({.sections = {{.tables = {table}}}}, {}, progress).toStdString());
    const std::string text = run({"pdftotext", file.string(), "-"}).out;
    for (int column = 10; column < 40; ++column) {
      VERIFY_CONTAINS(text, std::to_string(column) + ".1234");
      VERIFY_CONTAINS(text, "Heading" + std::to_string(column));
    }
    QVERIFY(text.find("Mine") < text.rfind("Mine"));
  }

  void exportProposesTheGapsThatDidBest() {
    const Scratch scratch;
    Study study = twoMatrixStudy(scratch);
    study.searchBenchmarks[0].gaps = {{10, 14}, {2}};
    TestWindow window(study, scratch.path("s.logodds"));
    const auto proposed = [&] {
      std::string gaps;
      onNextDialog([&](QDialog& dialog) {
        window.settle();
        gaps = gapsText(child<GapPicker>(dialog).gaps()) +
               child<QLabel>(dialog, "exportRemarks").text().toStdString();
        screenshot(dialog, "export-best-gaps");
        dialog.reject();
      });
      window.trigger("exportMatrix");
      return gaps;
    };
    QVERIFY(proposed().starts_with("11/1"));
    window.showPage("benchmark");
    press(window, "run");
    const Table& best = window.find<TableView>("best-settings").table();
    const std::string found = proposed();
    QVERIFY2(found.starts_with(best.text(0, 1)), found.c_str());
    VERIFY_CONTAINS(found, "of 2 settings on small");
  }

  void sharesOfManyMatricesHaveColumnsForTheBest() {
    const Scratch scratch;
    Study study = twoMatrixStudy(scratch);
    study.libraries.push_back({"again", study.libraries[0].sequences});
    study.searchBenchmarks[0].libraries.emplace_back("again");
    for (int copy = 0; copy < 19; ++copy)
      study.searchBenchmarks[0].matrices.push_back(addNamed(study.matrices, {loadMatrix("BLOSUM62")}));
    TestWindow window(study, scratch.path("s.logodds"));
    window.showPage("benchmark");
    press(window, "run");
    showTab(window, "All libraries");
    const Table& shares = window.find<TableView>("shares").table();
    QCOMPARE(shares.rows.size(), 21);
    QCOMPARE(shares.columns.size(), 2 + 20);
    QCOMPARE(shares.columns[3].title, "3");  // MD10, the second, is the worst
  }

  void theReportIsOneFileWithUsersTextAsText() {
    const Scratch scratch;
    Study study = twoMatrixStudy(scratch);
    study.searchBenchmarks[0].gaps = {{12, 20}, {2}};
    renameItem(study, StudyPart::Library, "small", "../<script>&");
    const Path file = scratch.path("s.logodds");
    saveStudy(study, file);
    Progress progress;
    runStudy(study, ResultStore::of(file), progress);
    QCOMPARE(writeFigures(file, scratch.path("figures")), 0);
    const std::string html = readFile(scratch.path("figures/report.html"));
    QVERIFY(html.find("<script>") == std::string::npos);
    for (const std::string& part : Names{"&lt;script&gt;&amp;", "Figure 3.", "data:image/svg+xml",
                                         "Other half", "Price GA", study.libraries[0].sequences.checksum})
      VERIFY_CONTAINS(html, part);
    VERIFY_CONTAINS(readFile(scratch.path("figures/01-coverage-..-script-.csv")), "BLOSUM62");
    const std::string pdf = readFile(scratch.path("figures/report.pdf"));
    QVERIFY(pdf.starts_with("%PDF") && pdf.find("/Subtype /Image") == std::string::npos);
    QCOMPARE(writeFigures(scratch.path("absent.logodds"), scratch.path("figures")), 1);

    TestWindow window(study, file);
    answerFileDialog(scratch.path("same.html"));
    window.trigger("exportReportHtml");
    QCOMPARE(readFile(scratch.path("same.html")), html);
    answerFileDialog(scratch.path("same.pdf"));
    window.trigger("exportReportPdf");
    QVERIFY(readFile(scratch.path("same.pdf")).starts_with("%PDF"));
    answerFileDialog(scratch.path("Snakefile"));
    window.trigger("exportWorkflow");
    VERIFY_CONTAINS(readFile(scratch.path("Snakefile")), planStudy(study)[0].key);
  }
};

QTEST_MAIN(BenchmarkPageTest)
#include "benchmark_page_test.moc"
