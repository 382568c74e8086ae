#include <QTest>

#include <fmt/format.h>

#include "core/formats/file_kind.h"
#include "core/formats/hit_table.h"
#include "core/formats/label_table.h"
#include "core/formats/matrices/matrix_reader.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/io/text.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/rounding_note.h"
#include "tests/support/alignment_texts.h"
#include "tests/support/data.h"
#include "tests/support/programs.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

namespace {

std::string timesOver(std::string_view text, size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

const SubstitutionMatrix& pam() {
  static const SubstitutionMatrix matrix = loadMatrix("PAM250");
  return matrix;
}

/// PAM250 through patterns that may use {r} and {c} for letters, {name}, {n} for the row's number and {s}.
struct Spelling {
  const char *top = "", *head = " {c}", *lead = "\n{r}", *cell = " {s}", *tail = "", *bottom = "";
  const char *afterHeads = "", *above = cell, *below = cell;
  size_t first = 0, last = kResidueCount, rows = kResidueCount;

  [[nodiscard]] std::string text() const {
    std::string text = top;
    const auto add = [&](const char* pattern, size_t row, size_t column) {
      const std::string name = row == 3   ? "Aspartic acid"
                               : row == 0 ? "Ala (A)"
                                          : pam().letters.substr(row, 1);
      text += fmt::format(fmt::runtime(pattern), fmt::arg("r", pam().letters[row]), fmt::arg("name", name),
                          fmt::arg("c", pam().letters[column]), fmt::arg("n", row + 1),
                          fmt::arg("s", pam().at(row, column)));
    };
    for (size_t column = first; column < last; ++column) add(head, column, column);
    text += afterHeads;
    for (size_t row = 0; row < rows; ++row) {
      add(lead, row, 0);
      for (size_t column = first; column < last; ++column)
        add(column > row ? above : column < row ? below : cell, row, column);
      add(tail, row, 0);
    }
    return text + bottom + '\n';
  }
};

SubstitutionMatrix matrixIn(std::string_view text) {
  Progress progress;
  return importMatrix("in", text, progress);
}

/// "query>subject E" of each hit, or the error.
std::string hitsIn(std::string_view text) {
  Progress progress;
  LineReader lines("in", text, progress);
  std::vector<std::string> hits;
  const std::string error = errorOf([&] {
    for (const Hit& hit : readHits(lines, {.sequences = {{"a"}, {"b"}, {"sp|P1|C"}}}))
      hits.push_back(fmt::format("{}>{} {:.2g}", hit.query, hit.subject, std::exp(-hit.strength)));
  });
  return error + joined(hits, ", ");
}

/// "superfamily/fold" of each name.
std::string labelsIn(std::string_view text, const std::vector<std::string>& names = {"a", "b", "c"}) {
  Progress progress;
  LineReader lines("in", text, progress);
  const LabelTable table(lines);
  std::vector<std::string> labels;
  for (const std::string& name : names) {
    const Label* label = table.find(name);
    labels.push_back(label ? label->superfamily + '/' + label->fold : "?");
  }
  return joined(labels, " ");
}

std::string aaIndexEntry(const std::string& accession, const std::string& letters, const Spelling& rows) {
  return fmt::format("H {}\nD A title that\n  goes on\nR\nM rows = {}, cols = {}{}//\n", accession, letters,
                     pam().letters.substr(0, rows.last), rows.text());
}

}  // namespace

class TablesTest : public QObject {
  Q_OBJECT

