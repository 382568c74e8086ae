#include "core/search/identity_filter.h"

#include <QtTest>

#include "core/align/pairwise/pairwise.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

class IdentityFilterTest : public QObject {
  Q_OBJECT

  Progress progress_;

  /// Every sequence against every one that was kept before it.
  std::vector<size_t> plainCut(const Sequences& sequences, double maxPercent) {
    const Scoring scoring{scoreTable(loadMatrix("BLOSUM62")), {11, 1}};
    std::vector<size_t> order(sequences.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](size_t place) { return sequences[place].residues.size(); });
    std::vector<size_t> kept;
    for (const size_t place : order) {
      const std::string& shorter = sequences[place].residues;
      const auto isTooLike = [&](size_t other) {
        const std::string& longer = sequences[other].residues;
        const PairAlignment best = alignLetters(longer, shorter, scoring, AlignmentMode::Local, progress_);
        return 200.0 * alignedPair(best, longer, shorter).identities >
               maxPercent * (longer.size() + shorter.size());
      };
      if (std::ranges::none_of(kept, isTooLike)) kept.push_back(place);
    }
    std::ranges::sort(kept);
    return kept;
  }

 private slots:
  void cuttingKeepsOneOfEachCloseFamily() {
    const Library library = randomLibrary({.superfamilies = 30, .shortest = 100, .mutation = 0.1});
    std::vector<int> kept;
    for (const size_t place : cutToIdentity(library.sequences, 50, progress_))
      kept.push_back(library.labels.superfamilyOf[place]);
    std::vector<int> each(30);
    std::iota(each.begin(), each.end(), 0);
    QCOMPARE(kept, each);
    QCOMPARE(cutToIdentity(library.sequences, 99, progress_).size(), library.sequences.size());
  }

  // Statistics fitted to such a library take its close pairs for chance.
  void oneFamilyOfManyLengthsIsCutAsByComparingEveryPair() {
    Random random(7);
    const std::string ancestor = randomResidues(70, random);
    Sequences family(600);
    for (Sequence& member : family)
      member.residues = mutatedResidues(ancestor.substr(0, random.between(35, 70)), 0.3, random);
    for (const double percent : {50, 65})
      QCOMPARE(cutToIdentity(family, percent, progress_), plainCut(family, percent));
  }

  void repeatedPeptidesGoHoweverShort() {
    Sequences peptides =
        randomLibrary({.superfamilies = 300, .members = 1, .shortest = 8, .longest = 20}).sequences;
    peptides.insert(peptides.end(), 3, {.residues = "GAS"});
    QCOMPARE(cutToIdentity(peptides, 90, progress_).size(), 301);
  }

  void unrelatedSequencesStayAtAnyIdentity() {
    const Sequences two{{.residues = "MKVLAAGIWDERTPLNQSHYKGFDAEVLRT"},
                        {.residues = "PPSGTNDAGIQCCMYHEEKRSTNPGQDKEY"}};
    QCOMPARE(plainCut(two, 5).size(), 1);
    QCOMPARE(cutToIdentity(two, 5, progress_).size(), 2);
  }
};

QTEST_GUILESS_MAIN(IdentityFilterTest)
#include "identity_filter_test.moc"
