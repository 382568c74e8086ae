#include <QFloat16>  // QCOMPARE tries it on JSON values
#include <QTest>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/formats/sequences/fasta_writer.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/io/csv.h"
#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_library.h"
#include "tests/support/data.h"
#include "tests/support/programs.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

namespace {

constexpr const char* k3DiLibrary = "3di/scop40.3di.fa.gz";
constexpr const char* kThirty = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123";

std::vector<Words> rowsOfOutput(const std::string& text) {
  std::vector<Words> rows;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) rows.push_back(splitCells(line, ' '));
  return rows;
}

std::string drawnFrom(std::string_view letters, size_t length, Random& random) {
  std::string drawn(length, ' ');
  for (char& letter : drawn) letter = letters[random.below(letters.size())];
  return drawn;
}

std::string drifted(std::string row, std::string_view letters, double chance, Random& random) {
  for (char& letter : row)
    if (random.uniform() < chance) letter = letters[random.below(letters.size())];
  return row;
}

/// Families of four, labelled as in SCOP. The members of every other one lose a few letters.
std::string familiesIn(std::string_view letters, int families, bool areAligned = false) {
  Random random(letters.size());
  std::string text;
  for (int family = 0; family < families; ++family) {
    const std::string ancestor = drawnFrom(letters, 150 + 10 * (family % 9), random);
    for (int member = 0; member < 4; ++member)
      text += fmt::format(">f{}m{} a.{}.1.1\n{}\n", family, member, family + 1,
                          drifted(ancestor, letters, 0.1, random).erase(70, areAligned ? 0 : member));
  }
  return text;
}

std::string turned(const std::string& dna) {
  std::string other(dna.rbegin(), dna.rend());
  for (char& base : other) base = "TGCA"[std::string_view("ACGT").find(base)];
  return other;
}

/// Of a name such as "d1a0pa1/a.60.9.1". The propellers count as one fold, and so do those like Rossmann's,
/// as many of them are related.
std::string foldInName(const std::string& name) {
  const std::string code = name.substr(name.find('/') + 1);
  std::string fold = code.substr(0, code.find('.', 2));
  for (const Words& related : {Words{"b.66", "b.67", "b.68", "b.69", "b.70"},
                               Words{"c.2", "c.3", "c.4", "c.5", "c.27", "c.28", "c.30", "c.31"}})
    if (std::ranges::count(related, fold) > 0) return related.front();
  return fold;
}

}  // namespace

class AlphabetCommandsTest : public QObject {
  Q_OBJECT

  Scratch folder_;

  Outcome cli(const Words& arguments) const { return runCli(arguments, folder_.path()); }
  nlohmann::json json(Words arguments) const {
    arguments.emplace_back("--json");
    const Outcome outcome = cli(arguments);
    if (outcome.status != 0) qWarning("%s", outcome.err.c_str());
    return outcome.json();
  }
  std::string refusal(const Words& arguments) const {
    const Outcome outcome = cli(arguments);
    return outcome.status > 0 && outcome.out.empty() ? outcome.err : "not refused";
  }
  static Words deriving(const Words& more) {
    Words words{"derive", "--method", "corblosum", "--no-clustering"};
    words.insert(words.end(), more.begin(), more.end());
    return words;
  }

 private slots:
  void initTestCase() {
    folder_.write("dna.fa", familiesIn("ACGT", 10));
    folder_.write("hec.fa", familiesIn("HEC", 10));
    folder_.write("protein.fa", fastaText(randomLibrary({.superfamilies = 5}).sequences));
  }

  void theTextbookAlignmentScoresZero() {
    folder_.write("a.fa", ">a\nGATTACA\n");
    folder_.write("b.fa", ">b\nGCATGCG\n");
    QCOMPARE(
        json({"align", "a.fa", "b.fa", "--matrix", "+1/-1", "--gap", "0/1", "--global"})["score"].get<int>(),
        0);
    // U is T, and N scores the mean: (5 - 3 * 4) / 4.
    folder_.write("b.fa", ">b\ngauuNca\n");
    QCOMPARE(json({"align", "a.fa", "b.fa", "--matrix", "+5/-4", "--global"})["score"], 6 * 5 - 2);
    VERIFY_CONTAINS(refusal({"align", "a.fa", "b.fa", "--matrix", "+1/2"}), "must score more");
  }

