#include <QTest>

#include <numeric>

#include "core/base/parallel.h"
#include "core/evaluate/coverage.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/search/all_against_all.h"
#include "core/search/searcher.h"
#include "core/search/statistics/shuffle_fit.h"
#include "core/search/statistics/z_histogram.h"
#include "tests/support/data.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

class ScoreStatisticsTest : public QObject {
  Q_OBJECT

  const Scoring blosum62_{scoreTable(loadMatrix("BLOSUM62")), {11, 1}};
  Progress progress_;

 private slots:
  void theFitEqualsSsearchs() {
    REQUIRE_DATA(kAstral40);
    const Path ncbiMatrix = "/usr/share/ncbi/data/BLOSUM62";
    if (!std::filesystem::exists(ncbiMatrix)) QSKIP("ncbi-data is not installed");
    const Sequences library = readSequences(dataPath(kAstral40), progress_);
    const Sequences queries{*std::ranges::find(library, "d1rp3a3", &Sequence::name)};
    const QueryResult result = Searcher(library, {scoreTable(loadMatrix(ncbiMatrix)), {11, 1}}, Fit::Ssearch)
                                   .search(queries, {.keepAllScores = true}, progress_)
                                   .front();
    COMPARE_NEAR((result.fit.mean.at(1) - result.fit.mean.at(0)) / 10, 0.391026, 1e-5);
    COMPARE_NEAR(result.fit.mean.at(0), 5.48244, 1e-4);
    COMPARE_NEAR(std::pow(result.fit.deviation.at(5), 2), 19.9338, 1e-3);
    const auto hit = std::ranges::find(result.hits, "d1siga_",
                                       [&](const SearchHit& one) { return library[one.subject].name; });
    QCOMPARE(hit->score, 71);
    COMPARE_NEAR(hit->evalue, 0.035, 0.0005);
    COMPARE_NEAR(hit->bits, 33.4, 0.05);

    const ZHistogram histogram = histogramOf(result, library);
    double misfit = 0;
    for (size_t bin = 0; bin < histogram.observed.size(); ++bin)
      misfit += std::abs(histogram.observed[bin] - histogram.expected[bin]);
    QVERIFY(misfit < 0.15 * static_cast<double>(library.size()));
  }

  void maximumLikelihoodRecoversAKnownLaw() {
    const Subjects subjects(randomLibrary({.superfamilies = 5000, .members = 1}).sequences);
    Random random(2);
    std::vector<int> scores;
    for (size_t rank = 0; rank < subjects.size(); ++rank)
      scores.push_back(static_cast<int>(std::lround(
          std::log(8.0 * static_cast<double>(subjects.length(rank)) / random.exponential()) / 0.2)));
    const GumbelLaw law = fitGumbelLaw(scores, [&](size_t rank) { return subjects.length(rank); });
    COMPARE_NEAR(law.lambda, 0.2, 0.006);
    COMPARE_NEAR(law.logKappa, std::log(8.0), 0.2);
  }

  void unrelatedQueriesGetOneHitAtEvalue1_data() {
    QTest::addColumn<int>("size");
    QTest::addColumn<int>("shortest");
    QTest::addColumn<int>("longest");
    QTest::addColumn<bool>("shuffled");
    QTest::newRow("regression") << 1000 << 40 << 300 << false;
    QTest::newRow("small library") << 40 << 40 << 300 << true;
    QTest::newRow("one length") << 600 << 80 << 80 << true;
    QTest::newRow("peptides") << 600 << 7 << 9 << true;
  }

  void unrelatedQueriesGetOneHitAtEvalue1() {
    QFETCH(int, size);
    QFETCH(int, shortest);
    QFETCH(int, longest);
    QFETCH(bool, shuffled);
    const Sequences library = randomLibrary({size, 1, shortest, longest, 0}).sequences;
    const Sequences queries = randomLibrary({.superfamilies = 200, .members = 1, .seed = 9}).sequences;
    double hits = 0;
    for (const QueryResult& result :
         Searcher(library, blosum62_, Fit::Ssearch).search(queries, {.maxEvalue = 1}, progress_)) {
      QCOMPARE(result.fit.fromShuffles, shuffled);
      hits += static_cast<double>(result.hits.size()) / 200;
    }
    QVERIFY2(hits > 0.4 && hits < 2, qPrintable(QString::number(hits)));
  }

  void degenerateLibrariesGetFiniteStatistics() {
    for (const std::string& residues : {std::string("W"), std::string(50, 'A'), std::string(30, 'X')}) {
      const Sequences library(3, {"s", "", residues});
      for (const Fit kind : {Fit::Checked, Fit::Ssearch}) {
        const ScoreFit fit = Searcher(library, blosum62_, kind).search(library, {}, progress_).front().fit;
        QVERIFY(std::isfinite(fit.zOfHit(20, residues.size())));
      }
    }
  }

  void rankingsDependOnNeitherThreadsNorMemory() {
    const Library library = randomLibrary({});
    std::vector<double> coverages;
    for (const Statistics statistics : {Statistics::Checked, Statistics::TwoWay, Statistics::Neighbours}) {
      setThreadCount(1);
      const std::vector<Hit> hits = searchAllAgainstAll(library, blosum62_, {statistics}, progress_);
      setThreadCount(3);
      QVERIFY(hits == searchAllAgainstAll(library, blosum62_, {.statistics = statistics, .memoryBytes = 0},
                                          progress_));
      QCOMPARE(coverageAt(hits, library.labels, {.errorsPerQuery = 10, .sameFold = SameFold::Ignore}).errors,
               6000U);
      coverages.push_back(coverageAt(hits, library.labels, {}).quadratic);
    }
    setThreadCount(0);
    QVERIFY2(coverages[2] > coverages[0] + 0.02,
             qPrintable(QString("%1, %2").arg(coverages[2]).arg(coverages[0])));
  }

  void labelsNeverChangeTheOrderOfHits() {
    Library library = randomLibrary({});
    const auto best = [&] {
      std::vector<Hit> hits = searchAllAgainstAll(library, blosum62_, {Statistics::Neighbours}, progress_);
      hits.resize(5000);
      return hits;
    };
    const std::vector<Hit> hits = best();
    Random(1).shuffle(library.labels.superfamilyOf);
    QVERIFY(best() == hits);
  }
};

QTEST_GUILESS_MAIN(ScoreStatisticsTest)
#include "score_statistics_test.moc"
