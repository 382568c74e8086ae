#include <QTest>

#include <fmt/format.h>

#include "core/formats/alignments/alignment_reader.h"
#include "core/formats/example.h"
#include "core/formats/hit_table.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/io/csv.h"
#include "core/io/text.h"
#include "tests/support/alignment_texts.h"
#include "tests/support/data.h"
#include "tests/support/programs.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

namespace {

/// "superfamily/fold number" of each sequence.
std::string labelsOf(const Library& library) {
  std::vector<std::string> labels;
  labels.reserve(library.sequences.size());
  for (const int superfamily : library.labels.superfamilyOf)
    labels.push_back(superfamily == Labels::kUnknown
                         ? "?"
                         : fmt::format("{}/{}", library.labels.superfamilyNames[superfamily],
                                       library.labels.foldOf[superfamily]));
  return joined(labels, " ");
}

/// "query>subject E" of each hit.
std::string hitsOf(std::string_view text) {
  const Library library{.sequences = {{"a"}, {"b"}, {"sp|P1|C_HUMAN"}}};
  Progress progress;
  LineReader lines("in", text, progress);
  std::vector<std::string> hits;
  for (const Hit& hit : readHits(lines, library))
    hits.push_back(fmt::format("{}>{} {:.3g}", hit.query, hit.subject,
                               std::exp(-static_cast<long double>(hit.strength))));
  return joined(hits, ", ");
}

}  // namespace

class LibraryFilesTest : public QObject {
  Q_OBJECT

 private slots:
  void writingThenReadingChangesNothing() {
    const Scratch scratch;
    Progress progress;
    const Library library = randomLibrary({.superfamilies = 150});
    std::string text = fastaText(library.sequences);
    const Library read = readLibrary(scratch.write("library.fa", text), {}, progress);
    QVERIFY(read.sequences == library.sequences);
    QVERIFY(read.labels.superfamilyOf == library.labels.superfamilyOf);
    QVERIFY(read.labels.foldOf == library.labels.foldOf);
    for (char& letter : text) letter = letter == '\n' ? '\r' : isLetter(letter) ? letter | 0x20 : letter;
    const Sequences resaved = readSequences(scratch.write("library.gz", gzipped(text)), progress);
    QVERIFY(std::ranges::equal(resaved, library.sequences, {}, &Sequence::residues, &Sequence::residues));
    QCOMPARE(notesOf(progress), "");
  }

  void whatIsMappedOrSkippedIsCounted() {
    Progress progress;
    LineReader lines("in", ">a  the first \nmk-w*\n>nothing\n>\nMUW\n>dna\nACGTACGTACGTAAC\n>b\nW\n",
                     progress);
    const Sequences expected{
        {"a", "the first", "MKW"}, {"sequence2", "", "MUW"}, {"dna", "", "ACGTACGTACGTAAC"}, {"b", "", "W"}};
    QVERIFY(readSequences(lines) == expected);
    QCOMPARE(notesOf(progress),
             "in: closing stops (*) left out: 1\n"
             "in: sequences that look like DNA but are read as protein: 1, the first at line 6\n"
             "in: sequences without residues skipped: 1, the first being \"nothing\"\n"
             "in: gaps removed: 1\n"
             "in: sequences with U or O, which a search scores as C and K: 1\n");
  }

  void bareResiduesAreOneSequence() {
    Progress progress;
    LineReader lines("pasted", "  1 mkwvtfisll flfssaysrg\n 21 vfrr\n", progress);
    QVERIFY((readSequences(lines) == Sequences{{"pasted", "", "MKWVTFISLLFLFSSAYSRGVFRR"}}));
  }

