#include <QTest>

#include <fmt/format.h>
#include <numbers>

#include "core/base/random.h"
#include "core/derive/series.h"
#include "core/formats/catalogue.h"
#include "core/io/folders.h"
#include "core/io/line_reader.h"
#include "core/io/text.h"
#include "core/matrix/built_in_matrices.h"
#include "core/matrix/comparison.h"
#include "core/matrix/hand_editing.h"
#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "tests/support/alignment_texts.h"
#include "tests/support/data.h"

using namespace logodds;
using namespace logodds::test;

namespace {

SubstitutionMatrix pasted(std::string_view text) {
  Progress progress;
  return importMatrix("pasted", text, progress);
}

enum class Part { Square, Lower, Upper };

struct TableStyle {
  std::string letters{kResidues};
  std::string separator = " ";
  bool rowLabels = true;
  Part part = Part::Square;
  std::string minus = "-";
  std::string point = ".";
  std::string quote;
};

std::string tableText(const ResidueSquare& scores, const TableStyle& style) {
  std::string text;
  for (const char letter : style.letters) text += style.separator + style.quote + letter + style.quote;
  for (size_t row = 0; row < style.letters.size(); ++row) {
    text += "\n" + (style.rowLabels ? style.quote + style.letters[row] + style.quote : "");
    for (size_t column = 0; column < style.letters.size(); ++column) {
      text += style.separator;
      if ((style.part == Part::Lower && column > row) || (style.part == Part::Upper && column < row))
        continue;
      for (const char digit :
           fmt::format("{}", scores[codeOf(style.letters[row])][codeOf(style.letters[column])]))
        text += digit == '-' ? style.minus : digit == '.' ? style.point : std::string(1, digit);
    }
  }
  return text;
}

/// Exact log-odds in units of 1/scale bit, for target frequencies with this background and share of
/// identities.
ResidueSquare knownLogOdds(const ResidueVector& background, double kept, double scale) {
  ResidueSquare scores{};
  for (int row = 0; row < kResidueCount; ++row)
    for (int column = 0; column < kResidueCount; ++column)
      scores[row][column] = scale * std::log2(1 - kept + (row == column ? kept / background[row] : 0));
  return scores;
}

}  // namespace

class MatrixFilesTest : public QObject {
  Q_OBJECT

 private slots:
  void everyLayoutGivesTheSameScores() {
    ResidueSquare scores = residueScores(loadMatrix("BLOSUM62"));
    scores[0][1] = scores[1][0] = -1.25;
    scores[2][2] = 2.9;
    for (uint64_t seed = 0; seed < 80; ++seed) {
      Random random(seed);
      TableStyle style;
      random.shuffle(style.letters);
      if (random.below(4) == 0)
        std::ranges::transform(style.letters, style.letters.begin(),
                               [](char letter) { return letter | 0x20; });
      style.separator = std::array{" ", "\t", ",", ";", ", "}[random.below(5)];
      style.rowLabels = random.below(3) > 0;
      style.part = static_cast<Part>(random.below(3));
      if (random.below(2) == 0) style.minus = "−";
      if (style.separator == ";") style.point = ",";
      if (random.below(3) == 0) style.quote = "\"";
      const std::string title = random.below(2) == 0 ? "Table 2: our matrix\r\n\r\n" : "";
      QVERIFY2(residueScores(pasted(title + tableText(scores, style))) == scores,
               std::to_string(seed).c_str());
    }
  }

  void aaIndexIsReadWithItsNameAndUnit() {
    const SubstitutionMatrix matrix = pasted(readFile(sourcePath("tests/fuzz/inputs/matrix/aaindex")));
    QCOMPARE(matrix.name, "TEST01");
    QCOMPARE(matrix.scale, 2.0);
    QVERIFY(residueScores(matrix) == residueScores(loadMatrix("CorBLOSUM61")));
  }

