#include "ui/pages/learn/course.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSlider>
#include <QSpinBox>
#include <QTest>
#include <QTextBrowser>

#include "core/matrix/matrix_library.h"
#include "core/study/document/study_file.h"
#include "tests/support/data.h"
#include "tests/ui/support/classroom.h"
#include "tests/ui/support/screenshot.h"
#include "ui/pages/learn/cell_grid_view.h"
#include "ui/pages/learn/grid_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/widgets/table_view.h"

using namespace logodds;
using namespace logodds::test;

/// The first half of a lecture, and what a lecturer needs around it.
class CourseTest : public QObject {
  Q_OBJECT

 private slots:
  void theOverviewLeadsToEachLesson() {
    Classroom room("overview", 0);
    click(room.find<QWidget>("dayhoffCard"));
    QCOMPARE(room.find<QComboBox>("lesson").currentText(), "5. From a tree to PAM");
    room.press("back");
    QVERIFY(room.find<QTextBrowser>("lessonText").toPlainText().startsWith("Rounding"));
  }

  void similarResiduesScoreHigh() {
    Classroom room("chemistry");
    VERIFY_CONTAINS(room.findings(), "score 3.\nRelatives show this pair 2.8 times");
    clickAt(room.find<HeatmapPlot>("scoresByGroup"), 15, 7);
    VERIFY_CONTAINS(room.findings(), "(leucine) score −4");
    room.goTo(2);
    QVERIFY(room.curve("scoresByProperty", 1).front() > room.curve("scoresByProperty", 1).back());
    room.goTo(3);
    VERIFY_CONTAINS(room.findings(), "1.3% of all residues, and scores 11");
  }

  void aWindowThinsTheDotsOut() {
    Classroom room("dots", 2);
    room.fill("dnaQuery", "acgta");
    room.fill("dnaSubject", "ACTTA");
    room.set("dnaWindow", 3);
    room.set("dnaThreshold", 2);
    QCOMPARE(room.cells("dotCells").count(QChar(0x25CF)), 3);
    room.clickCell("dotCells", 2, 2);
    VERIFY_CONTAINS(room.findings(), "CGT against CTT scores 1 + 0 + 1 = 2. That reaches 2");
    room.goTo(3);
    clickAt(room.find<Plot>("dotChart"), 20, 20);
    VERIFY_CONTAINS(room.findings(), " against ");
    room.pick("dotsMatrix", "+1/-1");
    VERIFY_CONTAINS(room.findings(), "These scores are for DNA");
  }

  void theAlignmentGrowsFromTheRightAndItsEqualsAreListed() {
    Classroom room("alignment");
    room.set("progress", 7);
    room.press("stepForward");
    QVERIFY(room.cells("alignmentTable")
                .startsWith("0 -1 -2 -3 -4 -5 -6 -7 | -1 1 0 -1 -2 -3 -4 -5 | -2 0 | -3 |"));
    room.goTo(2);
    room.set("progress", 2);
    QCOMPARE(room.cells("alignedRows"), "C G | C A");
    room.press("play");
    QTRY_VERIFY(room.find<QSlider>("progress").value() > 2);
    room.goTo(3);
    QCOMPARE(room.find<CellGridView>("alignedRows").grid().title, "Best alignments: 3");
    room.clickCell("alignedRows", 7, 0);
    VERIFY_CONTAINS(room.findings(), "GCATG-CG with G-ATTACA");
  }

  // The example of Durbin, Eddy, Krogh and Mitchison, Biological Sequence Analysis, chapter 2.
  void theTablesAreThoseOfTheTextbook() {
    Classroom room("alignment", 5);
    QVERIFY(room.cells("alignmentTable").endsWith("0 0 6 13 18 12 4 0 4 16 26"));
    VERIFY_CONTAINS(room.findings(), "AWGHE with AW-HE.\nScore: 5 + 15 − 8 + 10 + 6 = 28");
    room.clickCell("alignmentTable", 3, 7);
    VERIFY_CONTAINS(room.findings(),
                    "Pair G with W: 0 − 3 = −3\n↑ Gap of 1 from above: 0 − 8 = −8\n← Gap of 1 from the left: "
                    "20 − 8 = 12");
    room.pick("scoredMode", "Global");
    QVERIFY(room.cells("alignmentTable").endsWith("-56 -38 -24 -11 -6 -12 -14 -15 -12 -9 1"));
    room.goTo(6);
    room.pick("tablePart", "↖ Pair");
    QVERIFY(room.cells("alignmentTable").contains("| -12 -2 -13 -15"));
    QTest::keyClicks(&room.find<QLineEdit>("affineSubject"), "?");
    QVERIFY(room.label("affineTypo").startsWith("Second sequence. Position 1"));
  }

