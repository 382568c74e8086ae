#include <QtTest>

#include <nlohmann/json.hpp>

#include "core/io/folders.h"
#include "core/io/line_reader.h"
#include "tests/support/data.h"
#include "tests/support/muscle.h"

using namespace logodds;
using namespace logodds::test;

namespace {

constexpr const char* kPfasum31 = "matrices/pfasum/PFASUM31.mat";
constexpr const char* kThree = ">a first\nMKVLAAGIWHDE\n>b\nMKVLAAPPPGIWHDE\n>a first\nKVLAAGIWH\n";
constexpr const char* kThreeAligned =
    ">a first\nMKVLAA---GIWHDE\n>b\nMKVLAAPPPGIWHDE\n>a first\n-KVLAA---GIWH--\n";

}  // namespace

class MsaCommandsTest : public QObject {
  Q_OBJECT

  Scratch scratch_;

 private slots:
  void alignsInTheOrderOfTheInput() {
    QCOMPARE(runCli({"msa", scratch_.write("three.fa", kThree), "--matrix", "blosum62", "--gap", "11/1"}).out,
             kThreeAligned);
    const Outcome again = runCli({"msa", scratch_.write("three.afa", kThreeAligned)});
    QCOMPARE(again.out, kThreeAligned);
    VERIFY_CONTAINS(again.err, "gap costs 11/1");
    QCOMPARE(runCli({"msa", scratch_.write("one.fa", ">only\nMKWLV\n")}).out, ">only\nMKWLV\n");
  }

  void refusesTooManySequences() {
    std::string many;
    for (int index = 0; index <= 20000; ++index) many += ">s\nMKWLV\n";
    const Outcome outcome = runCli({"msa", scratch_.write("many.fa", many)});
    QCOMPARE(outcome.status, 1);
    VERIFY_CONTAINS(outcome.err, "at most 20,000");
  }

  void scoresAnAlignment() {
    const Path test = scratch_.write("test.afa", ">a\nMKWLV\n>b\nMKL-V\n");
    const Path reference = scratch_.write("reference.afa", ">b\nMK.LV\n>a\nMKwLV\n");
    QCOMPARE(runCli({"qscore", test, reference}).out, "Q\t0.7500\nTC\t0.7500\n");
    QCOMPARE(runCli({"qscore", test, reference, "--json"}).json()["tc"].get<double>(), 0.75);
  }

  void aReferenceThatDoesNotMatchNamesTheSequence() {
    scratch_.write("wrong/in/set", ">a\nMKWLV\n>odd\nMKLV\n");
    scratch_.write("wrong/ref/set", ">a\nMKWLV\n>odd\nMK-IV\n");
    const Outcome outcome = runCli({"msa-bench", scratch_.path("wrong")});
    QCOMPARE(outcome.status, 1);
    VERIFY_CONTAINS(outcome.err, "ref/set: Sequence odd has L at position 3, but I in the reference");
  }

  void sweepsAGridAlikeOnAnyThreads() {
    Words words{"msa-bench", ":example/families.sto",
                "--matrix",  "BLOSUM62",
                "--matrix",  "PAM250",
                "--open",    "10..11",
                "--extend",  "2",
                "--sets",    "--json",
                "--threads", "1"};
    const Outcome alone = runCli(words);
    words.back() = "3";
    QCOMPARE(runCli(words).out, alone.out);
    const nlohmann::json json = alone.json();
    QCOMPARE(json["results"].size(), 4U);
    QCOMPARE(json["results"][3]["matrix"].get<std::string>(), "PAM250");
    QCOMPARE(json["results"][3]["open"].get<int>(), 11);
    QCOMPARE(json["sets"].size(), 2 * json["set_count"].get<size_t>());
  }

  void gapOptionsThatClashAreBadUsage() {
    QCOMPARE(runCli({"msa-bench", "x", "--gap", "11/1", "--open", "5..9"}).status, 2);
    QCOMPARE(runCli({"msa-bench", "x", "--extend", "1"}).status, 2);
    QCOMPARE(runCli({"msa", "x", "--gap", "11"}).status, 2);
  }

  void meanAccuracyIsMuscles_data() {
    QTest::addColumn<QString>("benchmark");
    QTest::addColumn<bool>("pfasum");
    QTest::addColumn<double>("q");
    QTest::addColumn<double>("tc");
    QTest::newRow("BAliBASE, BLOSUM62") << "bali3" << false << 0.7546 << 0.4113;
    QTest::newRow("OXBench, BLOSUM62") << "ox" << false << 0.8875 << 0.7924;
    QTest::newRow("SABRE, BLOSUM62") << "sabre" << false << 0.5017 << 0.3057;
    QTest::newRow("BAliBASE, PFASUM31") << "bali3" << true << 0.7751 << 0.4371;
    QTest::newRow("OXBench, PFASUM31") << "ox" << true << 0.8875 << 0.7903;
    QTest::newRow("SABRE, PFASUM31") << "sabre" << true << 0.5193 << 0.3244;
  }

  void meanAccuracyIsMuscles() {
    REQUIRE_DATA("msa");
    QFETCH(QString, benchmark);
    QFETCH(bool, pfasum);
    QFETCH(double, q);
    QFETCH(double, tc);
    const nlohmann::json result =
        runCli({"msa-bench", dataPath("msa") / benchmark.toStdString(), "--round", "--json", "--gap",
                pfasum ? "13/1" : "11/1", "--matrix", pfasum ? dataPath(kPfasum31) : "BLOSUM62"})
            .json()["results"][0];
    COMPARE_NEAR(result["q"].get<double>(), q, 0.0005);
    COMPARE_NEAR(result["tc"].get<double>(), tc, 0.002);
  }

  void pfasumBeatsBlosumOnSabreAsPublished() {
    REQUIRE_DATA("msa/sabre");
    const nlohmann::json pair =
        runCli({"msa-bench", dataPath("msa/sabre"), "--round", "--json", "--open", "5..20", "--extend",
                "1..3", "--matrix", dataPath(kPfasum31), "--matrix", "BLOSUM62"})
            .json()["alignment_comparisons_as_published"][0];
    QCOMPARE(pair["a"].get<std::string>(), "PFASUM31");
    COMPARE_NEAR(pair["at_least_as_good"].get<double>(), 63.59, 1);
    COMPARE_NEAR(pair["better"].get<double>(), 48.23, 1);
  }

  void mostAlignmentsAreExactlyMuscles() {
    REQUIRE_DATA("msa/sabre");
    REQUIRE_PROGRAM("muscle3");
    writeMuscleMatrix(scratch_.path("matrix"));
    const std::vector<Path> sets = filesOf({dataPath("msa/sabre/in")});
    int same = 0;
    for (size_t index = 0; index < 40; ++index) {
      const Path theirs =
          scratch_.write("theirs.afa", run(muscleCommand(sets[index * 10], scratch_.path("matrix"))).out);
      const Path ours = scratch_.write("ours.afa", runCli({"msa", sets[index * 10], "--gap", "11/1"}).out);
      same += runCli({"qscore", ours, theirs, "--json"}).json()["q"] == 1.0 ? 1 : 0;
    }
    QVERIFY2(same >= 36, std::to_string(same).c_str());
  }
};

QTEST_GUILESS_MAIN(MsaCommandsTest)
#include "msa_commands_test.moc"
