#include <QProcess>
#include <QTest>

#include <fstream>
#include <set>

#include "core/study/document/study_file.h"
#include "tests/support/data.h"
#include "tests/support/programs.h"

using namespace logodds;
using namespace logodds::test;
namespace fs = std::filesystem;

class FileSafetyTest : public QObject {
  Q_OBJECT

  /// A line of bash among the example's files, in which $L is the program.
  [[nodiscard]] Outcome shell(const std::string& line) const {
    return run({"timeout", "100", "bash", "-c", "L=$0; " + line, programPath("logodds-cli")},
               scratch_.path());
  }

  [[nodiscard]] std::set<Path> files() const {
    return {fs::recursive_directory_iterator(scratch_.path()), fs::recursive_directory_iterator()};
  }

  Scratch scratch_;

 private slots:
  void initTestCase() {
    QCOMPARE(
        shell(
            "set -e; $L example --files .; $L matrix convert PAM250 -o my.mat; mkdir -p folder/below;"
            "cp families.sto folder/below/a.sto; cp queries.fa cut.fa.labels.tsv; head -3 queries.fa >one.fa;"
            "ln -s library.fa soft.fa; ln library.fa hard.fa; ln folder/below/a.sto hard.sto;"
            "ln -s folder linked; mkdir links; ln -s ../families.sto links/b.sto;"
            "$L study new s.logodds --library library.fa --matrix PAM250")
            .status,
        0);
  }

  void noOutputReplacesAnInput_data() {
    QTest::addColumn<QString>("line");
    const QString derive = "derive --method pfasum --threshold 60 ";
    for (const QString& line : QStringList{
             "study report s.logodds -o library.fa", "study run s.logodds --estimate -o hard.fa",
             "study workflow s.logodds -o s.logodds", "search queries.fa library.fa -o soft.fa",
             "search queries.fa soft.fa -o hard.fa", "search queries.fa library.fa --matrix my.mat -o my.mat",
             "search one.fa library.fa --rounds 2 --pssm library.fa", "matrix convert my.mat -o ./my.mat",
             "search one.fa library.fa --rounds 2 --pssm my.mat --matrix my.mat",
             "compare PAM30 my.mat -o my.mat", "matrix export my.mat --for EMBOSS --file my.mat",
             derive + "folder -o folder/below/a.sto", derive + "linked -o hard.sto",
             derive + "links -o families.sto", "cut library.fa hard.fa --identity 30",
             "cut cut.fa.labels.tsv cut.fa --identity 30",
             "study new t.logodds --library library.fa --matrix PAM250 --references folder -o hard.sto",
             "study new hard.fa --force --library library.fa --matrix PAM250"})
      QTest::newRow(qPrintable(line)) << line;
  }

  void noOutputReplacesAnInput() {
    QFETCH(QString, line);
    const std::string before = checksumOfPath(scratch_.path());
    const Outcome outcome = shell("$L " + line.toStdString());
    VERIFY_CONTAINS(outcome.err, "which is an input");
    QCOMPARE(outcome.status, 2);
    QCOMPARE(checksumOfPath(scratch_.path()), before);
  }

  void twoOutputsCannotShareAFile() {
    VERIFY_CONTAINS(shell("$L search one.fa library.fa --rounds 2 --pssm both -o ./both").err, "Two outputs");
    QVERIFY(!fs::exists(scratch_.path("both")));
  }

  void outputsCanBeWrittenAgain() {
    for (const std::string line :
         {"search one.fa library.fa --rounds 2 --pssm one.pssm -o hits.tsv",
          "cut library.fa less.fa --identity 30", "matrix export my.mat --for EMBOSS --file other.mat",
          "example --files .", "study new odd.name --force --library library.fa --matrix PAM250"})
      for (int time = 0; time < 2; ++time) QVERIFY2(shell("$L " + line).status == 0, line.c_str());
  }

