#include "core/evaluate/verdicts.h"

#include <QTest>

#include <numbers>

#include "core/evaluate/accuracy_summary.h"
#include "core/search/hit_pool.h"
#include "tests/support/data.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

namespace {

constexpr BootstrapOptions kFewRounds{.rounds = 100};

std::vector<double> normals(size_t count, Random& random) {
  std::vector<double> draws(count);
  for (double& draw : draws)
    draw = std::sqrt(2 * random.exponential()) * std::cos(2 * std::numbers::pi * random.uniform());
  return draws;
}

/// Rankings of a made-up library, in which each superfamily has its own difficulty and its own liking for
/// each matrix and setting.
class SimulatedSearches {
 public:
  /// With a fixed cut all errors tie, and only the superfamilies are left to chance.
  SimulatedSearches(int superfamilies, int largest, uint64_t seed, bool hasFixedCut = false)
      : random_(seed), hasFixedCut_(hasFixedCut) {
    for (int superfamily = 0; superfamily < superfamilies; ++superfamily) {
      labels_.superfamilyOf.insert(labels_.superfamilyOf.end(), random_.between(2, largest), superfamily);
      labels_.foldOf.push_back(superfamily);
    }
    difficulty_ = normals(superfamilies, random_);
  }

  /// All of its settings are equally good.
  Entrant matrix(size_t settings, double advantage = 0) {
    const std::vector<double> liking = normals(difficulty_.size(), random_);
    std::vector<Resampled> all;
    Progress progress;
    while (all.size() < settings)
      all.push_back(resampleCoverage(ranking(liking, advantage), labels_, {}, {.errorsPerQuery = 0.05},
                                     kFewRounds, progress));
    std::ranges::sort(all, std::greater(), &Resampled::observed);
    return {.settings = settings, .resample = [all](size_t rank, const GroupMask&) { return all[rank]; }};
  }

 private:
  std::vector<Hit> ranking(const std::vector<double>& liking, double advantage) {
    const std::vector<int>& of = labels_.superfamilyOf;
    const std::vector<double> ofSetting = normals(liking.size(), random_);
    std::vector<Hit> hits;
    for (uint32_t one = 0; one < of.size(); ++one) {
      for (uint32_t other = 0; other < one; ++other) {
        if (of[one] != of[other] && random_.below(of.size()) > 0) continue;
        const double strength =
            of[one] != of[other] ? (hasFixedCut_ ? 1.8 : random_.exponential() / 2)
                                 : 1.2 + advantage - difficulty_[of[one]] +
                                       0.4 * (liking[of[one]] + ofSetting[of[one]] + normals(1, random_)[0]);
        hits.push_back({one, other, static_cast<float>(strength)});
        hits.push_back({other, one, static_cast<float>(strength)});
      }
    }
    sortHits(hits);
    return hits;
  }

  Random random_;
  bool hasFixedCut_;
  Labels labels_;
  std::vector<double> difficulty_;
};

bool hasVerdict(const Judgements& table) {
  return std::ranges::any_of(table,
                             [](const auto& row) { return std::ranges::any_of(row, &Judgement::isDecided); });
}

Judgements judge(const std::vector<Entrant>& entrants) {
  return judgeTogether({&entrants, 1}).front();
}

/// The first leads by about 0.2 on the first `flattered` sets, and trails by 0.05 on the others.
AccuracyResults flatteredOn(size_t flattered, size_t sets) {
  Random random(3);
  AccuracyResults results{.sets = std::vector<std::string>(sets),
                          .matrices = {{"A", {{}}, {{}}}, {"B", {{}}, {{}}}}};
  for (size_t set = 0; set < sets; ++set) {
    results.matrices[0].bySetting[0].push_back(
        {(set < flattered ? 0.7 : 0.45) + 0.01 * normals(1, random)[0]});
    results.matrices[1].bySetting[0].push_back({0.5});
  }
  return results;
}

Judgement firstAgainstSecond(const AccuracyResults& results) {
  Progress progress;
  return bootstrapAccuracy(results, {}, progress)[0][0].judgements[1];
}

}  // namespace

class VerdictsTest : public QObject {
  Q_OBJECT

 private slots:
  void equalMatricesSeldomGetAVerdict_data() {
    QTest::addColumn<int>("superfamilies");
    QTest::addColumn<int>("largest");
    QTest::addColumn<std::vector<size_t>>("settings");
    QTest::newRow("two, on pairs") << 20 << 2 << std::vector<size_t>{1, 1};
    QTest::newRow("six") << 40 << 6 << std::vector<size_t>(6, 1);
    QTest::newRow("the best of twelve against one") << 30 << 4 << std::vector<size_t>{12, 1};
  }
  void equalMatricesSeldomGetAVerdict() {
    QFETCH(int, superfamilies);
    QFETCH(int, largest);
    QFETCH(std::vector<size_t>, settings);
    constexpr int kTables = 200;
    int wrong = 0;
    for (int seed = 0; seed < kTables; ++seed) {
      SimulatedSearches searches(superfamilies, largest, seed);
      std::vector<Entrant> entrants;
      entrants.reserve(settings.size());
      for (const size_t count : settings) entrants.push_back(searches.matrix(count));
      wrong += hasVerdict(judge(entrants));
    }
    qInfo("%d of %d tables have a verdict", wrong, kTables);
    QVERIFY(wrong <= kTables / 20);
  }

