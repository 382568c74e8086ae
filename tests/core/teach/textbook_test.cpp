#include <QTest>

#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/derive/models/model_matrix.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/teach/dot_plot.h"
#include "core/teach/matrix_choice.h"
#include "core/teach/worked_evalue.h"
#include "core/teach/worked_pam.h"
#include "tests/support/data.h"

using namespace logodds;
using namespace logodds::test;

namespace {

std::string drawnFrom(std::string_view alphabet, size_t length, Random& random) {
  std::string letters(length, ' ');
  for (char& letter : letters) letter = alphabet[random.below(alphabet.size())];
  return letters;
}

std::set<std::string> bestOf(const WorkedAlignment& table) {
  std::set<std::string> all;
  for (const PairAlignment& alignment : table.alignments()) {
    const AlignedPair pair = alignedPair(alignment, table.query(), table.subject());
    all.insert(pair.queryRow + "/" + pair.subjectRow);
  }
  return all;
}

/// Every global alignment, by its score under +2/-1.
void tryAll(std::string_view first, std::string_view second, GapCosts gaps, const std::string& upper,
            const std::string& lower, int score, std::map<int, std::set<std::string>>& found) {
  if (first.empty() && second.empty()) found[score].insert(upper + "/" + lower);
  const auto gap = [&](const std::string& row) { return gaps.extend + (row.ends_with('-') ? 0 : gaps.open); };
  if (!first.empty() && !second.empty())
    tryAll(first.substr(1), second.substr(1), gaps, upper + first[0], lower + second[0],
           score + (first[0] == second[0] ? 2 : -1), found);
  if (!first.empty())
    tryAll(first.substr(1), second, gaps, upper + first[0], lower + '-', score - gap(lower), found);
  if (!second.empty())
    tryAll(first, second.substr(1), gaps, upper + '-', lower + second[0], score - gap(upper), found);
}

std::string refusalOfTree(const std::string& text) {
  try {
    (void)WorkedPam(readAncestry(text)).factor();
  } catch (const Error& error) {
    return error.message().text();
  }
  return {};
}

}  // namespace

/// The lessons' arithmetic against the examples of textbooks and papers, and against plainer sums.
class TextbookTest : public QObject {
  Q_OBJECT

 private slots:
  void gattacaScoresZeroInThreeWays() {
    const WorkedAlignment table("GCATGCG", "GATTACA", matchScoring(1, -1, {0, 1}), AlignmentMode::Global);
    QCOMPARE(table.score(), 0);
    QCOMPARE(table.optimalCount(), 3);
    QVERIFY(bestOf(table) ==
            (std::set<std::string>{"GCA-TGCG/G-ATTACA", "GCAT-GCG/G-ATTACA", "GCATG-CG/G-ATTACA"}));
  }

  void aLocalAlignmentStopsAtTheFirstZero() {
    const WorkedAlignment table("TGTTACGG", "GGTTGACTA", matchScoring(3, -3, {0, 2}), AlignmentMode::Local);
    QCOMPARE(table.score(), 13);
    QVERIFY(bestOf(table) == std::set<std::string>{"GTT-AC/GTTGAC"});
    const WorkedAlignment none("AA", "C", matchScoring(1, -1, {0, 1}), AlignmentMode::Local);
    QVERIFY(none.optimalCount() == 0 && none.alignments().front().steps.empty());
  }

  void theEquallyGoodAlignmentsAreThoseThatTryingAllFinds() {
    Random random(5);
    for (int trial = 0; trial < 100; ++trial) {
      const std::string query = drawnFrom("AAC", random.between(1, 5), random);
      const std::string subject = drawnFrom("AAC", random.between(1, 4), random);
      const GapCosts gaps{random.between(0, 2), random.between(0, 2)};
      std::map<int, std::set<std::string>> all;
      tryAll(query, subject, gaps, {}, {}, 0, all);
      const WorkedAlignment table(query, subject, matchScoring(2, -1, gaps), AlignmentMode::Global);
      const auto& [score, best] = *all.rbegin();
      QCOMPARE(table.score(), score);
      QCOMPARE(table.optimalCount(), best.size());
      QCOMPARE(bestOf(table).size(), std::min(best.size(), WorkedAlignment::kMostListed));
      QVERIFY(std::ranges::includes(best, bestOf(table)));
    }
    // With nothing to gain or lose all are equally good, and Delannoy's number counts them.
    const std::string letters(10, 'A');
    QCOMPARE(
        WorkedAlignment(letters, letters, matchScoring(0, 0, {0, 0}), AlignmentMode::Global).optimalCount(),
        8097453);
  }

