#include <QtTest>
#include <QtWidgets>

#include "core/formats/example.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/matrix/matrix_library.h"
#include "core/report/illustrated_report.h"
#include "core/report/table_text.h"
#include "core/study/document/example_study.h"
#include "core/study/document/study_data.h"
#include "core/study/run/plan.h"
#include "tests/support/data.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/test_window.h"
#include "ui/pages/align/accuracy_view.h"
#include "ui/pages/common/alignment_view.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/widgets/pickers.h"
#include "ui/widgets/table_view.h"

using namespace logodds;
using namespace logodds::test;

namespace {

Alignment threeRows() {
  Alignment alignment;
  alignment.addRow("one <b>first</b>", "MKV-LAW");
  alignment.addRow("two", "MRVDLaW");
  alignment.addRow("three", "--VDLGY");
  return alignment;
}

Study smallBenchmark() {
  return {.references = {{"Seeds", dataFile(kExampleAlignments)}},
          .matrices = {{loadMatrix("BLOSUM62")}, {loadMatrix("PAM250")}},
          .alignmentBenchmarks = {{"Trial", {"Seeds"}, {"BLOSUM62", "PAM250"}, {{9, 12}, {1}}}}};
}

void showBenchmarkTab(TestWindow& window) {
  window.showPage("align");
  window.find<QTabBar>("alignTabs").setCurrentIndex(1);
  window.settle();
}

}  // namespace

class AlignPageTest : public QObject {
  Q_OBJECT

 private slots:
  void theViewDescribesCellsInItsRowOrder() {
    AlignmentView view;
    view.setAlignment(threeRows(), {.rowOrder = {2, 0, 1},
                                    .groupSizes = {1, 2},
                                    .markedColumns = {4},
                                    .markMeaning = "Look here.",
                                    .markedCells = {{0, 6}},
                                    .startPositions = {10, 1, 1}});
    view.show();
    screenshot(view, "alignment-groups");
    QVERIFY(view.cellRect(2, 0).top() < view.cellRect(0, 0).top());
    QCOMPARE(view.describe(view.cellRect(0, 4).center()), "one: L13 (aliphatic) in column 5\nLook here.");
    QCOMPARE(view.describe(view.cellRect(2, 1).center()), "three: a gap in column 2");
    QCOMPARE(view.describe(QPoint(20, view.cellRect(0, 0).center().y())), "one <b>first</b>");
    QCOMPARE(view.describe(view.viewport()->rect().bottomRight()), "");
  }

