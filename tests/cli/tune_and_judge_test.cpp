#include <QTest>

#include <nlohmann/json.hpp>

#include "core/formats/sequences/fasta_writer.h"
#include "core/matrix/matrix_library.h"
#include "tests/support/data.h"
#include "tests/support/programs.h"
#include "tests/support/swapping_library.h"

using namespace logodds;
using namespace logodds::test;

class TuneAndJudgeTest : public QObject {
  Q_OBJECT

  Scratch folder_;
  nlohmann::json tuned_;

  [[nodiscard]] Outcome cli(const QString& line) const {
    Words words;
    for (const QString& word : line.split(' ')) words.push_back(word.toStdString());
    return runCli(words, folder_.path());
  }

 private slots:
  void initTestCase() {
    qputenv("XDG_DATA_HOME", folder_.path("data").c_str());
    folder_.write("library.fa", fastaText(swappingLibrary().sequences));
    tuned_ = cli("tune library.fa --matrix BLOSUM62 --max-rounds 5 --json").json();
    QCOMPARE(cli("tune library.fa --matrix BLOSUM62 --max-rounds 5 --threads 1 -o tuned.mat").status, 0);
  }

  void theFileHasTheScoresTheGapsAndTheTrainingData() {
    const SubstitutionMatrix matrix = loadMatrix(folder_.path("tuned.mat").string());
    QCOMPARE(matrix.at(10, 3), tuned_["scores"][10][3].get<double>());
    QVERIFY((matrix.statedGaps == GapCosts{tuned_["open"], tuned_["extend"]}));
    QCOMPARE(matrix.training.libraries.at(0).leftOut.size(),
             tuned_["held_out"]["superfamilies"].get<size_t>());
    QVERIFY(tuned_["held_out"]["tuned"] > tuned_["held_out"]["gaps_only"]);
  }

  void verdictsRestOnlyOnUnseenSuperfamiliesAndAgreeWithAStudy() {
    const Outcome outcome = cli("coverage library.fa --matrix tuned.mat --versus BLOSUM62 --json");
    const nlohmann::json versus = outcome.json()["versus"];
    QCOMPARE(versus["superfamilies"], tuned_["held_out"]["superfamilies"]);
    QCOMPARE(versus["sensitivity_verdict"], "a");
    VERIFY_CONTAINS(outcome.err, "finds more relatives than BLOSUM62 11/1");

    QCOMPARE(cli("study new s.logodds --library library.fa --matrix tuned.mat BLOSUM62").status, 0);
    QCOMPARE(cli("study run s.logodds").status, 0);
    const nlohmann::json report = cli("study report s.logodds --json").json();
    QCOMPARE(report["best"][0]["sensitivity"], outcome.json()["sensitivity"]);
    for (const char* key : {"superfamilies", "verdict", "sensitivity_difference", "sensitivity_low",
                            "sensitivity_high", "sensitivity_verdict"})
      QCOMPARE(report["comparisons"][0][key], versus[key]);
  }

  void markingSuperfamiliesAsRelatedNeedsNoSearch() {
    const QString setup = "study new m.logodds --force --library library.fa --matrix BLOSUM62 --epq 0.1";
    QCOMPARE(cli(setup).status, 0);
    QCOMPARE(cli("study run m.logodds").status, 0);
    const nlohmann::json before = cli("study report m.logodds --json").json()["errors"][0];
    const std::string one = before["one"], other = before["other"];
    const QString mark = " --related " + QString::fromStdString(one + ',' + other);
    QCOMPARE(cli(setup + mark).status, 0);
    const nlohmann::json after = cli("study report m.logodds --json").json();
    QCOMPARE(after["finished"], after["planned"]);
    QVERIFY(after["errors"][0]["one"] != one || after["errors"][0]["other"] != other);
    const nlohmann::json direct = cli("coverage library.fa --epq 0.1 --json" + mark).json();
    for (const char* key : {"quadratic", "sensitivity"}) QCOMPARE(after["best"][0][key], direct[key]);
    std::string report = cli("study report m.logodds").out;
    std::ranges::replace(report, '\n', ' ');
    VERIFY_CONTAINS(report, one + " and " + other);
    VERIFY_CONTAINS(cli(setup + " --related x,y").err, "No library has both");
  }

  void refusalsSayWhatIsNeeded() {
    folder_.write("bare.fa", ">a\nHEAGAWGHEE\n>b\nPAWHEAE\n");
    folder_.write("few.fa", fastaText(swappingLibrary(6).sequences));
    VERIFY_CONTAINS(cli("tune bare.fa").err, "Give a table of labels");
    VERIFY_CONTAINS(cli("tune few.fa").err, "at least 15 folds");
    VERIFY_CONTAINS(cli("tune library.fa --gap 2/1").err, "not local");
    QCOMPARE(cli("tune library.fa --max-rounds 0").status, 2);
  }
};

QTEST_GUILESS_MAIN(TuneAndJudgeTest)
#include "tune_and_judge_test.moc"
