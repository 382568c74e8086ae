#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>

#include <fmt/format.h>

#include "core/base/random.h"
#include "core/study/document/study_file.h"
#include "tests/support/data.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/test_window.h"
#include "ui/pages/common/alignment_view.h"
#include "ui/pages/page.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/state/data_import.h"
#include "ui/widgets/pickers.h"

using namespace logodds;
using namespace logodds::test;

namespace {

/// Relatives that keep about half of their letters, each a family of Stockholm.
std::string stockholmIn(std::string_view letters, int families) {
  Random random(letters.size());
  const auto letter = [&] { return letters[random.below(letters.size())]; };
  std::string text;
  for (int family = 0; family < families; ++family) {
    std::string ancestor(120, ' ');
    std::ranges::generate(ancestor, letter);
    text += fmt::format("# STOCKHOLM 1.0\n#=GF ID family{}\n", family);
    for (int member = 0; member < 5; ++member) {
      std::string row = ancestor;
      for (char& one : row) one = random.below(5) < 2 ? letter() : one;
      text += fmt::format("f{}m{} {}\n", family, member, row);
    }
    text += "//\n";
  }
  return text;
}

void answerWithLetters(const QString& guess, const QString& definition) {
  onNextDialog([=](QDialog& dialog) {
    QCOMPARE(child<QLineEdit>(dialog, "ownLetters").text(), guess);
    child<QLineEdit>(dialog, "ownLetters").setText(definition);
    screenshot(dialog, "alphabet-question");
    dialog.accept();
  });
}

/// The heatmaps in sight have a row for each residue, and nothing speaks of proteins.
void checkPage(TestWindow& window, Alphabet alphabet, const QString& name) {
  window.settle();
  QCOMPARE(window.errors(), "");
  for (const auto* plot : window.window().findChildren<HeatmapPlot*>())
    if (plot->isVisible() && plot->data().rowTitle == Phrase(Message::tr("Residue")))
      QCOMPARE(plot->data().rowCount(), alphabet.residueCount());
  for (const auto* label : window.window().findChildren<QLabel*>())
    for (const char* word : {"BLOSUM62", "tryptophan", "Robinson", " 210 "})
      QVERIFY2(!label->isVisible() || !label->text().contains(QRegularExpression(QString("\\b") + word)),
               qPrintable(label->text()));
  screenshot(window.window(), QString("alphabet-%1-%2").arg(alphabet.residueCount()).arg(name));
}

}  // namespace

class AlphabetsTest : public QObject {
  Q_OBJECT

 private slots:
  void theUsersOwnGoesThroughEveryPage_data() {
    QTest::addColumn<QString>("guess");
    QTest::addColumn<QString>("definition");
    QTest::newRow("three") << "CEH"
                           << "H=helix #d62728,E=strand #1f77b4,C=coil #bbbbbb";
    QTest::newRow("blocks") << "ABCDEFGHIJKLMNOP"
                            << "abcdefghijklmnop";
  }

  void theUsersOwnGoesThroughEveryPage() {
    QFETCH(QString, guess);
    QFETCH(QString, definition);
    const Alphabet alphabet = Alphabet::named(definition.toStdString());
    const Scratch scratch;
    const Path file = scratch.write("families.sto", stockholmIn(alphabet.residues(), 12));
    TestWindow window;
    const auto import = [&](StudyPart part) {
      answerWithLetters(guess, definition);
      importData(window.workspace, part, {file});
      QTRY_VERIFY_WITH_TIMEOUT(!window.workspace.document.names(part).isEmpty(), 60'000);
      window.settle();
    };

    import(StudyPart::Alignments);
    window.showPage("build");
    auto& details = window.find<QTabBar>("details");
    for (int tab = details.count(); tab-- > 0;) {
      details.setCurrentIndex(tab);
      checkPage(window, alphabet, QString("build%1").arg(tab));
    }
    QCOMPARE(window.find<QLabel>("cellHeading").text(),
             alphabet.residueCount() == 3 ? "H–E: helix and strand" : "A–B");
    for (int view = 1; view < window.find<QComboBox>("view").count(); ++view) {
      window.find<QComboBox>("view").setCurrentIndex(view);
      checkPage(window, alphabet, QString("view%1").arg(view));
    }
    click(window.find<QWidget>("keep"));
    window.showPage("compare");
    auto& views = window.find<QTabWidget>("compareViews");
    for (int view = 0; view < views.count(); ++view) {
      views.setCurrentIndex(view);
      checkPage(window, alphabet, QString("compare%1").arg(view));
    }

    import(StudyPart::Library);
    window.showPage("search");
    window.find<QPlainTextEdit>("querySequence")
        .setPlainText(QString::fromStdString(readFile(file)).section(' ', 5, 5).section('\n', 0, 0));
    QTRY_VERIFY(!window.study().queries.empty());
    checkPage(window, alphabet, "search");
    QVERIFY(window.find<AlignmentView>("hitAlignment").alignment().alphabet == alphabet);
    const auto buttons = window.showPage("benchmark").findChildren<QPushButton*>();
    const auto setUp = std::ranges::find(buttons, "Set Up a Benchmark", &QPushButton::text);
    QVERIFY(setUp != buttons.end());
    click(**setUp);
    checkPage(window, alphabet, "benchmark");
    QCOMPARE(window.study().searchBenchmarks.at(0).matrices.size(), 2);

    import(StudyPart::Reference);
    window.showPage("align");
    checkPage(window, alphabet, "align");
    window.showPage("data");
    checkPage(window, alphabet, "data");

    saveStudy(window.study(), scratch.path("own.logodds"));
    QVERIFY(loadStudy(scratch.path("own.logodds")) == window.study());
  }

  void dnaIsRecognisedAndSearchedOnBothStrands() {
    const Scratch scratch;
    TestWindow window;
    importData(window.workspace, StudyPart::Library,
               {scratch.write("genes.fa",
                              ">one\nTTTGATTACAGGCTAGCATCGGATCCTTT\n>two\nACGTGGTCAATGCCGTAAGCTTGACC\n")});
    window.settle();
    QVERIFY(window.study().libraries.at(0).alphabet == Alphabet::dna());
    window.showPage("search");
    window.find<QPlainTextEdit>("querySequence").setPlainText("GCCTGTAATC");
    QTRY_VERIFY(!window.study().queries.empty());
    auto& matrix = window.find<ItemPicker>("matrix");
    QCOMPARE(matrix.name(), "+2/-3");
    onNextDialog([](QDialog& dialog) {
      child<QLineEdit>(dialog).setText("+3/-4");
      dialog.accept();
    });
    matrix.setCurrentIndex(matrix.count() - 1);
    checkPage(window, Alphabet::dna(), "search");
    QCOMPARE(window.find<AlignmentView>("hitAlignment").alignment().row(1), "GATTACAGGC");
    VERIFY_CONTAINS(window.find<QLabel>("hitAlignmentSummary").text().toStdString(), "score 30");
  }
};

QTEST_MAIN(AlphabetsTest)
#include "alphabets_test.moc"
