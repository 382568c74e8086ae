#include <QTest>

#include "core/base/random.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_kind.h"
#include "core/matrix/matrix_library.h"
#include "core/teach/evolution.h"
#include "core/teach/method_differences.h"
#include "core/teach/typed_rows.h"
#include "core/teach/working.h"
#include "tests/support/data.h"

using namespace logodds;
using namespace logodds::test;

namespace {

std::string lettersFrom(std::string_view alphabet, size_t length, Random& random) {
  std::string letters;
  while (letters.size() < length) letters += alphabet[random.below(alphabet.size())];
  return letters;
}

}  // namespace

class TeachTest : public QObject {
  Q_OBJECT

 private slots:
  void aNumberThatRoundsToZeroHasNoSign() {
    QCOMPARE(writtenNumber(-1e-16, 3), "0.000");
    QCOMPARE(writtenNumber(-0.25, 2), "−0.25");
    QCOMPARE(writtenFigures(-0.000004567).text(), "−4.57 × 10⁻⁶");
    QCOMPARE(writtenFigures(0.09996).text(), "0.100");
  }

  void typedRowsMayHaveNamesAndEitherCase() {
    const TypedRows typed = readTypedRows("# note\n>one\n1 waa.A \r\n\n\tWBSSA", TypedLetters::GappedProtein);
    QVERIFY(!typed.typo);
    QCOMPARE(std::string(typed.rows.cells()), "WAA-AWBSSA");
    QCOMPARE(std::string(readTypedRows("B A B\n2 oux", TypedLetters::Any).rows.cells()), "BABOUX");
  }

  void aTypoIsLocated() {
    const auto typoIn = [](const std::string& text, TypedLetters letters = TypedLetters::Any) {
      const Typo typo = readTypedRows(text, letters).typo.value();
      return "[" + text.substr(typo.offset, typo.length) + "] " + typo.cause.text();
    };
    QCOMPARE(typoIn("WAA\nx WäA"), "[ä] Row 2, column 2: “ä” is not a letter from A to Z.");
    QCOMPARE(typoIn("WA\nWAS\nWAA"), "[WA] Row 1 has length 2, but the block is 3 wide.");
    QCOMPARE(typoIn("WAA\n"), "[] Type at least two rows, one on each line.");
    QCOMPARE(typoIn("WA\n--", TypedLetters::GappedProtein), "[--] Row 2 has only gaps.");
    VERIFY_CONTAINS(typoIn(std::string(101, 'A')), "at most 100 columns");
    QCOMPARE(typoIn("A\nA\nA\nA\nA\nA\nA\nA\nA\nA\nA\nA\nW"), "[W] A lesson takes at most 12 rows.");
    VERIFY_CONTAINS(typoInSequence("heag0", 9)->cause.text(), "Position 5");
    VERIFY_CONTAINS(typoInSequence("HEAGA", 4)->cause.text(), "at most 4");
  }

  // Up to the largest block that can be typed, where the fractions come closest to overflowing.
  void fractionsEqualTheDerivationAndASumByHand() {
    Random random(7);
    for (int trial = 0; trial < 150; ++trial) {
      const size_t width = trial % 2 == 0 ? kMostTypedColumns : random.between(1, 12);
      Alignment rows;
      if (trial % 5 > 0) rows.alphabet = anyLetters();
      for (int row = trial % 3 == 0 ? kMostTypedRows : random.between(2, 8); row > 0; --row)
        rows.addRow({}, lettersFrom(trial % 5 > 0 ? "AAABZ" : "AAASW", width, random));
      const WorkedBlock block(rows, kMethods[trial % 3], random.between(48, 62));
      if (!block.matrix()) continue;
      for (const ResiduePair& pair : pairsOf(block.residues())) {
        double byHand = 0;
        for (const PairSighting& sighting : block.sightings(pair))
          byHand += static_cast<double>(sighting.columns.size()) * decimalOf(block.weight(sighting.rows));
        const CellSteps steps = block.steps(pair);
        COMPARE_NEAR(decimalOf(block.counts().count(pair)), byHand, 1e-9);
        COMPARE_NEAR(decimalOf(block.observed(pair)), steps.observed, 1e-12);
        COMPARE_NEAR(decimalOf(block.expected(pair)), steps.expected, 1e-12);
        COMPARE_NEAR(decimalOf(block.odds(pair)), steps.odds, 1e-9);
      }
    }
  }

  // Henikoff and Henikoff 1992.
  void nineAAndOneSGiveThePapersPairs() {
    const WorkedBlock block(readTypedRows("A\nA\nA\nA\nA\nA\nA\nA\nA\nS", TypedLetters::Any).rows,
                            Method::Blosum, kNoClustering, 2);
    QCOMPARE(textOf(block.counts().count({'A', 'A'})), "36");
    QCOMPARE(textOf(block.counts().count({'A', 'S'})), "9");
    QCOMPARE(textOf(block.frequency('A')), "9/10");
    QCOMPARE(textOf(block.expected({'A', 'S'})), "9/50");
    QCOMPARE(writtenNumber(block.steps({'S', 'S'}).score), "−∞");
  }

  void twoUnknownLettersAreSharedAmongAllCells() {
    const Alignment rows = readTypedRows("XAW\nXSY", TypedLetters::GappedProtein).rows;
    const ExactTally tally = tallyOfColumn(rows, 0, Method::Pfasum, 62, 5);
    QCOMPARE(textOf(tally.count({'A', 'A'})), "1/800");
    QCOMPARE(textOf(tally.count({'A', 'R'})), "1/400");
    QCOMPARE(textOf(tallyOfColumn(rows, 0, Method::Corblosum, 62, 5).total()), "0");
  }

  void aDistanceOfOneGivesTheMatrixAndDistancesAddUp() {
    SubstitutionMatrix matrix = loadMatrix("BLOSUM62");
    const LogOdds odds = SubstitutionProcess(matrix).oddsAt(1);
    COMPARE_NEAR(odds.entropy, 0.6979, 1e-4);
    for (Code x = 0; x < kResidueCount; ++x)
      for (Code y = 0; y <= x; ++y) COMPARE_NEAR(2 * odds.bits[x][y], matrix.at(x, y), 0.6);
    matrix.entropy.reset();
    COMPARE_NEAR(SubstitutionProcess(matrix).oddsAt(1).bits[0][0],
                 4 * impliedFrequencies(matrix)->lambda / std::log(2), 1e-6);
    // Dayhoff's PAM250 has 20% identity, and NCBI's file gives its entropy as 0.354 bits.
    const LogOdds later = SubstitutionProcess(loadMatrix("PAM100")).oddsAt(2.5);
    COMPARE_NEAR(percentIdentity(later), 20, 2);
    COMPARE_NEAR(later.entropy, 0.354, 0.05);
  }

  void everyBuiltInMatrixCanBeEvolvedUnder() {
    for (const std::string& name : builtInMatrixNames()) {
      const SubstitutionProcess process(asScores(loadMatrix(name)));
      QVERIFY2(process.oddsAt(0.1).entropy > process.oddsAt(3).entropy, name.c_str());
    }
  }
};

QTEST_GUILESS_MAIN(TeachTest)
#include "teach_test.moc"
