#include <QtTest>
#include <QtWidgets>

#include "core/derive/derivation.h"
#include "core/formats/example.h"
#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_library.h"
#include "tests/support/data.h"
#include "tests/support/derived_matrix.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/test_window.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/widgets/pickers.h"
#include "ui/widgets/table_view.h"

using namespace logodds;
using namespace logodds::test;

namespace {

class CompareWindow : public TestWindow {
 public:
  explicit CompareWindow(Study study = {}) : TestWindow(std::move(study)) { showPage("compare"); }

  void pick(const char* box, const QString& text) {
    choose(find<QComboBox>(box), text);
    settle();
  }

  void press(const char* button) {
    click(find<QAbstractButton>(button));
    settle();
  }

  void showView(const QString& title) {
    QTabBar& bar = *find<QTabWidget>("compareViews").tabBar();
    for (int tab = 0; tab < bar.count(); ++tab)
      if (bar.tabText(tab) == title) QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(tab).center());
    settle();
  }

  [[nodiscard]] QString text(const char* label) const { return find<QLabel>(label).text(); }
  [[nodiscard]] const HeatmapData& heatmap(const char* name) const { return find<HeatmapPlot>(name).data(); }
};

int colouredCells(const HeatmapData& map, const std::function<bool(int row, int column)>& where,
                  int panel = 0) {
  int count = 0;
  for (int row = 0; row < kResidueCount; ++row)
    for (int column = 0; column < kResidueCount; ++column)
      count += where(row, column) && map.at(row, column, panel).value != 0;
  return count;
}

void typeScore(CompareWindow& window, const char* pair, const QString& text) {
  auto& table = window.find<QTableView>("scoreTable");
  table.setFocus();
  table.setCurrentIndex(table.model()->index(codeOf(pair[0]), codeOf(pair[1])));
  QTest::keyClick(&table, Qt::Key_F2);
  QTest::keyClicks(QApplication::focusWidget(), text);
  QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
  window.settle();
}

}  // namespace

class ComparePageTest : public QObject {
  Q_OBJECT

 private slots:
  void showsThePublishedDifferenceInAnyOrder() {
    CompareWindow window;
    QCOMPARE(window.text("answer"),
             "CorBLOSUM61 differs from BLOSUM62 in 31 of 210 scores: 14 higher, 17 lower.");
    QCOMPARE(window.heatmap("difference").valueTitle, "Difference (1/2 bit)");
    window.screenshots("compare-difference");
    window.press("swapMatrices");
    QCOMPARE(window.text("answer"),
             "BLOSUM62 differs from CorBLOSUM61 in 31 of 210 scores: 17 higher, 14 lower.");

    window.pick("firstMatrix", "RBLOSUM64");
    window.pick("residueOrder", "Alphabetical");
    const HeatmapData& map = window.heatmap("difference");
    QCOMPARE(toQt(map.rows).join(""), "ACDEFGHIKLMNPQRSTVWY");
    auto& table = window.find<TableView>("differing-pairs");
    QCOMPARE(table.table().rows.size(), 7);
    clickAt(window.find<HeatmapPlot>("difference"), toQt(map.columns).indexOf("H"),
            toQt(map.rows).indexOf("W"));
    QCOMPARE(table.table().text(table.currentRow(), 0), "H–W");

    window.pick("secondMatrix", "BLOSUM50");
    QCOMPARE(window.heatmap("difference").valueTitle, "Difference (bits)");
    QVERIFY(window.text("answerDetail").contains("From BLOSUM62"));
    window.pick("secondMatrix", "RBLOSUM64");
    QCOMPARE(window.text("answer"), "RBLOSUM64 and RBLOSUM64 agree in all 210 scores.");
    QCOMPARE(window.errors(), "");
  }

  void marksRoundingFlipsOfDerivedMatrices() {
    Study study;
    Progress progress;
    for (const int threshold : {62, 60})
      study.matrices.push_back(
          {deriveMatrix({kExampleAlignments}, {Method::Corblosum, threshold, 3}, progress)});
    CompareWindow window(study);
    window.pick("secondMatrix", toQt(study.matrices[1].name));
    int flips = 0;
    for (int row = 0; row < kResidueCount; ++row) {
      for (int column = 0; column < kResidueCount; ++column) {
        const auto units = [&](int which) { return 3 * (*study.matrices[which].unroundedBits)[row][column]; };
        const bool isFlip =
            std::round(units(0)) != std::round(units(1)) && std::abs(units(0) - units(1)) < 0.5;
        QCOMPARE(window.heatmap("difference").at(row, column).mark == HeatmapCell::Mark::Corner, isFlip);
        flips += isFlip && row <= column;
      }
    }
    QVERIFY(flips > 0);
    QVERIFY(window.text("answerDetail").contains(QStringLiteral("Rounding flips: %1.").arg(flips)));
    window.screenshots("compare-flips");
    window.pick("basis", "Scores before rounding");
    QVERIFY(window.text("answer").contains("210 of 210"));
  }

