#include <QTest>
#include <QtWidgets>

#include "core/formats/sequences/fasta_writer.h"
#include "core/matrix/matrix_library.h"
#include "core/report/study_report.h"
#include "core/study/document/study_data.h"
#include "core/study/document/study_file.h"
#include "tests/support/data.h"
#include "tests/support/swapping_library.h"
#include "tests/ui/support/test_window.h"
#include "ui/pages/common/alignment_view.h"
#include "ui/plots/chart_plot.h"
#include "ui/widgets/table_view.h"

using namespace logodds;
using namespace logodds::test;

class TuningAndErrorsTest : public QObject {
  Q_OBJECT

  Scratch scratch_;

  [[nodiscard]] Study withLibrary() const {
    return {.libraries = {
                {"small", dataFile(scratch_.write("small.fa", fastaText(swappingLibrary().sequences)))}}};
  }

  static void press(TestWindow& window, const QString& button) {
    click(window.find<QPushButton>(button));
    window.settle();
  }

 private slots:
  void aTuningIsStoppedKeptAndDescribed() {
    TestWindow window(withLibrary());
    window.showPage("build");
    choose(window.find<QComboBox>("recipeKind"), "Tuning for search");
    window.settle();
    window.screenshots("tuning-empty");
    window.find<QSpinBox>("tuneRounds").setValue(200);
    click(window.find<QPushButton>("tune"));
    const ChartData& curve = window.find<ChartPlot>("learning-curve").data();
    QTRY_VERIFY_WITH_TIMEOUT(!curve.series.empty() && curve.series[0].y.size() > 6, 120'000);
    QCOMPARE(window.find<QPushButton>("tune").text(), "Stop and Keep");
    press(window, "tune");
    VERIFY_CONTAINS(window.find<QLabel>("answer").text().toStdString(), "Tuning raised sensitivity");
    QCOMPARE(window.find<TableView>("held-out").table().rows.size(), 3U);
    window.screenshots("tuning-done");

    press(window, "keep");
    const Study& study = window.study();
    QCOMPARE(std::get<Tuned>(study.matrices.at(0).recipe).rounds + 1, std::ssize(curve.series[0].y));
    const Path file = scratch_.path("tuned.logodds");
    QVERIFY(parseStudy(studyText(study, file), file).matrices == study.matrices);
    Progress progress;
    const Report report = studyReport(study, window.workspace.document.results(), Pairs::All);
    std::string prose;
    for (const ReportSection& section : report.sections)
      for (const Message& paragraph : section.paragraphs) prose += paragraph.text();
    VERIFY_CONTAINS(prose, "tuned from BLOSUM62 at 11/1 on small");
    QCOMPARE(window.errors(), "");
  }

  void errorsAreShownAndMarkedWithoutRunningAgain() {
    Study study = withLibrary();
    study.matrices = {{loadMatrix("BLOSUM62")}, {loadMatrix("MD10")}};
    study.searchBenchmarks = {
        {.name = "b", .libraries = {"small"}, .matrices = {"BLOSUM62", "MD10"}, .errorsPerQuery = 0.05}};
    TestWindow window(study, scratch_.path("errors.logodds"));
    window.showPage("benchmark");
    press(window, "run");
    VERIFY_CONTAINS(window.find<QLabel>("answerDetail").text().toStdString(), "Sensitivity is");
    choose(window.find<QComboBox>("rankBy"), "Sensitivity");
    const ChartData& ranking = window.find<ChartPlot>("best-coverage").data();
    VERIFY_CONTAINS(ranking.x.title.text(), "Sensitivity");
    QCOMPARE(ranking.series.size(), 2U);
    window.screenshots("benchmark-sensitivity");

    auto& tabs = window.find<QTabWidget>("views");
    while (tabs.tabText(tabs.currentIndex()) != "Errors") tabs.setCurrentIndex(tabs.currentIndex() + 1);
    window.settle();
    auto& confusions = window.find<TableView>("confusions");
    const std::pair first(confusions.table().text(0, 0), confusions.table().text(0, 1));
    QCOMPARE(window.find<AlignmentView>("errorAlignment").alignment().rowName(1),
             window.find<TableView>("errors").table().text(0, 1));
    press(window, "markRelated");
    QCOMPARE(window.study().libraries[0].related, std::vector{first});
    QTRY_COMPARE_WITH_TIMEOUT(confusions.table().dimmedRows.size(), 1U, 60'000);
    window.settle();
    VERIFY_CONTAINS(window.find<QLabel>("notice").text().toStdString(), first.first + " and " + first.second);
    window.screenshots("benchmark-errors");
    confusions.setCurrentRow(static_cast<int>(*confusions.table().dimmedRows.begin()));
    press(window, "markRelated");
    QVERIFY(window.study().libraries[0].related.empty());
    QCOMPARE(confusions.table().text(0, 0), first.first);
    QCOMPARE(window.errors(), "");
  }
};

QTEST_MAIN(TuningAndErrorsTest)
#include "tuning_and_errors_test.moc"
