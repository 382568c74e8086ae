#include <QtTest>
#include <QtWidgets>

#include "core/formats/example.h"
#include "core/report/figures/derivation_figures.h"
#include "core/study/document/study_data.h"
#include "tests/support/data.h"
#include "tests/support/derived_matrix.h"
#include "tests/support/generated_families.h"
#include "tests/ui/support/build_window.h"
#include "ui/pages/common/alignment_view.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/widgets/pickers.h"
#include "ui/widgets/table_view.h"

using namespace logodds;
using namespace logodds::test;

namespace {

const Code kW = codeOf('W');
const Code kY = codeOf('Y');

SubstitutionMatrix derived(const DerivationOptions& options, const Path& file = kExampleAlignments) {
  Progress progress;
  return deriveMatrix({file}, options, progress);
}

bool shows(const BuildWindow& window, const SubstitutionMatrix& matrix) {
  const HeatmapPlot& heatmap = window.find<HeatmapPlot>("matrix");
  for (int row = 0; row < kResidueCount; ++row)
    for (int column = 0; column < kResidueCount; ++column)
      if (heatmap.data().at(row, column).value != matrix.at(row, column)) return false;
  return heatmap.isVisible();
}

std::string textOf(const BuildWindow& window, const char* label) {
  for (const QLabel* found : window.window().findChildren<QLabel*>(label))
    if (found->isVisible()) return found->text().toStdString();
  return "not shown";
}

QPushButton& emptyButton(const BuildWindow& window) {
  for (QPushButton* found : window.window().findChildren<QPushButton*>("emptyButton"))
    if (found->isVisible()) return *found;
  throw std::runtime_error("No button is offered");
}

void clickCell(TableView& table, int row, int column) {
  const QRect cell = table.visualRect(table.model()->index(row, column));
  QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, {cell.left() + 9, cell.center().y()});
}

void type(QSpinBox& box, const QString& text) {
  box.selectAll();
  QTest::keyClicks(&box, text);
  QTest::keyClick(&box, Qt::Key_Return);
}

int cellsMarked(const BuildWindow& window, HeatmapCell::Mark mark) {
  return std::ranges::count(window.find<HeatmapPlot>("matrix").data().cells, mark, &HeatmapCell::mark);
}

}  // namespace

class BuildPageTest : public QObject {
  Q_OBJECT

 private slots:
  // Whether the C locale groups digits depends on the version of Qt.
  void initTestCase() { QLocale::setDefault(QLocale("en")); }

  void theControlsChangeTheMatrixAndCanBeUndone() {
    BuildWindow window(kExampleAlignments);
    QVERIFY(shows(window, derived({})));
    VERIFY_CONTAINS(textOf(window, "answer"), "more distant relatives than BLOSUM62");
    window.screenshots("build");

    choose(window.find<QComboBox>("method"), "PFASUM");
    type(window.find<QSpinBox>("thresholdPercent"), "43");
    type(window.find<QSpinBox>("scale"), "5");
    window.rest();
    QVERIFY(shows(window, derived({Method::Pfasum, 43, 5})));
    QCOMPARE(window.find<QSlider>("threshold").value(), 43);

    click(window.find<QCheckBox>("clustering"));
    window.rest();
    QVERIFY(shows(window, derived({Method::Pfasum, kNoClustering, 5})));
    QVERIFY(!window.find<QSlider>("threshold").isEnabled());

    QUndoStack& undo = window.workspace.document.undoStack();
    undo.setIndex(0);
    window.rest();
    QVERIFY(shows(window, derived({})));
    QCOMPARE(window.find<QComboBox>("method").currentText(), "CorBLOSUM");
    QCOMPARE(window.errors(), "");
  }

  void aDragNeedsNoJobAndIsOneUndoStep() {
    BuildWindow window(kExampleAlignments);
    auto& slider = window.find<QSlider>("threshold");
    const auto at = [&](int percent) { return QPoint(slider.width() * percent / 100, slider.height() / 3); };
    QTest::mousePress(&slider, Qt::LeftButton, {}, at(62));
    for (const int percent : {70, 50, 40}) {
      QTest::mouseMove(&slider, at(percent));
      QVERIFY(window.workspace.jobs.open().empty());
      QCoreApplication::sendPostedEvents();
      COMPARE_NEAR(slider.value(), percent, 3);
      QVERIFY(shows(window, derived({.threshold = slider.value()})));
    }
    QTest::mouseRelease(&slider, Qt::LeftButton, {}, at(40));
    QCOMPARE(window.study().alignments[0].options.threshold, slider.value());
    QCOMPARE(window.workspace.document.undoStack().count(), 1);
  }

