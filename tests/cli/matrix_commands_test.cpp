#include <QTest>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <numbers>
#include <sstream>

#include "core/io/csv.h"
#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_library.h"
#include "core/search/statistics/gapped_facts.h"
#include "tests/support/data.h"
#include "tests/support/programs.h"
#include "tests/support/random_sequences.h"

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

  /// Writes two relatives as queries.fa and library.fa, and returns our score for them.
  static int writeRelatives(const Scratch& scratch, const std::string& matrix, bool withGap,
                            const char* gaps = "12/2") {
    Random random(5);
    const std::string query = randomResidues(48, random);
    std::string subject = query;
    for (size_t at = 12; at < 40; at += 5) subject[at] = randomResidues(1, random)[0];
    if (withGap) subject.insert(25, "PGP");
    scratch.write("queries.fa", ">a\n" + query + "\n");
    scratch.write("library.fa", ">b\n" + subject + "\n");
    return std::stoi(runCli({"search", "queries.fa", "library.fa", "--matrix", matrix, "--gap", gaps,
                             "--columns", "score"},
                            scratch.path())
                         .out);
  }

  static std::string exportCommand(const Scratch& scratch, const std::string& matrix, const char* program) {
    const std::string line =
        runCli({"matrix", "export", matrix, "--for", program, "--gap", "12/2"}, scratch.path()).out;
    return line.substr(0, line.find('\n'));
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

  void lastGivesOurScore() {
    REQUIRE_PROGRAM("lastal");
    const Scratch scratch;
    const std::string matrix = scratch_.path("my-matrix.txt");
    const int score = writeRelatives(scratch, matrix, true);
    const std::string found = run({"sh", "-c", exportCommand(scratch, matrix, "LAST")}, scratch.path()).out;
    VERIFY_CONTAINS(found, fmt::format("a score={} ", score));
    VERIFY_CONTAINS(found, "---");
  }

  /// It is the prefilter that scrambles a matrix in another order; the alignments that follow hide that.
  void thePrefilterOfMmseqsGivesOurScore() {
    REQUIRE_PROGRAM("mmseqs");
    const Scratch scratch;
    // It renormalises what is no exact log-odds matrix, and takes 0.2 off each score before rounding.
    const std::string matrix = scratch.path("exact.mat");
    runCli({"derive", ":example/families.sto", "--method", "pfasum", "--threshold", "60", "--format",
            "decimal", "-o", matrix});
    writeRelatives(scratch, matrix, false);
    exportCommand(scratch, matrix, "MMseqs2");
    const ResidueSquare bits = scoresInBits(loadMatrix(matrix));
    const std::string query = readFile(scratch.path("queries.fa")),
                      subject = readFile(scratch.path("library.fa"));
    long score = 0;
    for (size_t at = query.find('\n') + 1; at + 1 < query.size(); ++at)
      score += std::lround(2 * bits[codeOf(query[at])][codeOf(subject[at])] - 0.2);
    run({"sh", "-c",
         "mmseqs createdb queries.fa q && mmseqs createdb library.fa l && mmseqs prefilter q l hits -k 6 "
         "--threads 1 "
         "--comp-bias-corr 0 --mask 0 --sub-mat aa:./exact.out,nucl:nucleotide.out"},
        scratch.path());
    VERIFY_CONTAINS(readFile(scratch.path("hits")), fmt::format("0\t{}\t0\n", score));
  }

  void gapsCostTheSameBitsInHmmersModel() {
    REQUIRE_PROGRAM("jackhmmer");
    for (const auto& [matrix, scale] : {std::pair("BLOSUM62", 2), {"VTML200", 3}}) {
      const Scratch scratch;
      writeRelatives(scratch, matrix, true);
      // The first round of jackhmmer is phmmer, and it can write its model.
      const std::string options = exportCommand(scratch, matrix, "HMMER").substr(std::strlen("phmmer"));
      run({"sh", "-c", "jackhmmer -N 1 --chkhmm model" + options}, scratch.path());
      const std::string model = readFile(scratch.path("model-1.hmm"));
      std::istringstream node(model.substr(model.find("\n     10 ") + 1));
      for (int emissions = 0; emissions < 2; ++emissions) node.ignore(1000, '\n');
      double stay = 0, insert = 0, erase = 0, endInsert = 0, longerInsert = 0, endErase = 0,
             longerErase = 0;  // in nats
      node >> stay >> insert >> erase >> endInsert >> longerInsert >> endErase >> longerErase;
      for (const int length : {1, 5}) {
        const double nats = std::numbers::ln2 * (12 + 2 * length) / scale;
        COMPARE_NEAR(insert + (length - 1) * longerInsert + endInsert, nats, 1e-3);
        COMPARE_NEAR(erase + (length - 1) * longerErase + endErase, nats, 1e-3);
      }
    }
  }

  void peersReadATunedMatrix_data() {
    QTest::addColumn<QString>("program");
    QTest::addColumn<QString>("binary");
    QTest::addColumn<QString>("more");      // of the command line
    QTest::addColumn<QString>("expected");  // %1 is our score
    QTest::newRow("SSEARCH") << "SSEARCH"
                             << "ssearch36"
                             << ""
                             << "Smith-Waterman score: %1;";
    QTest::newRow("parasail") << "parasail"
                              << "parasail_aligner"
                              << " && cat hits.csv"
                              << "48,51,%1,";
    QTest::newRow("LAST") << "LAST"
                          << "lastal"
                          << ""
                          << "a score=%1 ";
    // These have scores of their own, so they are to find our alignment.
    QTest::newRow("MMseqs2") << "MMseqs2"
                             << "mmseqs"
                             << " -v 1 --threads 1 -s 1 --format-output target,alnlen && cat hits.tsv"
                             << "b\t51\n";
    QTest::newRow("HMMER") << "HMMER"
                           << "phmmer"
                           << " | grep -A1 '== domain 1'"
                           << "...";
  }

  /// It is in sixths of a bit, with gap costs at which alignments are barely local. DIAMOND is left out, as
  /// it simulates for two minutes before it searches.
  void peersReadATunedMatrix() {
    QFETCH(QString, program);
    QFETCH(QString, binary);
    QFETCH(QString, more);
    QFETCH(QString, expected);
    if (!isInstalled(binary.toStdString())) QSKIP("The program is not installed");
    const Scratch scratch;
    const std::string file = sourcePath("tests/cli/tuned_blosum62.mat");
    const SubstitutionMatrix matrix = loadMatrix(file);
    const GapCosts gaps = defaultGaps(matrix);
    // The gapped lambda takes seconds, and only LAST's export goes by it.
    const bool isLast = program == "LAST";
    const MatrixExport exported =
        exportMatrix(matrix, program.toStdString(), gaps, {},
                     isLast ? std::optional(gappedFacts(matrix, gaps)) : std::nullopt);
    scratch.write(exported.fileName, exported.text);
    const int score = writeRelatives(scratch, file, true, isLast ? "36/3" : "28/3");
    const std::string command = exported.commandLine + more.toStdString();
    VERIFY_CONTAINS(run({"sh", "-c", command}, scratch.path()).out,
                    expected.replace("%1", QString::number(score)).toStdString());
  }

  void infoAndExportsGiveGappedLambdaAndK() {
    const auto info = runCli({"matrix", "info", "BLOSUM62", "--gap", "9/2", "--json"}).json();
    COMPARE_NEAR(info["gapped_lambda"].get<double>(), 0.279, 0.03 * 0.279);  // BLAST's table
    COMPARE_NEAR(info["gapped_k"].get<double>(), 0.058, 0.35 * 0.058);
    const auto cheap = runCli({"matrix", "info", "BLOSUM62", "--gap", "2/1", "--json"}).json();
    QVERIFY(cheap.at("gapped_lambda").is_null() && cheap.at("gapped_k").is_null());
    const Scratch scratch;
    exportCommand(scratch, "BLOSUM62", "SSEARCH");
    VERIFY_CONTAINS(readFile(scratch.path("BLOSUM62.mat")), "gapped lambda and K: 0.");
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