  void alphabetsAreNeverGuessedOrMixed() {
    folder_.write("blocks.fa", familiesIn("abcdefghijklmnop", 1));
    VERIFY_CONTAINS(refusal({"coverage", "hec.fa"}), "--alphabet CEH");
    VERIFY_CONTAINS(refusal({"msa", "blocks.fa"}), "--alphabet ABCDEFGHIJKLMNOP");
    VERIFY_CONTAINS(refusal({"search", "dna.fa", "dna.fa", "--matrix", "BLOSUM62"}), "Different alphabets");
    VERIFY_CONTAINS(refusal({"search", "dna.fa", "protein.fa"}), "Different alphabets");
    VERIFY_CONTAINS(refusal({"search", "protein.fa", "protein.fa", "--matrix", "mat3di"}),
                    "Different alphabets");
    VERIFY_CONTAINS(refusal({"search", "protein.fa", "dna.fa", "--alphabet", "dna"}),
                    "not in the alphabet DNA");
    VERIFY_CONTAINS(refusal({"search", "dna.fa", "dna.fa", "--rounds", "2"}), "only for proteins");
    VERIFY_CONTAINS(refusal({"msa", "hec.fa", "--alphabet", "HEC", "--matrix", "BLOSUM62"}),
                    "protein, not HEC");
    VERIFY_CONTAINS(refusal({"compare", "BLOSUM62", "mat3di"}), "Different alphabets");
    VERIFY_CONTAINS(refusal({"study", "new", "s.logodds", "--library", "dna.fa", "--matrix", "PAM250"}),
                    "Different alphabets");
    for (const char* definition :
         {"H", "HEh", "H-C", "H=helix #red,E", "HE=two,C", "ABCDEFGHIJKLMNOPQRSTUVWXYZ01234"})
      QCOMPARE(cli({"msa", "hec.fa", "--alphabet", definition}).status, 2);
    QCOMPARE(cli({"msa", "hec.fa", "--alphabet", "protein"}).status, 0);
  }

  void aDnaSearchReadsBothStrands() {
    Random random(7);
    const std::string query = drawnFrom("ACGT", 60, random);
    folder_.write("query.fa", ">q\n" + query + "\n");
    folder_.write("strands.fa",
                  fmt::format(">plus\nNNNNN{}NN\n>minus\nNNN{}NNNN\n", query, turned(query.substr(10))));
    const auto rows = rowsOfOutput(cli({"search", "query.fa", "strands.fa", "--columns",
                                        "sseqid score qstart qend sstart send sstrand qseq sseq"})
                                       .out);
    const std::string part = query.substr(10);
    QCOMPARE(rows, (std::vector<Words>{{"plus", "120", "1", "60", "6", "65", "plus", query, query},
                                       {"minus", "100", "11", "60", "53", "4", "minus", part, part}}));

    std::string library;
    for (int family = 0; family < 20; ++family) {
      const std::string one = drawnFrom("ACGT", 100, random);
      library += fmt::format(">p{0} a.{0}.1.1\n{1}\n>m{0} a.{0}.1.1\n{2}\n", family + 1, one,
                             turned(drifted(one, "ACGT", 0.1, random)));
    }
    folder_.write("turned.fa", library);
    QCOMPARE(json({"coverage", "turned.fa"})["sensitivity"], 1.0);
  }

  void dnaScoresEqualSsearchs() {
    REQUIRE_PROGRAM("ssearch36");
    const Words first = rowsOfOutput(readFile(folder_.path("dna.fa")))[1];
    folder_.write("query.fa", ">q\n" + turned(first[0]) + "\n");
    const Outcome peer = run({"ssearch36", "-n", "-q", "-r", "+5/-4", "-f", "-12", "-g", "-4", "-z", "-1",
                              "-b", "100", "-d", "0", "query.fa", "dna.fa"},
                             folder_.path());
    std::map<std::string, int> theirs, ours;
    for (const Words& row : rowsOfOutput(peer.out))
      if (row.size() > 3 && row[1].starts_with("a."))
        theirs[row[0]] = std::max(theirs[row[0]], std::stoi(row.back()));
    for (const Words& row : rowsOfOutput(cli({"search", "query.fa", "dna.fa", "--matrix", "+5/-4", "--gap",
                                              "12/4", "--evalue", "1e9", "--columns", "sseqid score"})
                                             .out))
      ours[row[0]] = std::stoi(row[1]);
    QCOMPARE(ours.size(), 40);
    QCOMPARE(ours, theirs);
  }