  void labelsComeFromHeadersOrFamilies() {
    const Scratch scratch;
    Progress progress;
    const auto read = [&](const Path& path) { return labelsOf(readLibrary(path, {}, progress)); };
    QCOMPARE(read(scratch.write("a.fa",
                                ">d1 a.1.1.1 (A:) x\nmk\n>d2/a.1.2.1\nmk\n>d3 a.1.1.2\nmk\n>d4 e.g. "
                                "none\nmk\n>d5 x superfamily=fn3 y\nmk\n")),
             "a.1.1/0 a.1.2/0 a.1.1/0 ? fn3/1");
    VERIFY_CONTAINS(notesOf(progress), "sequences without a label: 1 of 5");
    QCOMPARE(read(scratch.write("b.sto", "# STOCKHOLM 1.0\n#=GF ID x\na M-\nb MK\n//\n#=GF ID y\nc W\n//\n")),
             "x/0 x/0 y/1");
    scratch.write("folder/one.fa", ">a\nMK\n>b\nMKW\n");
    scratch.write("folder/two.fa", ">c\nMK\n");
    QCOMPARE(read(scratch.path("folder")), "one/0 one/0 two/1");
    QCOMPARE(read(scratch.path("folder/one.fa")), "? ?");
  }

  void labelTables_data() {
    QTest::addColumn<QString>("table");
    QTest::addColumn<QString>("expected");
    QTest::newRow("TSV") << "a\tkinase\nb\tSH2 domain\nP1\tkinase\n"
                         << "kinase/0 SH2 domain/1 kinase/0";
    QTest::newRow("blanks") << "a  a.1.1.1\nb a.1.2.1 more words\n"
                            << "a.1.1/0 a.1.2/0 ?";
    QTest::newRow("spreadsheet")
        << "My labels;;\r\n;;\r\nFold;Label;ID\r\nf;\"x; y\";a\r\nf;z;b\r\n;NA;C_HUMAN\r\n"
        << "x; y/0 z/0 ?";
    QTest::newRow("another separator in quotes") << "a,\"x; y\"\nb,z\n"
                                                 << "x; y/0 z/1 ?";
    QTest::newRow("title and header") << "Table 1, labels\nname,family\na,x\nb,x\n"
                                      << "x/0 x/0 ?";
    QTest::newRow("dir.cla")
        << "# SCOPe\na\t3sdh\tA:\ta.1.1.2\t1\tcl=1,cf=2\nb\t3sdh\t-\tb.1.1.2\t2\tcl=1,cf=2\n"
        << "a.1.1/0 b.1.1/1 ?";
    QTest::newRow("CATH") << "a,1.10.8.10\nb,1.10.8.20\n"
                          << "1.10.8.10/0 1.10.8.20/0 ?";
    QTest::newRow("several labels") << "a,x\na,y\nb,x\nb,x\n"
                                    << "? x/0 ?";
    QTest::newRow("SCOP2") << "# SCOP\n1 3H8D C:1-9 P1 1-9 2 3H8D C:1-9 P1 1-9 TP=1,CL=1,CF=20,SF=30,FA=40\n"
                           << "? ? 30/0";
  }

  void labelTables() {
    QFETCH(QString, table);
    QFETCH(QString, expected);
    const Scratch scratch;
    Progress progress;
    const Path sequences = scratch.write("library.fa", ">a z.9.9.9\nMK\n>b/1-2\nMK\n>sp|P1|C_HUMAN\nMK\n");
    const Library library = readLibrary(sequences, scratch.write("labels", table.toStdString()), progress);
    QCOMPARE(QString::fromStdString(labelsOf(library)), expected);
  }

  void swissProtIsLabelledBySupfamOrByAccession() {
    const Scratch scratch;
    Progress progress;
    const Library own = readLibrary(kExampleSwissProt, {}, progress);
    QCOMPARE(own.sequences.size(), 100);
    const size_t globin =
        std::ranges::find(own.sequences, "HBA_HUMAN", &Sequence::name) - own.sequences.begin();
    QCOMPARE(own.labels.superfamilyNames[own.labels.superfamilyOf[globin]], "SSF46458");
    const Library tabled =
        readLibrary(kExampleSwissProt, scratch.write("labels", "P69905,globin\n"), progress);
    QCOMPARE(tabled.labels.superfamilyOf[globin], 0);
  }