  void drawsTheGridAndTheSplitTriangle() {
    CompareWindow window;
    window.showView("Many");
    window.pick("manyForm", "Differences from the first");
    auto& others = window.find<ItemListPicker>("gridOthers");
    for (const std::string& name : others.names()) toggle(others, toQt(name));
    toggle(others, "RBLOSUM64");
    window.settle();
    const HeatmapData& grid = window.heatmap("many-matrices");
    const QStringList panels = toQt(grid.panels);
    QCOMPARE(panels.size(), 2);
    QCOMPARE(colouredCells(grid, std::greater_equal(), panels.indexOf("BLOSUM62")), 31);
    QCOMPARE(colouredCells(grid, std::greater_equal(), panels.indexOf("RBLOSUM64")), 7);
    window.screenshots("compare-grid");

    window.showView("Difference");
    window.pick("differenceForm", "Split triangle");
    window.pick("thirdMatrix", "RBLOSUM64");
    const HeatmapData& triangle = window.heatmap("split-triangle");
    QCOMPARE(colouredCells(triangle, std::greater_equal()), 31);
    QCOMPARE(colouredCells(triangle, std::less()), 7);
    QCOMPARE(triangle.at(17, 17).text, plainScore(loadMatrix("CorBLOSUM61").at(17, 17)));
    window.screenshots("compare-triangle");
  }

  void showsScoresScatterMapAndFacts() {
    CompareWindow window;
    window.pick("firstMatrix", "VTML200");
    window.pick("differenceForm", "Scores");
    QCOMPARE(window.heatmap("second-scores").at(17, 17).text, "11");

    window.pick("differenceForm", "Scatter");
    const ChartData& scatter = window.find<ChartPlot>("score-scatter").data();
    QCOMPARE(scatter.series[0].y.size() + scatter.series[1].y.size(), 210);
    QVERIFY(toQt(scatter.title).contains("correlation 0.9"));
    QVERIFY(!(toQt(scatter.series[0].labels) + toQt(scatter.series[1].labels)).join("").isEmpty());
    window.screenshots("compare-scatter");

    window.showView("Map");
    QCOMPARE(window.find<TableView>("nearest-matrices").table().text(0, 0), "MIQS");
    window.screenshots("compare-map");
    auto& map = window.find<ChartPlot>("matrix-map");
    const ChartSeries series = *std::ranges::find(map.data().series, Phrase("MD"), &ChartSeries::name);
    const qsizetype point = toQt(series.labels).indexOf("MD10");
    clickAt(map, series.x[point], series.y[point]);
    QCOMPARE(window.find<ItemPicker>("secondMatrix").name(), "MD10");

    window.showView("Facts");
    QCOMPARE(window.text("Unit 1"), "1/3 bit");
    QVERIFY(window.text("Symmetric 2").startsWith("No"));
    const std::vector<double>& shares = window.find<ChartPlot>("background-frequencies").data().series[0].y;
    COMPARE_NEAR(std::accumulate(shares.begin(), shares.end(), 0.0), 100, 0.1);
    window.screenshots("compare-facts");
  }

  void saysWhyTheyDiffer() {
    CompareWindow window;
    window.pick("firstMatrix", "PAM250");
    window.showView("Why?");
    QCOMPARE(window.text("answer"), "BLOSUM62 punishes changes of hydrophobicity more than PAM250 does.");
    window.screenshots("compare-why");
    window.pick("whySubject", "The second matrix");
    const ChartData& scatter = window.find<ChartPlot>("property-scatter").data();
    QCOMPARE(scatter.title, "Hydrophobicity: r² = 0.29");
    clickAt(window.find<ChartPlot>("explained-shares"), 1, 5);
    window.settle();
    QCOMPARE(scatter.title, "Volume: r² = 0.17");
    QCOMPARE(scatter.series[0].y.size(), 190);
  }

  void cutsTheResiduesIntoAReducedAlphabet() {
    CompareWindow window;
    window.pick("firstMatrix", "BLOSUM50");
    window.showView("Residues");
    auto& tree = window.find<ChartPlot>("residue-tree");
    clickAt(tree, toQt(tree.data().x.categories).indexOf("W"), 0.05);
    window.settle();
    QCOMPARE(window.text("residueName"), "W: tryptophan");
    QVERIFY(window.text("residueFacts").contains("Volume 228"));
    window.screenshots("compare-residues");
    emit tree.guideDragged(0, 9);
    window.settle();
    QCOMPARE(window.heatmap("reduced-scores").rowCount(), 2);
    window.press("addReduced");
    QCOMPARE(window.study().matrices.at(0).name, "BLOSUM50 in 2 letters");
    QVERIFY(window.text("answer").startsWith("BLOSUM50 in 2 letters differs from BLOSUM50"));
    window.pick("residueOrder", "By chemistry");
    QCOMPARE(window.heatmap("difference").groups.back().name, "aromatic");
    window.screenshots("compare-chemistry");
  }

