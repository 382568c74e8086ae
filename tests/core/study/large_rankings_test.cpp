// Hits that are too many for memory give just what they would give in it.
#include <QTest>

#include "core/evaluate/confusions.h"
#include "core/evaluate/library_split.h"
#include "core/evaluate/sensitivity.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/search/hit_runs.h"
#include "core/study/run/stored_hits.h"
#include "tests/support/data.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

namespace {

/// One superfamily of 150, a third of it copies whose hits tie, and 60 of three.
Library lopsidedLibrary() {
  Library library = randomLibrary({60, 3, 30, 60, 0.5});
  const Sequences large = randomLibrary({1, 100, 50, 50, 0.5}).sequences;
  library.sequences.insert(library.sequences.end(), large.begin(), large.end());
  library.sequences.insert(library.sequences.end(), 50, large[0]);
  library.labels.superfamilyOf.resize(library.sequences.size(), 60);
  library.labels.foldOf.push_back(library.labels.foldOf[0]);
  return library;
}

RankedHits inPartsOf(size_t size, const std::vector<Hit>& hits) {
  return RankedHits([size, &hits](const RankedHits::Visitor& visit) {
    for (size_t first = 0; first < hits.size(); first += size)
      if (!visit(std::span(hits).subspan(first, std::min(size, hits.size() - first)))) return;
  });
}

/// A number from each function that reads a ranking.
std::vector<double> figuresOfRanking(const RankedHits& hits, const Labels& labels) {
  const CoverageOptions options{.errorsPerQuery = 0.1};
  const BootstrapOptions bootstrap{.rounds = 5};
  Progress progress;
  std::vector<double> figures = bootstrapCoverage(hits, labels, options, bootstrap, progress).rounds;
  std::ranges::copy(resampleCoverage(hits, labels, {true}, options, bootstrap, progress).rounds,
                    std::back_inserter(figures));
  std::ranges::copy(coverageByHalf(hits, labels, options).value(), std::back_inserter(figures));
  for (const Coverage& point : coverageCurve(hits, labels, SameFold::Ignore))
    figures.insert(figures.end(), {point.quadratic, point.plain, static_cast<double>(point.hitsAboveCut)});
  figures.push_back(sensitivityOf(hits, labels).mean());
  figures.push_back(static_cast<double>(errorsAboveCut(hits, labels, options).size()));
  return figures;
}

}  // namespace

class LargeRankingsTest : public QObject {
  Q_OBJECT

  const Library library_ = lopsidedLibrary();
  const Scoring scoring_{scoreTable(loadMatrix("BLOSUM62")), {11, 1}};
  Progress progress_;

 private slots:
  void runsMergeIntoTheSameRanking() {
    for (const Statistics statistics : {Statistics::Checked, Statistics::SsearchTwoWay}) {
      AllAgainstAllOptions options{.statistics = statistics, .errorsPerQuery = 1};
      const std::vector<Hit> whole = searchAllAgainstAll(library_, scoring_, options, progress_);
      options.memoryBytes = 200'000;  // room for a thousand hits
      const Coverage all = coverageAt(whole, library_.labels, {HUGE_VAL});
      QVERIFY2(all.trueHits > 5000 && all.plain < 1, "Many relatives must be kept, and the weakest dropped");
      QVERIFY(rankWithinMemory(library_, scoring_, options, progress_).all() == whole);

      HitRuns runs(library_.sequences.size(), 1000);
      options.runs = &runs;
      QVERIFY(searchAllAgainstAll(library_, scoring_, options, progress_).size() < 4000);
    }
  }

  void partsGiveTheSameFiguresToTheLastBit() {
    const std::vector<Hit> hits = searchAllAgainstAll(library_, scoring_, {}, progress_);
    for (const size_t size : {7, 1000})
      QVERIFY(figuresOfRanking(inPartsOf(size, hits), library_.labels) ==
              figuresOfRanking(hits, library_.labels));
  }

  void storedHitsComeBackFromSeveralFiles() {
    const Scratch scratch;
    const std::string key = resultKey("hits", {});
    constexpr uint32_t kSequences = 2000;
    for (const auto& [count, files] : {std::pair(0U, 1U), {1U << 20, 1U}, {(2U << 20) + 1, 3U}}) {
      const ResultStore store(scratch.path(std::to_string(count)));
      std::vector<Hit> hits(count);
      for (uint32_t rank = 0; rank < count; ++rank)
        hits[rank] = {rank / kSequences, rank % kSequences, -static_cast<float>(rank)};
      storeHits(hits, kSequences, key, store, progress_);
      QCOMPARE(store.keys().size(), files);
      QVERIFY(storedHits(key, kSequences, store, progress_).all() == hits);
      if (files == 1) continue;

      // The others go with the first, which is the one to delete if any is lost.
      const std::string other = std::ranges::min(store.keys());
      QCOMPARE(hashInKey(other), hashInKey(key));
      store.discard(other);
      VERIFY_CONTAINS(errorOf([&] { (void)storedHits(key, kSequences, store, progress_).size(); }),
                      key + ": is gone or damaged");
    }
  }
};

QTEST_GUILESS_MAIN(LargeRankingsTest)
#include "large_rankings_test.moc"
