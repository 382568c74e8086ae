#include <QTest>

#include "core/evaluate/bootstrap.h"
#include "core/evaluate/library_split.h"
#include "tests/support/data.h"

using namespace logodds;
using namespace logodds::test;

class CoverageTest : public QObject {
  Q_OBJECT

  // Superfamilies {0 1 2} and {3 4} share a fold; {5 6}, {7}, {8} and {9} have their own; 10 has no label.
  const Labels labels_{{0, 0, 0, 1, 1, 2, 2, 3, 4, 5, Labels::kUnknown}, {}, {0, 0, 1, 2, 3, 4}};
  const std::vector<Hit> hits_{{0, 0, 20}, {0, 1, 10}, {0, 10, 9.5}, {3, 4, 9}, {0, 3, 8}, {1, 0, 7},
                               {4, 3, 6},  {5, 7, 6},  {5, 6, 5},    {8, 9, 4}, {1, 2, 3}};

 private slots:
  void aWorkedExample() {
    const Coverage coverage = coverageAt(hits_, labels_, {.errorsPerQuery = 0.1});
    QCOMPARE(coverage.trueHits, 3U);  // 4-3 ties with the second error and goes out with it
    QCOMPARE(coverage.errors, 1U);
    QCOMPARE(coverage.quadratic, (2.0 / 6 + 1.0 / 2) / 3);
    QCOMPARE(coverage.linear, (2.0 / 2 + 1.0 / 1) / 7);
    QCOMPARE(coverage.plain, 3.0 / 10);
    QCOMPARE(coverageAt(hits_, labels_, {.errorsPerQuery = 0}).trueHits, 2U);
    QCOMPARE(coverageAt(hits_, labels_, {0.1, SameFold::Ignore}).quadratic, (2.0 / 6 + 1 + 1.0 / 2) / 3);
  }

  void theCurvePassesThroughEachCut() {
    for (const Coverage& point : coverageCurve(hits_, labels_, SameFold::Error))
      QCOMPARE(point.quadratic, coverageAt(hits_, labels_, {point.errorsPerQuery}).quadratic);
  }

  void weightsCountForErrorsAndHomologs() {
    const std::vector<double> weights{2, 1, 0.5, 0.25, 1, 1, 1, 1, 1, 1.25, 1};
    const std::vector<double> levels{0.04, 0.05};  // the first error weighs 2 * 0.25, of 10
    const std::vector<Coverage> curve = JudgedHits{hits_, labels_}.sweep(levels, {weights, weights});
    const double firstPairs = 3.5 * 3.5 - 5.25;
    QCOMPARE(curve[0].quadratic, (2 / firstPairs + 0.5) / 3);
    QCOMPARE(curve[1].quadratic, (4 / firstPairs + 0.5) / 3);
  }

  void aSettingDoesNotDifferFromItself() {
    Progress progress;
    const auto rounds = [&] { return bootstrapCoverage(hits_, labels_, {0.1}, {}, progress).rounds; };
    const PairedComparison same = comparePaired(rounds(), rounds());
    QVERIFY(!same.isSignificant());
    QCOMPARE(same.interval.high - same.interval.low, 0);
    QVERIFY(percentileInterval(rounds()).high > percentileInterval(rounds()).low);
  }

  void pairedAndPublishedZ() {
    const PairedComparison result = comparePaired(std::vector<double>{2, 5, 8}, std::vector<double>{1, 3, 5});
    QCOMPARE(result.difference, 2);
    QCOMPARE(result.pairedZ, 2);
    QCOMPARE(result.publishedZ, 2 / std::sqrt((9.0 + 4) / 3));
    QCOMPARE(result.interval.low, 1.05);
  }

  void heldOutScoresEachHalfAtTheOthersBest() {
    const HalfCoverages halves = coverageByHalf(hits_, labels_, {.errorsPerQuery = 0.2}).value();
    QCOMPARE(halves[0], (3.0 / 6 + 1) / 2);
    QCOMPARE(halves[1], 0.5);
    QCOMPARE(heldOutCoverage(std::vector<HalfCoverages>{{0.5, 0.1}, {0.3, 0.4}}), (0.1 + 0.3) / 2);
  }

  void differencesAddUpToThatOfTheCoverages() {
    const std::vector<Hit> other{{0, 1, 9}, {5, 6, 8}, {6, 5, 7}};
    const auto differences = superfamilyDifferences(hits_, other, labels_, {0.1});
    QCOMPARE(differences.size(), 3U);
    QCOMPARE(differences.front().superfamily, 1);
    QCOMPARE(differences.back().onlySecond.size(), 2U);
    double sum = 0;
    for (const SuperfamilyDifference& one : differences) sum += one.quadraticDifference;
    QCOMPARE(sum, coverageAt(hits_, labels_, {0.1}).quadratic - coverageAt(other, labels_, {0.1}).quadratic);
  }

  void aSampleHoldsWholeSuperfamilies() {
    const Library library{"", Sequences(11), labels_};
    for (uint64_t seed = 0; seed < 20; ++seed) {
      const Library sample = subsetOf(library, sampleSuperfamilies(labels_, 4, seed));
      QVERIFY(sample.sequences.size() >= 4 && sample.sequences.size() <= 6);
      const std::vector<size_t> sizes = superfamilySizes(sample.labels);
      for (size_t index = 0; index < sizes.size(); ++index)
        QVERIFY(sizes[index] == 0 || sizes[index] == superfamilySizes(labels_)[index]);
    }
  }
};

QTEST_GUILESS_MAIN(CoverageTest)
#include "coverage_test.moc"
