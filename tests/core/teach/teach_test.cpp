#include <QTest>

#include <fmt/format.h>
#include <set>

#include "core/base/random.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_kind.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/teach/evolution.h"
#include "core/teach/exercises.h"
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
  }

  void typedRowsMayHaveNamesAndEitherCase() {
    const TypedRows typed =
        readTypedRows("# note\n>one\n1 waa.A \r\n\n\tWBSSA", TypedLetters::WithGapsAndAmbiguity);
    QVERIFY(!typed.typo);
    QCOMPARE(std::string(typed.rows.cells()), "WAA-AWBSSA");
  }

  void aTypoIsLocated() {
    const auto typoIn = [](const std::string& text, TypedLetters letters = TypedLetters::Residues) {
      const Typo typo = readTypedRows(text, letters).typo.value();
      return "[" + text.substr(typo.offset, typo.length) + "] " + typo.cause.text();
    };
    QCOMPARE(typoIn("WAA\nx WäA"), "[ä] Row 2, column 2: “ä” is not one of the 20 amino acids.");
    QCOMPARE(typoIn("WA\nWAS\nWAA"), "[WA] Row 1 has length 2, but the block is 3 wide.");
    QCOMPARE(typoIn("WAA\n"), "[] Type at least two rows, one on each line.");
    QCOMPARE(typoIn("WA\n--", TypedLetters::WithGapsAndAmbiguity), "[--] Row 2 has only gaps.");
    VERIFY_CONTAINS(typoIn(std::string(101, 'A')), "at most 100 columns");
    QCOMPARE(typoIn("A\nA\nA\nA\nA\nA\nA\nA\nA\nA\nA\nA\nW"), "[W] A lesson takes at most 12 rows.");
    VERIFY_CONTAINS(typoInSequence("heagO", 9)->cause.text(), "Position 5");
    VERIFY_CONTAINS(typoInSequence("HEAGA", 4)->cause.text(), "at most 4");
  }

  // Up to the largest block that can be typed, where the fractions come closest to overflowing.
  void fractionsEqualTheDerivationAndASumByHand() {
    Random random(7);
    for (int trial = 0; trial < 150; ++trial) {
      const size_t width = trial % 2 == 0 ? kMostTypedColumns : random.between(1, 12);
      Alignment rows;
      for (int row = trial % 3 == 0 ? kMostTypedRows : random.between(2, 8); row > 0; --row)
        rows.addRow({}, lettersFrom("AAASW", width, random));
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

  void twoUnknownLettersAreSharedAmongAllCells() {
    const Alignment rows = readTypedRows("XAW\nXSY", TypedLetters::WithGapsAndAmbiguity).rows;
    const ExactTally tally = tallyOfColumn(rows, 0, Method::Pfasum, 62, 5);
    QCOMPARE(textOf(tally.count({0, 0})), "1/800");
    QCOMPARE(textOf(tally.count({0, 1})), "1/400");
    QCOMPARE(textOf(tallyOfColumn(rows, 0, Method::Corblosum, 62, 5).total()), "0");
  }

  void everyCellIsItsBestCandidate() {
    Random random(11);
    const ScoreTable scores = scoreTable(loadMatrix("PAM250"));
    for (int trial = 0; trial < 200; ++trial) {
      const bool isLocal = trial % 2 == 0;
      const std::string query = lettersFrom(kResidues, random.between(1, 30), random);
      const std::string subject = lettersFrom(kResidues, random.between(1, 30), random);
      const WorkedAlignment table(query, subject, {scores, {random.between(0, 12), random.between(1, 4)}},
                                  isLocal ? AlignmentMode::Local : AlignmentMode::Global);
      for (int number = 1; number <= table.cellCount(); ++number) {
        const TableCell cell = table.cellNumbered(number);
        const int best = std::ranges::max(table.candidates(cell), {}, &Candidate::score).score;
        QCOMPARE(table.at(cell), isLocal ? std::max(best, 0) : best);
      }
      const std::vector<int> terms = table.terms();
      QCOMPARE(std::accumulate(terms.begin(), terms.end(), 0), table.at(table.path().front()));
      QCOMPARE(table.at(table.path().back()), 0);
    }
  }

  void aDistanceOfOneGivesTheMatrixAndDistancesAddUp() {
    const SubstitutionMatrix matrix = loadMatrix("BLOSUM62");
    const double bitsPerUnit = impliedFrequencies(matrix)->lambda / std::log(2);
    const LogOdds odds = SubstitutionProcess(matrix).oddsAt(1);
    for (const auto& [x, y] : pairsOf(kResidues))
      COMPARE_NEAR(odds.bits[x][y], matrix.at(x, y) * bitsPerUnit, 1e-6);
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

  void exercisesDifferBySeedAndAcceptTheirOwnKeys() {
    std::set<std::string> seen;
    constexpr size_t kSeeds = 100;
    for (uint64_t seed = 1; seed <= kSeeds; ++seed) {
      const BlockExercise block = blockExercise(seed);
      const PairExercise pair = pairExercise(seed);
      QCOMPARE(block.block.rows(), blockExercise(seed).block.rows());
      seen.insert({std::string(block.block.rows().cells()), pair.local.query()});
      for (const std::vector<Question>* questions : {&block.questions, &pair.questions}) {
        for (const Question& question : *questions) {
          QCOMPARE(markAnswer(question, question.answer), Marking::Right);
          QCOMPARE(markAnswer(question, fmt::format("{:.3g}", question.value)), Marking::Right);
          QCOMPARE(markAnswer(question, fmt::format("{}", question.value * 1.02 + 0.001)), Marking::Wrong);
          VERIFY_CONTAINS(question.working.back().text(),
                          &question == &block.questions[0] ? "Clusters" : question.answer);
        }
      }
    }
    QCOMPARE(seen.size(), 2 * kSeeds);
  }

  void answersAreReadInEveryUsualForm() {
    const Question question{.value = -7.0 / 3, .tolerance = 0.01};
    for (const char* answer : {"-7/3", " −14 / 6", "-2,33", "-2.3333"})
      QCOMPARE(markAnswer(question, answer), Marking::Right);
    for (const char* answer : {"7/3", "-2.3", "-233/100"})
      QCOMPARE(markAnswer(question, answer), Marking::Wrong);
    for (const char* answer : {"x", "1/0", "1/", "nan", "1/2/3"})
      QCOMPARE(markAnswer(question, answer), Marking::Unreadable);
    QCOMPARE(markAnswer(question, " "), Marking::Unanswered);
  }
};

QTEST_GUILESS_MAIN(TeachTest)
#include "teach_test.moc"
