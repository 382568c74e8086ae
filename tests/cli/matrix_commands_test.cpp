#include <QTest>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/formats/csv.h"
#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_library.h"
#include "tests/support/data.h"
#include "tests/support/programs.h"

using namespace logodds;
using namespace logodds::test;

class MatrixCommandsTest : public QObject {
  Q_OBJECT

  Scratch scratch_;

  /// Exports the matrix, and runs the command line that comes with it.
  std::string runExported(const std::string& matrix, const std::string& program) {
    const Outcome exported =
        runCli({"matrix", "export", matrix, "--for", program, "--gap", "7/2"}, scratch_.path());
    return run({"sh", "-c", exported.out}, scratch_.path()).out;
  }

  // The pair aligns over 3 W, 2 C, 2 H and 2 Y, with a gap of 2. With W:W = 20.6, which rounds to 21, and
  // gaps at 7/2, that scores 63 + 18 + 16 + 14 - 11.
  static constexpr int kScore = 100;

 private slots:
  void initTestCase() {
    SubstitutionMatrix matrix = loadMatrix("BLOSUM62");
    matrix.at(codeOf('W'), codeOf('W')) = 20.6;
    scratch_.write("my-matrix.txt", matrixText(matrix, "decimal"));
    scratch_.write("queries.fa", ">a\nWCHYWCHYW\n");
    scratch_.write("library.fa", ">b\nWCHYWPPCHYW\n");
  }

  void infoGivesTheFacts() {
    const auto info = runCli({"matrix", "info", "blosum62", "--json"}).json();
    QCOMPARE(info["alphabet"].get<std::string>(), "ARNDCQEGHILKMFPSTWYVBZX*");
    QVERIFY(info["scores"][17][17] == 11 && info["scale"] == 2 && info["entropy"] == 0.6979 &&
            info["symmetric"] == true);
    COMPARE_NEAR(info["lambda"].get<double>(), 0.3176, 5e-5);
    const Outcome asymmetric = runCli({"matrix", "info", "MD40"});
    VERIFY_CONTAINS(asymmetric.out, "1/3 bit (estimated)");
    VERIFY_CONTAINS(asymmetric.err, "MD40 is not symmetric in");
  }

  void listNamesEveryBuiltInMatrix() {
    VERIFY_CONTAINS(runCli({"matrix", "list"}).out,
                    "CorBLOSUM61       1/2 bit   0.6939    11/1   BLOCKS 5.0\n");
    QVERIFY(runCli({"matrix", "list", "--json"}).json()["matrices"].size() >= builtInMatrixNames().size());
  }

  void convertSaysWhenItRounds() {
    const Outcome rounded =
        runCli({"matrix", "convert", "my-matrix.txt", "--format", "NCBI"}, scratch_.path());
    VERIFY_CONTAINS(rounded.out, " 21 ");
    VERIFY_CONTAINS(rounded.err, "The scores are rounded");
    VERIFY_CONTAINS(runCli({"matrix", "convert", "my-matrix.txt", "--format", "csv"}, scratch_.path()).out,
                    ",20.6000,");
    QCOMPARE(runCli({"matrix", "convert", "BLOSUM62", "--format", "word"}).status, 2);
    QCOMPARE(runCli({"matrix", "convert", "queries.fa"}, scratch_.path()).status, 1);
  }

  void exportNeverOverwritesItsSource() {
    const Scratch scratch;
    const std::string text = readFile(scratch_.path("my-matrix.txt"));
    const Path source = scratch.write("mine.mat", text);
    QCOMPARE(runCli({"matrix", "export", "mine.mat", "--for", "SSEARCH"}, scratch.path()).status, 1);
    QCOMPARE(readFile(source), text);
  }

  void ssearchUsesTheExport() {
    REQUIRE_PROGRAM("ssearch36");
    VERIFY_CONTAINS(runExported("my-matrix.txt", "SSEARCH"),
                    fmt::format("Smith-Waterman score: {};", kScore));
  }

  void parasailUsesTheExport() {
    REQUIRE_PROGRAM("parasail_aligner");
    runExported("my-matrix.txt", "parasail");
    QCOMPARE(splitCells(readFile(scratch_.path("hits.csv")), ',').at(4), std::to_string(kScore));
  }

  void muscleUsesTheExport() {
    REQUIRE_PROGRAM("muscle3");
    // Pairing the two W takes two gaps, which pays only if W:W is high.
    scratch_.write("sequences.fa", ">a\nCHYCHYWGGCHYCHY\n>b\nCHYCHYPPWCHYCHY\n");
    SubstitutionMatrix matrix = loadMatrix("BLOSUM62");
    for (const auto& [score, row] :
         {std::pair(40.5, "CHYCHY--WGGCHYCHY"), std::pair(5.5, "CHYCHYWGGCHYCHY")}) {
      matrix.at(codeOf('W'), codeOf('W')) = score;
      const std::string name = fmt::format("w{}.txt", score);
      scratch_.write(name, matrixText(matrix, "decimal"));
      runExported(name, "MUSCLE");
      VERIFY_CONTAINS(readFile(scratch_.path("aligned.fa")), fmt::format(">a\n{}\n", row));
    }
  }
};

QTEST_GUILESS_MAIN(MatrixCommandsTest)
#include "matrix_commands_test.moc"