  void aTreeBecomesPam1() {
    Classroom room("dayhoff");
    QVERIFY(room.cells("pamTable").startsWith("0 0 1 1 0 0 0 0 | 0 0 1 1 0 0 0 0 | 1 1 0 0"));
    room.goTo(3);
    VERIFY_CONTAINS(room.findings(), "A becomes C: 1/30 × 1/4 × 1/2 = 0.0042");
    room.goTo(6);
    VERIFY_CONTAINS(room.findings(), "250 changes in 100 letters leave 19.");
  }

  void eValuesFollowTheFormula() {
    Classroom room("evalue");
    VERIFY_CONTAINS(room.findings(), "exp(−0.267 × 85) = 0.143");
    room.set("libraryLength", 2e8);
    room.goTo(2);
    VERIFY_CONTAINS(room.findings(), "= 37.35 bits");
    VERIFY_CONTAINS(room.findings(), "= 0.285");
    room.goTo(3);
    VERIFY_CONTAINS(room.findings(), "λ = 0.3176");
    room.goTo(4);
    VERIFY_CONTAINS(room.findings(), "λ = 0.2");
    room.set("lambdaOpen", 0);
    QVERIFY(room.findings().find("exp(") == std::string::npos);
  }

  void theBestMatrixFollowsTheIdentityAndHasTheSameEntropyEverywhere() {
    Classroom room("choice", 1, {.matrices = {{loadMatrix("+1/-1")}}});
    const auto& yields = room.find<TableView>("yields");
    room.set("expectedIdentity", 75);
    QCOMPARE(yields.table().text(0, 0), "PAM30");
    room.set("expectedIdentity", 20);
    QCOMPARE(yields.table().text(0, 0), "PAM250");
    room.goTo(2);
    const auto row = std::ranges::find(yields.table().rows, "BLOSUM62",
                                       [](const Table::Row& cells) { return cells[0].words()->text(); });
    COMPARE_NEAR((*row)[1].number(), 0.70, 0.005);
    room.open("evolution");
    VERIFY_CONTAINS(room.findings(), "H is 0.70 bits");
  }

  void oddInputsGiveAFigureOrACause() {
    struct Field {
      const char* chapter;
      int steps;
      QStringList names;
    };
    const Field fields[]{
        {"dots", 3, {"wordsQuery", "dnaSubject", "proteinQuery", "proteinSubject"}},
        {"alignment", 6, {"globalQuery", "globalSubject", "localQuery", "scoredSubject", "affineQuery"}},
        {"block", 7, {"typedBlock"}},
        {"dayhoff", 5, {"tree"}},
        {"choice", 3, {"relativesQuery"}},
        {"bugs", 1, {"bugsBlock"}},
        {"gaps", 2, {"gapped"}}};
    Classroom room("overview", 0);
    for (const auto& [chapter, steps, names] : fields) {
      room.open(chapter);
      for (const QString& letters : {QString(), QString("w"), QString("oujxb"), QString("<b>é1"),
                                     QString(30, 'A'), QString(5000, 'C')}) {
        for (const QString& name : names)
          room.fill(name, name == "tree"                                   ? QString("(%1,%1)").arg(letters)
                          : room.find<QWidget>(name).inherits("QLineEdit") ? letters
                                                                           : letters + '\n' + letters);
        for (int step = 1; step <= steps; ++step) {
          room.goTo(step);
          QVERIFY2(!room.findings().empty() && room.findings().find("nan") == std::string::npos, chapter);
        }
      }
    }
    QCOMPARE(room.errors(), "");
  }