  void everyStepTakesAnyAlphabet_data() {
    QTest::addColumn<QString>("definition");
    for (const char* definition : {"rna", "HP", "H=helix #d62728,E=strand,C", "abcdefghijklmnop", kThirty})
      QTest::newRow(definition) << definition;
  }

  void everyStepTakesAnyAlphabet() {
    QFETCH(QString, definition);
    const Alphabet alphabet = Alphabet::named(definition.toStdString());
    folder_.write("family.fa", familiesIn(alphabet.residues(), 1));
    folder_.write("library.fa", familiesIn(alphabet.residues(), 8));
    // The files that are written name their alphabet, so it is said once.
    QCOMPARE(cli({"msa", "family.fa", "--alphabet", alphabet.definition(), "-o", "family.afa"}).status, 0);
    QCOMPARE(json({"qscore", "family.afa", "family.afa"})["q"], 1.0);
    const nlohmann::json derived = json(deriving({"family.afa"}));
    QCOMPARE(derived["alphabet_name"], alphabet.name());
    QCOMPARE(cli(deriving({"family.afa", "-o", "own.mat"})).status, 0);
    const SubstitutionMatrix matrix = loadMatrix(folder_.path("own.mat").string());
    QVERIFY(matrix.alphabet == alphabet);
    QCOMPARE(derived["scores"][0][1], matrix.at(0, 1));
    for (const char* format : {"ncbi", "decimal", "csv", "sij", "iij"}) {
      Progress progress;
      const SubstitutionMatrix read = importMatrix("read", matrixText(matrix, format), progress);
      QVERIFY2(read.alphabet == alphabet && residueScores(read) == residueScores(matrix), format);
    }
    QCOMPARE(json({"compare", "own.mat", "+1/-2"})["correlation"].get<double>() > 0.4, true);
    QCOMPARE(json({"coverage", "library.fa", "--matrix", "own.mat"})["sensitivity"], 1.0);
    const Outcome found = cli({"search", "family.afa", "library.fa", "--matrix", "own.mat", "--evalue",
                               "0.001", "--columns", "sseqid"});
    QCOMPARE(rowsOfOutput(found.out).size(), 4 * 4);
    QCOMPARE(cli({"study", "new", "own.logodds", "--force", "--library", "library.fa", "--matrix", "own.mat",
                  "+1/-2", "--alphabet", alphabet.definition()})
                 .status,
             0);
    QCOMPARE(cli({"study", "run", "own.logodds"}).status, 0);
    VERIFY_CONTAINS(cli({"study", "report", "own.logodds"}).out, "+1/-2");
  }

  void unseenPairsGetPseudocounts() {
    // 6 H-H, 3 E-E and 1 H-E make the background 0.65 and 0.35; C never occurs.
    folder_.write("two.fa", ">a\nHHHHHHEEEH\n>b\nHHHHHHEEEE\n");
    const nlohmann::json bits = json(deriving({"two.fa", "--alphabet", "HEC", "--scale", "100"}))["scores"];
    QCOMPARE(bits[0][1], std::round(100 * std::log2(0.1 / (2 * 0.65 * 0.35))));
    QCOMPARE(bits[0][2], 0);
    // Of 10 pairs, 2 * 0.6 * 0.4 * 10 should be H-E.
    folder_.write("two.fa", ">a\nHHHHHHEEEE\n>b\nHHHHHHEEEE\n");
    QCOMPARE(json(deriving({"two.fa", "--alphabet", "HE", "--scale", "100"}))["scores"][0][1],
             std::round(100 * std::log2(1 / 5.8)));
    // In protein, E is the 7th residue and H the 9th. 5 of 15 pairs are those of chance.
    QCOMPARE(json(deriving({"two.fa", "--scale", "100"}))["scores"][6][8], 0);
    QCOMPARE(json(deriving({"two.fa", "--scale", "100", "--pseudocounts", "5"}))["scores"][6][8],
             std::round(100 * std::log2(5.0 / 15)));
  }

