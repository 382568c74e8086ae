#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QSpinBox>
#include <QTest>

#include "core/study/document/study_file.h"
#include "core/teach/exercises/class_set.h"
#include "tests/support/data.h"
#include "tests/support/programs.h"
#include "tests/ui/support/classroom.h"
#include "tests/ui/support/screenshot.h"
#include "ui/pages/learn/cell_grid_view.h"

using namespace logodds;
using namespace logodds::test;

class ExercisePageTest : public QObject {
  Q_OBJECT

 private slots:
  void answersAreMarkedAndKeptForTheirSeed() {
    Classroom room("exercises", 5);
    room.answer(1, "three");
    QCOMPARE(room.label("verdict1"), "?");
    room.answer(1, "4");
    QCOMPARE(room.label("verdict1"), "✘");
    VERIFY_CONTAINS(room.findings(), "Some rows reach the threshold");
    room.answer(1, toQt(blockExercise(1).questions[0].answer()));
    QCOMPARE(room.label("verdict1"), "✔");
    QVERIFY(room.find<QLineEdit>("answer2").hasFocus());
    room.answer(6, "−0.340");
    QCOMPARE(room.label("verdict6"), "✔");
    room.press("working6");
    VERIFY_CONTAINS(room.findings(), "which rounds to");
    screenshot(room.window(), "learn-working");

    const QString block = room.cells("exerciseTable1");
    room.set("exerciseSeed", 2);
    QVERIFY(room.cells("exerciseTable1") != block && room.label("verdict1").isEmpty());
    room.set("exerciseSeed", 1);
    QCOMPARE(room.label("verdict1"), "✔");
  }

  void aTableIsFilledInFromTheKeyboard() {
    Classroom room("exercises", 3);
    auto& view = room.find<CellGridView>("exerciseTable1");
    const auto enter = [&](const QString& text) {
      QTest::keyClicks(&view, text);
      QTest::keyClick(&view, Qt::Key_Return);
    };
    room.clickCell("exerciseTable1", 0, 1);
    enter("0");
    VERIFY_CONTAINS(room.findings(), "pays for the gaps at its ends");
    QVERIFY(view.grid().at(0, 1).isStruck);
    const Exercise exercise = globalExercise(1);
    for (const auto& [place, blank] : exercise.tables[0].blanks) enter(QString::number(blank.value));
    VERIFY_CONTAINS(room.findings(), "29 of 29");
    const QString typed = room.cells("exerciseTable1");
    room.clickCell("exerciseTable1", 2, 2);
    QTest::keyClicks(&view, "77");
    QTest::keyClick(&view, Qt::Key_Down);
    VERIFY_CONTAINS(room.findings(), "28 of 29");
    screenshot(room.window(), "learn-filled");
    room.press("solution");
    QCOMPARE(room.cells("exerciseTable1"), typed);
    room.clickCell("exerciseTable1", 1, 1);
    VERIFY_CONTAINS(room.findings(), "The cell takes the best");
  }

  void theWindowAndTheCommandWriteOneClassSet() {
    const Scratch scratch;
    Classroom room("exercises", 8);
    room.set("exerciseSeed", 41);
    room.press("working1");
    const std::string open = room.findings();
    room.fill("passphrase", "grüner Tiger");
    room.press("working1");
    const std::string working = room.findings().substr(0, room.findings().find('\n'));
    QVERIFY(!open.starts_with(working));
    QVERIFY(studyText(room.workspace.document.studyWithView(), scratch.path("s")).find("Tiger") ==
            std::string::npos);
    onNextDialog([&](QDialog& dialog) {
      child<QSpinBox>(dialog, "sheetCount").setValue(2);
      child<QCheckBox>(dialog, "exercise9").setChecked(false);
      screenshot(dialog, "learn-class-set");
      answerFileDialog(scratch.path());
      dialog.accept();
    });
    room.press("exportWorksheets");
    const Outcome outcome =
        run({programPath("logodds"), "--worksheets", "2", scratch.path("command"), "--seed", "41",
             "--passphrase", "grüner Tiger", "--exercises", "1,2,3,4,5,6,7,8"});
    QCOMPARE(outcome.status, 0);
    QCOMPARE(readFile(scratch.path("command/marking.csv")), readFile(scratch.path("marking.csv")));

    REQUIRE_PROGRAM("pdftotext");
    const std::string sheets = run({"pdftotext", scratch.path("worksheets.pdf"), "-"}).out;
    const std::string keys = run({"pdftotext", scratch.path("keys.pdf"), "-"}).out;
    VERIFY_CONTAINS(keys, working);
    VERIFY_CONTAINS(sheets, "What is its E-value? (2 significant digits)");
    QVERIFY(sheets.find(working) == std::string::npos && sheets.find("Choosing scores") == std::string::npos);
    const std::string first = sheets.substr(0, sheets.find("Worksheet 42, page 1"));
    QVERIFY(first.size() < sheets.size() && std::ranges::count(first, '\f') % 2 == 0);
  }

  void theCommandRefusesWhatMakesNoSense() {
    const Scratch scratch;
    const std::string folder = scratch.path("sheets");
    const std::pair<Words, const char*> cases[]{
        {{"--worksheets", "0", folder}, "1 to 1000"},
        {{"--worksheets", "many", folder}, "whole number"},
        {{"--worksheets", "2"}, "a folder"},
        {{"--worksheets", "2", folder, "--seed", "999999"}, "between 1 and"},
        {{"--worksheets", "2", folder, "--exercises", "10"}, "1 to 9"},
        {{"--worksheets", "2", folder, "--passphrase", ""}, "empty"},
        {{"--worksheets", "2", folder, "--language", "fr"}, "one of en"},
        {{"--seed", "2"}, "goes with --worksheets"}};
    for (auto [words, cause] : cases) {
      words.insert(words.begin(), programPath("logodds"));
      const Outcome outcome = run(words);
      QCOMPARE(outcome.status, 2);
      VERIFY_CONTAINS(outcome.err, cause);
    }
    QVERIFY(!std::filesystem::exists(folder));
  }
};

QTEST_MAIN(ExercisePageTest)
#include "exercise_page_test.moc"
