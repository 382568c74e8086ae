#include <QTest>

#include "core/align/pairwise/gap_lanes.h"
#include "core/align/pairwise/pairwise.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/study/document/study_data.h"
#include "core/study/run/plan.h"
#include "core/study/run/search_results.h"
#include "core/study/run/search_tasks.h"
#include "tests/support/data.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/screened_library.h"

using namespace logodds;
using namespace logodds::test;

namespace {

SearchResults resultsOf(const Study& study, const ResultStore& store) {
  return readSearchResults(planSearches(study, study.searchBenchmarks[0]), store);
}

SweepResult sweepOf(const Study& study, const ResultStore& store) {
  return resultsOf(study, store).libraries.at(0).sweeps.at(0);
}

std::map<GapCosts, double> coveragesOf(const std::vector<SettingResult>& settings) {
  std::map<GapCosts, double> coverages;
  for (const SettingResult& setting : settings) coverages[setting.search.gaps] = setting.coverage;
  return coverages;
}

}  // namespace

class QuickSweepTest : public QObject {
  Q_OBJECT

  Scratch scratch_;
  Progress progress_;
  Study study_{
      .libraries = {{"library", dataFile(scratch_.write("library.fa", fastaText(screenedLibrary())))}},
      .matrices = {{loadMatrix("BLOSUM62")}},
      .searchBenchmarks = {{.name = "b",
                            .libraries = {"library"},
                            .matrices = {"BLOSUM62"},
                            .gaps = {{2, 9, 11, 14, 18}, {1, 3}},
                            .bootstrap = {.rounds = 50}}}};
  ResultStore quick_ = ResultStore::of(scratch_.path("quick.logodds"));

  [[nodiscard]] ResultStore copyOfQuick(const char* name) {
    ResultStore copy(scratch_.path(name));
    copyResults(study_, quick_, copy, progress_);
    return copy;
  }

 private slots:
  void initTestCase() { runStudy(study_, quick_, progress_); }

  void everyLaneHasTheScoreOfItsGaps() {
    Random random(3);
    ScoreTable table = scoreTable(loadMatrix("BLOSUM62"));
    table[0][5] = 6;  // not symmetric
    std::vector<GapCosts> settings(37);
    for (GapCosts& gaps : settings) gaps = {random.between(0, 20), random.between(0, 4)};
    forEachInstructionSet([&](const std::string&) {
      GapLanes lanes(table, settings);
      for (const size_t length : {0, 1, 4, 7, 90}) {
        const std::string letters = randomResidues(length, random);
        const Codes query = encodeResidues(letters),
                    subject = encodeResidues(mutatedResidues(letters, 0.6, random));
        std::vector<int16_t> scores(settings.size());
        lanes.score(query, subject, scores);
        for (size_t lane = 0; lane < settings.size(); ++lane)
          QCOMPARE(scores[lane], PairAligner({query}, {table, settings[lane]}).score(subject, progress_));
      }
    });
  }

  void itsBestIsExactAndNearTheTrueBest() {
    Study everything = study_;
    everything.searchBenchmarks[0].exhaustive = true;
    const ResultStore store(scratch_.path("exhaustive"));
    QCOMPARE(runStudy(everything, store, progress_), 10);
    const SweepResult truth = sweepOf(everything, store), quick = sweepOf(study_, quick_);
    const auto exact = coveragesOf(truth.settings);
    QVERIFY(truth.estimates.empty() && quick.estimates.size() >= 4 && !truth.passedOver.empty());
    QCOMPARE(quick.passedOver, truth.passedOver);
    for (const auto& [gaps, coverage] : coveragesOf(quick.settings)) QCOMPARE(coverage, exact.at(gaps));
    for (const auto& [gaps, coverage] : coveragesOf(quick.estimates))
      COMPARE_NEAR(coverage, exact.at(gaps), 0.02);
    COMPARE_NEAR(quick.best().coverage, truth.best().coverage, 0.002);
    COMPARE_NEAR(*quick.atOtherHalfsGaps(), *truth.atOtherHalfsGaps(), 0.005);
    QVERIFY(unusedResults(scratch_.path("quick.logodds"), study_).empty());
  }

  void stoppedAfterEveryTaskOnOtherThreadsItEndsTheSame() {
    const ResultStore store(scratch_.path("stopped"));
    setThreadCount(3);
    for (int runs = 0; !unfinished(planStudy(study_), store).empty(); ++runs) {
      QVERIFY(runs < 30);
      Progress progress;
      try {
        runSweeps(
            planStudy(study_), store, [&] { progress.cancel(); }, progress);
      } catch (const Cancelled&) {
        const SearchResults partial = resultsOf(study_, store);
        QVERIFY(partial.finished < partial.planned ||
                measuring(unfinished(planStudy(study_), store)).empty());
      }
    }
    setThreadCount(0);
    QCOMPARE(coveragesOf(sweepOf(study_, store).estimates), coveragesOf(sweepOf(study_, quick_).estimates));
    QCOMPARE(coveragesOf(sweepOf(study_, store).settings), coveragesOf(sweepOf(study_, quick_).settings));
  }

  void oneEstimateCanBeMadeExactAndStaysSo() {
    const ResultStore store = copyOfQuick("clicked");
    const SearchResults before = resultsOf(study_, store);
    const GapCosts gaps = before.libraries[0].sweeps[0].estimates.back().search.gaps;
    runSweeps({searchInFull(before.benchmark, before.contenders[0], before.libraries[0].library, gaps)},
              store, {}, progress_);
    const ResultStore saved(scratch_.path("saved"));
    copyResults(study_, store, saved, progress_);
    QVERIFY(coveragesOf(sweepOf(study_, saved).settings).contains(gaps));
    QVERIFY(!coveragesOf(sweepOf(study_, saved).estimates).contains(gaps));
  }

  void aGridGrowsInAnyUnitAndIsJudgedOnExactFigures() {
    Study study = study_;
    StudyMatrix& fine = study.matrices.emplace_back(study.matrices[0]);
    fine.name = "fine";
    fine.scale.reset();
    for (double& score : fine.scores) score *= 100;
    study.searchBenchmarks[0].matrices.emplace_back("fine");
    study.searchBenchmarks[0].gaps = {.grows = true};
    const ResultStore store = copyOfQuick("grown");
    runStudy(study, store, progress_);
    const SearchResults results = resultsOf(study, store);
    const std::vector<SweepResult>& sweeps = results.libraries[0].sweeps;
    QCOMPARE(results.finished, results.planned);
    QVERIFY(!sweeps[1].estimates.empty() && !sweeps[0].bestIsOnEdge() && !sweeps[1].bestIsOnEdge());
    COMPARE_NEAR(sweeps[1].best().coverage, sweeps[0].best().coverage, 0.02);
    const Judgement& judgement = results.libraries[0].judgements[0][1];
    QVERIFY(judgement.finding <= Finding::Level);
    COMPARE_NEAR(judgement.observed, sweeps[0].best().coverage - sweeps[1].best().coverage, 1e-9);
  }
};

QTEST_GUILESS_MAIN(QuickSweepTest)
#include "quick_sweep_test.moc"