  void followsACellAlongFamiliesModelsAndThresholds() {
    Progress progress;
    const AlignmentSource source{"Seeds", {dataFile(kExampleAlignments)}};
    CompareWindow window(
        {.alignments = {source}, .matrices = deriveRange(source, Method::Pfasum, {60}, progress)});
    window.showView("Series");
    clickAt(window.find<HeatmapPlot>("series-cells"), codeOf('I'), codeOf('V'));
    window.settle();
    const ChartData& chart = window.find<ChartPlot>("cell-along-series").data();
    const auto scoreAt = [&](double place) {
      return chart.series[0].y.at(std::ranges::find(chart.series[0].x, place) - chart.series[0].x.begin());
    };
    QCOMPARE(chart.title, "PFASUM from Seeds: V–I");
    QCOMPARE(scoreAt(60), (*window.study().matrices[0].unroundedBits)[codeOf('V')][codeOf('I')]);
    window.screenshots("compare-series");
    window.pick("scoreSeries", "The model Dayhoff");
    const double modelled = scoreAt(250);
    window.pick("scoreSeries", "The PAM family");
    QCOMPARE(scoreAt(250), 4 / 3.0);
    COMPARE_NEAR(modelled, 4 / 3.0, 0.17);
    QCOMPARE(window.errors(), "");
  }

  void relatesManyAndOpensAPair() {
    CompareWindow window;
    window.showView("Many");
    QCOMPARE(window.text("answer"), "Among these 8 matrices, CorBLOSUM61 is most like BLOSUM62.");
    window.screenshots("compare-tree");
    const QStringList rows = toQt(window.heatmap("many-matrices").rows);
    clickAt(window.find<HeatmapPlot>("many-matrices"), rows.indexOf("GONNET"), rows.indexOf("MIQS"));
    window.settle();
    QVERIFY(window.text("answer").startsWith("MIQS differs from GONNET"));
    window.showView("Many");
    window.pick("manyForm", "Scores on one scale");
    QCOMPARE(window.heatmap("many-matrices").panelCount(), 8);
    window.screenshots("compare-multiples");

    onNextDialog([](QDialog& dialog) {
      child<QLineEdit>(dialog, "libraryQuery").setText("structure");
      screenshot(dialog, "compare-library");
      click(child<QPushButton>(dialog, "useAll"));
    });
    window.press("browseLibrary");
    QVERIFY(toQt(window.heatmap("many-matrices").panels).contains("RISLER ‡"));
    window.pick("firstMatrix", "RISLER");
    window.press("turnIntoScores");
    QCOMPARE(window.find<ItemPicker>("firstMatrix").name(), "RISLER as scores");

    window.showView("Map");
    window.press("showPAM");
    window.pick("mapBasis", "Shape alone");
    QCOMPARE(window.find<TableView>("nearest-matrices").table().text(0, 0), "RISLER ‡");
    QCOMPARE(std::ranges::count(window.find<ChartPlot>("matrix-map").data().series, Phrase("PAM"),
                                &ChartSeries::name),
             0);
    QCOMPARE(window.errors(), "");
  }

  void everyViewTakesOtherAlphabets() {
    CompareWindow window;
    auto& tabs = window.find<QTabWidget>("compareViews");
    for (const char* matrix : {"+2/-3", "mat3di"}) {
      window.pick("firstMatrix", matrix);
      for (const char* view : {"Residues", "Series", "Many", "Map", "Why?"}) window.showView(view);
      const QList<QLabel*> labels = tabs.currentWidget()->findChildren<QLabel*>();
      QVERIFY(std::ranges::any_of(labels,
                                  [](QLabel* label) { return label->text().contains("only for proteins"); }));
    }
    window.showView("Residues");
    QCOMPARE(window.heatmap("reduced-scores").rowCount(), 8);
    QCOMPARE(window.errors(), "");
  }

