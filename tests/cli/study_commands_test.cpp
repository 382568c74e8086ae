#include <QProcess>
#include <QTest>

#include <csignal>
#include <map>
#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include "core/formats/sequences/fasta_writer.h"
#include "core/study/run/result_store.h"
#include "tests/support/data.h"
#include "tests/support/literature_samples.h"
#include "tests/support/programs.h"
#include "tests/support/screened_library.h"

using namespace logodds;
using namespace logodds::test;
namespace fs = std::filesystem;

namespace {

constexpr size_t kSearches = 12;

/// A study of twelve searches in a folder of its own.
class Sweep {
 public:
  explicit Sweep(const std::string& folder = "study", const std::string& name = "s")
      : file(scratch.path(folder) / (name + ".logodds")),
        library(scratch.write(Path(folder) / "library.fa", libraryText(1))) {
    created = runCli({"study", "new", file, "--library", library, "--matrix", "blosum62", "PAM250", "--open",
                      "9..11", "--extend", "1..2", "--bootstrap", "100"});
  }

  static std::string libraryText(uint64_t seed) {
    return fastaText(
        randomLibrary({.superfamilies = 104, .members = 5, .longest = 90, .seed = seed}).sequences);
  }

  [[nodiscard]] Outcome run(Words options = {}) const {
    options.insert(options.begin(), {"study", "run", file});
    return runCli(options);
  }
  [[nodiscard]] Outcome report() const { return runCli({"study", "report", file, "--json"}); }

  void start(QProcess& process) const {
    process.start(programPath("logodds-cli").c_str(), {"study", "run", file.c_str(), "--threads", "1"});
  }

  /// The stored results of one kind, with when each was written.
  [[nodiscard]] std::map<std::string, fs::file_time_type> stored(std::string_view kind) const {
    const ResultStore store = ResultStore::of(file);
    std::map<std::string, fs::file_time_type> found;
    for (const std::string& key : store.keys())
      if (key.ends_with(kind)) found[key] = fs::last_write_time(store.folder() / key);
    return found;
  }

  Scratch scratch;
  Path file;
  Path library;
  Outcome created;
};

std::string tasksRun(size_t count) {
  return "Tasks run: " + std::to_string(count) + "\n";
}

}  // namespace

class StudyCommandsTest : public QObject {
  Q_OBJECT

  Sweep finished_;
  nlohmann::json figures_;

  [[nodiscard]] bool hasTheSameFigures(const Sweep& sweep) const {
    nlohmann::json report = sweep.report().json();
    for (const char* table : {"best", "comparisons"}) {
      for (auto& row : report[table]) row["benchmark"] = "s";
      if (report[table] != figures_[table]) return false;
    }
    return true;
  }

 private slots:
  void initTestCase() {
    VERIFY_CONTAINS(finished_.created.out, "Tasks to do: 12, in about");
    QCOMPARE(finished_.run().out, tasksRun(kSearches));
    figures_ = finished_.report().json();
  }

  void theBestSettingHasTheFigureOfTheCoverageCommand() {
    const nlohmann::json& best = figures_["best"][0];
    QCOMPARE(best["matrix"], "BLOSUM62");
    QCOMPARE(best["library"], "library");
    QVERIFY(best["held_out"].is_number());
    const std::string gap = best["open"].dump() + "/" + best["extend"].dump();
    const Outcome single =
        runCli({"coverage", finished_.library, "--matrix", "BLOSUM62", "--gap", gap, "--json"});
    QCOMPARE(best["quadratic"].get<double>(), single.json()["quadratic"].get<double>());
    const nlohmann::json& comparison = figures_["comparisons"][0];
    QCOMPARE(comparison["b"], "PAM250");
    QVERIFY(comparison["low"] < comparison["difference"] && comparison["difference"] < comparison["high"]);
    QCOMPARE(comparison["verdict"], comparison["low"] > 0 ? "a" : "none");
    QVERIFY(best["on_edge"].is_boolean());
    QVERIFY(comparison["z_published"].is_number());
    const std::string text = runCli({"study", "report", finished_.file}).out;
    for (const char* part : {"Other half's gaps", "Z as published", "Price GA", "XXH3"})
      VERIFY_CONTAINS(text, part);
  }

