#include "core/study/document/study.h"

#include <QTest>

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/io/input_guard.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/report/study_report.h"
#include "core/study/document/cut_library.h"
#include "core/study/document/example_study.h"
#include "core/study/document/study_data.h"
#include "core/study/document/study_file.h"
#include "core/study/papers/ready_studies.h"
#include "core/study/run/best_gaps.h"
#include "core/study/run/literature_benchmark.h"
#include "core/study/run/plan.h"
#include "core/study/run/search_tasks.h"
#include "tests/support/data.h"
#include "tests/support/literature_samples.h"
#include "tests/support/short_library.h"

using namespace logodds;
using namespace logodds::test;
namespace fs = std::filesystem;

namespace {

/// Two matrices, of which MD10 is far too strict for these homologs, at four settings.
Study smallStudy(const Scratch& scratch) {
  return {.libraries = {{"small", dataFile(scratch.write("data/small.fa", fastaText(shortLibrary())))}},
          .matrices = {{loadMatrix("BLOSUM62")}, {loadMatrix("MD10")}},
          .searchBenchmarks = {{.name = "sweep",
                                .libraries = {"small"},
                                .matrices = {"BLOSUM62", "MD10"},
                                .gaps = {{8, 12}, {1, 2}},
                                .bootstrap = {.rounds = 100}}}};
}

SearchResults resultsOf(const Study& study, const ResultStore& store) {
  return readSearchResults(planSearches(study, study.searchBenchmarks[0]), store);
}

SearchResults runAndRead(const Study& study, const ResultStore& store) {
  Progress progress;
  runStudy(study, store, progress);
  return resultsOf(study, store);
}

const Table& tableOf(const Report& report, std::string_view key) {
  for (const ReportSection& section : report.sections)
    for (const Table& table : section.tables)
      if (table.key == key) return table;
  throw std::out_of_range(std::string(key));
}

Task constantTask(const std::string& key) {
  return {.key = key,
          .seconds = [](Progress&) { return 1.0; },
          .compute = [key](const ResultStore&, Progress&) { return key; }};
}

Sweep sweepOf(const Tasks& tasks) {
  return {"sweep", [tasks](const ResultStore&) { return tasks; }};
}

}  // namespace

class StudyTest : public QObject {
  Q_OBJECT

 private slots:
  void eachStudyHasItsOwnResults() {
    QCOMPARE(ResultStore::of("/a/run.logodds").folder().string(), "/a/run.results");
    QCOMPARE(ResultStore::of("/a/run.1").folder().string(), "/a/run.1.results");
  }

  void aDerivedMatrixNamesItsSourceAsTheStudyDoes() {
    const Study study = exampleStudy();
    QCOMPARE(study.matrices[0].source, study.alignments[0].name);
  }

  void savingAndLoadingChangesNothing() {
    const Scratch scratch;
    Study study = exampleStudy();
    const DataFile file = dataFile(scratch.write("it's \"data\"/é.fa", ">a\nACD\n"));
    study.alignments[0].options = {Method::Rblosum, 45, 3, 7, {"Globin"}};
    study.libraries.push_back({"é <b>", file, file, file});
    study.references.push_back({"sets", file});
    study.outsideHits.push_back({"blast", "é <b>", file});
    study.searchBenchmarks.push_back(
        {"all",
         {"é <b>"},
         {"PAM250"},
         keulGrid(),
         {{Statistics::TwoWay}, {.profile = {5, 0.01, 20, false, true, 7, 0.1, WordWeights::Idf}}},
         0.1,
         SameFold::Ignore,
         Normalisation::Plain,
         {50, ~uint64_t{0}},
         300});
    study.alignmentBenchmarks.push_back({"msa", {"sets"}, {"PAM250"}});
    study.literatureBenchmarks.push_back({"filter",
                                          {"é <b>"},
                                          {"PAM250"},
                                          GapCosts{9, 2},
                                          {{.rounds = 3, .fit = Fit::Ssearch}, {0, 0.3}, true, true}});
    saveStudy(study, scratch.path("a.logodds"));
    QVERIFY(loadStudy(scratch.path("a.logodds")) == study);
    QVERIFY(readFile(scratch.path("a.logodds")).find(scratch.path().string()) == std::string::npos);
  }