  void aKillLeavesNothingBehind() {
    scratch_.write("kept.tsv", "as it was");
    QCOMPARE(shell("mkfifo slow").status, 0);
    const std::set<Path> before = files();
    QProcess process;
    process.setWorkingDirectory(scratch_.path().c_str());
    process.start(programPath("logodds-cli").c_str(), {"search", "slow", "library.fa", "-o", "kept.tsv"});
    QVERIFY(process.waitForStarted());
    const std::ofstream pipe(scratch_.path("slow"));  // returns once the program, its output open, reads
    process.kill();
    QVERIFY(process.waitForFinished());
    QVERIFY(files() == before);
    QCOMPARE(readFile(scratch_.path("kept.tsv")), "as it was");
  }

  void oldPartsAreClearedAway() {
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours(1);
    for (const char* name : {"parts/.logodds-1.part", "parts/mine.part"})
      fs::last_write_time(scratch_.write(name, ""), longAgo);
    const Path inUse = scratch_.write("parts/.logodds-2.part", "");
    QCOMPARE(shell("$L matrix list -o parts/list").status, 0);
    QVERIFY(!fs::exists(scratch_.path("parts/.logodds-1.part")));
    QVERIFY(fs::exists(inUse) && fs::exists(scratch_.path("parts/mine.part")));
  }

  void aPipeGivesWhatTheFileGives_data() {
    QTest::addColumn<QString>("line");
    QTest::addColumn<QString>("file");
    for (const auto& [line, file] : std::initializer_list<std::pair<const char*, const char*>>{
             {"cut %1 /dev/stdout --identity 30 | cat", "library.fa"},
             {"search queries.fa %1", "library.fa"},
             {"search one.fa %1 --rounds 2", "library.fa"},
             {"coverage %1 --json | grep quadratic", "library.fa"},
             {"series %1 --method pfasum", "families.sto"},
             {"families %1 --method pfasum --threshold 60 | wc -l", "families.sto"},
             {"pubmed-ids %1", "swissprot.dat"},
             {"search one.fa swissprot.dat --rounds 2 --drop 0.2 --abstracts %1", "swissprot.dat"},
             {"msa %1", "queries.fa"},
             {"matrix convert %1 | grep -v '#'", "my.mat"}})
      QTest::newRow(line) << line << file;
  }

  void aPipeGivesWhatTheFileGives() {
    QFETCH(QString, line);
    QFETCH(QString, file);
    const Outcome piped = shell("$L " + line.arg("<(cat " + file + ")").toStdString());
    QVERIFY2(piped.status == 0 && piped.out.size() > 2, piped.err.c_str());
    QCOMPARE(piped.out, shell("$L " + line.arg(file).toStdString()).out);
  }

  void aPipeThatIsNeededTwiceIsRefused() {
    VERIFY_CONTAINS(shell("cat queries.fa | $L search /dev/stdin /dev/stdin").err, "is a pipe");
    VERIFY_CONTAINS(shell("$L search one.fa <(cat swissprot.dat) --rounds 2 --drop 0.2").err, "is a pipe");
    VERIFY_CONTAINS(shell("$L study new p.logodds --matrix PAM250 --library <(cat library.fa)").err,
                    "is a pipe");
  }

  void anUpdateKeepsAChangeMadeMeanwhile() {
    const Path file = scratch_.write("shared.logodds", readFile(scratch_.path("s.logodds")));
    bool isFirstTry = true;
    updateStudy(file, [&](Study& study) {
      if (std::exchange(isFirstTry, false)) updateStudy(file, [](Study& other) { other.title = "Theirs"; });
      study.libraries[0].sequences.checksum = "ours";
    });
    QCOMPARE(loadStudy(file).title, "Theirs");
    QCOMPARE(loadStudy(file).libraries[0].sequences.checksum, "ours");
  }
};

QTEST_GUILESS_MAIN(FileSafetyTest)
#include "file_safety_test.moc"
