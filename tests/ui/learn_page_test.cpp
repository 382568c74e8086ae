#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTest>
#include <QTextBrowser>
#include <QToolTip>

#include <fmt/format.h>

#include "core/formats/example.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/matrix/matrix_library.h"
#include "core/search/all_against_all.h"
#include "core/study/document/example_study.h"
#include "core/study/document/study_data.h"
#include "core/teach/matrix_trial.h"
#include "tests/support/data.h"
#include "tests/ui/support/classroom.h"
#include "tests/ui/support/screenshot.h"
#include "ui/pages/common/alignment_view.h"
#include "ui/pages/learn/cell_grid_view.h"
#include "ui/pages/learn/glossary.h"
#include "ui/plots/chart_plot.h"
#include "ui/shell/theme.h"
#include "ui/widgets/table_view.h"

using namespace logodds;
using namespace logodds::test;

class LearnPageTest : public QObject {
  Q_OBJECT

 private slots:
  void theFirstBlockScoresIdentitiesAboveZero() {
    Classroom room("block", 7);
    QCOMPARE(room.cells("secondTable"), "1 | 0 1 | -1 -3 3");
    room.pick("blockUnit", "1/10 bit");
    QCOMPARE(room.cells("secondTable"), "4 | -1 6 | -7 -14 13");
    room.fill("typedBlock", "a\na\na\na\na\na\na\na\na\ns");
    VERIFY_CONTAINS(room.findings(), "Score of AS");
    room.press("blockClustering");
    room.goTo(4);
    QCOMPARE(room.cells("firstTable"), "36 | 9 0");
  }

  void aBlockBecomesAMatrixStepByStep() {
    Classroom room("block");
    room.fill("typedBlock", "WAAAA\nWWSSA\nWAAAS\nWSSAS");
    room.pick("blockUnit", "By entropy");
    QCOMPARE(room.cells("firstTable"), "2 | 4 1 | 2 2 3");
    room.clickCell("firstTable", 1, 0);
    QCOMPARE(room.cells("blockLetters", true), "W* A* A* A* A | W W S S A | W* A* A* A* S | W S S A S");
    room.press("next");
    VERIFY_CONTAINS(room.findings(), "{1, 3} {2} {4}");
    room.press("next");
    QCOMPARE(room.cells("firstTable"), "1/2 | 0 1/2 | 1/2 1 1/2");
    room.press("next");
    QCOMPARE(room.cells("firstTable"), "3/2 | 7 3/2 | 1 1 3");
    room.clickCell("firstTable", 2, 1);
    QCOMPARE(room.cells("blockLetters", true), "W A A A A | W W* S S A | W A A A S | W S* S A S");
    VERIFY_CONTAINS(room.findings(), "= 15");
    room.press("next");
    QCOMPARE(room.cells("firstTable"), "1/10 | 7/15 1/10 | 1/15 1/15 1/5");
    VERIFY_CONTAINS(room.findings(), "p(W) = (3 + (1 + 1)/2) ÷ 15 = 4/15");
    room.press("next");
    VERIFY_CONTAINS(room.findings(), "Odds of SW: 1/15 ÷ 44/225 = 15/44");
    room.press("next");
    QCOMPARE(room.cells("secondTable"), "-1 | 2 -1 | -5 -5 4");
    VERIFY_CONTAINS(room.findings(),
                    "H = 0.3771 bits, for which the BLOSUM programs take k = 3.\nA random pair is expected "
                    "to score −0.4021");
    room.pick("blockMethod", "BLOSUM");
    QCOMPARE(room.cells("secondTable"), "-2 | 3 -3 | -2 -6 3");
    VERIFY_CONTAINS(room.findings(), "H = 0.3348");
    room.set("blockThreshold", 20);
    VERIFY_CONTAINS(room.findings(), "one cluster");
  }

  void aTypoIsPointedOutInPlaceAndTheTextKept() {
    Classroom room("block");
    auto& editor = room.find<QPlainTextEdit>("typedBlock");
    editor.moveCursor(QTextCursor::End);
    QTest::keyClick(&editor, Qt::Key_Return);
    QTest::keyClicks(&editor, "wa0aa");
    QVERIFY(editor.toPlainText().endsWith("WAAWSSA\nwa0aa"));
    QCOMPARE(editor.extraSelections().at(0).cursor.selectedText(), "0");
    QVERIFY(room.label("typedBlockTypo").startsWith("Row 5, column 3"));
    QCOMPARE(room.cells("firstTable"), "4 | 6 3 | 4 4 4");
    screenshot(room.window(), "learn-typo");
    editor.setPlainText("ac\nAD");
    QVERIFY(room.find<QLabel>("typedBlockTypo").isHidden() && editor.extraSelections().isEmpty());
    QCOMPARE(room.cells("firstTable"), "1");
    room.goTo(6);
    room.clickCell("firstTable", 1, 0);
    VERIFY_CONTAINS(room.findings(), "AC was never seen");
    room.press("typedBlockExample");
    QCOMPARE(room.cells("blockLetters"), "W W S A S S A | W W A S A S A | W S S A S S A | W A A W S S A");
  }

