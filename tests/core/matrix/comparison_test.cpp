#include "core/matrix/comparison.h"

#include <QTest>

#include "core/matrix/hand_editing.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/matrix_map.h"
#include "core/matrix/residue_order.h"
#include "tests/support/data.h"

using namespace logodds;

namespace {

void setPair(SubstitutionMatrix& matrix, const char* pair, double score) {
  matrix.at(codeOf(pair[0]), codeOf(pair[1])) = matrix.at(codeOf(pair[1]), codeOf(pair[0])) = score;
}

PairDifference pairOf(const MatrixComparison& comparison, const char* pair) {
  return comparison.at(codeOf(pair[0]), codeOf(pair[1]));
}

}  // namespace

class ComparisonTest : public QObject {
  Q_OBJECT

 private slots:
  void givesThePublishedCounts() {
    const SubstitutionMatrix corblosum = loadMatrix("CorBLOSUM61");
    const MatrixComparison blosum = compareMatrices(corblosum, loadMatrix("BLOSUM62"));
    QCOMPARE(blosum.scale, 2);
    QCOMPARE(blosum.different(), 31);
    QCOMPARE(blosum.lower, 17);
    COMPARE_NEAR(*blosum.rmsBits, std::sqrt(31.0 / 210) / 2, 1e-12);
    QVERIFY(!blosum.roundingFlips);

    const MatrixComparison rblosum = compareMatrices(corblosum, loadMatrix("RBLOSUM64"));
    std::string differing;
    for (int index = 0; index < rblosum.different(); ++index) differing += rblosum.pairs[index].name() + ' ';
    QCOMPARE(differing, "RD RV CH QY HF HW PW ");
  }

  void comparesInBitsWhereUnitsDiffer() {
    const SubstitutionMatrix halves = loadMatrix("BLOSUM62");
    const MatrixComparison comparison = compareMatrices(halves, loadMatrix("BLOSUM50"));
    QCOMPARE(comparison.scale, 1);
    COMPARE_NEAR(pairOf(comparison, "WW").difference(), 11 / 2.0 - 15 / 3.0, 1e-12);

    SubstitutionMatrix tenths = halves;
    tenths.scale = 10;
    for (double& score : tenths.scores) score *= 5;
    QCOMPARE(compareMatrices(halves, tenths).different(), 0);
    for (const MatrixComparison& each : compareWithEach(halves, std::vector{halves, tenths}))
      QCOMPARE(each.scale, 1);
  }

  void tellsARoundingFlipFromARealChange() {
    SubstitutionMatrix first = copyForEditing(loadMatrix("BLOSUM62"));
    SubstitutionMatrix second = first;
    setPair(first, "WY", 2.51);
    setPair(second, "WY", 2.49);
    setPair(first, "AR", -0.1);
    setPair(second, "AR", -0.9);
    setPair(first, "CC", 9.4);
    const MatrixComparison comparison = compareMatrices(first, second);
    QCOMPARE(comparison.higher, 2);
    QCOMPARE(comparison.roundingFlips, 1);
    QVERIFY(pairOf(comparison, "YW").isRoundingFlip());
    QVERIFY(!pairOf(comparison, "AR").isRoundingFlip());

    const MatrixComparison unrounded = compareMatrices(first, second, {.unrounded = true});
    QCOMPARE(unrounded.higher, 3);
    COMPARE_NEAR(pairOf(unrounded, "WY").difference(), 0.02, 1e-9);
  }

  void seesAChangeInEitherDirectionOfAPair() {
    const SubstitutionMatrix original = loadMatrix("BLOSUM62");
    for (const auto& [row, column] : {std::pair(3, 7), std::pair(7, 3)}) {
      SubstitutionMatrix changed = original;
      changed.at(row, column) -= 2;
      const MatrixComparison comparison = compareMatrices(changed, original);
      QCOMPARE(comparison.lower, 1);
      QCOMPARE(comparison.pairs.front().row, row);
    }
  }