 private slots:
  void aMatrixIsFoundHoweverItIsSpelt() {
    const Scratch scratch;
    const std::string wrapped =
        Spelling{.last = 22, .rows = 24}.text() + Spelling{.first = 22, .last = 24, .rows = 24}.text();
    std::vector<std::string> texts{wrapped};
    for (const Spelling& spelling : std::initializer_list<Spelling>{
             {"PAM at 250, table 3\n\nX", ";{c}", "\n{r}", ";{s}", "", "\n\nSum;1;2\nA note on 2 things"},
             {"amino acid", " {c}", "\n{n} {r}"},
             {"*", "\t{name}", "\n{name}", "\t{s}"},
             {",aa,share", ",{c}", "\n{n},{r},0.05", ",{s}", ",7,some text", "", ",total,note"},
             {"", "\"{c}\" ", "\n\"{n}\""},
             {"\"\",\"X\"", ",\"{c}\"", "\n\"{n}\",\"{r}\"", ",{s}"},
             {"#", " {c}", "\n", "{s:.3e},"},
             {"", "", "\n{r}"},
             {.head = ",{c}", .cell = ",{s}", .above = ",0.0"},
             {.head = ",{c}", .cell = ",{s}", .below = ",NaN"},
             {.above = " -"},
             {"| |", " **{c}** |", "\n| **{r}** |", " {s} |", "", "", "\n|---|--:|"},
             {"\\begin{tabular}{lr}\n", " & \\textbf{{{c}}}", "\n{r}", " & ${s}$", " \\\\ \\hline", "",
              " \\\\"},
             {"//", " {c}", "\n/* {r} */ {{", "{s}, ", "}},", "\n};", "\nconst int pam[20][20] = {"},
             {"order = '", "{c}", "[", "{s}, ", "], ", "]", "'\nm = ["},
             {"{", "", "\n\"{r}\": {{", "\n \"{c}\": {s},", "}},", "}"},
             {"m = {", "", "", "('{r}', '{c}'): {s}, ", "", "}", "", ""},
             {"from\tto\tcount\tscore", "", "", "\n{r}\t{c}\t12\t{s}"},
             {"#", " {c}", "\n [", "{s}.\n ", "]", "]"},
             {"", " | {c}", "\n{r}", " | {s}"},
             {"", "", "", "{r}-{c},{s}\n"},
             {"score,from,to", "", "", "\n{s},{r},{c}"},
             {"", "", "", "{r}{c} {s}\n"}})
      texts.push_back(spelling.text());
    for (const std::string& text : texts) {
      QCOMPARE(errorOf([&] { matrixIn(text); }) + text, text);
      QVERIFY2(residueScores(matrixIn(text)) == residueScores(pam()), text.c_str());
      QVERIFY2(kindOfFile(scratch.write("dropped", text)) == FileKind::Matrix, text.c_str());
    }
    QVERIFY(matrixIn(wrapped).scores == pam().scores);
  }

  void anAmbiguousMatrixIsRefused() {
    const auto refusal = [](const std::string& text) { return errorOf([&] { matrixIn(text); }); };
    VERIFY_CONTAINS(refusal(Spelling{.head = "", .above = " 1{n}"}.text()), "the columns have no labels");
    VERIFY_CONTAINS(refusal(Spelling{"", "", "", "\n{r},{c},12,{s}"}.text()), "a pair has several numbers");
    VERIFY_CONTAINS(refusal(Spelling{.tail = " 9"}.text()), "line 2: row A has 21 scores");
    VERIFY_CONTAINS(refusal(Spelling{.top = "As in [1]\n", .above = " (1)"}.text()),
                    "\"(1)\" is not a number");
    std::string rates;
    for (int row = 1; row < kResidueCount; ++row) rates += timesOver("1.5 ", row) + '\n';
    VERIFY_CONTAINS(refusal(rates + timesOver(timesOver("0.05 ", 10) + '\n', 2)), "this is a rate model");
  }

  void whatIsNoScoreLoadsAsItStands() {
    for (const char* cell : {" 0.5", " 3.25", " 700"}) {
      const SubstitutionMatrix matrix = matrixIn(Spelling{.cell = " 0", .above = cell, .below = cell}.text());
      QVERIFY(matrix.at(1, 1) == 0 && matrix.at(1, 2) == parseNumber(trimmed(cell)));
    }
    // These sum to 0.96.
    const SubstitutionMatrix shares =
        matrixIn(Spelling{.cell = " 0.01", .above = " 0.002", .below = " 0.002"}.text());
    COMPARE_NEAR(shares.targetFrequencies.value()[0][0], 0.01 / 0.96, 1e-12);
  }