  void pairTablesCountTheLettersOfATrack_data() {
    QTest::addColumn<QString>("table");
    const QString numbers = "\t80.0\t11\t2\t1\t3\t12\t2\t12\t1e-5\t30\t", rows = "MKWV-TFISLL\tMKYVATFLSLL\n";
    QTest::newRow("BLAST") << "one\ttwo" + numbers + rows +
                                  "one\tone\t100\t10\t0\t0\t3\t12\t3\t12\t0\t50\tMKWVTFISLL\tMKWVTFISLL\n";
    QTest::newRow("BLAST with fields") << "# BLASTP 2.12.0+\n# Fields: query id, subject id, q. start, s. "
                                          "start, query seq, subject seq\n# 1 hits found\none\ttwo\t3\t2\t" +
                                              rows;
    QTest::newRow("Foldseek") << "query\ttarget\tqaln\ttaln\tqstart\ttstart\none\ttwo\t" + rows.chopped(1) +
                                     "\t3\t2\n";
    QTest::newRow("MMseqs2") << "one\ttwo\t3\t12\t2\t12\t" + rows;
    QTest::newRow("data frame") << "query,target,qstart,tstart,qaln,taln\none,two,3.0,2.0," +
                                       QString(rows).replace('\t', ',');
    QTest::newRow("CIGAR") << "one\ttwo" + numbers + "4M1D6M\n";
    QTest::newRow("Stockholm") << "# STOCKHOLM 1.0\none/3-12 MKWV-TFISLL\ntwo/2-12 MKYVATFLSLL\n//\n";
  }

  void pairTablesCountTheLettersOfATrack() {
    QFETCH(QString, table);
    folder_.write("pairs.txt", table.toStdString());
    folder_.write("track.fa", ">one\nCCHHHHEEECCCC\n>two/a.1.1\nCHHHHCEEHCCE\n");
    folder_.write("same.fa", ">one\nHHHHEEECCC\n>two\nHHHHEEHCCE\n");
    const auto scoresOf = [&](Words files) {
      files.insert(files.end(), {"--alphabet", "HEC", "--scale", "100", "--min-width", "1"});
      return json(deriving(files))["scores"];
    };
    QCOMPARE(scoresOf({"pairs.txt", "--letters-from", "track.fa"}), scoresOf({"same.fa"}));
    if (table.contains("MKWV")) QCOMPARE(json(deriving({"pairs.txt", "--min-width", "1"}))["pairs"], 10);
    folder_.write("track.fa", ">one\nCCHH\n>two\nCHHHHCEEHCCE\n");
    VERIFY_CONTAINS(refusal(deriving({"pairs.txt", "--letters-from", "track.fa"})), "do not fit");
    VERIFY_CONTAINS(refusal(deriving({"pairs.txt", "--letters-from", "dna.fa"})),
                    "none of the aligned sequences");
  }

  void evaluesOfDnaAreCalibrated() {
    Random random(3);
    for (const auto& [file, count] : {std::pair("queries.fa", 100), std::pair("random.fa", 300)}) {
      std::string text;
      for (int index = 0; index < count; ++index)
        text += fmt::format(">s{}\n{}{}\n", index, drawnFrom("AATTCG", 100 + random.below(100), random),
                            index % 4 == 0 ? "CACACACACACACACACACACACACA" : "");
      folder_.write(file, text);
    }
    COMPARE_NEAR(rowsOfOutput(cli({"search", "queries.fa", "random.fa", "--evalue", "1"}).out).size() / 100.0,
                 1, 0.4);
  }

  void evaluesOf3DiAreCalibratedBetweenFolds_data() {
    QTest::addColumn<QString>("options");
    QTest::addColumn<int>("librarySize");
    QTest::newRow("usual") << "--alphabet 3di" << 1000;
    QTest::newRow("dear gaps") << "--alphabet 3di --gap 14/2" << 1000;
    QTest::newRow("small library") << "--alphabet 3di" << 30;
    QTest::newRow("as own letters") << "--alphabet ACDEFGHIKLMNPQRSTVWY --matrix +2/-1 --gap 8/1" << 1000;
  }