  void draggingARowChangesOnlyBlosum() {
    Classroom room("bugs");
    const QString revised = "1/3 -3 | 7/3 3 | 2/3 -2 | 1/3 -2 | 1/3 -5 | 1 3";
    const QString corrected = "3/2 -1 | 7 2 | 1 -5 | 3/2 -1 | 1 -5 | 3 4";
    QCOMPARE(room.cells("blosumResult", true), "1 -2 | 11/3 3 | 4/3 -2 | 1/3 -3 | 1/3 -6 | 5/3 3");
    auto& rows = room.find<CellGridView>("movableRows");
    QTest::mousePress(rows.viewport(), Qt::LeftButton, {}, rows.cellRect(1, 2).center().toPoint());
    QTest::mouseMove(rows.viewport(), rows.cellRect(3, 2).center().toPoint());
    QTest::mouseRelease(rows.viewport(), Qt::LeftButton);
    QCOMPARE(rows.grid().rows.join(""), "1342");
    QCOMPARE(room.cells("blosumResult", true), "1 -3* | 7* 3 | 2* -2 | 1* -2* | 1* -5* | 3* 3");
    QCOMPARE(room.cells("rblosumResult", true), revised);
    QCOMPARE(room.cells("corblosumResult", true), corrected);
    screenshot(room.window(), "learn-dragged");
    QTest::keyClick(&rows, Qt::Key_Up, Qt::ControlModifier);
    QCOMPARE(rows.grid().rows.join(""), "1324");
    room.press("restoreOrder");
    VERIFY_CONTAINS(room.findings(), "BLOSUM: {1, 3, 4} {2}, total 25/3");
  }

  void theOldRuleLinksBelowTheThreshold() {
    Classroom room("bugs", 2);
    QCOMPARE(room.cells("verdicts", true), "57 57 58 | yes* yes* no");
    VERIFY_CONTAINS(room.findings(), "62% of 93 columns is 57.66.");
    room.set("linkIdentities", 58);
    QCOMPARE(room.cells("verdicts", true), "57 57 58 | yes yes yes");
    room.set("linkWidth", 100);
    QCOMPARE(room.cells("verdicts"), "62 62 62 | no no no");
  }

  void aLoadedDatabaseShowsWhatClustersDifferently() {
    const Scratch scratch;
    const Path file =
        scratch.write("two.sto",
                      "# STOCKHOLM 1.0\n#=GF ID same\na WAAAA\nb WSSSS\n//\n"
                      "# STOCKHOLM 1.0\n#=GF ID worked\na WAAAA\nb WWSSA\nc WAAAS\nd WSSAS\n//\n");
    Classroom room("bugs", 3);
    room.workspace.document.reset({.alignments = {{.name = "Two", .files = {dataFile(file)}}}});
    room.showPage("learn");
    room.open("bugs", 3);
    const Table& table = room.find<TableView>("reclustered").table();
    QCOMPARE(table.rows.size(), 1);
    QCOMPARE(table.text(0, 0) + table.text(0, 4) + table.text(0, 5), "worked23");
    QCOMPARE(room.find<AlignmentView>("reclusteredRows").details().rowOrder, (std::vector<size_t>{0, 2, 3}));
    VERIFY_CONTAINS(room.findings(), "1 of 2 blocks, in 1 of 2 families");
  }

  void resultsAreKeptUntilWhatTheyCameFromChanges() {
    Classroom room("evolution", 2, {.matrices = {{loadMatrix("BLOSUM62")}}});
    const std::string before = room.findings();
    room.goTo(3);
    const QSignalSpy started(&room.workspace.jobs, &JobBridge::started);
    room.goTo(2);
    QCOMPARE(started.count(), 0);
    QCOMPARE(room.findings(), before);
    room.workspace.document.edit(
        {}, [](Study& study) { study.matrices[0].scores = loadMatrix("BLOSUM45").scores; });
    room.settle();
    QVERIFY(room.findings() != before);
  }

