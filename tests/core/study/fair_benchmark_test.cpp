#include <QTest>

#include <fmt/format.h>

#include "core/evaluate/benchmark_labels.h"
#include "core/evaluate/gap_search.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/report/data_citations.h"
#include "core/report/search_report.h"
#include "core/study/document/example_study.h"
#include "core/study/document/study_data.h"
#include "core/study/document/study_file.h"
#include "core/study/recipes/counted.h"
#include "core/study/run/alignment_benchmark.h"
#include "core/study/run/plan.h"
#include "tests/support/data.h"
#include "tests/support/short_library.h"

using namespace logodds;
using namespace logodds::test;

namespace {

StudyMatrix timesTen(const char* name) {
  StudyMatrix matrix{loadMatrix(name)};
  matrix.name += " x10";
  matrix.scale.reset();
  for (double& score : matrix.scores) score *= 10;
  return matrix;
}

Study studyOf(const Scratch& scratch, const Sequences& library, const std::vector<StudyMatrix>& matrices,
              GapGrid gaps = {}) {
  Study study{
      .libraries = {{"library", dataFile(scratch.write("library.fa", fastaText(library)))}},
      .matrices = matrices,
      .searchBenchmarks = {
          {.name = "b", .libraries = {"library"}, .gaps = std::move(gaps), .bootstrap = {.rounds = 100}}}};
  for (const StudyMatrix& matrix : matrices) study.searchBenchmarks[0].matrices.push_back(matrix.name);
  return study;
}

SearchResults finish(const Study& study, const ResultStore& store) {
  Progress progress;
  runStudy(study, store, progress);
  return readSearchResults(planSearches(study, study.searchBenchmarks[0]), store);
}

std::string caveatText(const SearchResults& results) {
  std::string text;
  for (const Message& caveat : caveatsOf(results)) text += caveat.text();
  return text;
}

/// A family for each of these sequences, with rows that have other names and differ from it at one place in
/// five.
std::string relativesOf(const Sequences& sequences, size_t count, size_t stride) {
  Random random(5);
  std::string text;
  for (size_t family = 0; family < count; ++family) {
    text += fmt::format("# STOCKHOLM 1.0\n#=GF ID f{}\n", family);
    for (int row = 0; row < 4; ++row) {
      std::string residues = sequences[family * stride].residues;
      for (char& letter : residues) letter = random.uniform() < 0.2 ? randomResidues(1, random)[0] : letter;
      text += fmt::format("r{} {}\n", row, residues);
    }
    text += "//\n";
  }
  return text;
}

/// Four families, of which "outer" holds the members of "inner", and two are in one clan.
std::string nestedFamilies() {
  Random random(2);
  const std::string tag = "MGSSHHHHHHSSGLVPRGSHMASMTGGQQMGRGS";
  std::array<std::string, 4> texts{"outer\n", "inner\n", "one\n#=GF CL CL0001\n", "other\n#=GF CL CL0001\n"};
  for (int row = 0; row < 3; ++row) {
    const std::string inner = randomResidues(60, random);
    texts[0] +=
        fmt::format("a{} {}{}{}\n", row, randomResidues(30, random), inner, randomResidues(30, random));
    texts[1] += fmt::format("b{} {}\n", row, inner);
    for (const int family : {2, 3})
      texts[family] += fmt::format("c{}{} {}{}\n", family, row, tag, randomResidues(40, random));
  }
  std::string text;
  for (const std::string& family : texts) text += "# STOCKHOLM 1.0\n#=GF ID " + family + "//\n";
  return text;
}

}  // namespace

class FairBenchmarkTest : public QObject {
  Q_OBJECT

  Progress progress_;

 private slots:
  void aGridGrowsToAPeakOnAnySide() {
    for (const GapCosts peak : {GapCosts{11, 1}, {4, 1}, {28, 5}, {1, 3}}) {
      const auto height = [&](GapCosts gaps) {
        return -std::hypot(gaps.open - peak.open, gaps.extend - peak.extend);
      };
      const std::vector<GapCosts> grid = growGrid({11, 1}, height);
      QVERIFY(std::ranges::max(grid, {}, height) == peak);
      QVERIFY(!isOnEdge(peak, grid));
    }
    QCOMPARE(growGrid({11, 1}, [](GapCosts) { return 1.0; }).size(), 6U);
    QVERIFY(growGrid({11, 1}, [](GapCosts gaps) { return gaps.open; }).back().open < 100);
    const auto localFrom20 = [](GapCosts gaps) { return gaps.open < 20 ? kPassedOver : -gaps.open; };
    QCOMPARE(std::ranges::max(growGrid({11, 1}, localFrom20), {}, localFrom20).open, 23);
  }