  void everyCellIsItsBestCandidateAndTheScoreTheAligners() {
    Random random(11);
    Progress progress;
    const ScoreTable scores = scoreTable(loadMatrix("PAM250"));
    for (int trial = 0; trial < 200; ++trial) {
      const AlignmentMode mode = trial % 2 == 0 ? AlignmentMode::Local : AlignmentMode::Global;
      const std::string query = drawnFrom(kResidues, random.between(1, 30), random);
      const std::string subject = drawnFrom(kResidues, random.between(1, 30), random);
      const WorkedAlignment table(query, subject, {scores, {random.between(0, 12), random.between(1, 4)}},
                                  mode);
      QCOMPARE(table.score(), alignLetters(query, subject, table.scoring(), mode, progress).score);
      for (int number = 1; number <= table.cellCount(); ++number) {
        const TableCell cell = table.cellNumbered(number);
        const int best = std::ranges::max(table.candidates(cell), {}, &Candidate::score).score;
        QCOMPARE(table.at(cell), table.isLocal() ? std::max(best, 0) : best);
      }
      for (const PairAlignment& alignment : table.alignments()) {
        const std::vector<int> terms = table.termsOf(alignment);
        QCOMPARE(std::accumulate(terms.begin(), terms.end(), 0), table.at(pathOf(alignment).front()));
        QCOMPARE(table.at(pathOf(alignment).back()), 0);
      }
    }
  }

  void theSlidingWindowGivesTheDotsOfAPlainSum() {
    Random random(3);
    for (int trial = 0; trial < 100; ++trial) {
      const int window = random.between(1, 6);
      const DotPlot plot{drawnFrom("ACG", random.between(1, 15), random),
                         drawnFrom("ACG", random.between(1, 15), random), matchScoring(1, 0, {}).table,
                         window, random.between(1, window)};
      std::set<std::pair<int, int>> plain, slid;
      for (int row = 0; row + window <= std::ssize(plot.down); ++row) {
        for (int column = 0; column + window <= std::ssize(plot.across); ++column) {
          int matches = 0;
          for (int place = 0; place < window; ++place)
            matches += plot.down[row + place] == plot.across[column + place];
          const TableCell dot{row + (window - 1) / 2, column + (window - 1) / 2};
          if (matches >= plot.threshold) plain.emplace(dot.row, dot.column);
          QVERIFY(plot.windowAt(dot).at(0) == (TableCell{row, column}));
        }
      }
      for (const DotRun& run : plot.runs())
        for (int dot = 0; dot < run.length; ++dot) slid.emplace(run.first.row + dot, run.first.column + dot);
      QVERIFY(plain == slid);
    }
  }

  // Dayhoff, Schwartz and Orcutt 1978.
  void dayhoffsSmallTreeGivesHerCounts() {
    const Ancestry tree = readAncestry("((acgh, DBGH), (ADIJ,CBIJ));");
    QCOMPARE(tree.nodes[1].letters + tree.nodes[4].letters, "ABGHABIJ");
    const WorkedPam pam(tree);
    std::string exchanges;
    for (size_t first = 0; first < pam.letters().size(); ++first)
      for (size_t second = first; second < pam.letters().size(); ++second)
        for (int count = 0; count < pam.exchanges(first, second); ++count)
          exchanges += {pam.letters()[first], pam.letters()[second], ' '};
    QCOMPARE(exchanges, "AC AD BC BD GI HJ ");
    const WorkedPam pair(readAncestry("(ADA,ADB)"));
    QCOMPARE(textOf(pair.mutability(0)) + " " + textOf(pair.mutability(1)) + " " + textOf(pair.mutability(2)),
             "1/3 1 0");
  }