  void changedOrCancelledWorkIsSaidInPlaceOfTheFindings() {
    const Scratch scratch;
    const DataFile file = dataFile(scratch.write("pair.fa", ">a\nMKWLV\n>b\nMKYLV\n"));
    scratch.write("pair.fa", ">a\nMKWLVE\n>b\nMKYLVE\n");
    Classroom room("gaps", 3, {.alignments = {{"pair", {file}}}});
    VERIFY_CONTAINS(room.findings(), "pair.fa");
    room.pick("lesson", "6. Entropy and distance");
    click(room.find<QAbstractButton>("step2"));
    room.workspace.jobs.cancelWork();
    room.settle();
    VERIFY_CONTAINS(room.findings(), "cancelled");
    room.goTo(2);
    VERIFY_CONTAINS(room.findings(), "The scores are off by");
  }

  void pfasumKeepsWhatBlosumThrowsAway() {
    Classroom room("gaps");
    room.find<QPlainTextEdit>("gapped").setPlainText("AASW-\nAAS.w\nSB-WW");
    room.set("gapsThreshold", 60);
    VERIFY_CONTAINS(room.findings(), "BLOSUM keeps: 0\nLetters that PFASUM keeps: 12");
    room.set("gapsMinWidth", 2);
    QCOMPARE(room.cells("upperCells", true), "A* A* S W - | A* A* S - W | S* B* - W W");
    room.goTo(2);
    room.clickCell("upperCells", 2, 1);
    QCOMPARE(room.find<CellGridView>("lowerCells").grid().columns, (QStringList{"AN", "AD"}));
    QCOMPARE(room.cells("lowerCells"), "0 1 | 1/6 1/6");
    room.goTo(3);
    const std::vector<double> wide = room.curve("blockShares", 0);
    room.set("databaseMinWidth", 1);
    QVERIFY(room.curve("blockShares", 0) > wide);
  }

  void aDerivedMatrixApproachesTheTruthAndDriftsWithoutClustering() {
    Classroom room("evolution");
    QVERIFY(std::ranges::is_sorted(room.curve("evolutionCurve", 0), std::greater()));
    COMPARE_NEAR(room.curve("evolutionCurve", 1).at(0), 0.6979, 1e-4);
    room.goTo(2);
    const std::vector<double> errors = room.curve("evolutionCurve", 0);
    QVERIFY(errors.back() < 0.06);
    COMPARE_NEAR(errors[6] / errors[10], 4, 1);  // with 16 times the data
    room.goTo(3);
    QVERIFY(room.curve("evolutionCurve", 0).back() < 0.15);
    QVERIFY(room.curve("evolutionCurve", 1).back() > 1);
    const std::vector<double> drifted = room.curve("derivedAgainstTrue", 1);
    room.press("clustering");
    for (size_t residue = 0; residue < drifted.size(); ++residue)
      QVERIFY(room.curve("derivedAgainstTrue", 1)[residue] < drifted[residue]);
  }

  void theAlignmentChangesWithTheMatrix() {
    Classroom room("choice", 3);
    auto& trials = room.find<TableView>("matrixTrials");
    const auto& view = room.find<AlignmentView>("trialAlignment");
    QCOMPARE(trials.table().text(0, 0), "PAM30");
    const size_t close = view.alignment().width();
    trials.setCurrentRow(5);
    QVERIFY(view.alignment().width() > 2 * close);
  }

  void chanceScoresFollowTheExtremeValueDistribution() {
    Classroom room("coverage");
    const auto misfit = [&](int series) {
      double sum = 0;
      for (size_t bin = 0; bin < room.curve("chanceScores", 0).size(); ++bin)
        sum += std::abs(room.curve("chanceScores", 0)[bin] - room.curve("chanceScores", series)[bin]);
      return sum;
    };
    QVERIFY(misfit(1) < misfit(2));
    room.goTo(2);
    COMPARE_NEAR(room.curve("chanceScores", 2).back(), 100, 35);
  }

  void theCutCanBeDraggedAndStartsAtTheBenchmarksCoverage() {
    Classroom room("coverage", 3);
    Progress progress;
    const Library library = readLibrary(kExampleLibrary, {}, progress);
    const std::vector<Hit> hits =
        searchAllAgainstAll(library, usualScoring(loadMatrix("BLOSUM62")), {}, progress);
    VERIFY_CONTAINS(room.findings(),
                    fmt::format("Coverage: {:.4f}", coverageAt(hits, library.labels, {}).quadratic));

    auto& chart = room.find<ChartPlot>("rankedHits");
    const int before = room.find<QSlider>("cut").value();
    QTest::mousePress(&chart, Qt::LeftButton, {}, pixelAt(chart, before, 100));
    QTest::mouseMove(&chart, pixelAt(chart, 0.95 * static_cast<double>(hits.size()), 100));
    QTest::mouseRelease(&chart, Qt::LeftButton);
    const int cut = room.find<QSlider>("cut").value();
    QVERIFY(cut > before);
    const auto errors = std::count_if(hits.begin(), hits.begin() + cut, [&](const Hit& hit) {
      return library.labels.superfamilyOf[hit.query] != library.labels.superfamilyOf[hit.subject];
    });
    std::string shown = room.findings();
    std::erase(shown, ',');
    VERIFY_CONTAINS(shown, fmt::format("homologs {} errors {}", cut - errors, errors));
  }