  void aCopiedFolderNeedsNoSearch() {
    const Scratch elsewhere;
    fs::copy(finished_.file.parent_path(), elsewhere.path("copy"), fs::copy_options::recursive);
    QCOMPARE(runCli({"study", "run", "copy/s.logodds"}, elsewhere.path()).out, tasksRun(0));
    fs::remove(elsewhere.path("copy/library.fa"));
    const Outcome missing = runCli({"study", "report", "copy/s.logodds"}, elsewhere.path());
    QCOMPARE(missing.status, 1);
    VERIFY_CONTAINS(missing.err, "copy/library.fa is missing");
  }

  void killedAgainAndAgainItRedoesOnlyTheUnfinished() {
    const Sweep sweep;
    Random random(9);
    for (size_t wanted = 1; wanted < kSearches - 2; wanted += 2) {
      const auto before = sweep.stored(".hits");
      QProcess process;
      sweep.start(process);
      while (sweep.stored(".hits").size() < wanted && !process.waitForFinished(1)) continue;
      QThread::usleep(random.between(0, 1) * random.between(0, 10000));
      process.kill();
      process.waitForFinished();
      QVERIFY(std::ranges::includes(sweep.stored(".hits"), before));
    }
    const auto kept = sweep.stored(".hits");
    const size_t done = kept.size();  // figures that a kill cut off are made from the hits
    QCOMPARE(sweep.report().json()["finished"].get<size_t>(), done);
    QCOMPARE(sweep.run().out, tasksRun(kSearches - done));
    QVERIFY(std::ranges::includes(sweep.stored(".hits"), kept));
    QVERIFY(hasTheSameFigures(sweep));
  }

  void aFullDiskIsAnErrorAndLosesNothing() {
    const Sweep sweep;
    QCOMPARE(sweep.run({"--only", finished_.stored(".figures").begin()->first}).status, 0);
    QProcess process;
    process.setChildProcessModifier([] {
      std::signal(SIGXFSZ, SIG_IGN);
      const rlimit room{20000, 20000};
      setrlimit(RLIMIT_FSIZE, &room);
    });
    sweep.start(process);
    process.waitForFinished();
    QCOMPARE(process.exitCode(), 1);
    VERIFY_CONTAINS(process.readAllStandardError().toStdString(), ".hits: cannot be written");
    QCOMPARE(sweep.stored(".hits").size(), 1);
    QCOMPARE(sweep.run().out, tasksRun(kSearches - 1));
    QVERIFY(hasTheSameFigures(sweep));
  }

  void twoProcessesShareTheWork() {
    const Sweep sweep;
    std::array<QProcess, 2> processes;
    for (QProcess& process : processes) sweep.start(process);
    size_t total = 0;
    for (QProcess& process : processes) {
      process.waitForFinished();
      QCOMPARE(process.exitCode(), 0);
      total += process.readAllStandardOutput().split(':').last().trimmed().toInt();
    }
    QCOMPARE(total, kSearches);
    QVERIFY(hasTheSameFigures(sweep));
  }

  void aChangedLibraryIsNamedUntilItIsAccepted() {
    const Sweep sweep;
    fs::copy(ResultStore::of(finished_.file).folder(), ResultStore::of(sweep.file).folder());
    writeFile(sweep.library, Sweep::libraryText(2));
    for (const Outcome& outcome : {sweep.report(), sweep.run()}) {
      QCOMPARE(outcome.status, 1);
      QCOMPARE(outcome.out, "");
      VERIFY_CONTAINS(outcome.err, "library.fa has changed");
    }
    const size_t stored = sweep.stored("").size();
    VERIFY_CONTAINS(sweep.run({"--accept-changes", "--prune", "--estimate"}).out,
                    "Results to delete: " + std::to_string(stored) + "\nTasks to do: 12");
    QCOMPARE(sweep.stored("").size(), stored);
    QVERIFY(sweep.report().json()["best"].empty());
    VERIFY_CONTAINS(sweep.run({"--prune"}).out, "Results deleted: " + std::to_string(stored));
  }