  void anUnknownUnitCanBeSet() {
    const SubstitutionMatrix blosum62 = loadMatrix("BLOSUM62");
    SubstitutionMatrix raised{.name = "Raised", .letters = blosum62.letters, .scores = blosum62.scores};
    for (double& score : raised.scores) score += 0.94;
    CompareWindow window({.matrices = {{raised}}});
    QVERIFY(toQt(window.heatmap("difference").caption).contains("The unit of Raised is unknown"));
    window.showView("Facts");
    QVERIFY(window.text("Unit 1").startsWith("unknown"));
    QVERIFY(window.text("Gapped lambda and K 2").startsWith("0.2"));
    QCOMPARE(window.find<ChartPlot>("background-frequencies").data().series[0].name, "Raised (estimated)");
    window.screenshots("compare-unknown-unit");
    onNextDialog([](QDialog& dialog) {
      static_cast<QInputDialog&>(dialog).setDoubleValue(3);
      dialog.accept();
    });
    window.press("setUnit1");
    QTRY_COMPARE(window.text("Unit 1"), "1/3 bit");
    QCOMPARE(window.text("Default gap costs 1"), "14/1");
  }

  void importsByDialogAndByPasting() {
    CompareWindow window;
    const Scratch scratch;
    answerFileDialog(scratch.write("mine.csv", matrixText(loadMatrix("PAM120"), "csv")));
    window.press("importButton");
    QCOMPARE(window.find<ItemPicker>("firstMatrix").name(), "mine");

    QGuiApplication::clipboard()->setText(toQt(matrixText(loadMatrix("RBLOSUM64"))));
    window.trigger("pasteMatrix");
    QCOMPARE(window.study().matrices.at(1).scores, loadMatrix("RBLOSUM64").scores);
    QCOMPARE(window.errors(), "");

    QGuiApplication::clipboard()->setText("A R N\nsoup");
    window.press("pasteButton");
    QCOMPARE(window.study().matrices.size(), 2);
    QVERIFY(window.errors().startsWith("Pasted matrix"));
  }

  void aCopyIsEditedByHandWithUndo() {
    CompareWindow window;
    window.pick("firstMatrix", "BLOSUM50");
    window.showView("Edit");
    const QAbstractItemModelTester tester(window.find<QTableView>("scoreTable").model());
    window.press("emptyButton");
    const auto score = [&](const char* pair) {
      return window.study().matrices.at(0).at(codeOf(pair[0]), codeOf(pair[1]));
    };
    QCOMPARE(window.find<ItemPicker>("secondMatrix").name(), "BLOSUM50");
    QVERIFY(!window.study().matrices.at(0).entropy);

    typeScore(window, "WY", "-4");
    QCOMPARE(score("YW"), -4);
    QCOMPARE(window.heatmap("edited-difference").at(17, 18).value, -6);
    window.press("keepSymmetric");
    typeScore(window, "AR", "1,5");
    QCOMPARE(std::pair(score("AR"), score("RA")), std::pair(1.5, -2.0));
    window.screenshots("compare-edit");
    typeScore(window, "AR", "many");
    QCOMPARE(score("AR"), 1.5);
    QVERIFY(window.text("editVerdict").contains("many"));

    window.trigger("undo");
    window.trigger("undo");
    QCOMPARE(window.study().matrices.at(0).scores, loadMatrix("BLOSUM50").scores);
    window.trigger("undo");
    QVERIFY(window.study().matrices.empty());
    QCOMPARE(window.errors(), "");
  }

  void exportsForAnotherProgramWithItsCommandLine() {
    CompareWindow window;
    const Scratch scratch;
    QString command, refusal;
    onNextDialog([&](QDialog& dialog) {
      choose(child<QComboBox>(dialog, "exportedMatrix"), "BLOSUM62");
      choose(child<QComboBox>(dialog, "exportTarget"), "parasail");
      child<QSpinBox>(dialog, "gapOpen").setValue(9);
      answerFileDialog(scratch.path("mine.mat"));
      click(child<QPushButton>(dialog, "saveExport"));
      click(child<QPushButton>(dialog, "copyCommand"));
      command = QGuiApplication::clipboard()->text();
      screenshot(dialog, "compare-export");

      choose(child<QComboBox>(dialog, "exportedMatrix"), "MD10");
      choose(child<QComboBox>(dialog, "exportTarget"), "File format: iij");
      if (!child<QPushButton>(dialog, "saveExport").isEnabled())
        refusal = child<QLabel>(dialog, "exportRemarks").text();
      dialog.reject();
    });
    window.press("exportButton");
    VERIFY_CONTAINS(command.toStdString(), "mine.mat -o 10 -e 1");
    QCOMPARE(loadMatrix(scratch.path("mine.mat")).at(17, 17), 11);
    QVERIFY(refusal.contains("not symmetric"));

    answerFileDialog(scratch.path("figure"));
    QVERIFY(window.find<HeatmapPlot>("difference").save(Plot::Format::Svg, {}));
    VERIFY_CONTAINS(readFile(scratch.path("figure.svg")), "CorBLOSUM61 minus BLOSUM62");
  }
};

QTEST_MAIN(ComparePageTest)
#include "compare_page_test.moc"
