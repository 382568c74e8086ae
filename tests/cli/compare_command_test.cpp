#include <QTest>

#include <nlohmann/json.hpp>

#include "tests/support/data.h"
#include "tests/support/programs.h"

using namespace logodds::test;

class CompareCommandTest : public QObject {
  Q_OBJECT

 private slots:
  void countsTheCellsThatDiffer() {
    const nlohmann::json result = runCli({"compare", "corblosum61", "BLOSUM62", "--json"}).json();
    QCOMPARE(result["different"].get<int>(), 31);
    QCOMPARE(result["higher"].get<int>(), 14);
    QCOMPARE(result["lower"].get<int>(), 17);
    QCOMPARE(result["cells"].size(), 31);

    const Outcome text = runCli({"compare", "CorBLOSUM61", "RBLOSUM64", "--order", "Chemistry"});
    VERIFY_CONTAINS(text.out, "in units of 1/2 bit\n7 of 210 cells differ");
    VERIFY_CONTAINS(text.out, "C   S   T   P");
  }

  void namesAMatrixThatItCannotFind() {
    const Outcome outcome = runCli({"compare", "BLOSUM62", "nothing"});
    QCOMPARE(outcome.status, 1);
    VERIFY_CONTAINS(outcome.err, "nothing");
    QCOMPARE(runCli({"compare", "BLOSUM62"}).status, 2);
  }

  void explainsRelatesAndReduces() {
    const nlohmann::json best = runCli({"matrix", "explain", "PAM250", "--json"}).json()["properties"][0];
    QCOMPARE(best["name"].get<std::string>(), "volume");
    COMPARE_NEAR(best["r2"].get<double>(), 0.28, 0.005);
    VERIFY_CONTAINS(runCli({"matrix", "explain", "+2/-3"}).err, "only for proteins");

    const nlohmann::json tree =
        runCli({"matrix", "tree", "BLOSUM62", "PAM250", "RBLOSUM64", "--json"}).json();
    QCOMPARE(tree["names"][1].get<std::string>(), "PAM250");
    COMPARE_NEAR(tree["correlation"][0][1].get<double>(),
                 runCli({"compare", "BLOSUM62", "PAM250", "--json"}).json()["correlation"].get<double>(),
                 1e-9);
    VERIFY_CONTAINS(tree["newick"].get<std::string>(), "PAM250:");

    const nlohmann::json four =
        runCli({"matrix", "reduce", "BLOSUM62", "--letters", "4", "--compact", "--json"}).json();
    QVERIFY(four["groups"].size() == 4 && four["scores"].size() == 4);
    QCOMPARE(runCli({"matrix", "reduce", "BLOSUM62", "--letters", "1"}).status, 2);
  }

  void reducedAndConvertedMatricesAreBenchmarked() {
    const Scratch scratch;
    QCOMPARE(runCli({"example", "--files", "."}, scratch.path()).status, 0);
    const auto coverageOf = [&](std::vector<std::string> making) {
      making.insert(making.end(), {"-o", "made.mat"});
      runCli(making, scratch.path());
      return runCli({"coverage", "library.fa", "--matrix", "made.mat", "--json"}, scratch.path())
          .json()["quadratic"]
          .get<double>();
    };
    QVERIFY(coverageOf({"matrix", "reduce", "BLOSUM62", "--letters", "12"}) >
            coverageOf({"matrix", "reduce", "BLOSUM62", "--letters", "2"}));
    QVERIFY(coverageOf({"matrix", "convert", "RISLER", "--to-scores"}) > 0.1);
  }

  void mapsAFileBesideTheMatrixItCameFrom() {
    const Scratch scratch;
    QCOMPARE(
        runCli({"matrix", "convert", "PAM120", "--format", "csv", "-o", "mine.csv"}, scratch.path()).status,
        0);
    const nlohmann::json mine =
        runCli({"matrix", "map", "mine.csv", "--json"}, scratch.path()).json()["matrices"][0];
    QCOMPARE(mine["nearest"].get<std::string>(), "PAM120");
    QCOMPARE(mine["distance"].get<double>(), 0.0);
  }
};

QTEST_GUILESS_MAIN(CompareCommandTest)
#include "compare_command_test.moc"