  void theViewSelectsAndCopies() {
    AlignmentView view;
    view.setAlignment(threeRows());
    view.show();
    QSignalSpy chosen(&view, &AlignmentView::cellChosen);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cellRect(1, 1).center());
    view.actions().front()->trigger();
    QCOMPARE(QGuiApplication::clipboard()->text().toStdString(), fastaText(threeRows()));
    QTest::keyClick(&view, Qt::Key_Right, Qt::ShiftModifier);
    QTest::keyClick(&view, Qt::Key_Down, Qt::ShiftModifier);
    view.actions().front()->trigger();
    QCOMPARE(QGuiApplication::clipboard()->text(), ">two\nRV\n>three\n-V\n");
    QCOMPARE(chosen.count(), 3);
  }

  void theViewReachesTheEndOfTenThousandRows() {
    Alignment alignment;
    for (int row = 0; row < 10000; ++row)
      alignment.addRow("row" + std::to_string(row), std::string(400, kResidues[row % 20]));
    AlignmentView view;
    view.setAlignment(alignment, {.groupSizes = std::vector<size_t>(5000, 2)});
    view.show();
    QTest::keyClick(&view, Qt::Key_End, Qt::ControlModifier);
    QVERIFY(view.viewport()->rect().contains(view.cellRect(9999, 399)));
    QCOMPARE(view.accessibleDescription(), "row9999: V400 (aliphatic) in column 400");
    const QImage picture = view.viewport()->grab().toImage();
    QVERIFY(picture.pixelColor(view.cellRect(9999, 398).topLeft()) != view.palette().base().color());
  }

  void theViewWrapsAPair() {
    Alignment pair;
    std::string letters;
    for (int repeat = 0; repeat < 8; ++repeat) letters += kResidues;
    pair.addRow("query", letters);
    pair.addRow("subject", "---" + letters.substr(3));
    AlignmentView view;
    view.setAlignment(pair,
                      {.startPositions = {5, 101}, .matchLine = "   " + letters.substr(3), .wrapped = true});
    view.resize(700, 400);
    view.show();
    screenshot(view, "alignment-pair");
    QCOMPARE(view.horizontalScrollBar()->maximum(), 0);
    QVERIFY(view.cellRect(0, 159).top() > view.cellRect(1, 0).top());
    QCOMPARE(view.describe(view.cellRect(1, 159).center()), "subject: V257 (aliphatic) in column 160");
  }

  void theExampleShowsAlignmentsAndResultsUnasked() {
    TestWindow window(exampleStudy());
    window.showPage("align");
    window.screenshots("align-set");
    QVERIFY(!window.find<AlignmentView>("alignmentAView").details().markedColumns.empty());
    QVERIFY(window.find<AlignmentView>("referenceView").isVisible());
    showBenchmarkTab(window);
    window.screenshots("align-benchmark");
    const Page& page = window.showPage("align");
    QCOMPARE(page.size(), page.parentWidget()->size());
    QCOMPARE(window.find<TableView>("wins").table().rows.size(),
             window.study().alignmentBenchmarks.at(0).matrices.size());
    QCOMPARE(window.errors(), "");
  }

  void theSameScoringGivesNoDifference() {
    TestWindow window(smallBenchmark());
    window.showPage("align");
    choose(window.find<QComboBox>("matrixA"), "BLOSUM62");
    window.settle();
    QVERIFY(window.find<QLabel>("alignmentAFigures").text().contains("Columns that differ: 0 of"));
    choose(window.find<QComboBox>("marks"), "Where they are wrong");
    QVERIFY(!window.find<AlignmentView>("referenceView").details().markedColumns.empty());
    child<QSpinBox>(window.find<GapPicker>("gapsB"), "gapOpen").setValue(3);
    window.settle();
    QVERIFY(window.find<AlignmentView>("alignmentAView").alignment() !=
            window.find<AlignmentView>("alignmentBView").alignment());
  }

  void ownSequencesAreAlignedScoredAndSaved() {
    const Scratch scratch;
    TestWindow window;
    window.showPage("align");
    QGuiApplication::clipboard()->setText(">a\nMKVLAAGIWHDE\n>b\nMKVLAAPPPGIWHDE\n");
    click(window.find<QPushButton>("pasteSequences"));
    window.settle();
    const std::string aligned = ">a\nMKVLAA---GIWHDE\n>b\nMKVLAAPPPGIWHDE\n";
    QVERIFY(!window.find<AlignmentView>("referenceView").isVisible());
    answerFileDialog(scratch.path("saved.afa"));
    click(window.find<QPushButton>("alignmentBSave"));
    QCOMPARE(readFile(scratch.path("saved.afa")), aligned);

    answerFileDialog(scratch.write("wrong.afa", ">a\nMKV\n>b\nMKV\n"));
    click(window.find<QPushButton>("openReference"));
    window.settle();
    QVERIFY(window.errors().contains("Sequence a has 12 residues, but 3"));
    answerFileDialog(scratch.write("right.afa", ">b\nMKVLAAPPPGIWHDE\n>a\nMKVLA---AGIWHDE\n"));
    click(window.find<QPushButton>("openReference"));
    window.settle();
    QVERIFY(window.find<QLabel>("alignmentBFigures").text().contains("(Q): 0.917"));

    auto& view = window.find<AlignmentView>("alignmentBView");
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cellRect(0, 5).center());
    QCOMPARE(window.find<AlignmentView>("referenceView").accessibleDescription().section('\n', 0, 0),
             "a: A6 (aliphatic) in column 9");
  }

  void aPointOpensItsAlignments() {
    TestWindow window(smallBenchmark());
    showBenchmarkTab(window);
    choose(window.find<QComboBox>("gapChoice"), "The best for each set, as published");
    window.find<QTabBar>("alignTabs").setCurrentIndex(3);
    window.settle();
    QCOMPARE(window.find<TableView>("sets").table().rows.size(), 11U);
    auto& scatter = window.find<ChartPlot>("setAgainstSet");
    const ChartSeries points = scatter.data().series[0];
    const auto worst = std::ranges::min_element(points.y) - points.y.begin();
    clickAt(scatter, points.x[worst], points.y[worst]);
    window.settle();
    QVERIFY(window.find<AlignmentView>("alignmentAView").isVisible());
    QCOMPARE(window.find<QComboBox>("set").currentText(), toQt(points.tips[worst]));
    QVERIFY(window.find<QLabel>("alignmentAFigures")
                .text()
                .contains("(Q): " + numberText(points.y[worst], 3, 'f')));
    QVERIFY(window.find<QLabel>("alignmentBFigures")
                .text()
                .contains("(Q): " + numberText(points.x[worst], 3, 'f')));
  }

  void winsAreCountedInBothDirections() {
    const AccuracyResults results{
        "three sets",
        {"a", "b", "c"},
        {{"weak", {{}}, {{{0.1}, {0.5}, {0.6}}}}, {"strong", {{}}, {{{0.9}, {0.5}, {0.7}}}}}};
    const Table wins = SummarisedAccuracy(results).byChoice[0].wins;
    QCOMPARE(csvText(wins), "Against,weak,strong\nweak,–,100.00 (66.67)\nstrong,33.33 (0.00),–\n");
  }

  void editingTheBenchmarkRunsWhatIsNewAndCanBeUndone() {
    TestWindow window(smallBenchmark());
    showBenchmarkTab(window);
    toggle(window.find<ItemListPicker>("benchmarkMatrices"), "VTML200");
    window.settle();
    QCOMPARE(window.find<ChartPlot>("meanQ").data().y.categories, Phrases({"VTML200", "PAM250", "BLOSUM62"}));
    QCOMPARE(window.find<HeatmapPlot>("qOverGaps").data().columns, Phrases({"9", "12"}));
    QCOMPARE(window.find<TableView>("differences").table().rows.size(), 3U);
    QCOMPARE(window.find<QLabel>("alignmentStatus").text(), "All results are in.");
    window.workspace.document.undoStack().undo();
    window.settle();
    QCOMPARE(window.find<TableView>("differences").table().rows.size(), 1U);

    Progress progress;

    QCOMPARE(illustratedReport(window.study(), window.workspace.document.results(), progress)
                 .sections
                 .at(window.study().searchBenchmarks.size() + window.study().alignmentBenchmarks.size() - 1)
                 .figures.size(),
             3U);
    QCOMPARE(window.errors(), "");
  }

  void setsThatArriveWhileThePageIsHiddenAreAligned() {
    TestWindow window(smallBenchmark());
    window.find<QAction>("show-align").trigger();
    window.showPage("learn");
    window.showPage("align");
    QVERIFY(window.find<AlignmentView>("alignmentAView").alignment().rowCount() > 0);
  }

  void aHiddenRunFollowsTheStudyToItsNewFile() {
    const Scratch scratch;
    TestWindow window(smallBenchmark(), scratch.path("old.logodds"));
    JobBridge& jobs = window.workspace.jobs;
    const auto ahead = jobs.run(
        &jobs, "Ahead", Lane::Long,
        [](Progress& progress) {
          for (;; QThread::msleep(2)) progress.check();
        },
        [] {});
    window.find<QAction>("show-align").trigger();
    window.find<QTabBar>("alignTabs").setCurrentIndex(1);
    QTRY_COMPARE_WITH_TIMEOUT(window.find<QPushButton>("runAlignments").text(), "Stop", 60000);
    window.find<QAction>("show-learn").trigger();
    window.workspace.document.markSaved(scratch.path("new.logodds"));
    jobs.pool().cancel(ahead);
    window.settle();
    QVERIFY(unfinished(planStudy(window.study()), window.workspace.document.results()).empty());
  }

  void changedReferencesShowNoOldResults() {
    const Scratch scratch;
    Study study = smallBenchmark();
    study.references[0].data = dataFile(scratch.write("pair.fa", ">a\nMKWLV\n>b\nMK-LV\n"));
    for (const bool changed : {false, true}) {
      if (changed) scratch.write("pair.fa", ">a\nMKWLVE\n>b\nMK-LVE\n");
      TestWindow window(study, scratch.path("study.logodds"));
      showBenchmarkTab(window);
      QCOMPARE(window.find<ChartPlot>("meanQ").isVisible(), !changed);
      QCOMPARE(window.find<QLabel>("alignmentStatus").text().contains("pair.fa"), changed);
    }
  }

  void anEmptyStudyLeadsToABenchmark() {
    TestWindow window({.references = smallBenchmark().references});
    showBenchmarkTab(window);
    for (QPushButton* button : window.window().findChildren<QPushButton*>())
      if (button->isVisible() && button->text() == "New Benchmark") click(*button);
    window.settle();
    QCOMPARE(window.study().alignmentBenchmarks.size(), 1U);
    QVERIFY(window.find<QLabel>("answer").text().contains("VTML200 "));
    QVERIFY(window.find<QLabel>("answer").text().contains("BLOSUM62"));
  }
};

QTEST_MAIN(AlignPageTest)
#include "align_page_test.moc"