  void aaIndexEntriesAreChosenByAccession() {
    const Scratch scratch;
    const std::string residues(kResidues);
    std::string gapped =
        aaIndexEntry("GAPS03", residues, {.head = "", .lead = "\n", .above = "", .below = " 2"});
    gapped.replace(gapped.find("\n 2 6"), 3, "\n -");
    const std::string file = scratch.write(
        "all", aaIndexEntry("LOW01", residues, {.head = "", .lead = "\n", .above = ""}) +
                   aaIndexEntry("TALL02", residues + "JO", {.head = "", .lead = "\n", .rows = 22}) + gapped);
    Progress progress;
    LineReader lines(file, progress);
    const auto entries = matrixEntries(lines);
    QCOMPARE(entries.size(), 3);
    QCOMPARE(entries[1].accession + ' ' + entries[1].title, "TALL02 A title that goes on");
    QVERIFY(residueScores(loadMatrix(file + ":low01")) == residueScores(pam()));
    const SubstitutionMatrix tall = loadMatrix(file + ":TALL02");
    QVERIFY(tall.name == "TALL02" && tall.letters == kResidues &&
            residueScores(tall) == residueScores(pam()));
    QCOMPARE(loadMatrix(file + ":GAPS03", progress).at(0, 1), 2.0);
    VERIFY_CONTAINS(notesOf(progress), "the mean of the other exchanges, 2: R-A");
    VERIFY_CONTAINS(errorOf([&] { loadMatrix(file); }), "it holds 3 matrices; choose one");
    VERIFY_CONTAINS(errorOf([&] { loadMatrix(file + ":tall"); }), "these mention it: TALL02");
  }

  void allOfAaIndex2Loads() {
    REQUIRE_DATA("matrices/other/aaindex2");
    const std::string file = dataPath("matrices/other/aaindex2");
    Progress progress;
    LineReader lines(file, progress);
    const auto entries = matrixEntries(lines);
    QCOMPARE(entries.size(), 94);
    for (const MatrixEntry& entry : entries)
      QCOMPARE(loadMatrix(file + ':' + entry.accession).name, entry.accession);
    QVERIFY(residueScores(loadMatrix(file + ":HENS920101")) == residueScores(loadMatrix("BLOSUM45")));
    QCOMPARE(loadMatrix(file + ":GRAR740104").at(codeOf('C'), codeOf('W')), 215.0);  // Grantham's largest
  }

  void roundingIsMeasured() {
    SubstitutionMatrix matrix = pam();
    QVERIFY(roundingNote(matrix).empty());
    for (double& score : matrix.scores) score += 0.25;
    VERIFY_CONTAINS(roundingNote(matrix).text(), "by 0.25 on average and 0.25 at most");
    QVERIFY(roundingNote(matrix, 4 * matrixScale(matrix)).empty());
  }