  void theFirstGuessFollowsTheScores() {
    QVERIFY((firstGuessAtGaps(loadMatrix("BLOSUM62")) == GapCosts{11, 1}));
    StudyMatrix matrix = timesTen("BLOSUM62");
    matrix.scale = 2;
    QVERIFY((firstGuessAtGaps(matrix) == GapCosts{109, 10}));
    for (const double shift : {9.3, 10.0}) {  // an expected score just below 0, and then above it
      for (double& score : matrix.scores) score += shift;
      COMPARE_NEAR(firstGuessAtGaps(matrix).open, 120, 40);
    }
  }

  void foundGapsDoNotDependOnTheUnitAndResume() {
    const Scratch scratch;
    const Study study =
        studyOf(scratch, shortLibrary(), {{loadMatrix("BLOSUM62")}, timesTen("BLOSUM62")}, {.grows = true});
    const ResultStore store = ResultStore::of(scratch.path("s.logodds"));
    const Sweeps plan = planStudy(study);
    const Tasks first = tasksOf(plan, store);
    Progress stopped;
    size_t stored = 0;
    const auto stopWhileGrowing = [&] {
      if (++stored > first.size()) stopped.cancel();
    };
    // A run that takes seconds also judges on its way, and those tasks would be counted.
    const Sweeps searches = narrowed(plan, [](const Sweep&, const Task& task) { return !task.judges; });
    QVERIFY_THROWS_EXCEPTION(Cancelled, runSweeps(searches, store, stopWhileGrowing, stopped));
    const size_t rest = runSweeps(plan, store, {}, progress_);
    const SearchResults results = finish(study, store);
    QCOMPARE(results.finished, stored + rest);
    QCOMPARE(results.planned, results.finished);
    const std::vector<SweepResult>& sweeps = results.libraries[0].sweeps;
    COMPARE_NEAR(sweeps[1].best().coverage, sweeps[0].best().coverage, 0.02);
    QVERIFY(!sweeps[0].bestIsOnEdge() && !sweeps[1].bestIsOnEdge());
    QVERIFY(unusedResults(scratch.path("s.logodds"), study).empty());
  }

  void aBestSettingOnTheEdgeIsMarked() {
    const Scratch scratch;
    const Study study = studyOf(scratch, shortLibrary(), {timesTen("BLOSUM62")}, {{70, 90}, {10}});
    VERIFY_CONTAINS(caveatText(finish(study, ResultStore(scratch.path("r")))), "on the edge of the grid");
  }

  void alignmentGridsGrowToo() {
    const Scratch scratch;
    const ResultStore store(scratch.path("r"));
    Study study = exampleStudy();
    study.matrices.push_back(timesTen("BLOSUM62"));
    AlignmentBenchmark& benchmark = study.alignmentBenchmarks[0];
    benchmark.matrices = {"BLOSUM62", "BLOSUM62 x10"};
    runSweeps(sweepsOf(study, benchmark), store, {}, progress_);
    const auto summaries =
        summariseAccuracy(storedAccuracy(study, benchmark, store)[0], GapChoice::OneSetting);
    COMPARE_NEAR(summaries[1].mean.q, summaries[0].mean.q, 0.01);
    QVERIFY(!summaries[0].isOnEdge && !summaries[1].isOnEdge);
  }

