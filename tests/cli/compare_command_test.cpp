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
