#include "core/search/statistics/gapped_statistics.h"

#include <QTest>

#include <cmath>

#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_fitness.h"
#include "core/matrix/matrix_kind.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "tests/support/data.h"

using namespace logodds;
using namespace logodds::test;

class GappedStatisticsTest : public QObject {
  Q_OBJECT

 private slots:
  // As blastp 2.12 prints them.
  void lambdaAndKAgreeWithBlasts_data() {
    QTest::addColumn<int>("open");
    QTest::addColumn<int>("extend");
    QTest::addColumn<double>("lambda");
    QTest::addColumn<double>("k");
    QTest::newRow("BLOSUM62") << 11 << 1 << 0.267 << 0.041;
    QTest::newRow("BLOSUM45") << 15 << 2 << 0.203 << 0.041;
    QTest::newRow("BLOSUM90") << 10 << 1 << 0.290 << 0.075;
    QTest::newRow("PAM30") << 9 << 1 << 0.294 << 0.11;
    QTest::newRow("PAM250") << 14 << 2 << 0.182 << 0.024;
  }

  void lambdaAndKAgreeWithBlasts() {
    QFETCH(int, open);
    QFETCH(int, extend);
    QFETCH(double, lambda);
    QFETCH(double, k);
    const GappedParameters found =
        gappedParameters({scoreTable(loadMatrix(QTest::currentDataTag())), {open, extend}}).value();
    COMPARE_NEAR(found.lambda / lambda, 1, 0.03);
    COMPARE_NEAR(found.k / k, 1, 0.35);
  }

  void cheapGapsAreNotLocalInAnyUnit() {
    const SubstitutionMatrix blosum62 = loadMatrix("BLOSUM62");
    for (const int times : {1, 10}) {
      const ScoreTable table = scoreTable(blosum62, 2 * times);
      QVERIFY(alignmentsAreLocal({table, {9 * times, times}}));
      QVERIFY(!alignmentsAreLocal({table, {5 * times, times}}));
      QVERIFY(!gappedParameters({table, {2 * times, times}}));
    }
    VERIFY_CONTAINS(whyNotLocal({scoreTable(blosum62), {2, 1}}).text(), "such as 11/1");
  }

  void everyBuiltInMatrixCanBeSearchedWithItsDefaultGaps() {
    QStringList refused;
    for (const std::string& name : builtInMatrixNames()) {
      const SubstitutionMatrix matrix = loadMatrix(name);
      const SubstitutionMatrix scores =
          kindOf(matrix) == MatrixKind::Scores ? matrix : turnedIntoScores(matrix);
      if (!whyUnfit(scores).empty() || !alignmentsAreLocal({scoreTable(scores), defaultGaps(scores)}))
        refused << name.c_str();
    }
    QCOMPARE(refused.join(' '), "");
  }

  void tablesThatAreNoScoresAreNamed() {
    const SubstitutionMatrix blosum62 = withLetters(loadMatrix("BLOSUM62"), "");
    const auto causeOf = [&](const std::function<double(double, int, int)>& number) {
      SubstitutionMatrix changed = blosum62;
      for (int row = 0; row < kResidueCount; ++row)
        for (int column = 0; column < kResidueCount; ++column)
          changed.at(row, column) = number(blosum62.at(row, column), row, column);
      return whyUnfit(changed).text();
    };
    const ResidueVector& share = kRobinsonBackground;
    const auto odds = [](double score) { return std::exp(0.3176 * score); };
    QCOMPARE(causeOf([](double score, int, int) { return score / 7; }), "");
    VERIFY_CONTAINS(causeOf([](double score, int, int) { return 11 - score; }), "distances");
    VERIFY_CONTAINS(causeOf([](double score, int, int) { return -score; }), "distances");
    VERIFY_CONTAINS(causeOf([&](double score, int, int) { return odds(score); }), "odds ratios");
    VERIFY_CONTAINS(causeOf([&](double score, int, int to) { return odds(score) * share[to]; }),
                    "probabilities");
    VERIFY_CONTAINS(causeOf([&](double score, int from, int to) {
                      return std::round(1e5 * odds(score) * share[from] * share[to]);
                    }),
                    "counts");
    VERIFY_CONTAINS(causeOf([](double score, int, int) { return score + 2; }), "expected score is 1.0");
    VERIFY_CONTAINS(causeOf([](double score, int, int) { return score + 0.9; }), "so near 0");
    VERIFY_CONTAINS(causeOf([](double score, int, int) { return score - 11; }), "no score is above 0");
  }
};

QTEST_GUILESS_MAIN(GappedStatisticsTest)
#include "gapped_statistics_test.moc"
