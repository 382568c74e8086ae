#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QTabBar>
#include <QTest>

#include "core/study/document/example_study.h"
#include "core/study/run/plan.h"
#include "tests/support/data.h"
#include "tests/ui/support/test_window.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"

using namespace logodds;
using namespace logodds::test;

namespace {

void showKind(TestWindow& window, const QString& kind) {
  window.showPage("build");
  choose(window.find<QComboBox>("recipeKind"), kind);
  window.settle();
}

std::string labelText(const TestWindow& window, const char* name) {
  return window.find<QLabel>(name).text().toStdString();
}

double shownScore(const TestWindow& window, char row, char column) {
  return window.find<HeatmapPlot>("matrix").data().at(codeOf(row), codeOf(column)).value;
}

}  // namespace

class RecipePagesTest : public QObject {
  Q_OBJECT

 private slots:
  void theSliderMovesAModelsMatrix() {
    TestWindow window;
    showKind(window, "A model of evolution");
    window.find<QSlider>("distance").setValue(100);
    QCOMPARE(shownScore(window, 'W', 'W'), 11);
    QCOMPARE(shownScore(window, 'D', 'W'), -8);
    clickAt(window.find<HeatmapPlot>("matrix"), codeOf('V'), codeOf('I'));
    VERIFY_CONTAINS(labelText(window, "cellStory"), "or 1.70 bits");
    window.screenshots("build-model");

    choose(window.find<QComboBox>("distanceMeasure"), "In % identity");
    COMPARE_NEAR(window.find<QDoubleSpinBox>("distanceValue").value(), 42.75, 0.06);
    window.find<QSlider>("distance").setValue(30);
    VERIFY_CONTAINS(labelText(window, "answerDetail"), "30.0% identical");
    click(window.find<QPushButton>("match"));
    VERIFY_CONTAINS(labelText(window, "answer"), "as distant as BLOSUM62");
    click(window.find<QPushButton>("keep"));
    COMPARE_NEAR(*window.study().matrices.at(0).entropy, 0.6979, 1e-6);
    QVERIFY(window.find<QPushButton>("compareKept").isVisible());

    window.find<QTabBar>("details").setCurrentIndex(1);
    window.settle();
    window.screenshots("build-model-distance");
    clickAt(window.find<ChartPlot>("modelSeries"), 300, 1);
    VERIFY_CONTAINS(labelText(window, "answer"), "more distant relatives");
    QCOMPARE(window.errors(), "");
  }

  void aModelIsEstimatedSavedAndOpened() {
    const Scratch scratch;
    TestWindow window(exampleStudy(translated));
    showKind(window, "A model of evolution");
    choose(window.find<QComboBox>("model"), "Estimated from Pfam seeds");
    window.settle();
    VERIFY_CONTAINS(labelText(window, "answerDetail"), "Families: 11.");
    window.find<QTabBar>("details").setCurrentIndex(2);
    window.settle();
    window.screenshots("build-model-bubbles");
    const double estimated = shownScore(window, 'W', 'W');
    answerFileDialog(scratch.path("mine.dat"));
    click(window.find<QPushButton>("saveModel"));

    choose(window.find<QComboBox>("model"), "Dayhoff");
    window.settle();
    QVERIFY(shownScore(window, 'W', 'W') != estimated);
    answerFileDialog(scratch.path("mine.dat"));
    click(window.find<QPushButton>("openModel"));
    window.settle();
    QCOMPARE(shownScore(window, 'W', 'W'), estimated);
    click(window.find<QPushButton>("keep"));
    QVERIFY(window.study().matrices.back().provenance().training.files == window.study().alignments[0].files);

    window.workspace.takeFiles({scratch.write("tiny.fa", ">a\nACDEFGHIK\n>b\nACDEFGHLK\n")});
    window.settle();
    QCOMPARE(window.find<QComboBox>("model").currentText(), "Estimated from tiny");
    QVERIFY(!window.find<QPushButton>("keep").isEnabled());
    window.screenshots("build-model-tiny");
  }

  void aDroppedModelOpensOnTheBuildPage() {
    const Scratch scratch;
    TestWindow window(exampleStudy(translated));
    const Study before = window.study();
    window.workspace.takeFiles({scratch.write("Kimura.dat", "1 4 1 1 4 1\n0.25 0.25 0.25 0.25\n"),
                                scratch.write("Jukes.dat", "1 1 1 1 1 1\n0.25 0.25 0.25 0.25\n")});
    window.settle();
    auto& models = window.find<QComboBox>("model");
    QVERIFY(models.isVisible() && models.findText("Jukes") >= 0);
    QCOMPARE(models.currentText(), "Kimura");
    QVERIFY(window.study().matrices == before.matrices);
    window.screenshots("build-model-dropped");

    window.workspace.showPage("compare");
    answerFileDialog(scratch.path("Jukes.dat"));
    window.workspace.askForData(StudyPart::Matrix);
    window.settle();
    QVERIFY(models.isVisible());
    QCOMPARE(models.currentText(), "Jukes");
  }

  void aRangeOfDistancesIsBenchmarked() {
    Study study = exampleStudy(translated);
    study.searchBenchmarks[0].matrices.clear();
    study.searchBenchmarks[0].gaps = {};
    study.alignmentBenchmarks.clear();
    TestWindow window(study);
    window.showPage("benchmark");
    onNextDialog([](QDialog& dialog) {
      child<QSpinBox>(dialog, "last").setValue(200);
      dialog.accept();
    });
    window.trigger("addDistanceRange");
    QCOMPARE(window.study().searchBenchmarks[0].matrices,
             (Names{"LG at PAM 120", "LG at PAM 160", "LG at PAM 200"}));
    Progress progress;
    runStudy(window.study(), window.workspace.document.results(), progress);
    window.showPage("build");
    window.showPage("benchmark").invalidate();
    window.find<QTabBar>().setCurrentIndex(2);
    window.settle();
    window.screenshots("benchmark-distances");
    QCOMPARE(window.find<ChartPlot>("distances").data().series.at(0).x, (std::vector<double>{120, 160, 200}));
  }

  void aMatrixIsAdjustedToDroppedSequences() {
    const Scratch scratch;
    TestWindow window;
    showKind(window, "Adjusting to a composition");
    QVERIFY(!window.find<QPushButton>("keep").isEnabled());
    window.workspace.takeFiles({scratch.write(
        "rich.fa", ">a\nARNDCQEGHILKMFPSTWYVKKKKKKNNNNNIIIFYLLLSSEEDD\n>b\nARNDQEGILKFPSTYVKKNLLSTV\n")});
    window.settle();
    VERIFY_CONTAINS(labelText(window, "answer"), "For rich");
    QVERIFY(shownScore(window, 'N', 'N') < 0 && shownScore(window, 'A', 'A') > 0);
    window.screenshots("build-adjusted");
    window.find<QTabBar>("details").setCurrentIndex(1);
    window.screenshots("build-adjusted-residues");
    click(window.find<QPushButton>("keep"));
    QCOMPARE(window.study().matrices.at(0).name, "BLOSUM62 for rich");
    QCOMPARE(window.errors(), "");
  }
};

QTEST_MAIN(RecipePagesTest)
#include "recipe_pages_test.moc"