  void pam1ChangesOneInAHundredAndItsPowersHaveAClosedForm() {
    const WorkedPam pam(readAncestry("((ACGH,DBGH)ABGH,(ADIJ,CBIJ)ABIJ)"));
    COMPARE_NEAR(pam.identity(pam.chancesAt(1)), 0.99, 1e-12);
    // G and I exchange only with each other: each changes once in its 5 occurrences, and 12 of 40 letters
    // change.
    const double chance = 0.01 / (12.0 / 40) / 5;
    for (const int power : {1, 2, 37, 250}) {
      const WorkedPam::Chances chances = pam.chancesAt(power);
      COMPARE_NEAR(chances[4][6], (1 - std::pow(1 - 2 * chance, power)) / 2, 1e-12);
      COMPARE_NEAR(std::accumulate(chances[0].begin(), chances[0].end(), 0.0), 1, 1e-12);
      COMPARE_NEAR(pam.score(chances, 0, 2), pam.score(chances, 2, 0), 1e-9);
    }
  }

  void aBadTreeIsRefusedWithItsCause() {
    const std::pair<std::string, const char*> cases[]{
        {"", "in brackets"},
        {"(AC,AD", "not closed"},
        {"(AC,)", "missing"},
        {"(AC,AD))", "“)” does not belong"},
        {"(AC:1,AD)", "does not belong"},
        {"(AC,ADE)", "differ in length"},
        {"(A)", "too few changes"},
        {"(AC,AC)", "too few changes"},
        {std::string(9999, '('), "at most 24"},
        {"((C" + std::string(99, 'A') + "," + std::string(100, 'A') + ")," + std::string(100, 'A') + ")",
         "too few changes"}};
    for (const auto& [text, cause] : cases) VERIFY_CONTAINS(refusalOfTree(text), cause);
  }

  // BLASTP reports a raw score of 85 under BLOSUM62 and 11/1 as 37.4 bits, and an ungapped lambda of 0.3176.
  void bitsAndLambdaAreBlasts() {
    const WorkedEvalue search{0.267, 0.041, 250, 1e8, 85};
    COMPARE_NEAR(search.bits(), 37.4, 0.06);
    COMPARE_NEAR(search.evalue(), 250 * 1e8 / std::exp2(search.bits()), 1e-12);
    COMPARE_NEAR(search.scoreFor(search.evalue()), 85, 1e-9);
    COMPARE_NEAR(meanOdds(scoreTable(loadMatrix("BLOSUM62")), 0.3176), 1, 1e-3);
    COMPARE_NEAR(meanOdds(scoreTable(loadMatrix("+1/-1")), std::log(3)), 1, 1e-12);
    COMPARE_NEAR(meanPairScore(scoreTable(loadMatrix("+1/-1"))), -0.5, 1e-12);
  }

  // Altschul 1991: PAM120 holds 0.98 bits a column, and so needs 31 columns.
  void eachPamMatrixIsBestAtItsOwnDistance() {
    Progress progress;
    const MarkovProcess dayhoff(loadModel("Dayhoff", progress));
    for (const int distance : {30, 120, 250}) {
      const Relatives relatives(dayhoff, 100 * dayhoff.identityAt(distance / 100.0));
      if (distance == 120) QCOMPARE(columnsToStandOut(relatives.entropy), 31);
      for (const int number : {30, 120, 250}) {
        const double share =
            bitsPerColumn(*bitsUnder(dayhoff, loadMatrix("PAM" + std::to_string(number))), relatives) /
            relatives.entropy;
        QVERIFY(number == distance ? share > 0.97 && share <= 1 : share < 0.9);
      }
    }
  }
};

QTEST_GUILESS_MAIN(TextbookTest)
#include "textbook_test.moc"
