#include <QtTest>

#include "core/base/error.h"
#include "core/evaluate/alignment_comparison.h"
#include "core/evaluate/alignment_sweep.h"
#include "core/formats/example.h"
#include "core/matrix/matrix_library.h"
#include "core/report/alignment_report.h"
#include "core/study/document/study_data.h"
#include "tests/support/data.h"

using namespace logodds;
using namespace logodds::test;

namespace {

using Places = std::vector<size_t>;

Alignment rowsOf(std::initializer_list<std::pair<const char*, const char*>> rows) {
  Alignment alignment;
  for (const auto& [name, cells] : rows) alignment.addRow(name, cells);
  return alignment;
}

Accuracy scoreOf(const Alignment& test, const Alignment& reference) {
  return AnswerKey(reference, sequencesOf(test)).score(test);
}

/// A matrix with these Q, setting by setting and set by set.
MatrixAccuracy withQ(const std::string& name, const std::vector<std::vector<double>>& q) {
  MatrixAccuracy accuracy{name};
  for (const std::vector<double>& sets : q) {
    accuracy.gaps.push_back({static_cast<int>(accuracy.gaps.size()) + 10, 1});
    accuracy.bySetting.emplace_back();
    for (const double value : sets) accuracy.bySetting.back().push_back({value, 0});
  }
  return accuracy;
}

Study benchmarkStudy(const Path& references) {
  return {.references = {{"Seeds", dataFile(references)}},
          .matrices = {{loadMatrix("BLOSUM62")}, {loadMatrix("PAM250")}},
          .alignmentBenchmarks = {{"Trial", {"Seeds"}, {"BLOSUM62", "PAM250"}, {{9, 12}, {1}}}}};
}

}  // namespace

class AlignmentAccuracyTest : public QObject {
  Q_OBJECT

  Progress progress_;
  const Alignment reference_ = rowsOf({{"a", "ACDEf"}, {"b", "AC-Eg"}, {"c x", "ACDE-"}});

 private slots:
  void countsPairsAndColumnsOfTheCore() {
    // The reference has 3 + 3 + 1 + 3 pairs in 4 core columns; moving the E of b loses 2 pairs.
    const Alignment test = rowsOf({{"extra", "WWWWW"}, {"c  x", "ACDE-"}, {"b", "ACEG-"}, {"a", "ACDEF"}});
    QCOMPARE(scoreOf(test, reference_), (Accuracy{0.8, 0.75}));
    const auto mistakes = AnswerKey(reference_, sequencesOf(test)).mistakes(test);
    QCOMPARE(mistakes.inReference, Places{3});
    QCOMPARE(mistakes.inTest, (Places{2, 3}));
  }

  void lowerCaseInTheTestIsNeverRight() {
    QCOMPARE(scoreOf(rowsOf({{"a", "aCDEF"}, {"b", "aC-EG"}, {"c x", "aCDE-"}}), reference_),
             (Accuracy{0.7, 0.75}));
  }

  void noCoreScoresZero() { QCOMPARE(scoreOf(rowsOf({{"a", "AC"}}), rowsOf({{"a", "AC"}})), Accuracy{}); }

  void repeatedNamesAreMatchedByTheirResidues() {
    QCOMPARE(scoreOf(rowsOf({{"a", "AC-"}, {"a", "ACD"}, {"a", "AC-"}}),
                     rowsOf({{"a", "ACD"}, {"a", "AC-"}, {"a", "AC-"}})),
             (Accuracy{1, 1}));
  }

  void aMismatchNamesTheSequence() {
    const auto refusal = [&](const Alignment& test, const Alignment& reference) {
      return errorOf([&] { scoreOf(test, reference); });
    };
    VERIFY_CONTAINS(refusal(rowsOf({{"a", "ACDEF"}, {"b", "AC-EG"}, {"c", "ACDE-"}}), reference_),
                    "Sequence c x of the reference is not among");
    VERIFY_CONTAINS(refusal(rowsOf({{"a", "ACWEF"}}), reference_),
                    "Sequence a has W at position 3, but D in the reference");
    VERIFY_CONTAINS(refusal(rowsOf({{"a", "ACD"}}), reference_), "Sequence a has 3 residues, but 5");
    const Alignment mixed = rowsOf({{"a", "AC"}, {"b", "Ac"}});
    VERIFY_CONTAINS(refusal(mixed, mixed),
                    "Column 2 of the reference is upper case in a but lower case in b");
  }

  void findsColumnsThatDifferAndResiduesThatCorrespond() {
    const Alignment one = rowsOf({{"a", "ACD-EF"}, {"b", "A-DWE-"}});
    const Alignment other = rowsOf({{"a", "ACDEF"}, {"b", "ADWE-"}});
    QCOMPARE(differingColumns(one, other), (Places{1, 2, 3}));
    QCOMPARE(differingColumns(other, one), (Places{1, 2}));
    QCOMPARE(differingColumns(one, one), Places{});
    QCOMPARE(correspondingColumn(one.row(1), 4, other.row(1)), 3U);
    QCOMPARE(correspondingColumn(one.row(1), 1, other.row(1)), 1U);
    QCOMPARE(correspondingColumn(one.row(1), 5, other.row(1)), 4U);
  }

