#include <QTest>

#include "core/evaluate/sensitivity.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/search/all_against_all.h"
#include "tests/support/data.h"

using namespace logodds;
using namespace logodds::test;

// ASTRAL40 2.06 against itself. The quadratic figures are those of Table 4 in Keul et al. (2017).
class PublishedCoverageTest : public QObject {
  Q_OBJECT

  Progress progress_;
  Library library_;
  Scoring pfasum43_;
  std::vector<Hit> pfasumHits_;
  std::vector<Hit> vtmlHits_;

  void checkCoverage(const std::vector<Hit>& hits, const std::array<double, 5>& expected,
                     size_t trueHits) const {
    const Coverage coverage = coverageAt(hits, library_.labels, {});
    const std::array found{coverage.quadratic, coverage.linear, coverage.plain,
                           coverageAt(hits, library_.labels, {.sameFold = SameFold::Ignore}).quadratic,
                           coverageAt(hits, library_.labels, {.errorsPerQuery = 1}).quadratic};
    for (size_t index = 0; index < found.size(); ++index)
      COMPARE_NEAR(found[index], expected[index], 0.00005);
    QCOMPARE(coverage.trueHits, trueHits);
    QCOMPARE(coverage.errors, 137U);
  }

 private slots:
  void initTestCase() {
    REQUIRE_DATA(kAstral40);
    library_ = readLibrary(dataPath(kAstral40), {}, progress_);
    pfasum43_ = {scoreTable(loadMatrix(dataPath("matrices/pfasum/PFASUM43.mat"))), {13, 1}};
    pfasumHits_ = searchAllAgainstAll(library_, pfasum43_, {Statistics::Ssearch}, progress_);
    vtmlHits_ = searchAllAgainstAll(library_, {scoreTable(loadMatrix("VTML200")), {14, 1}},
                                    {Statistics::Ssearch}, progress_);
  }

  void pfasum43() { checkCoverage(pfasumHits_, {0.4448, 0.2488, 0.1208, 0.4509, 0.5393}, 90'947); }
  void vtml200() { checkCoverage(vtmlHits_, {0.4392, 0.2450, 0.1187, 0.4475, 0.5326}, 89'430); }

  void theirDifferenceIsSignificantOnlyAsPublished() {
    const auto rounds = [&](const std::vector<Hit>& hits) {
      return bootstrapCoverage(hits, library_.labels, {}, {}, progress_).rounds;
    };
    const PairedComparison result = comparePaired(rounds(pfasumHits_), rounds(vtmlHits_));
    qInfo("difference %.4f (%.4f to %.4f), paired Z %.2f, Z as published %.2f", result.difference,
          result.interval.low, result.interval.high, result.pairedZ, result.publishedZ);
    QVERIFY(!result.isSignificant());
    QVERIFY(result.publishedZ > 1.96);
    COMPARE_NEAR(result.pairedZ, 0.7, 0.15);
    COMPARE_NEAR(result.interval.low, -0.006, 0.002);
    COMPARE_NEAR(result.interval.high, 0.012, 0.002);
  }

  void sensitivityTellsThemApart() {
    const Sensitivity pfasum = sensitivityOf(pfasumHits_, library_.labels);
    const Sensitivity vtml = sensitivityOf(vtmlHits_, library_.labels);
    QCOMPARE(pfasum.queries(), 12'960U);
    COMPARE_NEAR(pfasum.mean(), 0.5298, 0.001);
    COMPARE_NEAR(pfasum.meanByQuery(), 0.3197, 0.001);
    COMPARE_NEAR(vtml.mean(), 0.5243, 0.001);
    COMPARE_NEAR(vtml.meanByQuery(), 0.3135, 0.001);
    const PairedComparison result =
        comparePaired(resampleSensitivity(pfasum, {}, {}).rounds, resampleSensitivity(vtml, {}, {}).rounds);
    QVERIFY(result.isSignificant());
    COMPARE_NEAR(result.difference / result.pairedZ, 0.0021, 0.0004);
  }

  void checkedStatisticsFindNoLess() {
    const std::vector<Hit> hits = searchAllAgainstAll(library_, pfasum43_, {}, progress_);
    QVERIFY(coverageAt(hits, library_.labels, {}).quadratic > 0.4448 - 0.001);
  }

  void twoWayStatisticsFindMore() {
    const std::vector<Hit> hits =
        searchAllAgainstAll(library_, pfasum43_, {Statistics::SsearchTwoWay}, progress_);
    COMPARE_NEAR(coverageAt(hits, library_.labels, {}).quadratic, 0.4560, 0.0005);
  }
};

QTEST_GUILESS_MAIN(PublishedCoverageTest)
#include "published_coverage_test.moc"