  void hitsAreFoundHoweverTheyAreSpelt() {
    for (const char* text : {
             "My search, of May\n\na\tb\t1e-9\nb\tP1\t0.5\nTotal\t2\n",
             "\"query\" \"hit\" \"E.value\"\n\"7\" \"a\" \"b\" 1e-09\n\"3\" \"b\" \"P1\" 0.5\n",
             "\"V1\" \"V2\" \"V3\"\n\"1\" \"a\" \"b\" 1e-09\n\"2\" \"b\" \"P1\" 0.5\n",
             ",0,1,2\n0,a,b,1e-09\n1,b,P1,0.5\n",
             "a\t80\tb\t90\t1e-9\t55.1\nb\t90\tP1\t70\t0.5\t20\n",
             "# Fields: Expected value, Subject title, Query ID\n1e-9\tb one, two\ta\n0.5\tP1 x, y\tb\n",
             "query;target;evalue\na;b;1,0E-09\nquery;target;evalue\nb;P1;0,5\n",
             "| query | target | evalue |\n|---|---|---|\n| a | b | 1e-9 |\n| b | sp|P1|C | 0.5 |\n",
             ("# target name  accession  query name  accession  E-value  score  E-value  description of "
              "target\n"
              "b - a - 1e-9 40 3e-9 x, y; z, w; v\nP1 - b - 0.5 9 0.7 x, y; z, w; v\n"),
         })
      QCOMPARE(hitsIn(text) + text, std::string("0>1 1e-09, 1>2 0.5") + text);
    QCOMPARE(hitsIn(timesOver("# 0 hits found\n", 100'000) +
                    "# Fields: evalue, query id, subject id\n0.5\tb\ta\n"),
             "1>0 0.5");
  }

  void otherNumbersAreNotTakenForEvalues() {
    VERIFY_CONTAINS(hitsIn("a a 1.0\na b 0.62\n"), "column 3 holds no E-values, as self-hits");
    VERIFY_CONTAINS(hitsIn(timesOver("a b 0.62\nb a 0.0\n", 20)), "column 3 holds no E-values");
    VERIFY_CONTAINS(hitsIn("a b 1 2 3 4 5 6 7 8 0 9\nb a 1 2 3 4 5 6 7 8 2 9\n"),
                    "column 11 holds no E-values");
    VERIFY_CONTAINS(hitsIn("query,target,tmscore\na,b,0.6\n"),
                    "line 1: the header names no column of E-values");
    VERIFY_CONTAINS(hitsIn("a z 1e-5\na b 1e-5\nb a 1e-5\n"),
                    "line 1: the library has no sequence named \"z\"");
    QCOMPARE(hitsIn("a a 0.0\n" + timesOver("a b 0.62\n", 30)), "0>1 0.62");
  }

  void hmmerAndDiamondAreRead() {
    REQUIRE_PROGRAM("phmmer");
    REQUIRE_PROGRAM("diamond");
    const Scratch scratch;
    const Library library =
        randomLibrary({.superfamilies = 3, .members = 2, .shortest = 100, .mutation = 0.2});
    scratch.write("in.fa", fastaText(library.sequences));
    run({"phmmer", "--cpu", "0", "-E", "1e-6", "--tblout", "table", "--domtblout", "domains", "in.fa",
         "in.fa"},
        scratch.path());
    run({"diamond", "blastp", "-p", "1", "-q", "in.fa", "-d", "in.fa", "-o", "verbose", "-e", "1e-6",
         "--header", "--outfmt", "6", "bitscore", "stitle", "evalue", "qseqid"},
        scratch.path());
    for (const char* file : {"table", "domains", "verbose"}) {
      Progress progress;
      QVERIFY(kindOfFile(scratch.path(file)) == FileKind::Hits);
      const auto hits = readHits(scratch.path(file), library, progress);
      QCOMPARE(hits.size(), 6);
      for (const Hit& hit : hits)
        QVERIFY(library.labels.superfamilyOf[hit.query] == library.labels.superfamilyOf[hit.subject] &&
                hit.strength > 13);
    }
  }

  void labelsAreFoundHoweverTheyAreSpelt() {
    for (const char* text : {
             "\"id\" \"family\"\n\"1\" \"a\" \"x\"\n\"2\" \"b\" \"x\"\n\"3\" \"c\" \"y\"\n",
             "\"V1\" \"V2\"\n\"1\" \"a\" \"x\"\n\"2\" \"b\" \"x\"\n\"3\" \"c\" \"y\"\n",
             "family\tlength\na\tx\t70\nb\tx\t80\nc\ty\t90\n",
             ",0,1\n0,a,x\n1,b,x\n2,c,y\n",
             "The family of each\na x\nb x\nc y\n",
             "x\ta\nx\tb\ny\tc\n",
             ",,\n,Name,Label,Note\n,a,x,\"two\nlines\"\n,b,x,5\" long\n,c,y,\n",
             "Entry\tSUPFAM\tLength\na\tx;\t9\nb\tx;\t9\nc\ty;\t9\nd\t\t9\n",
         })
      QCOMPARE(labelsIn(text) + text, std::string("x/ x/ y/") + text);
    QCOMPARE(labelsIn("Entry,SUPFAM\na,SSF1;SSF2;\nb,SSF1;\nc,\n"), "/ SSF1/ ?");
  }

  void classificationsGiveTheirLevels() {
    QCOMPARE(labelsIn("# for class 1, domain list\n9xyzA02  3  40  50  720  1 1 1 1 1  120 2.000\n",
                      {"cath|4_4_0|9xyzA02/5-60_70-133"}),
             "3.40.50.720/3.40.50");
    QCOMPARE(labelsIn("#uid\tecod_domain_id\tf_id\tpdb\n07\ta\t2004.1.3.9\t9xyz\n08\tb\t2004.2.1\t9xyz\n"),
             "2004.1/2004 2004.2/2004 ?");
    QCOMPARE(labelsIn("e9xyzA1\t1.2.3.4\n", {"e9xyzA1"}), "1.2/1");
    const auto inHeader = [](const char* name, const char* description) {
      const Label label = labelInHeader({name, description});
      return label.superfamily + '/' + label.fold;
    };
    QCOMPARE(inHeader("000000007|e9xyzA1|2004.1.3.9|A:1-90", ""), "2004.1/2004");
    QCOMPARE(inHeader("9xyzA02|3.40.50.720", ""), "3.40.50.720/3.40.50");
    QCOMPARE(inHeader("ADH_YEAST", "1.1.1.1 an enzyme"), "/");
    QCOMPARE(inHeader("X_YEAST/3-90", "Q00001.2 PF09999.31;Thing;"), "PF09999/");

    const Scratch scratch;
    Progress progress;
    const Path pfam = scratch.write("pfam",
                                    ">a/1-2 Q1.1 PF00001.1;A;\nMK\n>b/1-2 Q2.1 PF00002.1;B;\nMK\n"
                                    ">c/1-2 Q3.1 PF00003.1;C;\nMK\n");
    const Path clans =
        scratch.write("clans", "PF00001\tCL0001\tK\tA\tx\nPF00002\t\t\tB\tx\nPF00003\tCL0001\tK\tC\tx\n");
    QVERIFY((readLibrary(pfam, clans, progress).labels.foldOf == std::vector{0, 1, 0}));
  }

  void sequencesAreFoundInCells() {
    for (const char* text : {
             "Entry\tEntry Name\tSequence\tLength\na\tA_X\tMKWVTFISLL\t10\nb\tB_X\tWHEELPQRS\t9\n",
             "Our proteins\n\n,seq,id\n0,MKWVTFISLL,a\n1,wheelpqrs,b\n",
             "\"gene\" \"sequence\"\n\"1\" \"a\" \"MKWVTFISLL\"\n\"2\" \"b\" \"WHEELPQRS\"\n",
             "a;MKWVTFISLL\nb;WHEELPQRS\n",
             "a\tMKWVTFISLL\nb\tWHEELPQRS\n",
         }) {
      Progress progress;
      LineReader lines("in", text, progress);
      QVERIFY2((readSequences(lines) == Sequences{{"a", "", "MKWVTFISLL"}, {"b", "", "WHEELPQRS"}}), text);
    }
    const Scratch scratch;
    Progress progress;
    const Path table =
        scratch.write("table", "name,sequence,family\na,MKW,SH2 domain\nb,MKF,\nc,MKY,SH2 domain\n");
    QVERIFY(kindOfFile(table) == FileKind::Sequences);
    QVERIFY((readLibrary(table, {}, progress).labels.superfamilyOf == std::vector{0, Labels::kUnknown, 0}));
  }
};

QTEST_GUILESS_MAIN(TablesTest)
#include "tables_test.moc"