  void theChartShowsAllMethodsAndSetsTheThreshold() {
    BuildWindow window(kExampleAlignments);
    window.showTab("Which threshold?");
    auto& chart = window.find<ChartPlot>("series");
    QCOMPARE(chart.data().series.size(), 4);
    for (const Method method : kMethods)
      COMPARE_NEAR(chart.data().series[static_cast<int>(method)].y[50], *derived({method, 50}).entropy, 1e-9);
    clickAt(chart, 35, 0.1);
    window.rest();
    QVERIFY(shows(window, derived({.threshold = 35})));
    QCOMPARE(chart.data().guides[0].value, 35);

    Progress progress;
    const Tally tally = tallyFiles({kExampleAlignments}, {}, {35}, progress)[0];
    choose(window.find<QComboBox>("quantity"), "Clusters");
    window.rest();
    QCOMPARE(chart.data().series[2].y[35], tally.clusters);
    choose(window.find<QComboBox>("quantity"), "Weighted pairs");
    choose(window.find<QComboBox>("view"), "Pair counts");
    window.rest();
    COMPARE_NEAR(chart.data().series[2].y[35], tally.pairs(), 1e-6);
    COMPARE_NEAR(window.find<HeatmapPlot>("matrix").data().at(kW, kY).value,
                 std::log10(tally.counts[pairIndex(kW, kY)]), 1e-9);
    window.screenshots("build-counts");
  }

  void matchingOnBlocks5FindsTheMatricesOfHess() {
    REQUIRE_DATA(kBlocks5);
    BuildWindow window(dataPath(kBlocks5));
    for (const auto& [method, other, threshold] : {std::tuple{"RBLOSUM", "BLOSUM50", 52},
                                                   {"CorBLOSUM", "BLOSUM50", 49},
                                                   {"RBLOSUM", "BLOSUM62", 64},
                                                   {"CorBLOSUM", "BLOSUM62", 61}}) {
      choose(window.find<QComboBox>("method"), method);
      choose(window.find<ItemPicker>("reference"), other);
      click(window.find<QPushButton>("match"));
      window.rest();
      QCOMPARE(window.find<QSlider>("threshold").value(), threshold);
    }
    QCOMPARE(textOf(window, "answer"), "CorBLOSUM61 from data suits relatives as distant as BLOSUM62 does.");
    VERIFY_CONTAINS(textOf(window, "answerDetail"), "0.6939 bits");
    VERIFY_CONTAINS(textOf(window, "matchVerdict"), "61%");
    choose(window.find<QComboBox>("view"), "Difference from BLOSUM62");
    window.rest();
    const HeatmapData& map = window.find<HeatmapPlot>("matrix").data();
    int different = 0;
    for (int row = 0; row < kResidueCount; ++row)
      for (int column = 0; column <= row; ++column) different += map.at(row, column).value != 0;
    QCOMPARE(different, 31);
    VERIFY_CONTAINS(map.hint.text(), "higher (blue): 14; lower (red): 17");
    window.screenshots("build-difference");
  }

  void aCellIsExplainedDownToItsColumns() {
    const Scratch scratch;
    BuildWindow window(scratch.write("two.sto",
                                     "# STOCKHOLM 1.0\n#=GF ID <b>one\nx SB-WW\ny AASW-\nz AAS.w\n//\n"
                                     "# STOCKHOLM 1.0\n#=GF ID two\nx ASN\ny SSD\n//\n"),
                       {Method::Pfasum, 60});
    QCOMPARE(cellsMarked(window, HeatmapCell::Mark::Hatched), 400 - 10);
    QCOMPARE(textOf(window, "cellOdds"), "never observed");

    clickAt(window.find<HeatmapPlot>("matrix"), codeOf('S'), codeOf('A'));
    window.rest();
    QCOMPARE(textOf(window, "cellHeading"), "A–S: alanine and serine");
    QCOMPARE(textOf(window, "cellCount"), "0.8333 of 2.5");
    QCOMPARE(textOf(window, "cellExpected"), "2 × 0.233 × 0.367 = 0.171");
    QCOMPARE(textOf(window, "cellBits"), "log₂ 1.948 = 0.962");
    QCOMPARE(textOf(window, "cellScore"), "2");
    auto& contributors = window.find<TableView>("contributors");
    QCOMPARE(contributors.table().text(0, 1), "two");
    QCOMPARE(contributors.table().text(0, 0), "60.0");

    clickCell(contributors, 1, 0);
    window.rest();
    const auto& view = window.find<AlignmentView>("familyAlignment");
    QCOMPARE(textOf(window, "familyHeading"), "<b>one");
    QCOMPARE(view.details().rowOrder, (std::vector<size_t>{1, 2, 0}));
    QCOMPARE(view.details().groupSizes, (std::vector<size_t>{2, 1}));
    QCOMPARE(view.details().markedColumns, std::vector<size_t>{0});

    type(window.find<QSpinBox>("thresholdPercent"), "80");
    window.rest();
    QCOMPARE(view.details().groupSizes.size(), 3);
    QTest::keyClick(&window.window(), Qt::Key_Escape);
    QTRY_VERIFY(window.find<HeatmapPlot>("matrix").isVisible());
  }