  void summariesChooseGapsBothWays() {
    AccuracyResults results{"x",
                            {"1", "2", "3", "4"},
                            {withQ("A", {{0.9, 0.2, 0.5, 0.7004}, {0.6, 0.6, 0.5, 0.7004}}),
                             withQ("B", {{0.7, 0.5, 0.5, 0.7001}, {0.1, 0.1, 0.1, 0.1}})}};
    results.standings = bootstrapAccuracy(results, {}, progress_);
    const auto single = summariseAccuracy(results, GapChoice::OneSetting);
    QCOMPARE(single[0].bestGaps.open, 11);
    QCOMPARE(compareAccuracy(single[0], single[1]).atLeastAsGood, 75.0);
    QCOMPARE(compareAccuracy(single[0], single[1]).better, 25.0);
    QVERIFY(!compareAccuracy(single[0], single[1]).q.isDecided());
    const auto published = summariseAccuracy(results, GapChoice::AsPublished);
    QCOMPARE(published[0].gapsOfSet[0].open, 10);
    QCOMPARE(compareAccuracy(published[0], published[1]).atLeastAsGood, 100.0);
    QCOMPARE(compareAccuracy(published[0], published[1]).better, 50.0);
  }

  void thePairedIntervalIsThatOfTheDifferences() {
    // The sets differ widely, but A leads on each by 0.02 +- 0.01: the standard error is 0.01 / 20.
    AccuracyResults results{.sets = Names(400)};
    std::vector<double> a;
    std::vector<double> b;
    for (int set = 0; set < 400; ++set) {
      b.push_back(set / 500.0);
      a.push_back(b.back() + (set % 2 == 0 ? 0.01 : 0.03));
    }
    results.matrices = {withQ("A", {a}), withQ("B", {b})};
    results.standings = bootstrapAccuracy(results, {.rounds = 2000}, progress_);
    const auto summaries = summariseAccuracy(results, GapChoice::OneSetting);
    const AccuracyComparison comparison = compareAccuracy(summaries[0], summaries[1]);
    COMPARE_NEAR(comparison.q.interval.low, 0.02 - 1.96 * 0.0005, 1e-4);
    COMPARE_NEAR(comparison.q.interval.high, 0.02 + 1.96 * 0.0005, 1e-4);
    QVERIFY(comparison.q.isDecided() && summaries[0].interval->low < summaries[1].interval->high);
  }

  void aFolderPairsFilesByNameOrStem() {
    const Scratch scratch;
    scratch.write("in/one.fa", ">a\nMKWLV\n>b\nMKLV\n");
    VERIFY_CONTAINS(errorOf([&] { readReferenceSets(scratch.path(), progress_); }),
                    "needs both in/ and ref/");
    scratch.write("ref/other.afa", ">a\nMKWLV\n>b\nMK-LV\n");
    VERIFY_CONTAINS(errorOf([&] { readReferenceSets(scratch.path(), progress_); }),
                    "one.fa: There is no reference");
    scratch.write("ref/one.afa", ">a\nMKWLV\n>b\nMK~LV\n");
    Progress progress;
    QCOMPARE(readReferenceSets(scratch.path(), progress).at(0).key.coreColumnCount(), 4U);
    VERIFY_CONTAINS(progress.notes().back().text(), "which are left out: 1");
  }

  void aDatabaseLeavesOutFamiliesThatCannotBeScored() {
    const Scratch scratch;
    const Path file = scratch.write("seeds.sto",
                                    "# STOCKHOLM 1.0\n#=GF ID lone\na MKWLV\n//\n"
                                    "# STOCKHOLM 1.0\n#=GF ID pair\na MKWLV\nb MK.LV\n//\n");
    Progress progress;
    const ReferenceSets sets = readReferenceSets(file, progress);
    QCOMPARE(sets.size(), 1U);
    QCOMPARE(sets[0].sequences[1].residues, "MKLV");
    VERIFY_CONTAINS(progress.notes().back().text(), "left out: 1. The first is lone");
  }