  void rowsAreFoundByTheirLabels() {
    SubstitutionMatrix matrix = loadMatrix("MD10");
    std::string text = matrixText(matrix, "decimal");
    const size_t first = text.find("\nA "), second = text.find("\nR ");
    const std::string moved = text.substr(first, second - first);
    QVERIFY(pasted(text.erase(first, moved.size()) + moved).scores == matrix.scores);
  }

  void labelsMayStandOnTheRight() {
    const SubstitutionMatrix matrix = loadMatrix("BLOSUM62");
    std::string text;
    for (const char letter : matrix.letters) text += {letter, ' '};
    for (size_t row = 0; row < matrix.letters.size(); ++row) {
      text += '\n';
      for (size_t column = 0; column < matrix.letters.size(); ++column)
        text += fmt::format("{} ", matrix.at(row, column));
      text += matrix.letters[row];
    }
    QVERIFY(pasted(text).scores == matrix.scores);
  }

  void whatIsSkippedOrAsymmetricIsNoted() {
    Progress progress;
    ResidueSquare scores = residueScores(loadMatrix("BLOSUM62"));
    scores[codeOf('W')][codeOf('Y')] = 3;
    importMatrix("pasted", "A title\n" + tableText(scores, {}), progress);
    QCOMPARE(notesOf(progress),
             "pasted: lines of text beside the scores skipped: 1\npasted is not symmetric in W-Y; the row is "
             "the query's residue\n");
  }

  void whatWeWriteReadsBackUnchanged() {
    for (const char* name : {"BLOSUM62", "CorBLOSUM57_14.3", "PAM250", "VTML200", "MD20", "BLOSUM80"}) {
      SubstitutionMatrix matrix = loadMatrix(name);
      matrix.unobserved = {{1, 17}};
      for (const char* format : {"ncbi", "decimal", "csv", "mmseqs", "iij"}) {
        if (matrix.method == "MD" && format == std::string("iij")) continue;
        const SubstitutionMatrix read = pasted(matrixText(matrix, format));
        QVERIFY2(scoreTable(read)[kX] == scoreTable(matrix)[kX] || format == std::string("mmseqs") ||
                     matrix.name == "BLOSUM80",
                 format);
        QVERIFY2(residueScores(read) == residueScores(matrix) && read.unobserved == matrix.unobserved,
                 format);
        QVERIFY2(read.name == name && read.method == matrix.method && read.threshold == matrix.threshold,
                 format);
        QVERIFY2(read.scale == matrix.scale, format);
        COMPARE_NEAR(read.entropy.value_or(0), matrix.entropy.value_or(0), 1e-4);
        COMPARE_NEAR(read.expected.value_or(0), matrix.expected.value_or(0), 1e-4);
      }
    }
    VERIFY_CONTAINS(errorOf([] { matrixText(loadMatrix("MD20"), "iij"); }), "so a triangle cannot hold it");
  }

  void bitsAndFrequenciesKeepTheUnit() {
    for (const double scale : {1.0, 2.0, 7.0}) {
      const SubstitutionMatrix matrix = rescaled(loadMatrix("BLOSUM62"), scale);
      const SubstitutionMatrix bits = pasted(matrixText(matrix, "sij"));
      QCOMPARE(bits.scale, scale);
      QVERIFY(residueScores(bits) == residueScores(matrix));
      const SubstitutionMatrix frequencies = pasted(matrixText(matrix, "qij"));
      QCOMPARE(frequencies.scale, scale);
      QCOMPARE(frequencies.entropy, matrix.entropy);
    }
    const ResidueSquare headless = residueScores(rescaled(loadMatrix("BLOSUM62"), 6));
    QVERIFY(residueScores(pasted(matrixText(pasted(tableText(headless, {})), "sij"))) == headless);
  }

  void aNameCannotBreakOutOfItsComment() {
    SubstitutionMatrix matrix = loadMatrix("BLOSUM50");
    matrix.name = "in 1/9 bit,=cmd\nA 1 2";
    QCOMPARE(pasted(matrixText(matrix)).scale, 3.0);
    VERIFY_CONTAINS(matrixText(matrix, "csv"), "# Name: in 1/9 bit=cmd A 1 2\n");
  }

