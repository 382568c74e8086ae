#include "core/tune/tuning.h"

#include <QTest>

#include <map>
#include <set>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/evaluate/coverage.h"
#include "core/matrix/matrix_library.h"
#include "core/tune/fold_parts.h"
#include "tests/support/data.h"
#include "tests/support/random_sequences.h"
#include "tests/support/swapping_library.h"

using namespace logodds;
using namespace logodds::test;

class TuningTest : public QObject {
  Q_OBJECT

  static constexpr int kRounds = kGapRounds + 3;
  const Library library_ = swappingLibrary();
  const SubstitutionMatrix start_ = loadMatrix("BLOSUM62");
  Tuning tuned_;

  [[nodiscard]] Tuning tune(int rounds, const TuningControl& control = {}) const {
    Progress progress;
    return tuneMatrix(library_, start_, {11, 1}, {.mostRounds = rounds}, control, progress);
  }

 private slots:
  void initTestCase() { tuned_ = tune(kRounds); }

  void itFindsTheSubstitutionsThatWerePlanted() {
    // Other mutations are uniform here, so all that BLOSUM62 scores low rightly rise too. Each planted pair
    // must rise more than all others that start from the same score.
    std::map<double, double> leastPlanted, mostOther;
    for (int row = 0; row < kResidueCount; ++row) {
      for (int column = 0; column < row; ++column) {
        const size_t at = kSwappedPairs.find(kResidues[row]);
        const double start = start_.at(row, column), change = tuned_.change[row][column];
        if (at != std::string::npos && kSwappedPairs[at ^ 1] == kResidues[column])
          leastPlanted[start] = std::min(leastPlanted.emplace(start, change).first->second, change);
        else
          mostOther[start] = std::max(mostOther[start], change);
        QCOMPARE(tuned_.matrix.at(row, column), tuned_.matrix.at(column, row));
      }
    }
    QCOMPARE(leastPlanted.size(), 3U);
    for (const auto& [start, least] : leastPlanted) QCOMPARE_GT(least, std::max(mostOther[start], 0.5));
    QVERIFY(tuned_.heldOut.isReal(tuned_.heldOut.ofScores));
    QVERIFY(tuned_.heldOut.tuned > tuned_.heldOut.start + 0.1);
    VERIFY_CONTAINS(tuned_.heldOut.verdict().text(), "Tuning raised sensitivity");
  }

  void neitherThreadsNorAnInterruptionChangeTheResult() {
    const Scratch scratch;
    const auto interrupt = [](const TuningView& view) {
      if (std::ssize(view.curve) > kGapRounds + 1) throw Cancelled();
    };
    setThreadCount(3);
    QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = tune(kRounds, {scratch.path(), interrupt}));
    setThreadCount(1);
    std::vector<size_t> seen;
    const Tuning resumed = tune(
        kRounds, {scratch.path(), [&](const TuningView& view) { seen.push_back(view.curve.size() - 1); }});
    setThreadCount(0);
    QCOMPARE(seen, (std::vector<size_t>{kGapRounds + 1, kGapRounds + 2, kRounds}));
    QVERIFY(resumed.matrix == tuned_.matrix && resumed.heldOut == tuned_.heldOut);
    QVERIFY(std::filesystem::is_empty(scratch.path()));
  }

  void stoppingKeepsWhatALimitOnRoundsWouldGive() {
    size_t rounds = 0;
    int asked = 0;
    const Tuning stopped =
        tune(kRounds, {.onRound = [&](const TuningView& view) { rounds = view.curve.size() - 1; },
                       .wantsStop = [&] { return rounds == 1 && ++asked > 5; }});
    QCOMPARE(stopped.rounds(), 1);
    QVERIFY(stopped.matrix == tune(1).matrix && stopped.matrix == stopped.gapsOnly);
    QCOMPARE(stopped.matrix.at(0, 0), std::round(start_.at(0, 0) * *stopped.matrix.scale / 2));
  }

  void itTunesAnyAlphabet() {
    // Relatives in DNA that differ only by transitions.
    Library library = randomLibrary({.superfamilies = 80, .members = 3, .shortest = 1, .longest = 1});
    Random random(3);
    std::vector<size_t> ancestor(40);
    for (size_t place = 0; place < library.sequences.size(); ++place) {
      if (place % 3 == 0) std::ranges::generate(ancestor, [&] { return random.below(4); });
      Sequence& sequence = library.sequences[place] = {.alphabet = Alphabet::dna()};
      for (const size_t base : ancestor) sequence.residues += "AGCT"[base ^ (random.uniform() < 0.25)];
    }
    Progress progress;
    const Tuning tuning =
        tuneMatrix(library, loadMatrix("+1/-1"), {3, 1}, {.mostRounds = kRounds}, {}, progress);
    const auto score = [&](char one, char other) {
      return tuning.matrix.at(Alphabet::dna().codeOf(one), Alphabet::dna().codeOf(other));
    };
    QVERIFY(std::min(score('A', 'G'), score('C', 'T')) > std::max(score('A', 'C'), score('G', 'T')));
    QVERIFY(tuning.heldOut.isReal(tuning.heldOut.ofScores));
  }

  void itSaysWhenThereIsNothingToGain() {
    Progress progress;
    const Library easy =
        randomLibrary({.superfamilies = 80, .members = 2, .shortest = 40, .longest = 50, .mutation = 0.05});
    const Tuning tuning = tuneMatrix(easy, start_, {11, 1}, {.mostRounds = 1}, {}, progress);
    VERIFY_CONTAINS(tuning.heldOut.verdict().text(), "gained nothing");
  }

  void noFoldIsInTwoPartsHoweverLopsidedTheLibrary() {
    Library library = randomLibrary({.superfamilies = 120, .members = 2, .shortest = 5, .longest = 6});
    std::fill_n(library.labels.foldOf.begin(), 92, 0);
    for (uint64_t seed = 0; seed < 20; ++seed) {
      const FoldParts parts = partsForTuning(library, seed);
      std::set<int> folds;
      for (const Library* part : {&parts.training, &parts.stopping, &parts.reporting}) {
        std::set<int> own;
        for (const int superfamily : part->labels.superfamilyOf)
          own.insert(library.labels.foldOf[superfamily]);
        QVERIFY(!own.empty());
        for (const int fold : own) QVERIFY(folds.insert(fold).second);
      }
      QCOMPARE(folds.size(), 15U);
      QCOMPARE(parts.unseen.size() * 2, parts.reporting.sequences.size());
    }
    VERIFY_CONTAINS(errorOf([] { partsForTuning(swappingLibrary(28), 1); }), "at least 15 folds");
  }
};

QTEST_GUILESS_MAIN(TuningTest)
#include "tuning_test.moc"