  void recoversALineAndNamesWhatLiesOffIt() {
    const SubstitutionMatrix second = loadMatrix("BLOSUM62");
    SubstitutionMatrix first = second;
    for (double& score : first.scores) score = 2 * score + 1;
    const MatrixComparison straight = compareMatrices(first, second);
    COMPARE_NEAR(*straight.correlation, 1, 1e-12);
    COMPARE_NEAR(straight.slope, 2, 1e-12);
    COMPARE_NEAR(straight.intercept, 1, 1e-12);
    QVERIFY(straight.outliers.empty());

    setPair(first, "DK", 9);
    const MatrixComparison bent = compareMatrices(first, second);
    QCOMPARE(bent.outliers.size(), 1);
    QCOMPARE(bent.outliers[0].name(), "DK");

    std::ranges::fill(first.scores, 1);
    QVERIFY(!compareMatrices(first, second).correlation);
  }

  void everyOrderHoldsEachResidueAndClustersKeepTogether() {
    const SubstitutionMatrix matrix = loadMatrix("BLOSUM62");
    for (size_t order = 0; order < kResidueOrderWords.size(); ++order)
      QVERIFY(
          std::ranges::is_permutation(orderedResidues(static_cast<ResidueOrder>(order), matrix), kResidues));
    const std::string clustered = orderedResidues(ResidueOrder::Clustered, matrix);
    for (const std::string_view group : {"ILMV", "FYW", "KR"})
      QCOMPARE(clustered.find_last_of(group) - clustered.find_first_of(group) + 1, group.size());
  }

  void theMapKeepsDistancesAndFindsTheNearest() {
    SubstitutionMatrix near = copyForEditing(loadMatrix("VTML160"));
    near.at(0, 0) += 3;
    const MatrixMap map(std::vector{near, loadMatrix("PAM250")});
    QCOMPARE(map.places().size(), builtInMatrixNames().size() + 1);
    const MatrixMap::Neighbour nearest = map.neighboursOf(0).front();
    QCOMPARE(map.places()[nearest.place].name, "VTML160");
    COMPARE_NEAR(nearest.distance, 3 / matrixScale(near) / std::sqrt(210), 1e-12);

    verifyProjection(map);
  }

  void theMapTakesMoreMatricesThanPairs() {
    std::vector<SubstitutionMatrix> many(150, copyForEditing(loadMatrix("VTML160")));
    for (size_t index = 0; index < many.size(); ++index) many[index].at(index % 20, index / 20) += 2;
    verifyProjection(MatrixMap(many));
  }

  /// The shares are those of NumPy's singular values. Copies leave them as they are, and 36 of each are more
  /// than the pairs.
  void theMapShowsTheTwoLargestComponents() {
    for (const size_t copies : {1, 36}) {
      std::vector<SubstitutionMatrix> given;
      for (const char* name : {"BLOSUM45", "BLOSUM62", "BLOSUM80", "PAM30", "PAM120", "PAM250"})
        given.insert(given.end(), copies, loadMatrix(name));
      const MatrixMap map(given, {.hidden = MatrixMap::series()});
      COMPARE_NEAR(map.explained()[0], 0.9285160035, 1e-9);
      COMPARE_NEAR(map.explained()[1], 0.0547683973, 1e-9);
    }
  }

 private:
  static void verifyProjection(const MatrixMap& map) {
    // A projection shortens every distance, and keeps the share of their squares that it says it does.
    double whole = 0, alongX = 0, alongY = 0;
    for (size_t one = 0; one < map.places().size(); ++one) {
      for (const auto& [other, distance] : map.neighboursOf(one)) {
        const double x = map.places()[one].x - map.places()[other].x;
        const double y = map.places()[one].y - map.places()[other].y;
        QVERIFY(std::hypot(x, y) <= distance + 1e-9);
        whole += distance * distance;
        alongX += x * x;
        alongY += y * y;
      }
    }
    COMPARE_NEAR(alongX / whole, map.explained()[0], 1e-9);
    COMPARE_NEAR(alongY / whole, map.explained()[1], 1e-9);
  }
};

QTEST_GUILESS_MAIN(ComparisonTest)
#include "comparison_test.moc"
