#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QTest>

#include <fmt/format.h>

#include "core/formats/example.h"
#include "core/matrix/matrix_library.h"
#include "core/study/document/study_data.h"
#include "tests/support/data.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/test_window.h"
#include "ui/widgets/data_questions.h"

using namespace logodds;
using namespace logodds::test;

namespace {

/// BLOSUM62 plus `shift`, as an AAindex entry.
std::string entryText(const char* accession, const char* title, double shift) {
  const SubstitutionMatrix matrix = loadMatrix("BLOSUM62");
  std::string text = fmt::format("H {0}\nD {1}\nM rows = {2}, cols = {2}\n", accession, title, kResidues);
  for (int row = 0; row < kResidueCount; ++row)
    for (int column = 0; column <= row; ++column)
      text += fmt::format(" {}{}", matrix.at(row, column) + shift, column == row ? "\n" : "");
  return text + "//\n";
}

}  // namespace

class MatrixImportTest : public QObject {
  Q_OBJECT

 private slots:
  void entriesAreChosenByTitle() {
    const Scratch scratch;
    const Path file = scratch.write("aaindex2", entryText("ONE01", "For helices <b>", 0) +
                                                    entryText("TWO02", "For strands (Someone, 1990)", -1));
    TestWindow window;
    onNextDialog([](QDialog& dialog) {
      auto& list = child<QListWidget>(dialog);
      QCOMPARE(list.count(), 2);
      child<QLineEdit>(dialog).setText("STRAND");
      QVERIFY(list.isRowHidden(0) && !list.isRowHidden(1));
      list.item(1)->setSelected(true);
      screenshot(dialog, "aaindex-entries");
      dialog.accept();
    });
    addMatrices(window.workspace, {file}, &window.window());
    window.settle();
    QCOMPARE(window.study().matrices.size(), 1);
    QCOMPARE(window.study().matrices[0].name, "TWO02");
    QCOMPARE(window.study().matrices[0].at(0, 0), 3.0);
  }

  void aSearchSaysThatItRounds() {
    TestWindow window({.libraries = {{.name = "library", .sequences = dataFile(kExampleLibrary)}}});
    Progress progress;
    window.workspace.document.edit("Add", [&](Study& study) {
      study.matrices = {{importMatrix("in", entryText("BLOSUM62", "Shifted", -0.25), progress)}};
    });
    window.showPage("search");
    window.settle();
    QVERIFY(std::ranges::any_of(window.workspace.notes.all(), [](const Notes::Note& note) {
      return note.text.contains("rounded to whole scores: by 0.25 on average");
    }));
  }
};

QTEST_MAIN(MatrixImportTest)
#include "matrix_import_test.moc"
