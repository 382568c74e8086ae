#include <QTest>

#include <nlohmann/json.hpp>

#include "tests/support/data.h"
#include "tests/support/programs.h"

using namespace logodds;
using namespace logodds::test;

class ArgumentsTest : public QObject {
  Q_OBJECT

  /// The words of `line`, run among the example's files.
  [[nodiscard]] Outcome cli(const QString& line) const {
    Words words;
    for (const QString& word : line.split(' ')) words.push_back(word == "''" ? "" : word.toStdString());
    return runCli(words, scratch_.path());
  }

  Scratch scratch_;

 private slots:
  void initTestCase() { QCOMPARE(cli("example --files .").status, 0); }

  void leadingZerosAreNotOctal() {
    const auto derived =
        cli("derive families.sto --method pfasum --threshold 062 --scale=010 --threads 08 --json").json();
    QCOMPARE(derived["threshold"].get<int>(), 62);
    QCOMPARE(derived["scale"].get<int>(), 10);
    QCOMPARE(cli("search queries.fa library.fa --rounds 000").status, 2);
  }

  void anEmptyValueIsBadUsage() {
    for (const QString option : {"--epq", "--matrix", "--gap", "--labels", "--hits", "--rounds", "-o"}) {
      const Outcome outcome = cli("coverage library.fa " + option + " ''");
      QCOMPARE(outcome.status, 2);
      VERIFY_CONTAINS(outcome.err, "the value is empty");
    }
  }

  void aListMayComeBeforeThePositionalArguments() {
    scratch_.write("more.fa", ">a\nMKW\n>b\nLRF\n");
    QCOMPARE(cli("study new --matrix BLOSUM62 --matrix PAM250 s.logodds --library library.fa").status, 0);
    VERIFY_CONTAINS(cli("study run s.logodds --estimate").out, "Tasks to do: 2,");
    const Outcome leftOut =
        cli("derive --leave-out more families.sto more.fa --json --method pfasum --threshold 60");
    QCOMPARE(leftOut.json()["pairs"].get<double>(),
             cli("derive families.sto --json --method pfasum --threshold 60").json()["pairs"].get<double>());
    const Outcome missing = cli("msa-bench --matrix BLOSUM62 PAM250 VTML200 --gap 11/1");
    QCOMPARE(missing.status, 2);
    VERIFY_CONTAINS(missing.err, "DIR is required");
  }

  void noDataIsReplacedByMistake() {
    const std::string library = readFile(scratch_.path("library.fa"));
    const std::string study = readFile(scratch_.path("example.logodds"));
    QCOMPARE(cli("search queries.fa library.fa -o ./library.fa").status, 2);
    QCOMPARE(cli("study report example.logodds -o example.logodds").status, 2);
    QCOMPARE(cli("study new n.logodds --library library.fa --matrix PAM250 -o n.logodds").status, 2);
    VERIFY_CONTAINS(cli("study new --force --matrix PAM250 --library swissprot.dat library.fa").err,
                    "library.fa: is no study");
    QCOMPARE(readFile(scratch_.path("library.fa")), library);
    QCOMPARE(readFile(scratch_.path("example.logodds")), study);
    QCOMPARE(cli("matrix convert PAM250 -o PAM250").status, 0);
    QCOMPARE(cli("compare PAM250 BLOSUM62 -o PAM250").status, 0);
  }

  void optionsOfAStudyAreNeverIgnored() {
    for (const QString options : {"--method pfasum", "--thresholds 40", "--statistics two-way --rounds 3"})
      QCOMPARE(cli("study new i.logodds --library library.fa --matrix PAM250 " + options).status, 2);
    QCOMPARE(cli("study new i.logodds --references families.sto --matrix PAM250 --labels x.tsv").status, 2);
  }

  void columnsTakeAnyLetterCase() {
    const Outcome outcome = cli("search queries.fa library.fa --columns QSEQID,Score,STD");
    QCOMPARE(outcome.status, 0);
    QCOMPARE(outcome.out, cli("search queries.fa library.fa --columns qseqid,score,std").out);
  }
};

QTEST_GUILESS_MAIN(ArgumentsTest)
#include "arguments_test.moc"