  void theExampleBenchmarksOnOtherFamilies() {
    Progress progress;
    const Library library = readLibrary(kExampleLibrary, {}, progress);
    const Library families = readLibrary(kExampleAlignments, {}, progress);
    QCOMPARE(library.labels.superfamilyNames.size(), 7);
    QCOMPARE(families.labels.superfamilyNames.size(), 11);
    for (const std::string& name : library.labels.superfamilyNames)
      QCOMPARE(std::ranges::count(families.labels.superfamilyNames, name), 0);
    QCOMPARE(readSequences(kExampleQueries, progress).size(), 5);
  }

  void astralHasItsPublishedCounts() {
    REQUIRE_DATA(kAstral40);
    Progress progress;
    const Library library = readLibrary(dataPath(kAstral40), {}, progress);
    std::vector<size_t> sizes(library.labels.superfamilyNames.size());
    for (const int superfamily : library.labels.superfamilyOf) ++sizes.at(superfamily);
    size_t truePairs = 0;
    for (const size_t size : sizes) truePairs += size * (size - 1);
    QCOMPARE(library.sequences.size(), 13760);
    QCOMPARE(truePairs, 753138);
    QCOMPARE(notesOf(progress), "");
  }

  void theBestRowOfEachPairIsKept() {
    const auto row = [](const char* query, const char* subject, const char* evalue) {
      return fmt::format("{}\t{}\t50.0\t9\t1\t0\t1\t9\t1\t9\t{}\t20\n", query, subject, evalue);
    };
    QCOMPARE(hitsOf(row("b", "a", "0.5") + row("a", "a", "0.0") + row("a", "b", "2") +
                    row("a", "P1", "1E-400") + row("b", "a", "e-9")),
             "0>1 2, 0>2 1e-400, 1>0 1e-09");
    QCOMPARE(hitsOf("# BLASTP\n# Fields: subject acc.ver, query acc.ver, evalue, score\na\tb\t0.25\t30\n"),
             "1>0 0.25");
    QCOMPARE(hitsOf("query,target,bits,evalue\na,b,30,0.25\n"), "0>1 0.25");
    QCOMPARE(hitsOf("\"a\";\"b\";0,25\n"), "0>1 0.25");
    QCOMPARE(hitsOf("a,b,0.25\n,,\nb,a,2\n"), "0>1 0.25, 1>0 2");
    QCOMPARE(hitsOf("a b 0.25\n"), "0>1 0.25");
  }

  void thePeersOwnTablesAreRead() {
    REQUIRE_PROGRAM("ssearch36");
    REQUIRE_PROGRAM("blastp");
    const Scratch scratch;
    const Library library =
        randomLibrary({.superfamilies = 3, .members = 2, .shortest = 100, .mutation = 0.2});
    scratch.write("library.fa", fastaText(library.sequences));
    const auto blast = [](const char* format) {
      return Words{"blastp",  "-query", "library.fa", "-subject", "library.fa",
                   "-evalue", "1e-6",   "-outfmt",    format};
    };
    const auto ssearch = [](const char* format) {
      return Words{"ssearch36", "-q", "-p",   "-T",         "1",         "-E",
                   "1e-6",      "-m", format, "library.fa", "library.fa"};
    };
    for (const Words& command :
         {blast("6"), blast("7"), blast("7 evalue sseqid qseqid"), ssearch("8"), ssearch("8C")}) {
      Progress progress;
      const auto hits = readHits(scratch.write("hits", run(command, scratch.path()).out), library, progress);
      QCOMPARE(hits.size(), 6);
      for (const Hit& hit : hits)
        QVERIFY(library.labels.superfamilyOf[hit.query] == library.labels.superfamilyOf[hit.subject] &&
                hit.strength > 13);
    }
  }

  void csvKeepsTextAsText() {
    const std::vector<std::string> cells{"=1+1", "-2.5", "@a", "a,\"b\"", "-x"};
    QCOMPARE(csvRow(cells), "'=1+1,-2.5,'@a,\"a,\"\"b\"\"\",'-x\n");
    QVERIFY(
        (splitCells("a,\"b,\"\"c\"\"\" ,, d ", ',') == std::vector<std::string>{"a", "b,\"c\"", "", "d"}));
  }
};

QTEST_GUILESS_MAIN(LibraryFilesTest)
#include "library_files_test.moc"