  void theTablesOf1992AreReadAndWritten() {
    REQUIRE_DATA("blocks/blosum62.sij");
    const SubstitutionMatrix bits = loadMatrix(dataPath("blocks/blosum62.sij"));
    QVERIFY(residueScores(bits) == residueScores(loadMatrix("BLOSUM62")));
    QVERIFY(bits.scale == 2.0 && bits.entropy == 0.6979 && bits.threshold == 62);
    const auto body = [](const std::string& text) { return text.substr(text.find("\n   A")); };
    QCOMPARE(body(matrixText(bits, "sij")), body(readFile(dataPath("blocks/blosum62.sij"))));
    const SubstitutionMatrix frequencies = loadMatrix(dataPath("blocks/blosum62.qij"));
    QCOMPARE(frequencies.scale, 2.0);
    COMPARE_NEAR(*frequencies.entropy, 0.6979, 0.001);
    COMPARE_NEAR((*frequencies.unroundedBits)[0][0], 1.9646, 0.005);
    QCOMPARE(body(matrixText(frequencies, "qij")), body(readFile(dataPath("blocks/blosum62.qij"))));
  }

  void unitAndFrequenciesAreRecoveredFromTheScores() {
    ResidueVector background{};
    for (int residue = 0; residue < kResidueCount; ++residue) background[residue] = (residue + 11) / 410.0;
    const MatrixFacts facts = matrixFacts(pasted(tableText(knownLogOdds(background, 0.3, 5), {})));
    QVERIFY(facts.scale == 5 && facts.scaleIsEstimated && facts.entropyIsEstimated &&
            !facts.implied->usesStandIn);
    COMPARE_NEAR(facts.implied->lambda, std::numbers::ln2 / 5, 1e-8);
    for (int residue = 0; residue < kResidueCount; ++residue)
      COMPARE_NEAR(facts.background[residue], background[residue], 1e-8);

    // In bits and in nats, which rounding would flatten.
    for (const double scale : {1.0, std::numbers::ln2}) {
      const SubstitutionMatrix coarse = pasted(tableText(knownLogOdds(background, 0.2, scale), {}));
      QCOMPARE(coarse.scale, 4.0);
      QCOMPARE(coarse.at(0, 0), std::round(knownLogOdds(background, 0.2, 4)[0][0]));
    }
  }

  void estimatesAgreeWithThePublications() {
    for (const std::string& name : builtInMatrixNames()) {
      SubstitutionMatrix matrix = loadMatrix(name);
      QVERIFY2(!matrix.citation.empty(), name.c_str());
      QCOMPARE(matrixFacts(matrix).fitForLocalAlignment, !isAmong(name, "RISLER RAO FENG MCLACHLAN"));
      QVERIFY2(builtInMatrixWith(residueScores(matrix)), name.c_str());
      if (!isAmong(matrix.method, "BLOSUM RBLOSUM CorBLOSUM VTML PAM")) continue;  // no entropy is stated
      QVERIFY2(matrix.scale && matrix.entropy, name.c_str());
      if (*matrix.entropy < 0.2) continue;
      const SubstitutionMatrix bare{.letters = matrix.letters, .scores = matrix.scores};
      QVERIFY2(matrixScale(bare) == matrix.scale, name.c_str());
      QVERIFY2(std::abs(*matrixFacts(bare).entropy / *matrix.entropy - 1) < 0.25, name.c_str());
    }
    const SubstitutionMatrix blosum62 = loadMatrix("blosum62");
    COMPARE_NEAR(*matrixFacts(blosum62).lambda, 0.3176, 5e-5);
    COMPARE_NEAR(impliedFrequencies(blosum62)->lambda, 0.3240, 5e-4);
    COMPARE_NEAR(standInFrequencies(blosum62)->entropy, 0.58, 0.005);
  }