  void snakemakeRedoesAFailedJobAndGivesTheSameFigures() {
    REQUIRE_PROGRAM("snakemake");
    const Sweep sweep("it's a \"folder\" {x} $HOME", "my {study} é");
    const Path snakefile = sweep.file.parent_path() / "Snakefile";
    QCOMPARE(runCli({"study", "workflow", sweep.file, "--batch", "5", "-o", snakefile}).status, 0);
    // A node that dies in its second job.
    const Path node = sweep.scratch.write(
        "node",
        "#!/bin/sh\necho >> \"$0.jobs\"\n[ $(wc -l < \"$0.jobs\") != 2 ] && exec \"$0.cli\" \"$@\"\n");
    fs::permissions(node, fs::perms::owner_all);
    fs::create_symlink(programPath("logodds-cli"), sweep.scratch.path("node.cli"));
    const Words snakemake{"snakemake", "--cores", "1", "--config", "program=" + node.string()};
    QCOMPARE(run(snakemake, snakefile.parent_path()).status, 1);
    const auto kept = sweep.stored(".figures");
    QVERIFY(!kept.empty() && kept.size() < kSearches);
    const Outcome second = run(snakemake, snakefile.parent_path());
    QVERIFY2(second.status == 0, second.err.c_str());
    QVERIFY(std::ranges::includes(sweep.stored(".figures"), kept));
    QCOMPARE(sweep.run().out, tasksRun(0));
    QVERIFY(hasTheSameFigures(sweep));
  }

  void snakemakeGrowsAGrid() {
    REQUIRE_PROGRAM("snakemake");
    const Sweep sweep;
    const Path folder = sweep.file.parent_path();
    runCli({"study", "new", sweep.file, "--force", "--library", sweep.library, "--matrix", "BLOSUM62",
            "PAM250", "--find-gaps", "--bootstrap", "100"});
    runCli({"study", "workflow", sweep.file, "-o", folder / "Snakefile"});
    const Outcome outcome = run({"snakemake", "--cores", "1"}, folder);
    QVERIFY2(outcome.status == 0, outcome.err.c_str());
    QCOMPARE(sweep.run().out, tasksRun(0));
    const auto report = nlohmann::json::parse(readFile(folder / "s.results/report.json"));
    QVERIFY(report["finished"] == report["planned"] && report["planned"] > 12);
    for (const auto& best : report["best"]) QCOMPARE(best["on_edge"], false);
  }

  void snakemakeRunsAQuickSweepThatExhaustiveCompletes() {
    REQUIRE_PROGRAM("snakemake");
    const Scratch scratch;
    const auto cli = [&](const Words& words) { return runCli(words, scratch.path()); };
    const auto estimated = [](const nlohmann::json& report) {
      return std::ranges::count_if(report["gap_grid"],
                                   [](const auto& cell) { return cell["estimated"] == true; });
    };
    scratch.write("large.fa", fastaText(screenedLibrary()));
    cli({"study", "new", "s", "--library", "large.fa", "--matrix", "BLOSUM62", "--open", "9,11,14,17,20",
         "--bootstrap", "20"});
    cli({"study", "workflow", "s", "-o", "Snakefile"});
    const Outcome outcome = run({"snakemake", "--cores", "1"}, scratch.path());
    QVERIFY2(outcome.status == 0, outcome.err.c_str());
    QCOMPARE(cli({"study", "run", "s"}).out, tasksRun(0));
    const size_t left = estimated(nlohmann::json::parse(readFile(scratch.path("s.results/report.json"))));
    QVERIFY(left > 0);
    QCOMPARE(cli({"study", "run", "s", "--exhaustive"}).out, tasksRun(left));
    QCOMPARE(estimated(cli({"study", "report", "s", "--json"}).json()), 0);
  }