  void overlapIsFoundBySimilarityAndOutlastsTheSource() {
    const Scratch scratch;
    const Sequences library =
        randomLibrary({.superfamilies = 60, .members = 3, .shortest = 60, .longest = 90}).sequences;
    AlignmentSource source{"source", {dataFile(scratch.write("source.sto", relativesOf(library, 30, 3)))}};
    source.options.leftOut = {"f0"};
    const Study study = studyOf(scratch, library,
                                {deriveRange(source, Method::Pfasum, {100}, progress_)[0],
                                 {loadMatrix("BLOSUM62")},
                                 {loadMatrix("MD10")}});
    const ResultStore store(scratch.path("r"));
    finish(study, store);
    std::filesystem::remove(source.files[0].path);
    const SearchResults results = finish(study, store);
    GroupMask expected(60);
    std::fill(expected.begin() + 1, expected.begin() + 30, true);
    QCOMPARE(results.libraries[0].sweeps[0].overlap.groups, expected);
    QCOMPARE(results.libraries[0].judgements[0][1].groups, 31U);
    QCOMPARE(results.libraries[0].judgements[1][2].groups, 60U);
    VERIFY_CONTAINS(caveatText(results), "29 superfamilies overlap");
    VERIFY_CONTAINS(caveatText(finish(study, ResultStore(scratch.path("afresh")))), "is not at hand");
  }

  void familiesThatShareResiduesAreNoErrorsAndClansAreFolds() {
    const Scratch scratch;
    const Labels labels = benchmarkLabels(
        readLibrary(scratch.write("seeds.sto", nestedFamilies()), {}, progress_), SameFold::Error, progress_);
    QCOMPARE(labels.sharingResidues, (std::vector<std::pair<int, int>>{{0, 1}}));
    QCOMPARE(labels.foldOf, (std::vector{0, 1, 2, 2}));
    QCOMPARE(verdictOf({4, 0}, labels, SameFold::Error), Verdict::Ignored);
    QCOMPARE(verdictOf({6, 9}, labels, SameFold::Error), Verdict::Error);
  }

  void thePfamSampleIsMostlyFound() {
    const Path sample = "pfam/pfam-seed-sample.sto";
    REQUIRE_DATA(sample);
    Library library = readLibrary(dataPath(sample), {}, progress_);
    library.labels = benchmarkLabels(library, SameFold::Error, progress_);
    const auto hits = searchAllAgainstAll(library, {scoreTable(loadMatrix("BLOSUM62"))}, {}, progress_);
    QVERIFY(coverageAt(hits, library.labels, {}).quadratic >= 0.7);
  }

  void aLibraryWithoutErrorsIsRefused() {
    Library library = randomLibrary({.superfamilies = 2});
    VERIFY_CONTAINS(errorOf([&] { benchmarkLabels(library, SameFold::Ignore, progress_); }),
                    "no hit can be an error");
    std::ranges::replace(library.labels.superfamilyOf, 1, Labels::kUnknown);
    VERIFY_CONTAINS(errorOf([&] { benchmarkLabels(library, SameFold::Error, progress_); }), "only one label");
  }

  void aStudyOfVersion1KeepsItsGaps() {
    const Scratch scratch;
    Study study = studyOf(scratch, shortLibrary(),
                          {{loadMatrix("PAM30")}, {loadMatrix("BLOSUM90")}, {loadMatrix("VTML200")}});
    std::string text = studyText(study, scratch.path("s"));
    text.replace(text.find("\"version\": 2"), 12, "\"version\": 1");
    study = parseStudy(studyText(parseStudy(text, scratch.path("s")), scratch.path("s")), scratch.path("s"));
    const SearchPlan plan = planSearches(study, study.searchBenchmarks[0]);
    std::vector<int> opens;
    for (const PlannedSweep& sweep : plan.libraries[0].sweeps) opens.push_back(sweep.searches[0].gaps.open);
    QCOMPARE(opens, (std::vector{11, 11, 14}));
  }

  void dataIsCitedByContentOrName() {
    const Scratch scratch;
    Study study = exampleStudy();
    study.libraries[0].sequences = dataFile(scratch.write("mine.fa", ">d1abca_ a.1.1.1 (A:)\nMKVLEW\n"));
    study.references[0].data.path = "bali3";
    ReportSection section;
    citeData(study, section);
    std::string authors;
    for (const std::string& citation : section.citations)
      authors += citation.substr(0, citation.find(' ') + 1);
    QCOMPARE(authors, "Fox Finn Thompson ");
  }
};

QTEST_GUILESS_MAIN(FairBenchmarkTest)
#include "fair_benchmark_test.moc"