  void thePublishedZGrowsWhileTheIntervalStays() {
    Classroom room("coverage", 4);
    room.set("bootstrapRounds", 6);
    VERIFY_CONTAINS(room.findings(), "includes 0");
    const std::vector<double>& published = room.curve("zByRounds", 0);
    QVERIFY(published.back() > 1.96 && room.curve("zByRounds", 1).back() < 1.96);
    COMPARE_NEAR(published[6] / published[4], 2, 0.4);  // with four times the rounds
  }

  void theLiteratureFilterHoldsDriftBack() {
    Classroom room("drift", 2);
    room.set("driftRound", 1);
    auto& hits = room.find<TableView>("roundHits");
    QCOMPARE(hits.table().text(hits.currentRow(), 0), "bridge");
    QCOMPARE(room.curve("hitsByRound", 1).front(), 1);
    QCOMPARE(room.curve("hitsByRound", 1).back(), 26);
    const double kinasesDespiteDrift = room.curve("hitsByRound", 0).back();
    room.goTo(3);
    const double kinases = room.curve("hitsByRound", 0).back();
    QCOMPARE_GT(kinases, kinasesDespiteDrift);
    QVERIFY(room.curve("hitsByRound", 1).back() <= 1);
    room.set("driftDrop", 80);
    QVERIFY(room.curve("hitsByRound", 0).back() < kinases);
    room.set("driftDrop", 0);
    QCOMPARE(room.curve("hitsByRound", 1).back(), 26);
  }

  void theGlossaryHasEveryTermAndCanBeSearched() {
    QCOMPARE(Glossary::entries().size(), static_cast<size_t>(Term::ZScore) + 1);
    Classroom room("block");
    auto& text = room.find<QTextBrowser>("lessonText");
    const QPoint link =
        text.cursorRect(text.document()->find("Substitution", 0, QTextDocument::FindCaseSensitively))
            .center();
    QTest::mouseMove(room.window().windowHandle(), text.viewport()->mapTo(&room.window(), link));
    QTRY_VERIFY(QToolTip::text().contains("A table with a score"));
    QTest::mouseClick(text.viewport(), Qt::LeftButton, {}, link);
    VERIFY_CONTAINS(room.findings(), "Substitution matrix: A table with a score");
    room.pick("lesson", "Glossary");
    room.screenshots("learn-glossary");
    QTest::keyClicks(&room.find<QLineEdit>("lookUp"), "gumbel");
    const QString shown = room.find<QTextBrowser>("glossary").toPlainText();
    QVERIFY(shown.contains("Extreme-value distribution") && !shown.contains("Traceback"));
  }

  void pageDownWalksThroughEveryStepAndEachFitsAProjector() {
    Classroom room("overview", 0, exampleStudy());
    auto& lesson = room.find<QComboBox>("lesson");
    const auto& holder = *static_cast<QScrollArea*>(room.showPage("learn").parent()->parent());
    QStringList tooLarge;
    for (const QString mode : {"light", "large-dark"}) {
      if (mode != "light") room.trigger("presentationMode");
      room.window().showNormal();
      room.window().resize(1366, 768);
      lesson.setCurrentIndex(0);
      int steps = 0;
      for (; lesson.currentText() != "Glossary" && steps < 100; ++steps) {
        const QString name = QStringLiteral("learn-%1-%2").arg(mode).arg(steps, 2, 10, QChar('0'));
        QVERIFY(steps == 0 || lesson.currentText() == "Exercises" || !room.findings().empty());
        screenshot(room.window(), name);
        if (holder.horizontalScrollBar()->maximum() > 0 || holder.verticalScrollBar()->maximum() > 0)
          tooLarge << name;
        QTest::keyClick(&room.find<QWidget>("next"), Qt::Key_PageDown);
        room.settle();
      }
      QCOMPARE(steps, 58);
      applyTheme(Theme::Dark);
    }
    room.trigger("presentationMode");
    QCOMPARE(tooLarge.join(' '), "");
    QCOMPARE(room.errors(), "");
  }
};

QTEST_MAIN(LearnPageTest)
#include "learn_page_test.moc"