  void aBetterMatrixGetsOne() {
    for (int seed = 0; seed < 20; ++seed) {
      SimulatedSearches searches(100, 5, seed, true);
      const Judgements table = judge({searches.matrix(3, 0.8), searches.matrix(3), searches.matrix(3)});
      QCOMPARE(table[0][1].finding, Finding::FirstBetter);
      QCOMPARE(table[1][0].finding, Finding::SecondBetter);
    }
  }

  /// The rounds weight an error by both its sequences, which triples the variance of errors that are as
  /// independent as these. So where about 17 of them set the cut, an interval is too wide by half.
  void anIntervalIsAsWideAsLibrariesDiffer() {
    constexpr int kLibraries = 100;
    for (const auto& [hasFixedCut, widest] : {std::pair(true, 1.3), {false, 1.6}}) {
      std::vector<double> observed;
      double margin = 0;
      for (int seed = 0; seed < kLibraries; ++seed) {
        SimulatedSearches searches(100, 5, seed, hasFixedCut);
        const Judgement lead = judge({searches.matrix(1, 0.8), searches.matrix(1)})[0][1];
        observed.push_back(lead.observed);
        margin += (lead.difference - lead.interval.low) / kLibraries;
      }
      const double ratio = margin / (1.96 * std::sqrt(momentsOf(observed).variance));
      qInfo("%.2f times as wide as the libraries' own spread calls for", ratio);
      QVERIFY(ratio > 1 && ratio < widest);
    }
  }

  void equalMatricesSeldomGetAVerdictOnAlignments() {
    constexpr int kTables = 400;
    int wrong = 0, wrongOneByOne = 0;
    Progress progress;
    for (int seed = 0; seed < kTables; ++seed) {
      Random random(seed);
      AccuracyResults results{.sets = std::vector<std::string>(25)};
      for (const size_t settings : {1, 1, 1, 10}) {
        MatrixAccuracy& accuracy =
            results.matrices.emplace_back(MatrixAccuracy{.gaps = std::vector<GapCosts>(settings)});
        accuracy.bySetting.resize(settings);
        for (std::vector<Accuracy>& sets : accuracy.bySetting)
          for (const double draw : normals(results.sets.size(), random)) sets.push_back({0.5 + 0.1 * draw});
      }
      Judgements table;
      const AccuracyStandings standings = bootstrapAccuracy(results, kFewRounds, progress);
      for (const AccuracyStanding& standing : standings[0]) table.push_back(standing.judgements);
      wrong += hasVerdict(table);
      const auto isPastTwoErrors = [](const Judgement& one) {
        return one.observed > 1.96 * 0.1 * std::sqrt(2.0 / 25);
      };
      wrongOneByOne += std::ranges::any_of(
          table, [&](const auto& row) { return std::ranges::any_of(row, isPastTwoErrors); });
    }
    qInfo("%d of %d tables have a verdict, and %d would pair by pair", wrong, kTables, wrongOneByOne);
    QVERIFY(wrong <= kTables / 20 && wrongOneByOne > kTables / 5);
  }

  void tooFewGroupsGiveNoVerdict() {
    QCOMPARE(firstAgainstSecond(flatteredOn(19, 19)).finding, Finding::TooFew);
    QCOMPARE(firstAgainstSecond(flatteredOn(20, 20)).finding, Finding::FirstBetter);
  }

  void overlapIsLeftOut() {
    AccuracyResults results = flatteredOn(30, 55);
    QCOMPARE(firstAgainstSecond(results).finding, Finding::FirstBetter);
    GroupMask& overlap = results.matrices[0].overlap.groups = GroupMask(30, true);
    QCOMPARE(firstAgainstSecond(results).finding, Finding::SecondBetter);
    COMPARE_NEAR(firstAgainstSecond(results).observed, -0.05, 0.01);
    overlap.assign(55, true);
    QCOMPARE(firstAgainstSecond(results).finding, Finding::TooFew);
    QVERIFY(!firstAgainstSecond(results).hasFigures());
  }

  void anUncheckedSourceCanOnlyLose() {
    for (const auto& [flattered, finding] : {std::pair(30, Finding::Unchecked), {0, Finding::SecondBetter}}) {
      AccuracyResults results = flatteredOn(flattered, 30);
      results.matrices[0].overlap.isUnchecked = true;
      QCOMPARE(firstAgainstSecond(results).finding, finding);
    }
  }

  void resampledCoverageIsThatOfTheSuperfamiliesKept() {
    const Labels labels{{0, 0, 0, 1, 1, 2, 2}, {}, {0, 1, 2}};
    const std::vector<Hit> hits{{0, 1, 9}, {3, 4, 8}, {4, 3, 7}, {5, 0, 6}, {1, 2, 5}};
    Progress progress;
    for (const Normalisation kind : {Normalisation::Quadratic, Normalisation::Linear, Normalisation::Plain})
      QCOMPARE(resampleCoverage(hits, labels, {}, {0, SameFold::Error, kind}, {}, progress).observed,
               coverageAt(hits, labels, {0}).of(kind));
    // The one error has a query that is left out.
    QCOMPARE(resampleCoverage(hits, labels, {false, false, true}, {0}, {}, progress).observed,
             (2.0 / 6 + 1) / 2);
  }
};

QTEST_GUILESS_MAIN(VerdictsTest)
#include "verdicts_test.moc"
