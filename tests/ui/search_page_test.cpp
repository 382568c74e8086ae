#include <QAbstractItemModelTester>
#include <QtTest>
#include <QtWidgets>

#include "core/formats/example.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/matrix/matrix_library.h"
#include "core/study/document/study_data.h"
#include "tests/support/data.h"
#include "tests/support/literature_samples.h"
#include "tests/ui/support/test_window.h"
#include "ui/pages/common/alignment_view.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/widgets/table_view.h"

using namespace logodds;
using namespace logodds::test;

namespace {

enum class Tab { Hits, TwoMatrices, Rounds, Filter };

Study studyOf(const Path& library) {
  return {.libraries = {{.name = nameOfData(library), .sequences = dataFile(library)}}};
}

void showTab(TestWindow& window, Tab tab) {
  window.showPage("search");
  window.find<QTabWidget>("searchTabs").setCurrentIndex(static_cast<int>(tab));
  window.settle();
}

void paste(TestWindow& window, const std::string& text) {
  window.find<QPlainTextEdit>("querySequence").setPlainText(toQt(text));
  QTest::qWait(400);
  window.settle();
}

int rowNamed(const TableView& view, const QString& name) {
  const auto& rows = view.table().rows;
  const auto found =
      std::ranges::find_if(rows, [&](const Table::Row& row) { return toQt(*row[0].words()) == name; });
  return found == rows.end() ? -1 : static_cast<int>(found - rows.begin());
}

QString shownText(TestWindow& window) {
  QStringList texts;
  for (const QLabel* label : window.find<Page>("search").findChildren<QLabel*>())
    if (label->isVisible()) texts << label->text();
  return texts.join('\n');
}

void press(TestWindow& window, const QString& text) {
  for (QPushButton* button : window.window().findChildren<QPushButton*>()) {
    if (!button->isVisible() || button->text() != text) continue;
    click(*button);
    break;
  }
  window.settle();
}

}  // namespace

class SearchPageTest : public QObject {
  Q_OBJECT

  Scratch scratch_;
  const Path drift_ = scratch_.write("drift.dat", driftCaseAsSwissProt());
  const std::string query_ = ">kinase_query\n" + driftCase().query.residues;

 private slots:
  void theExampleShowsHitsAtOnce() {
    TestWindow window(studyOf(kExampleLibrary));
    showTab(window, Tab::Hits);
    auto& hits = window.find<TableView>("hits");
    const QAbstractItemModelTester tester(hits.model());
    QVERIFY(hits.table().rows.size() > 10);
    const auto& observed = window.find<ChartPlot>("scoreHistogram").data().series.at(0).y;
    QVERIFY(std::accumulate(observed.begin(), observed.end(), 0.0) > 250);
    const auto& alignment = window.find<AlignmentView>("hitAlignment");
    hits.setCurrentRow(7);
    QCOMPARE(alignment.alignment().rowName(1), hits.table().text(7, 0));
    window.screenshots("search-hits");

    const size_t localWidth = alignment.alignment().width();
    choose(window.find<QComboBox>("alignmentMode"), "Global");
    window.settle();
    QVERIFY(alignment.alignment().width() > localWidth);
    QCOMPARE(alignment.details().startPositions, (std::vector{1, 1}));

    const QString name = toQt(hits.table().text(7, 0));
    emit hits.rowActivated(7);
    window.settle();
    QCOMPARE(window.find<QComboBox>("query").currentText(), name);
    QCOMPARE(hits.table().text(0, 0), name.toStdString());
    showTab(window, Tab::Rounds);
    window.screenshots("search-example-rounds");
    window.window().resize(1366, 680);  // as little room as a taller script leaves
    const Page& page = window.showPage("search");
    QCOMPARE(page.size(), page.parentWidget()->size());
    QCOMPARE(window.errors(), "");
  }

