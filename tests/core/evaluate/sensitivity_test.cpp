#include "core/evaluate/sensitivity.h"

#include <QTest>

#include "core/evaluate/benchmark_labels.h"
#include "core/evaluate/confusions.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/report/measures_text.h"
#include "core/search/all_against_all.h"
#include "tests/support/data.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

class SensitivityTest : public QObject {
  Q_OBJECT

  // Superfamilies a {0 1 2} and b {3 4} share a fold; c {5 6} and d {7} have their own; 8 has no label.
  const Labels labels_{{0, 0, 0, 1, 1, 2, 2, 3, Labels::kUnknown}, {"a", "b", "c", "d"}, {0, 0, 1, 2}};
  const std::vector<Hit> hits_{{0, 0, 20}, {0, 3, 12}, {0, 8, 11}, {0, 1, 10}, {0, 5, 9},
                               {5, 0, 9},  {0, 2, 8},  {1, 0, 7},  {1, 2, 7},  {3, 4, 6},
                               {3, 7, 6},  {5, 6, 5},  {6, 5, 4}};

  /// Each query's own list, read from the top.
  static double plainSensitivity(const std::vector<Hit>& sorted, const Labels& labels) {
    std::vector<double> sums(labels.foldOf.size());
    const std::vector<size_t> sizes = superfamilySizes(labels);
    std::vector<bool> hasErred(labels.superfamilyOf.size());
    for (const Hit& hit : sorted) {
      const int own = labels.superfamilyOf[hit.query], other = labels.superfamilyOf[hit.subject];
      if (labels.foldOf[own] != labels.foldOf[other] && !labels.areMarkedRelated(own, other))
        hasErred[hit.query] = true;
      if (own == other && !hasErred[hit.query]) sums[own] += 1.0 / (sizes[own] * (sizes[own] - 1.0));
    }
    return momentsOf(sums).mean;
  }

 private slots:
  void aWorkedExample() {
    const Sensitivity sensitivity = sensitivityOf(hits_, labels_);
    QCOMPARE(sensitivity.found, (std::vector<size_t>{3, 0, 1, 0}));  // 3-4 ties with an error
    QCOMPARE(sensitivity.mean(), (3.0 / 6 + 0 + 1.0 / 2) / 3);
    QCOMPARE(sensitivity.meanByQuery(), (0.5 + 1 + 1) / 7);
    QCOMPARE(sensitivity.unfinishedQueries, 2U);
    QCOMPARE(resampleSensitivity(sensitivity, {}, {}).observed, sensitivity.mean());
    QCOMPARE(resampleSensitivity(sensitivity, {false, true}, {}).observed, 0.5);
  }

  void inASingleFoldEveryOtherSuperfamilyIsWrong() {
    Labels labels = labels_;
    labels.foldOf.assign(4, 0);
    QCOMPARE(sensitivityOf(hits_, labels).found[0], 2U);
  }

  void errorsAreGroupedByPairOfSuperfamilies() {
    const std::vector<Confusion> errors = errorsAboveCut(hits_, labels_, {.errorsPerQuery = 3.0 / 8});
    QCOMPARE(errors.size(), 2U);
    QVERIFY((errors[0].hits == std::vector<Hit>{{0, 5, 9}, {5, 0, 9}}));
    QCOMPARE(std::pair(errors[1].one, errors[1].other), std::pair(0, 1));
  }

  void relatedSuperfamiliesAreNeitherRightNorWrong() {
    Labels labels = labels_;
    markRelated(labels, std::vector<SuperfamilyPair>{{"c", "a"}}, SameFold::Error);
    QCOMPARE(sensitivityOf(hits_, labels).found, (std::vector<size_t>{4, 0, 2, 0}));
    QCOMPARE(coverageAt(hits_, labels, {.errorsPerQuery = 1.0 / 8}).trueHits, 4U);
    const auto errorFor = [&](const std::vector<SuperfamilyPair>& pairs) {
      return errorOf([&] { markRelated(labels, pairs, SameFold::Ignore); });
    };
    VERIFY_CONTAINS(errorFor({{"a", "z"}}), "no superfamily \"z\"");
    VERIFY_CONTAINS(errorFor({{"a", "a"}}), "another superfamily");
    VERIFY_CONTAINS(errorFor({{"a", "d"}, {"b", "c"}, {"b", "d"}, {"c", "d"}}), "no hit can be an error");
  }

  void theSentenceSaysWhenTheMeasuresDisagree() {
    using enum Finding;
    const auto said = [](const BothFindings& findings) {
      return findings.sentence(Message::literal("A"), Message::literal("B")).text();
    };
    QCOMPARE(said({FirstBetter, FirstBetter, 3}), "A finds more relatives than B, by both measures.");
    VERIFY_CONTAINS(said({SecondBetter, FirstBetter, 137}), "disagree: A beats B by sensitivity");
    VERIFY_CONTAINS(said({Level, SecondBetter, 137}),
                    "fewer relatives than B by sensitivity, but coverage cannot");
    VERIFY_CONTAINS(said({Level, FirstBetter, 30}), "too small for coverage to decide");
    VERIFY_CONTAINS(said({Level, Unchecked, 30}), "cannot tell whether A beats B");
    QVERIFY((!BothFindings{SecondBetter, FirstBetter}.isFirstBetter()));
  }

  void theHitsThatAreKeptGiveWhatAllHitsWould() {
    Library library = randomLibrary({.superfamilies = 60, .members = 4, .mutation = 0.55});
    const Scoring scoring{scoreTable(loadMatrix("BLOSUM62"))};
    Progress progress;
    const std::vector<Hit> all = searchAllAgainstAll(library, scoring, {.errorsPerQuery = 1000}, progress);
    const std::vector<Hit> few = searchAllAgainstAll(library, scoring, {.errorsPerQuery = 0}, progress);
    QVERIFY(few.size() * 20 < all.size());
    const double unmarked = plainSensitivity(all, library.labels);
    QVERIFY(unmarked > 0.05 && unmarked < 0.95);
    QCOMPARE(sensitivityOf(few, library.labels).mean(), unmarked);

    for (int superfamily = 0; superfamily < 30; ++superfamily)
      library.labels.related.emplace_back(superfamily, superfamily + 30);
    QCOMPARE(sensitivityOf(few, library.labels).mean(), plainSensitivity(all, library.labels));
  }
};

QTEST_GUILESS_MAIN(SensitivityTest)
#include "sensitivity_test.moc"
