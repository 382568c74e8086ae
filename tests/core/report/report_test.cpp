#include <QTest>

#include "core/base/prose.h"
#include "core/derive/models/model_matrix.h"
#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_library.h"
#include "core/report/figures/search_figures.h"
#include "core/report/methods_text.h"
#include "core/report/study_report.h"
#include "core/report/table_text.h"
#include "core/study/document/example_study.h"
#include "core/study/document/study_data.h"
#include "core/study/document/study_file.h"
#include "core/study/run/plan.h"
#include "tests/support/data.h"

using namespace logodds;
using namespace logodds::test;

class ReportTest : public QObject {
  Q_OBJECT

 private slots:
  void oneTableRendersInEveryForm() {
    Table table{.key = "rows",
                .columns = {{"name", "Näme"}, {"count", "Count"}, {"share", "Share", 2}, {"edge", "Edge"}}};
    table.rows = {{"=a,b", 1200, -0.001, Cell::Coded{true, Message::tr("on the edge")}},
                  {"é", size_t{3}, std::optional<double>(), Cell::Coded{false, {}}}};
    QCOMPARE(alignedText(table),
             "Näme  Count  Share  Edge\n=a,b   1200   0.00  on the edge\né         3      -\n");
    QCOMPARE(tabbedText(table), "name\tcount\tshare\tedge\n=a,b\t1200\t0.00\ton the edge\né\t3\t-\t\n");
    QCOMPARE(csvText(table), "Näme,Count,Share,Edge\n\"'=a,b\",1200,-0.001,on the edge\né,3,,\n");
    std::string json =
        jsonText({{"rows", table}, {"none", Table()}, {"inner", Fields{{"list", std::vector{1.5}}}}});
    std::erase_if(json, [](char letter) { return letter == ' ' || letter == '\n'; });
    const char* expected =
        "{\"rows\":[{\"name\":\"=a,b\",\"count\":1200,\"share\":-0.001,\"edge\":true},"
        "{\"name\":\"é\",\"count\":3,\"share\":null,\"edge\":false}],\"none\":[],\"inner\":{\"list\":[1.5]}}";
    QCOMPARE(json, expected);
  }

  void listsAndCitationsReadAsProse() {
    QCOMPARE(numbersInProse({62}).text(), "62");
    QCOMPARE(numbersInProse({1, 2}).text(), "1 and 2");
    QCOMPARE(numbersInProse({5, 6, 7}).text(), "5 to 7");
    QCOMPARE(numbersInProse({5, 6, 8}).text(), "5, 6 and 8");
    QCOMPARE(numbersInProse({30, 40, 50, 60, 70}).text(), "30 to 70 in steps of 10");
    QVERIFY(listInProse(Names(20, "%1")).text().ends_with("%1, %1 and 8 others"));
    QCOMPARE(authorYear("Edgar RC (2004). MUSCLE"), "Edgar 2004");
    QCOMPARE(authorYear("Henikoff S, Henikoff JG (1992). Amino acid"), "Henikoff and Henikoff 1992");
    QCOMPARE(authorYear("Van Walle I, Lasters I, Wyns L (2005). SABmark"), "Van Walle et al. 2005");
    QCOMPARE(authorYear("Cheng H et al. (2014). ECOD"), "Cheng et al. 2014");
    for (const char* other : {"", "my notes", "see (this)", "a (1"}) QCOMPARE(authorYear(other), "");
  }

  void theMethodsNameAModelsDistancesInOneSentence() {
    Progress progress;
    Study study;
    for (const double distance : {2.0, 1.2, 1.6})
      study.matrices.push_back(FromModel{loadModel("LG", progress), distance}.make());
    study.matrices.push_back(FromModel{loadModel("JTT", progress), 0.875}.make());
    const std::string methods = methodsSection(study, {}).paragraphs.at(0).text();
    VERIFY_CONTAINS(methods, "model LG, as log-odds at 120, 160 and 200 PAM.");
    VERIFY_CONTAINS(methods, "model JTT, as log-odds at 87.5 PAM.");
  }

  void aLatexTableKeepsNamesAsTextAndReadsBack() {
    const Scratch scratch;
    SubstitutionMatrix odd = loadMatrix("PAM250");
    odd.name = "50%_of {a}\\b";
    odd.at(0, 1) = -1.25;
    for (const SubstitutionMatrix& matrix : {loadMatrix("BLOSUM62"), odd}) {
      const MatrixExport table = convertMatrix(matrix, "latex");
      QVERIFY(table.fileName.ends_with(".tex"));
      writeFile(scratch.path("table.tex"), table.text);
      const SubstitutionMatrix read = loadMatrix(scratch.path("table.tex").string());
      for (int row = 0; row < 20; ++row)
        for (int column = 0; column < 20; ++column) QCOMPARE(read.at(row, column), matrix.at(row, column));
    }
    VERIFY_CONTAINS(matrixText(odd, "latex"),
                    "Scores of 50\\%\\_of \\{a\\}\\textbackslash{}b, in units of 1/3 bit.");
    VERIFY_CONTAINS(matrixText(odd, "latex"), "resizebox");
    QVERIFY(matrixText(loadMatrix("BLOSUM62"), "latex").find("resizebox") == std::string::npos);
  }

  void theReportHasTheMatricesTheMethodsAndIntervals() {
    const Scratch scratch;
    Study study = loadStudy(writeExample(scratch.path()));
    study.alignmentBenchmarks.clear();
    study.searchBenchmarks[0].gaps = {{11, 13}, {1}};
    const ResultStore store = ResultStore::of({});
    Progress progress;
    runStudy(study, store, progress);
    const Report report = studyReport(study, store, Pairs::Readable);

    const std::vector<Table>& sheets = report.sections.at(1).tables;
    QCOMPARE(sheets.size(), 4U);  // and not BLOSUM62
    for (const Table& sheet : sheets)
      QCOMPARE(sheet.rows[17][1 + 18].number(), findNamed(study.matrices, sheet.title.text())->at(17, 18));

    const std::string alignments = readFile(scratch.path("families.sto"));
    size_t families = 0;
    for (size_t at = 0; (at = alignments.find("\n//", at + 1)) != std::string::npos;) ++families;
    const std::string sequences =
        std::to_string(std::ranges::count(readFile(scratch.path("library.fa")), '>'));
    const std::string methods = report.sections.at(2).paragraphs.at(0).text();
    for (const std::string& part :
         Names{"(" + std::to_string(families) + " families, ", "PFASUM method (Keul et al. 2017)",
               "clustered at 40, 60 and 80% identity", "(" + sequences + " sequences",
               "BLOSUM62 (Henikoff and Henikoff 1992)", "opening costs of 11 and 13", "/1 for BLOSUM62",
               "Bayesian bootstrap", "from Pfam ("})
      VERIFY_CONTAINS(methods, part);

    const SearchResults results = readSearchResults(planSearches(study, study.searchBenchmarks[0]), store);
    const ChartData chart = BenchmarkFigures(results).thresholds(results.libraries[0]);
    const ChartSeries& curve = chart.series.at(0);
    QCOMPARE(curve.x, (std::vector<double>{40, 60, 80}));
    for (size_t point = 0; point < 3; ++point) {
      if (curve.y[point] == chart.guides.at(0).value) continue;
      QVERIFY(curve.low[point] < curve.y[point] && curve.y[point] < curve.high[point]);
    }
  }
};

QTEST_GUILESS_MAIN(ReportTest)
#include "report_test.moc"