  void hitsAreStackedSavedAndMadeIntoAMatrix() {
    TestWindow window(studyOf(kExampleLibrary));
    showTab(window, Tab::Hits);
    auto& hits = window.find<TableView>("hits");
    emit hits.rowActivated(1);  // a query that the labels know
    window.settle();
    auto& overview = window.find<ChartPlot>("hitOverview");
    const ChartSeries wrong = overview.data().series.at(1);
    QCOMPARE(wrong.name, "False hits");
    const auto point =
        std::ranges::find_if(wrong.y, [](double place) { return place >= 0; }) - wrong.y.begin();
    clickAt(overview, wrong.x[point], wrong.y[point]);
    QCOMPARE(hits.table().text(hits.currentRow(), 6), "false");

    choose(window.find<QComboBox>("alignmentMode"), "Stacked");
    hits.setCurrentRow(1);
    const auto& stack = window.find<AlignmentView>("hitStack");
    QCOMPARE(stack.alignment().rowCount(), hits.table().rows.size() + 1);
    QCOMPARE(stack.details().logo.size(), stack.alignment().width());
    choose(window.find<QComboBox>("hitPlots"), "Logo of the chosen hits");
    auto& logo = window.find<ChartPlot>("hitLogo");
    for (size_t column = 0; column < stack.alignment().width(); ++column)
      QCOMPARE(logo.data().series.at(7).y.at(column), stack.details().logo[column][7]);
    QVERIFY(logo.exported(Plot::Format::Svg).count("<path") > std::ssize(stack.details().logo));
    window.screenshots("search-stack");

    Progress progress;
    hits.selectionModel()->select({hits.model()->index(2, 0), hits.model()->index(4, 0)},
                                  QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    answerFileDialog(scratch_.path("three.fa"));
    window.find<QAction>("saveHits").trigger();
    const Sequences saved = readSequences(scratch_.path("three.fa"), progress);
    QCOMPARE(saved.size(), 3U);
    QCOMPARE(saved[0].name, hits.table().text(2, 0));

    hits.setCurrentRow(1);
    answerFileDialog(scratch_.path("relatives.afa"));
    window.find<QAction>("deriveFromHits").trigger();
    window.settle();
    QCOMPARE(window.study().alignments.at(0).name, "relatives");
    QVERIFY(window.find<QPushButton>("keep").isEnabled());
    QCOMPARE(window.errors(), "");
  }

  void aMissedHitStillShowsItsAlignmentAndWhy() {
    TestWindow window(studyOf(kExampleLibrary));
    showTab(window, Tab::TwoMatrices);
    auto& hits = window.find<TableView>("pairedHits");
    hits.setCurrentRow(static_cast<int>(hits.table().rows.size()) - 1);  // which only the second finds
    window.settle();
    QVERIFY(window.find<QLabel>("firstAlignmentSummary").text().contains("which misses it: score"));
    QVERIFY(window.find<AlignmentView>("firstAlignment").alignment().width() > 0);
    QVERIFY(window.find<ChartPlot>("pairDifferences")
                .data()
                .caption.text()
                .starts_with("The alignment of PAM250"));
    window.screenshots("search-missed-hit");
  }

  void twoMatricesAgreeOnlyWhenTheyAreTheSame() {
    TestWindow window(studyOf(kExampleLibrary));
    showTab(window, Tab::TwoMatrices);
    const auto& chart = window.find<ChartPlot>("pairedEvalues");
    QVERIFY(chart.data().series.at(0).x != chart.data().series.at(0).y);
    window.screenshots("search-two-matrices");
    choose(window.find<QComboBox>("secondMatrix"), "BLOSUM62");
    window.settle();
    QCOMPARE(chart.data().series.at(0).x, chart.data().series.at(0).y);
    QVERIFY(window.find<AlignmentView>("firstAlignment").alignment().width() > 50);
    QCOMPARE(window.find<AlignmentView>("firstAlignment").alignment(),
             window.find<AlignmentView>("secondAlignment").alignment());
  }

  void queriesCanBePastedAndLoaded() {
    TestWindow window(studyOf(drift_));
    showTab(window, Tab::Hits);
    paste(window, ">dna\n" + std::string(50, 'A') + std::string(50, 'C') + "GTGTGTGTGTGT");
    QVERIFY(shownText(window).contains("DNA"));
    paste(window, "");
    QVERIFY(shownText(window).contains("Paste a query"));
    paste(window, query_ + "\n>second\nMKTAYIAKQRQISFVKSHFSRQ");
    QCOMPARE(window.find<QComboBox>("query").itemText(1), "second");
    QCOMPARE(window.find<TableView>("hits").table().text(0, 0), "kinase_query");
    answerFileDialog(drift_);
    click(window.find<QPushButton>("loadQueries"));
    window.settle();
    QCOMPARE(window.find<QComboBox>("query").count(), 1000);
    QCOMPARE(window.study().queries.size(), 1000);
    window.workspace.document.undoStack().undo();
    QCOMPARE(window.find<QComboBox>("query").itemText(1), "second");
  }

  void aRefusedSearchSaysWhyInPlaceOfItsHits() {
    Study study = studyOf(kExampleLibrary);
    study.matrices = {{loadMatrix("BLOSUM62")}};
    study.matrices[0].name = "raised";
    for (auto& score : study.matrices[0].scores) score += 5;
    TestWindow window(study);
    for (const Tab tab : {Tab::Hits, Tab::TwoMatrices, Tab::Rounds}) {
      showTab(window, tab);
      choose(window.find<QComboBox>("matrix"), "raised");
      window.settle();
      VERIFY_CONTAINS(shownText(window).toStdString(), "expected score");
      choose(window.find<QComboBox>("matrix"), "BLOSUM62");
      window.find<QSpinBox>("gapOpen").setValue(1);
      window.settle();
      VERIFY_CONTAINS(shownText(window).toStdString(), "not local");
      QVERIFY(!window.find<QLabel>("answer").isVisible());
    }
    window.screenshots("search-refused");
    showTab(window, Tab::Hits);
    click(window.find<QCheckBox>("asSsearch"));
    window.settle();
    QVERIFY(window.find<TableView>("hits").isVisible());
    QCOMPARE(window.errors(), "");
  }

  void aQueryIsFoundByPartOfItsName() {
    TestWindow window(studyOf(kExampleLibrary));
    showTab(window, Tab::Hits);

    answerFileDialog(drift_);
    click(window.find<QPushButton>("loadQueries"));
    window.settle();
    auto& query = window.find<QComboBox>("query");
    query.setFocus();
    query.lineEdit()->selectAll();
    QTest::keyClicks(&query, "RIDG");
    for (const auto key : {Qt::Key_Down, Qt::Key_Return}) QTest::keyClick(query.completer()->popup(), key);
    window.settle();
    QVERIFY(window.find<QPlainTextEdit>("querySequence").toPlainText().startsWith(">bridge"));
    QTest::keyClicks(&query, "nothing\r");
    window.settle();
    QCOMPARE(query.currentText(), "bridge");
  }

  void gapCostsFollowTheChoiceOfMatrixButNotItsName() {
    Study study = studyOf(kExampleLibrary);
    study.matrices = {{loadMatrix("VTML200")}};
    study.matrices[0].name = "mine";
    TestWindow window(study);
    showTab(window, Tab::Hits);
    auto& open = window.find<QSpinBox>("gapOpen");
    QCOMPARE(open.value(), 11);
    choose(window.find<QComboBox>("matrix"), "mine");
    QCOMPARE(open.value(), 14);
    open.setValue(9);
    window.workspace.document.edit({},
                                   [](Study& held) { renameItem(held, StudyPart::Matrix, "mine", "ours"); });
    window.settle();
    QCOMPARE(window.find<QComboBox>("matrix").currentText(), "ours");
    QCOMPARE(open.value(), 9);
  }

  void aCancelledSearchStartsAgainAsItWas() {
    TestWindow window(studyOf(drift_));
    showTab(window, Tab::Hits);
    paste(window, query_);
    window.find<QTabWidget>("searchTabs").setCurrentIndex(static_cast<int>(Tab::Rounds));
    QVERIFY2(!window.find<QPushButton>("exportPssm").isVisible(), "There is no profile yet");
    auto& text = window.find<QLineEdit>("queryText");
    QTest::keyClicks(&text, "kinase");
    window.workspace.jobs.cancelWork();
    window.settle();
    press(window, "Start again");
    QCOMPARE(text.text(), "kinase");
    QVERIFY(window.find<TableView>("roundHits").isVisible());
  }

  void theFilterOrAPersonStopsTheDrift() {
    TestWindow window(studyOf(drift_));
    showTab(window, Tab::Rounds);
    paste(window, query_);
    auto& hits = window.find<TableView>("roundHits");
    auto& round = window.find<QSpinBox>("round");
    const auto drifted = [&] {
      round.setValue(round.maximum());
      const int row = rowNamed(hits, "transporter_1");
      return row >= 0 && hits.table().rows[row][1].number() == 1;
    };
    QVERIFY(drifted());
    clickAt(window.find<ChartPlot>("hitsByRound"), 0.25, 3);
    QCOMPARE(round.value(), 1);
    hits.setCurrentRow(rowNamed(hits, "bridge"));
    hits.model()->setData(hits.currentIndex().siblingAtColumn(1), Qt::Unchecked, Qt::CheckStateRole);
    window.settle();
    QCOMPARE(hits.table().text(rowNamed(hits, "bridge"), 2), "left out by you");
    QVERIFY(!drifted());
    click(window.find<QPushButton>("clearOverrules"));
    window.settle();
    QVERIFY(drifted());

    window.find<QSpinBox>("drop").setValue(10);
    window.settle();
    QVERIFY(!drifted());
    QCOMPARE(hits.table().text(rowNamed(hits, "bridge"), 2), "kept out");
    hits.setCurrentRow(rowNamed(hits, "kinase_1"));
    QVERIFY(window.find<QLabel>("sharedWords").text().contains("kinase"));
    window.find<QComboBox>("roundPlots").setCurrentIndex(1);
    window.screenshots("search-similarity");
    window.find<QComboBox>("roundPlots").setCurrentIndex(2);
    window.screenshots("search-profile");
    QCOMPARE(window.find<HeatmapPlot>("profile").data().columns.size(), 240);

    answerFileDialog(scratch_.path("out.pssm"));
    click(window.find<QPushButton>("exportPssm"));
    QCOMPARE(std::ranges::count(readFile(scratch_.path("out.pssm")), '\n'), 240 + 9);
    answerFileDialog(scratch_.path("ids.txt"));
    window.trigger("savePubmedIds");
    QCOMPARE(readFile(scratch_.path("ids.txt")), "1\n2\n3\n4\n");
    QCOMPARE(window.errors(), "");
  }

  void droppingNeedsTextWhichATableCanGive() {
    const DriftCase drift = driftCase();
    TestWindow window(studyOf(scratch_.write("drift.fa", fastaText(drift.library.sequences))));
    showTab(window, Tab::Rounds);
    paste(window, query_);
    window.find<QSpinBox>("drop").setValue(10);
    window.settle();
    QVERIFY(shownText(window).contains("The library has no text"));
    answerFileDialog(scratch_.write("wrong.tsv", "nobody\ttext\n"));
    window.trigger("addTexts");
    QVERIFY(window.errors().contains("wrong.tsv") && !window.study().libraries[0].abstracts);
    answerFileDialog(scratch_.write("texts.tsv", drift.texts.table));
    window.trigger("addTexts");
    const auto& hits = window.find<TableView>("roundHits");
    QVERIFY(hits.isVisible());
    QCOMPARE(hits.table().text(rowNamed(hits, "bridge"), 2), "kept out");
    window.trigger("removeTexts");
    QVERIFY(!hits.isVisible());
  }

  void theBenchmarkListsTheQueryThatChanged() {
    TestWindow window(studyOf(drift_), scratch_.path("filter.logodds"));  // with no results of earlier runs
    showTab(window, Tab::Filter);
    press(window, "Measure the Filter");
    QCOMPARE(window.find<ChartPlot>("precisionRecall").data().series.size(), 4U);
    auto& changed = window.find<TableView>("changedQueries");
    QCOMPARE(changed.table().text(0, 0), "kinase_query");
    QVERIFY(changed.table().rows[0][3].number() < 0.5 && changed.table().rows[0][4].number() > 0.9);
    window.screenshots("search-filter");
    QCOMPARE(window.study().literatureBenchmarks.size(), 1U);
    emit changed.rowActivated(0);
    window.settle();
    QVERIFY(window.find<TableView>("roundHits").isVisible());
    QVERIFY(rowNamed(window.find<TableView>("roundHits"), "bridge") >= 0);
  }

  void theBenchmarkIsOfferedOnlyForSwissProt() {
    TestWindow window(studyOf(kExampleLibrary), scratch_.path("unmeasured.logodds"));
    showTab(window, Tab::Filter);
    QVERIFY(shownText(window).contains("is not one"));
    answerFileDialog(drift_);
    press(window, "Add a Library…");
    VERIFY_CONTAINS(shownText(window).toStdString(), "Does the literature filter help on drift?");
  }

  void withoutALibraryItSaysWhatToDo() {
    TestWindow window;
    window.showPage("search");
    QVERIFY(shownText(window).contains("A search needs a library"));
  }
};

QTEST_MAIN(SearchPageTest)
#include "search_page_test.moc"