  void aGappedFamilyIsShownBlockByBlock() {
    BuildWindow window(kExampleAlignments);
    clickCell(window.find<TableView>("contributors"), 0, 0);
    window.rest();
    window.screenshots("build-family");
    auto& blocks = window.find<QComboBox>("block");
    const auto& view = window.find<AlignmentView>("familyAlignment");
    QVERIFY(blocks.isVisible() && !view.details().markedColumns.empty());
    const std::string before(view.alignment().row(0));
    choose(blocks, blocks.itemText((blocks.currentIndex() + 1) % blocks.count()));
    window.rest();
    QVERIFY(view.alignment().row(0) != before);
    QCOMPARE(toQt(view.alignment().row(0)).toUpper(), toQt(before).toUpper());
  }

  void intervalsSayWhetherTheDataAreEnough() {
    BuildWindow window(kExampleAlignments);
    window.showTab("Is my data enough?");
    window.screenshots("build-intervals");
    VERIFY_CONTAINS(textOf(window, "verdict"), "of the 210 scores by more than one unit");
    QVERIFY(cellsMarked(window, HeatmapCell::Mark::Corner) > 0);
    auto& table = window.find<TableView>("intervals");
    QCOMPARE(table.table().rows.size(), 210);
    clickCell(table, 0, 0);
    window.showTab("Why this score?");
    VERIFY_CONTAINS(textOf(window, "cellHeading"), table.table().text(0, 0));
    QVERIFY(shows(window, derived({})));
  }

  void blocks5IsSummarised() {
    REQUIRE_DATA(kBlocks5);
    BuildWindow window(dataPath(kBlocks5), {Method::Blosum, 62});
    window.showTab("Is my data enough?");
    VERIFY_CONTAINS(textOf(window, "verdict"), "Resampling 1,572 families");
    window.showTab("Summary");
    VERIFY_CONTAINS(textOf(window, "summary"), "Families: 2,106 used");
    VERIFY_CONTAINS(textOf(window, "summary"), "Rows: 27,102");
    VERIFY_CONTAINS(textOf(window, "summary"), "Columns: 75,307");
    VERIFY_CONTAINS(textOf(window, "summary"), "(X, J, U, O): 154");
  }

  void familiesCanBeLeftOutAndTheMatrixKept() {
    BuildWindow window(kExampleAlignments);
    window.showTab("Families");
    auto& table = window.find<TableView>("families");
    const std::string first = table.table().text(0, 1);
    clickCell(table, 0, 0);
    window.rest();
    QVERIFY(shows(window, derived({.leftOut = {first}})));
    window.showTab("Which threshold?");
    COMPARE_NEAR(window.find<ChartPlot>("series").data().series[3].y[40],
                 *derived({.method = Method::Pfasum, .threshold = 40, .leftOut = {first}}).entropy, 1e-9);
    window.showTab("Families");
    window.screenshots("build-families");

    click(window.find<QPushButton>("keep"));
    window.rest();
    const StudyMatrix kept = window.study().matrices.at(0);
    QCOMPARE(kept.name, "CorBLOSUM62 from data");
    QCOMPARE(kept.scores, derived(kept.counted()->options).scores);
    QCOMPARE(kept.counted()->options.leftOut, Names{first});
    QVERIFY(!window.find<QPushButton>("keep").isEnabled());

    table.selectAll();
    click(window.find<QPushButton>("leaveOut"));
    window.rest();
    VERIFY_CONTAINS(textOf(window, "emptyMessage"), "no block is left");
    click(window.find<QPushButton>("useAll"));
    QTest::keyClicks(&window.find<QLineEdit>("familyFilter"), toQt(first));
    window.rest();
    QVERIFY(shows(window, derived({})));
    QCOMPARE(table.model()->rowCount(), 1);
    clickCell(table, 0, 1);
    window.rest();
    QCOMPARE(textOf(window, "familyHeading"), first);
  }

  void theCurrentMatrixCanBeExported() {
    BuildWindow window(kExampleAlignments, {.threshold = 55});
    QString text;
    onNextDialog([&](QDialog& dialog) {
      text = child<QPlainTextEdit>(dialog, "exportText").toPlainText();
      dialog.reject();
    });
    click(window.find<QPushButton>("exportDerived"));
    VERIFY_CONTAINS(text.toStdString(), "CorBLOSUM55 from data");
  }