  void aCopyOfAKnownMatrixGetsItsFacts() {
    const MatrixFacts facts = matrixFacts(pasted(tableText(residueScores(loadMatrix("CorBLOSUM49")), {})));
    QVERIFY(facts.scale == 3 && facts.entropy == 0.4849 && !facts.scaleIsEstimated &&
            !facts.entropyIsEstimated);
  }

  void aMatrixWithoutNegativeScoresIsUnfit() {
    ResidueSquare identity{};
    for (int residue = 0; residue < kResidueCount; ++residue) identity[residue][residue] = 1;
    const MatrixFacts facts = matrixFacts(pasted(tableText(identity, {})));
    QVERIFY(!facts.fitForLocalAlignment && !facts.lambda && !facts.entropy);
    VERIFY_CONTAINS(facts.fitness.text(), "the expected score is not negative");
  }

  void builtInMatricesEqualThePublishedFiles() {
    REQUIRE_DATA("matrices");
    for (const Path& file : filesOf({dataPath("matrices/classic"), dataPath("matrices/hess2016")})) {
      const std::string name = nameOfFile(file);
      QVERIFY2(loadMatrix(name == "BLOSUM80" ? "BLOSUM80_3" : name).scores == loadMatrix(file).scores,
               name.c_str());
    }
    QVERIFY(loadMatrix("optima").scores == loadMatrix(dataPath("matrices/fasta36/optima5.mat")).scores);
    const SubstitutionMatrix pfasum = loadMatrix(dataPath("matrices/pfasum/PFASUM43.mat"));
    QVERIFY(pfasum.scale == 3.0 && pfasum.entropy == 0.335423 && pfasum.letters.ends_with("VBZJX"));
    QCOMPARE(scoreTable(pfasum)[kX][0], -13);
    QVERIFY((defaultGaps(pfasum) == GapCosts{13, 1}));
    QVERIFY(pasted(matrixText(pfasum, "decimal")).scores == pfasum.scores);
  }

  void namesMayBeSpeltFreely() {
    QCOMPARE(loadMatrix("vtml_200").name, "VTML200");
    QCOMPARE(loadMatrix("corblosum66 13+").name, "CorBLOSUM66_13p");
    VERIFY_CONTAINS(errorOf([] { loadMatrix("CorBLOSUM66"); }), "Did you mean CorBLOSUM66_13p?");
    VERIFY_CONTAINS(errorOf([] { loadMatrix("pfasum99"); }), "pfasum99 is not built in. Download it");
    VERIFY_CONTAINS(errorOf([] { loadMatrix("BLOSUM63"); }), "There is no matrix or file named BLOSUM63");
  }

  void theCataloguesChecksumsAreThoseOfThePublishedFiles() {
    REQUIRE_DATA("matrices");
    QCOMPARE(findDataSet("blocks-5.0")->files[0].checksum, checksumOfPath(dataPath(kBlocks5)));
    for (const RemoteFile& file : findDataSet("pfasum")->files)
      QCOMPARE(file.checksum, checksumOfPath(dataPath("matrices/pfasum") / file.path.filename()));
  }

  void theScoreTableCoversEveryLetter() {
    ResidueSquare scores = residueScores(loadMatrix("BLOSUM62"));
    scores[0][1] = -2.5;
    scores[1][0] = 2.5;
    const ScoreTable table = scoreTable(pasted(tableText(scores, {})));
    QVERIFY(table[0][1] == -3 && table[1][0] == 3);
    QVERIFY(table[kU] == table[codeOf('C')] && table[kO] == table[codeOf('K')]);
    QCOMPARE(table[kJ][codeOf('V')], 3);
    // N and D score 1 and 6 against D, and D is the more common.
    QCOMPARE(table[kB][codeOf('D')], 4);
    QCOMPARE(scoreTable(loadMatrix("BLOSUM62"), 6)[codeOf('W')][codeOf('W')], 33);
  }