  void evaluesOf3DiAreCalibratedBetweenFolds() {
    QFETCH(QString, options);
    QFETCH(int, librarySize);
    REQUIRE_DATA(k3DiLibrary);
    constexpr size_t kQueries = 400;
    Progress progress;
    Sequences all = readSequences(dataPath(k3DiLibrary), progress, {Alphabet::threeDi()});
    Random(1).shuffle(all);
    folder_.write("queries.fa", fastaText({all.begin(), all.begin() + kQueries}));
    folder_.write("library.fa", fastaText({all.end() - librarySize, all.end()}));
    Words words = splitCells(options.toStdString(), ' ');
    words.insert(words.begin(), {"search", "queries.fa", "library.fa", "--columns", "qseqid sseqid evalue"});
    const auto hits = rowsOfOutput(cli(words).out);
    for (const double evalue : {10.0, 1.0, 0.1}) {
      const double errors = std::ranges::count_if(hits, [&](const Words& hit) {
        return std::stod(hit[2]) <= evalue && foldInName(hit[0]) != foldInName(hit[1]);
      });
      const double excess = errors / kQueries / evalue;
      QVERIFY2(excess > 0.25 && excess < 1.5, fmt::format("{} at {}", excess, evalue).c_str());
    }
  }

  /// Unrelated sentences share words, which a shuffle breaks up.
  void evaluesOfOwnLettersAllowForCommonWords() {
    Random random(5);
    Words vocabulary(100);
    for (std::string& word : vocabulary) word = drawnFrom("ABCDEFGH", 4, random);
    const auto sentence = [&] {
      std::string letters;
      for (int words = random.between(20, 50); words > 0; --words) letters += vocabulary[random.below(100)];
      return letters;
    };
    const auto write = [&](const char* file, int count, const auto& letters) {
      std::string text;
      for (int index = 0; index < count; ++index) text += fmt::format(">s{}\n{}\n", index, letters());
      folder_.write(file, text);
    };
    const Words search{"search", "queries.fa", "library.fa", "--alphabet", "ABCDEFGH", "--evalue", "0.1"};
    write("queries.fa", 300, sentence);
    write("library.fa", 500, sentence);
    COMPARE_NEAR(std::log2(rowsOfOutput(cli(search).out).size() / 30.0), 0, 1.5);

    // A library of nothing but relatives is not taken for chance.
    std::string ancestor = sentence() + sentence();
    write("queries.fa", 1, [&] { return ancestor; });
    write("library.fa", 500, [&] { return drifted(ancestor, "ABCDEFGH", 0.3, random); });
    QCOMPARE(rowsOfOutput(cli(search).out).size(), 500);
    VERIFY_CONTAINS(refusal({"search", "hec.fa", "hec.fa", "--alphabet", "HEC", "--statistics", "ssearch"}),
                    "gives no E-values");
  }

  void foldseeksPairsGiveItsMatrix() {
    REQUIRE_DATA(k3DiLibrary);
    const Words words = deriving({dataPath("3di/tmalign-pairs.tsv.gz").string(), "--letters-from",
                                  dataPath(k3DiLibrary).string(), "--scale", "2"});
    VERIFY_CONTAINS(refusal(words), "--alphabet 3di");
    Words stated = words;
    stated.insert(stated.end(), {"--alphabet", "3di"});
    const nlohmann::json scores = json(stated)["scores"];
    const SubstitutionMatrix published = loadMatrix(dataPath("3di/mat3di.out").string());
    QVERIFY(residueScores(published) == residueScores(loadMatrix("mat3di")) && published.scale == 2);
    int equal = 0;
    for (int row = 0; row < 20; ++row)
      for (int column = 0; column < 20; ++column) equal += scores[row][column] == published.at(row, column);
    QVERIFY2(equal >= 385, std::to_string(equal).c_str());
  }
};

QTEST_GUILESS_MAIN(AlphabetCommandsTest)
#include "alphabet_commands_test.moc"