  void refusesWhatIsNoStudy_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("message");
    const QString start = "{'format': 'logodds-study', 'version': 1, ";
    QTest::newRow("cut off") << "{\n'format':\n'logo"
                             << "s.logodds, line 3: this is not a study";
    QTest::newRow("comma")
        << start + "\n'libraries': [{'name': 'a',}]}"
        << R"(line 2: the JSON has a slip at column 28, in "libraries": [{"name": "a",}: JSON allows no comma before })";
    QTest::newRow("no comma") << start + "\n'title': 'a' 'paper': ''}"
                              << "line 2: the JSON has a slip at column 20";
    QTest::newRow("at the top") << start + "'titel': ''}"
                                << "/titel is not a key of a study. The keys there are: title,";
    QTest::newRow("empty") << ""
                           << "this is not a study";
    QTest::newRow("other JSON") << "[1]"
                                << "this is not a study";
    QTest::newRow("newer") << "{'format': 'logodds-study', 'version': 3, 'matrices': 3}"
                           << "format version 3";
    QTest::newRow("kind") << start + "'libraries': [{'name': 3}]}"
                          << "/libraries/0/name has a value";
    QTest::newRow("no file") << start + "'libraries': [{'name': 'a'}]}"
                             << "/libraries/0/sequences is missing";
    QTest::newRow("word") << start + "'alignments': [{'name': 'a', 'method': 'pam'}]}"
                          << "/alignments/0/method";
    QTest::newRow("matrix") << start + "'matrices': [{'name': 'm', 'scores': [1]}]}"
                            << "matrix m is damaged";
    QTest::newRow("twice") << start + "'alignments': [{'name': 'a'}, {'name': 'a'}]}"
                           << "a is listed twice";
    QTest::newRow("unknown") << start + "'search_benchmarks': [{'name': 'b', 'matrices': ['X']}]}"
                             << "nothing named X";
    for (const char* key : {"normalization", "Seed", "sede", "same-fold", "gap", "preview_sizes", "comment"})
      QTest::newRow(key) << start + "'search_benchmarks': [{'name': 'b', '" + key + "': 1}]}"
                         << QString("/search_benchmarks/0/%1 is not a key").arg(key);
    QTest::newRow("rounds") << start + "'search_benchmarks': [{'name': 'b', 'bootstrap_rounds': 1}]}"
                            << "from 20 to";
  }
  void refusesWhatIsNoStudy() {
    QFETCH(QString, text);
    QFETCH(QString, message);
    VERIFY_CONTAINS(errorOf([&] { parseStudy(text.replace('\'', '"').toStdString(), "s.logodds"); }),
                    message.toStdString());
  }

  void referencesFollowRenamingAndRemoval() {
    const Scratch scratch;
    Study study = smallStudy(scratch);
    study.outsideHits.push_back({"blast", "small"});
    renameItem(study, StudyPart::Library, study.libraries[0].name, "tiny");
    QCOMPARE(study.searchBenchmarks[0].libraries, Names{"tiny"});
    QCOMPARE(study.outsideHits[0].library, "tiny");
    VERIFY_CONTAINS(errorOf([&] { renameItem(study, StudyPart::Matrix, "MD10", "BLOSUM62"); }), "is taken");
    removeItem(study, StudyPart::Matrix, study.matrices[0].name);
    removeItem(study, StudyPart::Library, "tiny");
    QCOMPARE(study.searchBenchmarks[0].matrices, Names{"MD10"});
    QVERIFY(study.outsideHits.empty());
    StudyMatrix other = study.matrices[0];
    QCOMPARE(includeMatrix(study, other), "MD10");
    other.at(0, 0) += 1;
    QCOMPARE(includeMatrix(study, other), "MD10 (2)");
  }

  void aSweepGivesTheFiguresOfSingleSearches() {
    const Scratch scratch;
    const Study study = smallStudy(scratch);
    const SearchResults results = runAndRead(study, ResultStore(scratch.path("r")));
    QCOMPARE(results.finished, 8);
    Progress progress;
    const Library library = readLibrary(study.libraries[0].sequences.path, {}, progress);
    const SweepResult& sweep = results.libraries[0].sweeps[0];
    std::vector<HalfCoverages> halves;
    for (const SettingResult& setting : sweep.settings) {
      const auto hits =
          searchAllAgainstAll(library, {scoreTable(study.matrices[0]), setting.search.gaps}, {}, progress);
      QCOMPARE(setting.coverage, coverageAt(hits, library.labels, {}).quadratic);
      QVERIFY(setting.coverage <= sweep.best().coverage);
      halves.push_back(*coverageByHalf(hits, library.labels, {}));
      if (&setting == &sweep.best())
        QCOMPARE(sweep.bootstrap.rounds,
                 bootstrapCoverage(hits, library.labels, {}, {.rounds = 100}, progress).rounds);
    }
    QCOMPARE(*sweep.atOtherHalfsGaps(), heldOutCoverage(halves));
    VERIFY_CONTAINS(verdictOn(results, results.libraries[0], sweep, results.libraries[0].sweeps[1]).text(),
                    "is better than MD10");
  }

  void superfamiliesAddUpToTheDifference() {
    const Scratch scratch;
    const ResultStore store(scratch.path("r"));
    const SearchResults results = runAndRead(smallStudy(scratch), store);
    const LibraryResult& library = results.libraries[0];
    Progress progress;
    double sum = 0;
    const auto differences =
        differencesBetween(library.sweeps[0], library.sweeps[1], *library.library, {}, store, progress);
    for (const SuperfamilyDifference& one : differences.superfamilies) sum += one.quadraticDifference;
    COMPARE_NEAR(sum, library.sweeps[0].best().coverage - library.sweeps[1].best().coverage, 1e-9);
  }

  void onlyWhatDecidesAResultNamesIt() {
    const Scratch scratch;
    const Study study = smallStudy(scratch);
    const auto firstSearch = [&](const std::function<void(Study&, SearchBenchmark&)>& change) {
      Study changed = study;
      change(changed, changed.searchBenchmarks[0]);
      return planSearches(changed, changed.searchBenchmarks[0]).libraries[0].sweeps[0].searches[0];
    };
    const PlannedSearch plain = firstSearch([](auto&, auto&) {});
    const auto redone = [&](const std::function<void(Study&, SearchBenchmark&)>& change) {
      const PlannedSearch search = firstSearch(change);
      return (search.hitsKey != plain.hitsKey) + (search.figuresKey != plain.figuresKey) +
             (search.bootstrapKey != plain.bootstrapKey);
    };
    QCOMPARE(redone([](Study& s, auto&) { renameItem(s, StudyPart::Matrix, "BLOSUM62", "B"); }), 0);
    QCOMPARE(redone([](Study& s, auto&) { s.libraries[0].sequences.path = "/moved.fa"; }), 0);
    QCOMPARE(redone([](auto&, SearchBenchmark& b) { ++b.bootstrap.seed; }), 1);
    QCOMPARE(redone([](auto&, SearchBenchmark& b) { b.errorsPerQuery = 1; }), 2);
    QCOMPARE(redone([](auto&, SearchBenchmark& b) { b.sameFold = SameFold::Ignore; }), 2);
    QCOMPARE(redone([](auto&, SearchBenchmark& b) { b.previewSize = 100; }), 3);
    QCOMPARE(redone([](auto&, SearchBenchmark& b) { b.methods[0].profile.rounds = 2; }), 3);
    std::set<std::string> profileKeys;
    for (const IterationOptions& options : std::vector<IterationOptions>{{},
                                                                         {.rounds = 3},
                                                                         {.inclusion = 0.01},
                                                                         {.maxEvalue = 1},
                                                                         {.mask = false},
                                                                         {.composition = true},
                                                                         {.pseudocount = 5},
                                                                         {.drop = 0.1},
                                                                         {.wordWeights = WordWeights::Idf}})
      QVERIFY(
          profileKeys
              .insert(firstSearch([&](auto&, SearchBenchmark& b) { b.methods[0].profile = options; }).hitsKey)
              .second);
    QCOMPARE(redone([](auto&, SearchBenchmark& b) { b.methods[0].statistics = Statistics::TwoWay; }), 3);
    QCOMPARE(redone([](Study& s, auto&) { s.matrices[0].at(3, 3) += 1; }), 3);
    QCOMPARE(redone([](Study& s, auto&) { s.libraries[0].labels = DataFile{"l", "0"}; }), 3);
  }

  void judgingDifferentlySearchesNothing() {
    const Scratch scratch;
    Study study = smallStudy(scratch);
    const ResultStore store(scratch.path("r"));
    const SettingResult strict = runAndRead(study, store).libraries[0].sweeps[0].settings[0];
    const auto searched = fs::last_write_time(store.folder() / strict.search.hitsKey);
    study.searchBenchmarks[0].errorsPerQuery = 1;
    const SettingResult lenient = runAndRead(study, store).libraries[0].sweeps[0].settings[0];
    QCOMPARE(lenient.coverage, strict.figures.curve[60]);
    QVERIFY(fs::last_write_time(store.folder() / strict.search.hitsKey) == searched);
  }

  void bestGapsFromAPreviewSaySo() {
    const Scratch scratch;
    Study study = smallStudy(scratch);
    study.searchBenchmarks[0].previewSize = 100;
    const ResultStore store(scratch.path("r"));
    const GapCosts best = runAndRead(study, store).libraries[0].sweeps[0].best().search.gaps;
    const std::optional<BestGaps> found = bestGaps(study, study.matrices[0], store);
    QVERIFY(found && found->gaps == best);
    VERIFY_CONTAINS(found->origin.text(), "4 settings on a sample of small");
  }

  void damagedResultsAreRedone() {
    const Scratch scratch;
    const Study study = smallStudy(scratch);
    const ResultStore store(scratch.path("r"));
    const SweepResult before = runAndRead(study, store).libraries[0].sweeps[0];
    fs::resize_file(store.folder() / before.best().search.hitsKey, 1000);
    fs::resize_file(store.folder() / before.best().search.bootstrapKey, 0);
    Progress progress;
    QCOMPARE(runStudy(study, store, progress), 1);
    QCOMPARE(resultsOf(study, store).libraries[0].sweeps[0].bootstrap.rounds, before.bootstrap.rounds);
  }

  void aChangedLibraryHidesItsResults() {
    const Scratch scratch;
    Study study = smallStudy(scratch);
    const ResultStore store(scratch.path("r"));
    runAndRead(study, store);
    const Path file = scratch.write("data/small.fa", fastaText(shortLibrary(2)));
    Progress progress;
    QCOMPARE(resultsOf(usablePart(study, progress), store).finished, 0);
    VERIFY_CONTAINS(progress.notes().at(0).text(), "small.fa has changed");
    replaceData(study, file, dataFile(file));
    QCOMPARE(resultsOf(study, store).finished, 0);

    // A change between the check and the search must not be stored under the old checksum.
    scratch.write("data/small.fa", fastaText(shortLibrary(3)));
    VERIFY_CONTAINS(errorOf([&] { runStudy(study, store, progress); }), "small.fa has changed");
    fs::remove(file);
    QVERIFY(checkData(study, progress).at(0).missing);
  }

  void copyingTakesWhatIsUsedAndPruningTheRest() {
    const Scratch scratch;
    Study study = smallStudy(scratch);
    const Path file = scratch.path("r.logodds");
    const ResultStore store = ResultStore::of(file), copy(scratch.path("copy"));
    runAndRead(study, store);
    scratch.write("r.results/notes.txt", "mine");
    saveStudy(study, scratch.path("r"));
    removeItem(study, StudyPart::Matrix, "MD10");
    Progress progress;
    copyResults(study, store, copy, progress);
    QCOMPARE(runStudy(study, copy, progress), 0);
    QVERIFY(unusedResults(file, study).empty());  // the study named r has the same folder
    fs::remove(scratch.path("r"));
    for (const std::string& key : unusedResults(file, study)) store.discard(key);
    QCOMPARE(store.keys().size(), copy.keys().size());
    QCOMPARE(
        std::ranges::count_if(store.keys(), [](const std::string& key) { return key.ends_with(".hits"); }),
        4);
    QCOMPARE(runStudy(study, store, progress), 0);
    QVERIFY(fs::exists(scratch.path("r.results/notes.txt")));
  }

  void aClaimedTaskIsPutOffAndThenTakenOver() {
    const Scratch scratch;
    const ResultStore store(scratch.path());
    auto claim = std::make_unique<ResultStore::Claim>(store, "first");
    bool secondCameFirst = false;
    Progress progress;
    const auto onStored = [&] {
      if (claim) secondCameFirst = store.has("second") && !store.has("first");
      claim.reset();
    };
    QCOMPARE(runSweeps({sweepOf({constantTask("first"), constantTask("second")})}, store, onStored, progress),
             2);
    QVERIFY(secondCameFirst);
  }

  void aTaskWaitsForWhatItNeedsAndHasDamageRedone() {
    const Scratch scratch;
    const ResultStore store(scratch.path("r"));
    Task copy = constantTask("copy");
    copy.needs = {"original"};
    copy.compute = [](const ResultStore& stored, Progress&) { return stored.read("original").value(); };
    Progress progress;
    QCOMPARE(runSweeps({sweepOf({copy})}, store, {}, progress), 0);
    scratch.write("r/original", "damaged");
    QCOMPARE(runSweeps({sweepOf({copy})}, store, {}, progress), 0);
    QCOMPARE(runSweeps({sweepOf({copy, constantTask("original")})}, store, {}, progress), 2);
    QCOMPARE(*store.read("copy"), "original");
  }

  void readingChangesNothingAndJudgingCanStayInMemory() {
    const Scratch scratch;
    const Study study = smallStudy(scratch);
    const ResultStore store(scratch.path("r"));
    Progress progress;
    runSweeps(narrowed(planStudy(study), [](const Sweep&, const Task& task) { return !task.judges; }), store,
              {}, progress);
    const SearchResults read = resultsOf(study, store);
    fs::resize_file(store.folder() / read.libraries[0].sweeps[0].settings[0].search.figuresKey, 9);
    const auto keys = store.keys();
    QVERIFY(read.libraries[0].sweeps[0].bootstrap.rounds.empty());
    QCOMPARE(read.libraries[0].judgements[0][1].finding, Finding::Pending);
    QCOMPARE(tableOf(studyReport(study, store, Pairs::All), "best").rows.size(), 2);
    const SearchResults judged = resultsOf(study, withJudging(planStudy(study), store, progress));
    QCOMPARE(judged.libraries[0].judgements[0][1].finding, Finding::FirstBetter);
    QCOMPARE(store.keys(), keys);
    QCOMPARE(runAndRead(study, store).libraries[0].sweeps[1].bootstrap.rounds,
             judged.libraries[0].sweeps[1].bootstrap.rounds);
  }

  void manySettingsNearTheBestAreJudgedInFewPasses() {
    const Scratch scratch;
    const std::string twins =
        ">a a.1.1.1\nMKWLVFEDHACY\n>b a.1.1.1\nMKWLVFEDHACY\n>c b.1.1.1\nGGPSTNRQIP\n>d "
        "b.1.1.1\nGGPSTNRQIP\n";
    Study study = smallStudy(scratch);
    study.libraries[0].sequences = dataFile(scratch.write("twins.fa", twins));
    study.searchBenchmarks[0].gaps = {{40, 41, 42, 43, 44, 45, 46, 47},
                                      {5, 6, 7, 8, 9}};  // all the same here
    study.searchBenchmarks[0].methods = {{Statistics::Ssearch}};
    const Sweep whole = planStudy(study).at(0);
    size_t passes = 0;
    const auto counted = [&](const ResultStore& store) {
      ++passes;
      return whole.tasks(store);
    };
    const ResultStore store(scratch.path("r.results"));
    Progress progress;
    runSweeps({{whole.key, counted}}, store, {}, progress);
    const auto isResampling = [](const std::string& key) { return key.ends_with(".rounds"); };
    QCOMPARE(std::ranges::count_if(store.keys(), isResampling), 2 * (40 + 1));
    QVERIFY(passes < 20);
    QVERIFY(unusedResults(scratch.path("r.logodds"), study).empty());
  }

  void doubtsAboutSsearchsFitStayWithTheHits() {
    const Scratch scratch;
    Study study = smallStudy(scratch);
    const Library crowded =
        randomLibrary({.superfamilies = 4, .members = 130, .shortest = 25, .longest = 90, .mutation = 0.2});
    study.libraries[0].sequences = dataFile(scratch.write("crowded.fa", fastaText(crowded.sequences)));
    SearchBenchmark& benchmark = study.searchBenchmarks[0];
    benchmark = {"doubts", {"small"}, {"BLOSUM62"}, {}, {{Statistics::Ssearch}}};
    benchmark.bootstrap.rounds = 20;
    const ResultStore store(scratch.path("r"));
    runAndRead(study, store);
    benchmark.errorsPerQuery = 1;
    VERIFY_CONTAINS(caveatsOf(runAndRead(study, store)).at(0).text(),
                    "With BLOSUM62 11/1 on small: SSEARCH's fit disagrees");
  }

  void theLiteratureBenchmarkResumesAndIsReported() {
    const Scratch scratch;
    const Path file = scratch.write("drift.dat", driftCaseAsSwissProt());
    const Study study{.libraries = {{"drift", dataFile(file)}},
                      .matrices = {{loadMatrix("BLOSUM62")}},
                      .literatureBenchmarks = {{"filter", {"drift"}, {"BLOSUM62"}}}};
    const ResultStore store(scratch.path("r"));
    Progress stopped, progress;
    const auto stopAfterTwo = [&] {
      if (store.keys().size() == 2) stopped.cancel();
    };
    QVERIFY_THROWS_EXCEPTION(Cancelled, runSweeps(planStudy(study), store, stopAfterTwo, stopped));
    QCOMPARE(runStudy(study, store, progress), 3);
    const Library library = readLibrary(file, {}, progress);
    const LiteratureBench direct =
        benchLiteratureFilter(library, Literature(library.sequences, {{file}}, progress),
                              {study.matrices[0], {scoreTable(study.matrices[0])}}, {}, progress);
    const LiteratureBench stored = storedLiterature(study, study.literatureBenchmarks[0], store).at(0).bench;
    for (size_t run = 0; run < direct.runs.size(); ++run) {
      QCOMPARE(stored.runs.at(run).outcomes, direct.runs[run].outcomes);
      QCOMPARE(stored.runs[run].averagePrecision, direct.runs[run].averagePrecision);
    }
    const Report report = studyReport(study, store, Pairs::All);
    QCOMPARE(tableOf(report, "filter_changes").text(0, 3), "kinase_query");
    VERIFY_CONTAINS(report.sections[0].paragraphs.at(0).text(), "average precision rises");
  }

  void oldPartsGoAndASavedStudysResultsStay() {
    const Scratch scratch;
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::days(99);
    for (const char* name : {"killed/.logodds-old.part", "killed/old.hits"})
      fs::last_write_time(scratch.write(name, ""), longAgo);
    scratch.write("killed/.logodds-new.part", "");
    fs::rename(scratch.path("killed"), scratch.path("r"));  // a process tidies each folder once
    Progress progress;
    runSweeps({sweepOf({constantTask("a")})}, ResultStore(scratch.path("r")), {}, progress);
    QVERIFY(!fs::exists(scratch.path("r/.logodds-old.part")));
    QVERIFY(fs::exists(scratch.path("r/old.hits")) && fs::exists(scratch.path("r/.logodds-new.part")));
  }

  void cancellingKeepsWhatIsFinished() {
    const Scratch scratch;
    const Study study = smallStudy(scratch);
    const ResultStore store(scratch.path("r"));
    Progress progress;
    int stored = 0;
    const auto cancelAfterTwo = [&] {
      if (++stored == 2) progress.cancel();
    };
    QVERIFY_THROWS_EXCEPTION(Cancelled, runSweeps(planStudy(study), store, cancelAfterTwo, progress));
    const SearchResults results = resultsOf(study, store);
    QCOMPARE(results.libraries[0].sweeps.size(), 2);  // each matrix has had a turn
    VERIFY_CONTAINS(searchReport(results, Pairs::All).paragraphs.at(0).text(), "2 of 8");
  }

  void aPreviewSamplesWholeSuperfamiliesAndSaysSo() {
    const Scratch scratch;
    Study study = smallStudy(scratch);
    study.searchBenchmarks[0].previewSize = 42;
    study.searchBenchmarks[0].gaps = {};
    const SearchResults results = runAndRead(study, ResultStore(scratch.path("r")));
    const SettingResult& setting = results.libraries[0].sweeps[0].best();
    QCOMPARE(setting.figures.sequences, 45);
    QVERIFY(setting.search.gaps == defaultGaps(study.matrices[0]));
    VERIFY_CONTAINS(caveatsOf(results).at(0).text(), "Preview");
  }

  void outsideHitsAndSharesOfLibraries() {
    const Scratch scratch;
    Study study = smallStudy(scratch);
    study.libraries.push_back({"other", dataFile(scratch.write("other.fa", fastaText(shortLibrary(2))))});
    study.searchBenchmarks[0].libraries.emplace_back("other");
    study.searchBenchmarks[0].gaps = {};
    // An oracle, which finds every homolog and nothing else.
    for (const LibrarySource& source : study.libraries) {
      Progress progress;
      const Library library = readLibrary(source.sequences.path, {}, progress);
      std::string rows;
      for (const Sequence& query : library.sequences)
        for (const Sequence& subject : library.sequences)
          if (query.description == subject.description)
            rows += fmt::format("{}\t{}\t1e-9\n", query.name, subject.name);
      addNamed(study.outsideHits,
               {"oracle", source.name, dataFile(scratch.write(source.name + ".tsv", rows))});
    }
    const SearchResults results = runAndRead(study, ResultStore(scratch.path("r")));
    QCOMPARE(results.contenders.size(), 3);
    VERIFY_CONTAINS(caveatsOf(results).at(1).text(), "oracle on other run out");
    COMPARE_NEAR(results.libraries[1].sweepOf(2)->best().coverage, 1, 1e-9);
    QCOMPARE(*shareOfLibraries(results, 2, 0, SignificanceTest::Paired).percent(), 100);
    QCOMPARE(*shareOfLibraries(results, 1, 0, SignificanceTest::Paired).percent(), 0);
    QCOMPARE(*shareOfLibraries(results, 0, 0, SignificanceTest::AsPublished).percent(), 100);  // a tie
  }

  void profileSearchStandsBesidePlainSearch() {
    const Scratch scratch;
    Study study = smallStudy(scratch);
    study.searchBenchmarks[0] = {"rounds", {"small"}, {"BLOSUM62"}, {}, {{}, {.profile = {.rounds = 3}}}};
    const SearchResults results = runAndRead(study, ResultStore(scratch.path("r")));
    QCOMPARE(results.contenders[1].titleAt({11, 1}).text(), "BLOSUM62 11/1, 3 rounds");
    QVERIFY(results.libraries[0].sweeps[1].best().figures.curve !=
            results.libraries[0].sweeps[0].best().figures.curve);
    QVERIFY(results.libraries[0].sweeps[1].best().coverage > 0.2);
  }

  void aCutLibraryKeepsItsLabels() {
    const Scratch scratch;
    Library library = randomLibrary({.superfamilies = 6, .members = 3, .shortest = 100, .mutation = 0.5});
    library.sequences.push_back(library.sequences[0]);
    library.sequences.back().name = "twin";
    Progress progress;
    const LibrarySource whole{"whole", dataFile(scratch.write("whole.fa", fastaText(library.sequences)))};
    const LibrarySource cut = writeCutLibrary(whole, 90, scratch.path("cut.fa"), progress);
    const Library read = readLibrary(cut.sequences.path, pathOf(cut.labels), progress);
    QCOMPARE(read.sequences.size(), 18);
    QVERIFY(read.labels == readLibrary(cut.sequences.path, {}, progress).labels);
    const InputGuard guard;
    VERIFY_CONTAINS(errorOf([&] { writeCutLibrary(whole, 20, whole.sequences.path, progress); }),
                    "which is an input");
  }

  void aCutLibraryNumbersFoldsThatHaveNoNames() {
    const Scratch scratch;
    const Path file =
        scratch.write("whole.fa", ">a superfamily=x\nMKWLVFEDHA\n>b superfamily=y\nGGPSTNCYRQ\n");
    Progress progress;
    const LibrarySource cut =
        writeCutLibrary({"whole", dataFile(file)}, 90, scratch.path("cut.fa"), progress);
    QCOMPARE(readFile(pathOf(cut.labels)), "name\tlabel\tfold\na\tx\t0\nb\ty\t1\n");
  }

  void readyStudiesWorkWithNoData() {
    const Scratch scratch;
    Progress progress;
    const Study hess = readyStudy(kHessId, needsOf(kHessId), progress);
    QCOMPARE(needsOf(kHessId).size(), 3 + 51);
    QCOMPARE(hess.searchBenchmarks[0].matrices.size(), 18);
    const Study keul = readyStudy(kKeulId, needsOf(kKeulId), progress);
    QCOMPARE(keul.matrices.size(), 16);
    const Report report = studyReport(keul, ResultStore(scratch.path()), Pairs::All);
    QCOMPARE(tableOf(report, "keul_table_4").text(3, 3), "0.4448");
    QCOMPARE(tableOf(report, "keul_table_4").text(3, 4), "-");
  }

  void readyStudiesMeasureWhatIsAtHand() {
    REQUIRE_DATA(kBlocks5);
    const Scratch scratch;
    const ResultStore store(scratch.path("r"));
    Progress progress;
    std::vector<DataNeed> needs = needsOf(kHessId);
    // A small stand-in under the name of an ASTRAL release.
    findCopies(needs,
               {dataPath("blocks"),
                scratch.write("astral-scopedom-seqres-gd-sel-gs-bib-20-2.01.fa", fastaText(shortLibrary()))},
               progress);
    Study study = readyStudy(kHessId, needs, progress);
    study.searchBenchmarks[0].gaps = {};
    study.searchBenchmarks[0].bootstrap.rounds = 50;
    runStudy(study, store, progress);
    const Report report = studyReport(study, store, Pairs::Readable);
    for (size_t row = 0; row < 6; ++row)
      QCOMPARE(tableOf(report, "hess_table_1").text(row, 3), tableOf(report, "hess_table_1").text(row, 2));
    QCOMPARE(tableOf(report, "hess_headline").text(1, 4), "6");
    QCOMPARE(tableOf(report, "hess_table_2").text(0, 6), "1");
    QCOMPARE(tableOf(report, "hess_table_2").text(1, 6), "0");
  }
};

QTEST_GUILESS_MAIN(StudyTest)
#include "core/io/input_guard.h"
#include "study_test.moc"