  void theSummarySaysWhatWasSkipped() {
    BuildWindow window(kExampleAlignments);
    window.showTab("Summary");
    window.screenshots("build-summary");
    VERIFY_CONTAINS(textOf(window, "summary"), "Only runs of 5 or more columns");
    const std::vector<double> shares = window.find<ChartPlot>("composition").data().series.at(0).y;
    COMPARE_NEAR(std::accumulate(shares.begin(), shares.end(), 0.0), 100, 1e-9);
    type(window.find<QSpinBox>("minWidth"), "20");
    window.rest();
    VERIFY_CONTAINS(textOf(window, "summary"), "Only runs of 20 or more columns");
    QVERIFY(shows(window, derived({.minWidth = 20})));
  }

  void aMatrixWithoutEntropyCannotBeMatched() {
    BuildWindow window(kExampleAlignments);
    window.workspace.document.edit("Add", [](Study& study) {
      study.matrices.push_back(
          {{.name = "flat", .letters = std::string(kResidues), .scores = std::vector<double>(400)}});
    });
    choose(window.find<ItemPicker>("reference"), "flat");
    window.rest();
    choose(window.find<QComboBox>("view"), "Difference from flat");
    click(window.find<QPushButton>("match"));
    window.rest();
    VERIFY_CONTAINS(textOf(window, "matchVerdict"), "no relative entropy");
    QCOMPARE(window.find<QSlider>("threshold").value(), 62);
  }

  void aThresholdWithoutAMatrixSaysWhy() {
    BuildWindow window(kExampleAlignments, {.threshold = 0});
    VERIFY_CONTAINS(textOf(window, "emptyMessage"), "every alignment is one cluster");
    QVERIFY(!window.find<QPushButton>("keep").isEnabled());
    QCOMPARE(window.errors(), "");
  }

  void badAndChangedFilesAreShownAndCanBeReadAgain() {
    const Scratch scratch;
    const Path file = scratch.write("family.sto", "# STOCKHOLM 1.0\na WHKLM\nb WHK\n//\n");
    BuildWindow window(file);
    VERIFY_CONTAINS(textOf(window, "emptyMessage"), "family.sto, line");
    scratch.write("family.sto", "# STOCKHOLM 1.0\na WHKLM\nb WYRIM\n//\n");
    click(emptyButton(window));
    window.rest();
    QVERIFY(shows(window, derived({}, file)));
    QVERIFY(window.study().alignments[0].files[0] == dataFile(file));
  }

  void cancelledWorkCanBeResumed() {
    BuildWindow window(kExampleAlignments);
    window.showTab("Summary");
    type(window.find<QSpinBox>("minWidth"), "9");
    window.workspace.jobs.cancelWork();
    window.rest();
    VERIFY_CONTAINS(textOf(window, "emptyMessage"), "cancelled");
    click(window.find<QPushButton>("resume"));
    window.rest();
    QVERIFY(shows(window, derived({.minWidth = 9})));
    QVERIFY(!window.find<QPushButton>("resume").isVisible());
  }

  void anEmptyStudyAsksForAlignmentsAndSourcesCanBeSwitched() {
    const Scratch scratch;
    Random random(1);
    const Path file =
        scratch.write("mine.sto", stockholmText(generateFamily("mine", {30, 200, true}, random)));
    BuildWindow window(kExampleAlignments);
    clickCell(window.find<TableView>("contributors"), 3, 0);
    window.workspace.document.reset({});
    window.rest();
    window.screenshots("build-empty");
    answerFileDialog(file);
    click(emptyButton(window));
    window.rest();
    QVERIFY(shows(window, derived({}, file)));
    QCOMPARE(textOf(window, "cellInterval"), "too few families");

    window.workspace.document.edit("Add", [](Study& study) {
      study.alignments.push_back({"other", {dataFile(kExampleAlignments)}, {Method::Blosum, 50}});
    });
    choose(window.find<ItemPicker>("source"), "other");
    window.rest();
    QVERIFY(shows(window, derived({Method::Blosum, 50})));
    QCOMPARE(window.errors(), "");
  }

  void theReportPlotsTheEntropyOfKeptMethods() {
    BuildWindow window(kExampleAlignments);
    QTest::keyClick(&window.window(), Qt::Key_D, Qt::ControlModifier);
    QTRY_COMPARE(window.study().matrices.size(), 1);
    Progress progress;
    const auto figures = entropyFigures(window.study(), progress);
    const auto& curves = std::get<ChartData>(figures.at(0).data).series;
    QCOMPARE(curves.size(), 1);
    COMPARE_NEAR(curves[0].y[62], *derived({}).entropy, 1e-9);
  }
};

QTEST_MAIN(BuildPageTest)
#include "build_page_test.moc"