  void defaultGapsFollowTheUnit() {
    const SubstitutionMatrix matrix = loadMatrix("BLOSUM62");
    QVERIFY((defaultGaps(matrix) == GapCosts{11, 1}));
    QVERIFY((defaultGaps(matrix, 3) == GapCosts{14, 1}));
    QVERIFY((defaultGaps(matrix, 4) == GapCosts{15, 2}));
    QVERIFY((defaultGaps(matrix, 10) == GapCosts{40, 4}));
    for (const auto& [name, gaps] : {std::pair("CorBLOSUM49", "15/1"),
                                     {"PAM30", "9/1"},
                                     {"PAM70", "10/1"},
                                     {"BLOSUM80", "10/1"},
                                     {"BLOSUM90", "10/1"},
                                     {"BLOSUM80_3", "14/1"}})
      QCOMPARE(gapsText(defaultGaps(loadMatrix(name))), gaps);
    QCOMPARE(gapsText(defaultGaps(loadMatrix("BLOSUM80"), 3)), "14/1");
  }

  void aUnitThatCannotBeEstimatedIsUnknownUntilItIsSet() {
    // Raised until the expected score is all but 0, where lambda says nothing.
    ResidueSquare scores = residueScores(loadMatrix("BLOSUM62"));
    for (ResidueVector& row : scores)
      for (double& score : row) score += 0.94;
    const Scratch scratch;
    const std::string file = scratch.write("raised.mat", tableText(scores, {}));
    const SubstitutionMatrix unknown = loadMatrix(file), blosum62 = loadMatrix("BLOSUM62");
    const MatrixFacts facts = matrixFacts(unknown);
    QVERIFY(impliedFrequencies(unknown));
    QVERIFY(!facts.scale && !facts.entropy && !facts.identity && facts.backgroundIsEstimated);
    QCOMPARE(gapsText(facts.gaps), "11/1");
    QVERIFY(!compareMatrices(unknown, blosum62).rmsBits && !pasted(matrixText(unknown)).scale);
    QVERIFY(!copyForEditing(unknown).scale);
    VERIFY_CONTAINS(errorOf([&] { rescaled(unknown, 3); }), "add @K");
    VERIFY_CONTAINS(errorOf([&] { matrixText(unknown, "sij"); }), "add @K");
    for (const char* program : {"HMMER", "MMseqs2"})
      VERIFY_CONTAINS(errorOf([&] { exportMatrix(unknown, program, {}); }), "add @K");

    const SubstitutionMatrix set = loadMatrix(file + "@2");
    QVERIFY(set.scale == 2 && set.name == "raised" && set == withUnit(unknown, 2));
    COMPARE_NEAR(*compareMatrices(set, blosum62, {.unrounded = true}).rmsBits, 0.47, 1e-9);
    const SubstitutionMatrix restated = loadMatrix("BLOSUM62@3");
    QVERIFY(restated.scale == 3 && restated.scores == blosum62.scores && !restated.entropy);
    VERIFY_CONTAINS(errorOf([&] { loadMatrix(file + "@0"); }), "A unit is 1/K bit");
  }

  void noEntryOfAaIndexGetsAnAbsurdUnit() {
    REQUIRE_DATA("matrices/other/aaindex2");
    const std::string all = readFile(dataPath("matrices/other/aaindex2"));
    std::map<std::string, std::optional<double>> scales;
    for (size_t start = 0, end = 0; (end = all.find("\n//", start)) != std::string::npos;
         start = all.find('\n', end + 1) + 1) {
      SubstitutionMatrix matrix;
      if (!errorOf([&] { matrix = pasted(all.substr(start, end + 3 - start)); }).empty()) continue;
      const MatrixFacts facts = matrixFacts(matrix);
      scales[all.substr(start + 2, 10)] = facts.scale;
      QVERIFY2(facts.scale.value_or(0) <= 30 &&
                   facts.gaps.open <= std::max(11.0, 2 * (facts.highest - facts.lowest)),
               matrix.name.c_str());
    }
    QVERIFY(scales.size() >= 86 && !scales.at("QUIB020101") && !scales.at("GRAR740104"));
    QVERIFY(scales.at("KANM000101") == 25 && scales.at("GONG920101") == 3);
  }