  void aStudyStoresWhatASweepGives() {
    const Scratch scratch;
    const ResultStore store(scratch.path("results"));
    const Study study = benchmarkStudy(kExampleAlignments);
    const AlignmentBenchmark& benchmark = study.alignmentBenchmarks[0];
    const Sweeps sweeps = sweepsOf(study, benchmark);
    const auto isSecond = [](const Sweep&, const Task& task) {
      return task.title.text().ends_with("PAM250");
    };
    QCOMPARE(runSweeps(narrowed(sweeps, isSecond), store, {}, progress_), 1U);
    VERIFY_CONTAINS(alignmentReport(study, benchmark, store).paragraphs[0].text(), "1 of 2 matrices");
    QCOMPARE(runSweeps(sweeps, store, {}, progress_), 1U);

    const AlignmentSweep sweep(readReferenceSets(kExampleAlignments, progress_), progress_);
    const AccuracyResults stored = storedAccuracy(study, benchmark, store).at(0);
    QCOMPARE(stored.sets, sweep.setNames());
    QVERIFY(stored.matrices.at(1).bySetting.at(1) ==
            sweep.run(std::array{multipleScoring(study.matrices[1], {12, 1})}, progress_)[0]);
    QCOMPARE(alignmentReport(study, benchmark, store).tables.size(), 4U);
  }

  void theBootstrapIsATaskAndReadingOnlyReads() {
    const Scratch scratch;
    const ResultStore store(scratch.path("results"));
    Study study = benchmarkStudy(kExampleAlignments);
    AlignmentBenchmark& benchmark = study.alignmentBenchmarks[0];
    const auto best = [&] {
      return summariseAccuracy(storedAccuracy(study, benchmark, store)[0], GapChoice::OneSetting)[0];
    };
    const auto measures = [](const Sweep&, const Task& task) { return !task.judges; };
    runSweeps(narrowed(sweepsOf(study, benchmark), measures), store, {}, progress_);
    const std::vector<std::string> keys = store.keys();
    QVERIFY(!best().interval);
    VERIFY_CONTAINS(alignmentReport(study, benchmark, store).paragraphs[0].text(),
                    "waits for their bootstraps");
    QCOMPARE(store.keys(), keys);

    QCOMPARE(runSweeps(sweepsOf(study, benchmark), store, {}, progress_), 0U);
    const AccuracyStanding direct =
        bootstrapAccuracy(storedAccuracy(study, benchmark, store)[0], benchmark.bootstrap, progress_)[0][0];
    QCOMPARE(best().interval.value().low, direct.interval.low);
    QCOMPARE(best().judgements[1].interval.high, direct.judgements[1].interval.high);
    QCOMPARE(best().judgements[1].finding, Finding::TooFew);

    ++benchmark.bootstrap.seed;
    QVERIFY(!best().interval);
    QCOMPARE(unfinished(sweepsOf(study, benchmark), store).size(), 1U);
  }

  void aLargerGridReusesStoredSettings() {
    const Scratch scratch;
    const ResultStore store(scratch.path("results"));
    Study study = benchmarkStudy(scratch.write("pair.fa", ">a\nMKWLV\n>b\nMK-LV\n"));
    AlignmentBenchmark& benchmark = study.alignmentBenchmarks[0];
    const std::array telltale{Accuracy{0.125, 0.25}};
    store.write(sweepsOf(study, benchmark)[0].tasks(store)[0].companions[1], bytesOf(telltale));
    benchmark.gaps.opens = {5, 9, 12};
    runSweeps(sweepsOf(study, benchmark), store, {}, progress_);
    const MatrixAccuracy stored = storedAccuracy(study, benchmark, store)[0].matrices[0];
    QCOMPARE(stored.bySetting[2][0], telltale[0]);
    QCOMPARE(stored.bySetting[0][0], (Accuracy{1, 1}));
  }

  void changedScoresOrDataAreNotTakenForStoredOnes() {
    const Scratch scratch;
    Study study = benchmarkStudy(scratch.write("pair.fa", ">a\nMKWLV\n>b\nMK-LV\n"));
    const Sweep before = sweepsOf(study, study.alignmentBenchmarks[0])[0];
    study.matrices[0].at(3, 4) += 0.25;
    QVERIFY(sweepsOf(study, study.alignmentBenchmarks[0])[0].tasks(ResultStore::empty())[0].key !=
            before.tasks(ResultStore::empty())[0].key);
    scratch.write("pair.fa", ">a\nMKWLVE\n>b\nMK-LVE\n");
    VERIFY_CONTAINS(
        errorOf([&] { runSweeps({before}, ResultStore(scratch.path("results")), {}, progress_); }),
        "pair.fa");
  }

  void matricesAreNotJudgedOnTheirOwnSource() {
    const Scratch scratch;
    const ResultStore store(scratch.path("results"));
    Study study = benchmarkStudy(kExampleAlignments);
    const AlignmentBenchmark& benchmark = study.alignmentBenchmarks[0];
    study.matrices[1].training = {{dataFile(kExampleAlignments)}};
    runSweeps(sweepsOf(study, benchmark), store, {}, progress_);
    const ReportSection report = alignmentReport(study, benchmark, store);
    VERIFY_CONTAINS(report.paragraphs.at(0).text(), "Only the 0 sets");
    VERIFY_CONTAINS(report.paragraphs.at(1).text(), "11 sets overlap the source of PAM250.");
  }
};

QTEST_GUILESS_MAIN(AlignmentAccuracyTest)
#include "alignment_accuracy_test.moc"
