#include "core/search/hit_stack.h"

#include <QTest>

#include "core/formats/example.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/report/figures/hit_charts.h"
#include "tests/support/data.h"

using namespace logodds;

class HitStackTest : public QObject {
  Q_OBJECT

  Progress progress_;
  const std::array<Scoring, 2> scorings_{
      {{scoreTable(loadMatrix("BLOSUM62")), {11, 1}}, {scoreTable(loadMatrix("PAM250")), {14, 2}}}};

 private slots:
  void aStackKeepsEachPairwiseAlignmentAndPartsAddUpToItsScore() {
    const Library library = readLibrary(kExampleLibrary, {}, progress_);
    const Sequence& query = library.sequences[3];
    const auto hits =
        Searcher(library.sequences, scorings_[0]).search({&query, 1}, {.maxEvalue = 100}, progress_)[0].hits;
    const Alignment whole = stackHits(query, library.sequences, hits, Insertions::InLowerCase);
    const Alignment plain = stackHits(query, library.sequences, hits, Insertions::Hidden);
    QCOMPARE(plain.row(0), query.residues);
    QVERIFY(whole.width() > plain.width());
    const std::vector<Verdict> verdicts = hitVerdicts(query, library, hits);
    for (size_t index = 0; index < hits.size(); ++index) {
      std::string upper, lower, anchored;
      for (size_t column = 0; column < whole.width(); ++column) {
        const char above = whole.row(0)[column], letter = whole.row(index + 1)[column];
        if (above != '-') anchored += letter;
        if (above == '-' && letter == '-') continue;
        upper += above;
        lower += static_cast<char>(std::toupper(letter));
      }
      const SearchHit& hit = hits[index];
      const AlignedPair pair =
          alignedPair(hit.alignment, query.residues, library.sequences[hit.subject].residues);
      QCOMPARE(upper.substr(hit.alignment.queryStart, pair.length()), pair.queryRow);
      QCOMPARE(lower.substr(hit.alignment.queryStart, pair.length()), pair.subjectRow);
      QCOMPARE(plain.row(index + 1), anchored);
      double bits = 0;
      for (const ScorePart& part : scoreParts(pair, scorings_, {2, 3})) bits += part.bits[0];
      COMPARE_NEAR(bits, hit.score / 2.0, 1e-9);
      const bool isKin = library.labels.superfamilyOf[hit.subject] == library.labels.superfamilyOf[3];
      QCOMPARE(verdicts.at(index) == Verdict::Homolog, isKin && hit.subject != 3);
    }
    QVERIFY(hitVerdicts({"stranger", "", "MKV"}, library, hits).empty());
  }

  void aHitOnTheOtherStrandIsTurned() {
    const Sequence query{"q", "", "TTACGGATCA", Alphabet::dna()};
    const Sequences library{{"s", "", "GATCCGT", Alphabet::dna()}};
    const SearchHit hit{.alignment = {7, 1, 8, 0, 7, std::vector(7, Step::Pair)}, .isReverse = true};
    const Alignment stack = stackHits(query, library, {&hit, 1}, Insertions::InLowerCase);
    QCOMPARE(stack.row(1), "--ACGGATC-");
    QCOMPARE(stack.rowName(1), "s/7-1");
    QCOMPARE(hitOverviewChart(query, library, {&hit, 1}, {}).series.at(0).low.at(0), 3);
  }

  void aLogoIsInBits() {
    Alignment rows;
    rows.alphabet = Alphabet::dna();
    for (const char* row : {"AAAA-", "AACA-", "ACG--", "ACT--"}) rows.addRow("", row);
    const std::vector<ResidueVector> logo = logoOf(rows);
    const std::array expected{2.0, 0.5, 0.0, 1.0, 0.0};
    for (size_t column = 0; column < expected.size(); ++column) QCOMPARE(logo[column][0], expected[column]);
  }

  void theLargestDifferenceComesFirst() {
    // W-W is 11/2 and 17/3 bits, A-A 4/2 and 2/3, and a gap of two 13/2 and 18/3.
    const auto parts = scoreParts({"AW--A", "AWKKA", 3, 0, 1, 2}, scorings_, {2, 3});
    QCOMPARE(parts.at(0).letters, "AA");
    QCOMPARE(parts[0].difference(), 8.0 / 3);
    QCOMPARE(parts.at(1).difference(), -0.5);
    QCOMPARE(parts.at(2).difference(), -1.0 / 6);
  }
};

QTEST_GUILESS_MAIN(HitStackTest)
#include "hit_stack_test.moc"
