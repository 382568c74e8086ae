// Studies as the released programs wrote them. Their files must never be written anew.
#include <QTest>

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "core/matrix/matrix_library.h"
#include "core/report/study_report.h"
#include "core/report/table_text.h"
#include "core/study/document/study_data.h"
#include "core/study/document/study_file.h"
#include "core/study/run/plan.h"
#include "tests/support/data.h"

using namespace logodds;
using namespace logodds::test;
namespace fs = std::filesystem;

namespace {

/// The tables of a report, as `study report --json` has them.
nlohmann::json tablesInJson(const Study& study, const ResultStore& store) {
  Fields tables;
  for (const ReportSection& section : studyReport(study, store, Pairs::All).sections)
    for (const Table& table : section.tables) tables.push_back({table.key, table});
  return nlohmann::json::parse(jsonText(tables));
}

/// The first value of `expected` that `found` lacks or has otherwise; empty if there is none.
std::string firstDifference(const nlohmann::json& expected, const nlohmann::json& found,
                            double tolerance = 0) {
  const nlohmann::json wanted = expected.flatten(), given = found.flatten();
  for (const auto& [place, value] : wanted.items()) {
    if (!given.contains(place)) return place + " is missing";
    const bool isNear = value.is_number() && given[place].is_number() &&
                        std::abs(value.get<double>() - given[place].get<double>()) <= tolerance;
    if (!isNear && value != given[place])
      return place + " is " + given[place].dump() + ", not " + value.dump();
  }
  return {};
}

}  // namespace

class SavedStudiesTest : public QObject {
  Q_OBJECT

  const Path first_ = sourcePath("tests/core/study/version_1");
  const Path second_ = sourcePath("tests/core/study/version_2/study.logodds");
  Progress progress_;

 private slots:
  void format1KeepsItsSettings() {
    const Study study = loadStudy(first_ / "study.logodds");
    QVERIFY(checkData(study, progress_).empty());
    QCOMPARE(study.matrices.size(), 2);
    QCOMPARE(study.matrices[0].scores, loadMatrix("BLOSUM62").scores);
    QCOMPARE(study.matrices[1].counted()->options.method, Method::Pfasum);
    QCOMPARE(study.outsideHits[0].library, study.libraries[0].name);
    const SearchBenchmark& benchmark = study.searchBenchmarks[0];
    QVERIFY(benchmark.gaps == (GapGrid{{10, 12}, {1}}));
    QCOMPARE(benchmark.methods[0].statistics, Statistics::Ssearch);
    QCOMPARE(benchmark.methods[1].statistics, Statistics::SsearchTwoWay);
    QCOMPARE(benchmark.bootstrap.seed, 7);
    QVERIFY(benchmark.exhaustive);
  }

  /// NAME.results and NAME.report.json are what version 0.2.0 stored and reported.
  void format1KeepsItsResults_data() {
    QTest::addColumn<std::string>("name");
    QTest::newRow("a grid, a derived matrix and outside hits") << std::string("study");
    QTest::newRow("default gaps that have changed, neighbours and rounds") << std::string("defaults");
  }
  void format1KeepsItsResults() {
    QFETCH(std::string, name);
    const Scratch scratch;
    fs::copy(first_, scratch.path(), fs::copy_options::recursive);
    const Path file = scratch.path(name + ".logodds");
    const Study study = loadStudy(file);
    const ResultStore store = ResultStore::of(file);
    const auto reported = nlohmann::json::parse(readFile(scratch.path(name + ".report.json")));
    QVERIFY(measuring(unfinished(planStudy(study), store)).empty());
    QCOMPARE(unusedResults(file, study).size(), 0);
    QCOMPARE(firstDifference(reported["best"], tablesInJson(study, store)["best"]), "");

    // Figures and bootstraps are worked out again from the hits, where a mathematical library has last digits
    // of its own.
    constexpr double kLastDigits = 1e-12;
    QCOMPARE(runStudy(study, store, progress_), 0);
    QCOMPARE(firstDifference(reported, tablesInJson(study, store), kLastDigits), "");

    const Study saved = parseStudy(studyText(study, file), file);
    QVERIFY(unfinished(planStudy(saved), store).empty());
    const ResultStore fresh(scratch.path("fresh"));
    runStudy(saved, fresh, progress_);
    QCOMPARE(firstDifference(reported, tablesInJson(saved, fresh), kLastDigits), "");
  }

  void format2HoldsEveryKindAndLosesNothing() {
    const Study study = loadStudy(second_);
    QVERIFY(checkData(study, progress_).empty());
    std::set<size_t> recipes;
    for (const StudyMatrix& matrix : study.matrices) recipes.insert(matrix.recipe.index());
    QCOMPARE(recipes.size(), std::variant_size_v<Recipe>);
    forEachBenchmarkKind(study, [](const auto& benchmarks) { QVERIFY(!benchmarks.empty()); });
    QCOMPARE(firstDifference(nlohmann::json::parse(readFile(second_)),
                             nlohmann::json::parse(studyText(study, second_))),
             "");
  }

  void format2RunsAndIsReported() {
    const Study study = loadStudy(second_);
    const Scratch scratch;
    const ResultStore store(scratch.path());
    runStudy(study, store, progress_);
    QVERIFY(unfinished(planStudy(study), store).empty());
    const Report report = studyReport(study, store, Pairs::All);
    QCOMPARE(report.finished, report.planned);
    std::map<std::string, size_t> rows;
    for (const ReportSection& section : report.sections)
      if (!section.benchmark.empty()) rows[section.benchmark] = section.tables.at(0).rows.size();
    const decltype(rows) expected{
        {"found gaps", 5}, {"ways", 9}, {"preview", 1}, {"alignments", 5}, {"filter", 2}};
    QVERIFY(rows == expected);
  }
};

QTEST_GUILESS_MAIN(SavedStudiesTest)
#include "saved_studies_test.moc"