  void profileOptionsAndTheLiteratureTestJoinAStudy() {
    const Scratch scratch;
    const auto cli = [&](const Words& words) { return runCli(words, scratch.path()); };
    scratch.write("drift.dat", driftCaseAsSwissProt());
    Words create{"study",    "new",      "s",           "--library", "drift.dat",
                 "--matrix", "BLOSUM62", "--inclusion", "0.002"};
    VERIFY_CONTAINS(cli(create).err, "need --rounds");
    create.emplace_back("--literature");
    QCOMPARE(cli(create).status, 0);
    QCOMPARE(cli({"study", "run", "s"}).out, tasksRun(5));
    const auto stored = cli({"study", "report", "s", "--json"}).json()["filter_runs"];
    const auto direct =
        cli({"literature-bench", "drift.dat", "--inclusion", "0.002", "--json"}).json()["runs"];
    for (size_t run = 0; run < 4; ++run)
      QCOMPARE(stored.at(run)["average_precision"], direct.at(run)["average_precision"]);
  }

  void aMatrixFileKnowsItsSource() {
    const Scratch scratch;
    const auto cli = [&](const Words& words) { return runCli(words, scratch.path()); };
    cli({"example", "--files", "."});
    cli({"derive", "families.sto", "--method", "pfasum", "--threshold", "60", "-o", "mine.mat"});
    const Words bench{"msa-bench", "again.sto", "--matrix", "./mine.mat", "BLOSUM62"};
    scratch.write("again.sto", readFile(scratch.path("families.sto")) + "\n");
    VERIFY_CONTAINS(cli(bench).out, "11 sets overlap the source");
    fs::remove(scratch.path("families.sto"));
    VERIFY_CONTAINS(cli(bench).out, "is not at hand");
    cli({"study", "new", "s", "--library", "library.fa", "--matrix", "./mine.mat", "--derived-from",
         "again.sto"});
    cli({"study", "run", "s"});
    QCOMPARE(cli({"study", "report", "s", "--json"}).json()["best"][0]["overlapping"], 0);
  }

  void refusals() {
    const auto refused = [&](Words options, int status, const std::string& message) {
      options.insert(options.begin(), {"study", "new", "new.logodds", "--matrix", "BLOSUM62"});
      const Outcome outcome = runCli(options, finished_.file.parent_path());
      QCOMPARE(outcome.status, status);
      VERIFY_CONTAINS(outcome.err, message);
      QVERIFY(!fs::exists(finished_.file.parent_path() / "new.logodds"));
    };
    refused({}, 2, "--library");
    refused({"--library", "absent.fa"}, 1, "absent.fa");
    refused({"--library", "library.fa", "--open", "9..5"}, 2, "--open");
    refused({"--library", "library.fa", "--extend", "2"}, 2, "--extend needs --open");
    refused({"--library", finished_.scratch.write("bare.fa", ">a\nMKVLEW\n>b\nMKILEW\n")}, 1, "label");
    const Outcome again =
        runCli({"study", "new", finished_.file, "--library", finished_.library, "--matrix", "PAM30"});
    VERIFY_CONTAINS(again.err, "exists already");
    VERIFY_CONTAINS(finished_.run({"--only", "0.figures"}).err, "write its workflow again");
  }

  void theExampleIsWrittenOnceAndNeverOverAChangedFile() {
    const Scratch scratch;
    const Words write{"example", "--files", scratch.path("e")};
    QCOMPARE(runCli(write).status, 0);
    QCOMPARE(runCli(write).status, 0);
    QVERIFY(readFile(scratch.path("e/example.logodds")).find(":example") == std::string::npos);
    VERIFY_CONTAINS(runCli({"study", "run", scratch.path("e/example.logodds"), "--estimate"}).out,
                    "Tasks to do");
    scratch.write("e/queries.fa", ">mine\nMKV\n");
    VERIFY_CONTAINS(runCli(write).err, "queries.fa: exists already");
    VERIFY_CONTAINS(runCli({"example"}).out, "has the highest coverage");
  }
};

QTEST_GUILESS_MAIN(StudyCommandsTest)
#include "study_commands_test.moc"
