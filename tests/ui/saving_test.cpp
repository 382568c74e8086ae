#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTest>

#include "app/gui/pages.h"
#include "core/formats/example.h"
#include "core/io/input_guard.h"
#include "core/study/document/study_data.h"
#include "core/study/document/study_file.h"
#include "tests/support/data.h"
#include "tests/ui/support/test_window.h"
#include "ui/shell/main_window.h"
#include "ui/shell/study_files.h"
#include "ui/state/text.h"
#include "ui/widgets/file_dialogs.h"

using namespace logodds;
using namespace logodds::test;

namespace {

/// A window on a saved study, which something else may write to.
struct SharedStudy {
  SharedStudy() {
    saveStudy({.title = "First"}, file);
    files.open(file);
  }

  void editHere() {
    window.workspace.document.edit("Retitle", [](Study& study) { study.title = "Mine"; });
  }
  void saveElsewhere() const { saveStudy({.title = "Theirs"}, file); }

  Scratch scratch;
  Path file = scratch.path("shared.logodds");
  TestWindow window;
  StudyFiles& files = window.find<StudyFiles>();
};

}  // namespace

class SavingTest : public QObject {
  Q_OBJECT

 private slots:
  void aStudyKeepsItsQueriesComparedMatricesAndPage() {
    const Scratch scratch;
    const Path file = scratch.path("s.logodds");
    saveStudy({.libraries = {{"library", dataFile(kExampleLibrary)}}}, file);
    TestWindow window(loadStudy(file), file);
    Document& document = window.workspace.document;
    window.showPage("compare");
    choose(window.find<QComboBox>("firstMatrix"), "PAM250");
    choose(window.find<QComboBox>("secondMatrix"), "VTML200");
    window.settle();
    window.showPage("search");
    QVERIFY(!document.isModified());
    window.find<QPlainTextEdit>("querySequence").setPlainText(">one\nMKTAYIAKQRQ\n>two\nISFVKSHFSRQ");
    QTRY_VERIFY(document.isModified());
    choose(window.find<QComboBox>("query"), "two");
    window.trigger("saveStudy");
    QVERIFY(loadStudy(file).view == (StudyView{"search", {"PAM250", "VTML200"}, "two"}));

    window.trigger("newStudy");
    QCOMPARE(window.find<QComboBox>("query").findText("two"), -1);
    window.showPage("learn");
    window.workspace.takeFiles({file});
    window.settle();
    QVERIFY(window.find<QPlainTextEdit>("querySequence").isVisible());
    QCOMPARE(window.find<QPlainTextEdit>("querySequence").toPlainText(), ">two\nISFVKSHFSRQ");
    window.showPage("compare");
    QCOMPARE(window.find<QComboBox>("firstMatrix").currentText(), "PAM250");
    QVERIFY(!document.isModified());

    // The next start goes on where the window was closed, also if that was not saved.
    choose(window.find<QComboBox>("secondMatrix"), "MD10");
    window.settle();
    QVERIFY(window.window().close());
    Workspace later;
    MainWindow again(later, windowPages());
    QVERIFY(again.resume());
    again.show();
    QCOMPARE(later.document.file(), file);
    QCOMPARE(child<QComboBox>(again, "secondMatrix").currentText(), "MD10");
    QVERIFY(child<QComboBox>(again, "secondMatrix").isVisible());
  }

  void aChangeFromOutsideIsLoaded() {
    SharedStudy shared;
    shared.saveElsewhere();
    QTRY_COMPARE(shared.window.study().title, "Theirs");
    QVERIFY(!shared.window.workspace.document.isModified());
    shared.editHere();
    QVERIFY(shared.files.save());
    QCOMPARE(loadStudy(shared.file).title, "Mine");
  }

  void savingNothingNewKeepsTheirChange() {
    SharedStudy shared;
    shared.saveElsewhere();
    QVERIFY(shared.files.save());
    QCOMPARE(loadStudy(shared.file).title, "Theirs");
    QCOMPARE(shared.window.study().title, "Theirs");
  }

  void changesOnBothSidesAreAskedAbout_data() {
    QTest::addColumn<QString>("button");
    QTest::addColumn<QString>("inWindow");
    QTest::addColumn<QString>("inFile");
    for (const auto& [button, inWindow, inFile] : {std::array{"", "Mine", "Theirs"},
                                                   {"keepMine", "Mine", "Mine"},
                                                   {"keepTheirs", "Theirs", "Theirs"},
                                                   {"keepBoth", "Mine", "Theirs"}})
      QTest::newRow(button) << button << inWindow << inFile;
  }

  void changesOnBothSidesAreAskedAbout() {
    QFETCH(QString, button);
    QFETCH(QString, inWindow);
    QFETCH(QString, inFile);
    SharedStudy shared;
    shared.editHere();
    shared.saveElsewhere();
    onNextDialog([&](QDialog& dialog) {
      if (button.isEmpty()) return dialog.reject();
      child<QAbstractButton>(dialog, button).click();
      if (button == "keepBoth") answerFileDialog(shared.scratch.path("mine.logodds"));
    });
    QCOMPARE(shared.files.save(), !button.isEmpty());
    QCOMPARE(toQt(shared.window.study().title), inWindow);
    QCOMPARE(toQt(loadStudy(shared.file).title), inFile);
    QCOMPARE(shared.window.workspace.document.isModified(), button.isEmpty());
    QCOMPARE(exists(shared.scratch.path("mine.logodds")), button == "keepBoth");
  }

  void aDeletedStudyIsSavedAgain() {
    SharedStudy shared;
    shared.editHere();
    std::filesystem::remove(shared.file);
    QVERIFY(shared.files.save());
    QCOMPARE(loadStudy(shared.file).title, "Mine");
  }

  void neitherAnExportNorTheStudyReplacesAnInput() {
    SharedStudy shared;
    const Path library = shared.scratch.write("library.fa", ">a\nMKWLRF\n");
    saveStudy({.libraries = {{"library", dataFile(library)}}}, shared.file);
    const InputGuard guard;
    QVERIFY(shared.files.open(shared.file));
    QString refusals;
    const auto readRefusal = [&](QDialog& box) {
      refusals += static_cast<QMessageBox&>(box).text();
      box.accept();
    };
    for (const Path& input : {library, shared.file}) {
      answerFileDialog(input, readRefusal);
      QVERIFY(!saveAs(nullptr, "Export", "a.csv", {}, [](const Path& file) { writeFile(file, "1,2"); }));
    }
    answerFileDialog(library, readRefusal);
    QVERIFY(!shared.files.saveAs());
    QCOMPARE(refusals.count("which is an input"), 3);
    QCOMPARE(readFile(library), ">a\nMKWLRF\n");

    // A study that was open earlier may be replaced by this one.
    answerFileDialog(shared.scratch.path("other.logodds"));
    QVERIFY(shared.files.saveAs());
    shared.editHere();
    answerFileDialog(shared.file);
    QVERIFY(shared.files.saveAs() && shared.files.save());
    QCOMPARE(loadStudy(shared.file).title, "Mine");
  }
};

QTEST_MAIN(SavingTest)
#include "saving_test.moc"