  void builtInMatricesHaveTheirPublishedFrequencies() {
    const auto share = [](const char* name, char residue) {
      const MatrixFacts facts = matrixFacts(loadMatrix(name));
      return facts.backgroundIsEstimated ? 0 : std::round(1000 * facts.background[codeOf(residue)]) / 10;
    };
    QVERIFY(share("BLOSUM62", 'R') == 5.2 && share("BLOSUM62", 'F') == 4.7 && share("BLOSUM62", 'V') == 7.3);
    QVERIFY(share("PAM250", 'G') == 8.9 && share("MD10", 'A') == 7.7 && share("BLOSUMN", 'A') == 7);
    QVERIFY(share("VTML200", 'A') == 0 && share("BLOSUM62_13p", 'A') == 0);
    QVERIFY(publishedBackground(loadMatrix("BLOSUM80_3")) == publishedBackground(loadMatrix("BLOSUM80")));
    REQUIRE_DATA(kBlocks5);
    Progress progress;
    for (const Method method : {Method::Blosum, Method::Rblosum, Method::Corblosum}) {
      const Series series = deriveSeries({dataPath(kBlocks5)}, {.method = method}, progress);
      for (const std::string& name : builtInMatrixNames()) {
        const SubstitutionMatrix matrix = loadMatrix(name);
        if (matrix.source != "BLOCKS 5.0" || matrix.method != rulesOf(method).name || !matrix.threshold)
          continue;
        const ResidueVector counted = knownBackground(series.matrixAt(*matrix.threshold, {})).value();
        for (int residue = 0; residue < kResidueCount; ++residue)
          COMPARE_NEAR(publishedBackground(matrix).value()[residue], counted[residue], 1e-5);
      }
    }
  }

  void exportsAvoidEachProgramsTraps() {
    SubstitutionMatrix matrix = loadMatrix("BLOSUM62");
    matrix.name = "PFASUM60 from my-families";
    QCOMPARE(exportMatrix(matrix, "ssearch", {}).fileName, "PFASUM60_from_my_families.mat");
    VERIFY_CONTAINS(errorOf([&] { exportMatrix(matrix, "SSEARCH", {}, "a-b"); }),
                    "ignores a matrix with - or +");
    VERIFY_CONTAINS(errorOf([&] { exportMatrix(matrix, "MMseqs2", {}, "a.mat"); }), "ends in .out");
    // BLOSUM62 spans 7.5 bits, so 31 units to the bit leave room in a byte.
    const MatrixExport coarser = exportMatrix(rescaled(matrix, 40), "SSEARCH", {220, 20});
    VERIFY_CONTAINS(coarser.text, "Units = 1/31 bit");
    VERIFY_CONTAINS(coarser.commandLine, "-f -171 -g -16");
    VERIFY_CONTAINS(exportMatrix(rescaled(matrix, 40), "EMBOSS", {220, 20}).commandLine,
                    "-gapopen 91 -gapextend 8");
    VERIFY_CONTAINS(exportMatrix(matrix, "EMBOSS", {11, 1}, "it's;$x").commandLine,
                    "-datafile './it'\\''s;$x' -gapopen 12 -gapextend 1");
    VERIFY_CONTAINS(exportMatrix(matrix, "HMMER", {11, 1}).commandLine,
                    "--popen 0.0533471 --pextend 0.707107");
    const std::string mmseqs = exportMatrix(matrix, "MMseqs2", {}).text;
    VERIFY_CONTAINS(mmseqs, "A  C  D  E  F  G  H  I  K  L  M  N  P  Q  R  S  T  V  W  Y  X\n");
    VERIFY_CONTAINS(mmseqs, "# Background (precomputed optional): 0.07422 0.02469 0.05363 0.05431 ");
    VERIFY_CONTAINS(mmseqs, "# Lambda     (precomputed optional): 0.34657");
  }
};

QTEST_GUILESS_MAIN(MatrixFilesTest)
#include "matrix_files_test.moc"