  void aLectureIsSavedAndComesBack() {
    const Scratch scratch;
    const Path file = scratch.path("lecture.logodds");
    saveStudy({}, file);
    {
      Classroom room("overview", 0, {}, file);
      const Document& document = room.workspace.document;
      QVERIFY(!document.isModified());
      room.open("bugs");
      QVERIFY(document.isModified());
      room.trigger("saveStudy");
      QTest::keyClick(&room.find<CellGridView>("movableRows"), Qt::Key_Down, Qt::ControlModifier);
      QVERIFY(document.isModified());
      room.open("evalue");
      room.set("lambda", 0.3176);
      room.set("libraryLength", 123'456'789'012);
      room.open("alignment", 5);
      room.fill("scoredQuery", "wwhae");
      room.pick("scoredMatrix", "PAM250");
      room.pick("scoredMode", "Global");
      room.set("scoredExtend", 3);
      room.trigger("undo");
      QCOMPARE(room.find<QSpinBox>("scoredExtend").value(), 8);
      room.trigger("saveStudy");
      QCOMPARE(loadStudy(file).lecture.size(), 6);
    }
    Classroom room("alignment", 5);
    const QString usual = room.cells("alignmentTable");
    room.open("glossary", 0);
    QVERIFY(!room.workspace.document.isModified());
    room.workspace.takeFiles({file});
    room.settle();
    QVERIFY(!room.workspace.document.isModified());
    VERIFY_CONTAINS(room.findings(), "From the last cell");
    QCOMPARE(room.find<CellGridView>("alignmentTable").grid().columns.join(""), "WWHAE");
    QCOMPARE(room.find<QComboBox>("scoredMatrix").currentText(), "PAM250");
    room.open("bugs");
    QCOMPARE(room.find<CellGridView>("movableRows").grid().rows.join(""), "2134");
    room.open("evalue");
    QCOMPARE(room.find<QDoubleSpinBox>("libraryLength").value(), 123'456'789'012);

    room.workspace.document.reset({.lecture = {{"alignment/scoredMode", "-7"}},
                                   .view = {.page = "learn", .lesson = "alignment", .step = 99}});
    room.settle();
    QVERIFY(room.find<QLineEdit>("affineQuery").isVisible());
    room.workspace.document.reset({.view = {.page = "learn", .lesson = "alignment", .step = 5}});
    room.settle();
    QCOMPARE(room.cells("alignmentTable"), usual);
  }

  void everyTableAndFigureCanBeExported() {
    const Scratch scratch;
    Classroom room("block", 7);
    answerFileDialog(scratch.path("scores.csv"));
    child<QAction>(room.find<CellGridView>("secondTable"), "export-csv").trigger();
    QCOMPARE(readFile(scratch.path("scores.csv")), "Scores (1/2 bit),A,S,W\nA,1,,\nS,0,1,\nW,-1,-3,3\n");

    for (const Chapter& chapter : CourseOverview::chapters()) {
      if (!chapter.make) continue;
      room.find<QComboBox>("lesson").setCurrentText(chapter.title);
      for (const QWidget* part : room.find<QWidget>(chapter.id).findChildren<QWidget*>())
        if (part->inherits("logodds::Plot") || part->inherits("logodds::TableView") ||
            part->inherits("logodds::AlignmentView") || part->inherits("logodds::CellGridView"))
          QVERIFY2(std::ranges::any_of(
                       part->actions(),
                       [](const QAction* action) { return action->objectName().startsWith("export"); }),
                   qPrintable(part->objectName()));
    }

    room.open("alignment", 4);
    auto& view = room.find<CellGridView>("alignmentTable");
    bool wasAsked = false;
    onNextDialog([&](QDialog& dialog) {
      wasAsked = dialog.isVisible() && dialog.inherits("logodds::FigureDialog");
      screenshot(dialog, "learn-export");
      dialog.reject();
    });
    child<QAction>(view, "export-figure").trigger();
    QVERIFY(wasAsked);
    GridPlot plot(view.grid(), &view);
    VERIFY_CONTAINS(plot.exported(Plot::Format::Svg).toStdString(), ">13</text>");
    if (const QString folder = qEnvironmentVariable("LOGODDS_SCREENSHOTS"); !folder.isEmpty())
      plot.picture({.dpi = 120}).save(folder + "/learn-exported.png");
  }

  void aTableShowsItsFocusAndFollowsTheWork() {
    Classroom room("alignment");
    auto& view = room.find<CellGridView>("alignmentTable");
    const QImage before = view.grab().toImage();
    view.setFocus();
    QVERIFY(view.grab().toImage() != before);
    QTest::keyClick(&view, Qt::Key_Down);
    VERIFY_CONTAINS(room.findings(), "Pair A with T");
    screenshot(room.window(), "learn-focus");

    room.fill("globalSubject", QString(30, 'A'));
    room.set("progress", 209);
    QVERIFY(view.viewport()->rect().contains(view.cellRect(30, 6).center().toPoint()));
  }
};

QTEST_MAIN(CourseTest)
#include "course_test.moc"
