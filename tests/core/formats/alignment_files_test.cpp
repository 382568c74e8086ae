#include <QTest>

#include <fmt/format.h>
#include <set>

#include "core/derive/derivation.h"
#include "core/formats/alignments/alignment_reader.h"
#include "core/formats/example.h"
#include "core/formats/file_kind.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/io/folders.h"
#include "core/io/text.h"
#include "tests/support/alignment_texts.h"
#include "tests/support/data.h"
#include "tests/support/derived_matrix.h"
#include "tests/support/generated_families.h"

using namespace logodds;
using namespace logodds::test;

namespace {

std::vector<Alignment> familiesIn(const Path& path) {
  std::vector<Alignment> families;
  Progress progress;
  forEachAlignment(
      {path}, [&](Alignment&& family) { families.push_back(std::move(family)); }, progress);
  return families;
}

/// "name=cells name=cells | name=cells", then the notes.
std::string summaryOf(std::string_view text, const std::string& name = "in") {
  Progress progress;
  LineReader lines(name, text, progress);
  std::string summary;
  forEachAlignment(lines, [&](Alignment&& family) {
    if (!summary.empty()) summary += "| ";
    for (size_t row = 0; row < family.rowCount(); ++row)
      summary += fmt::format("{}={} ", family.rowName(row), family.row(row));
  });
  return std::string(trimmed(summary)) + (progress.notes().empty() ? "" : "\n" + notesOf(progress));
}

std::string withLineEnds(std::string_view text, std::string_view end) {
  std::string result;
  for (const char byte : text) result += byte == '\n' ? end : std::string_view(&byte, 1);
  return result;
}

/// As another system or a careless editor would save it.
std::string resaved(std::string text, Random& random) {
  const auto sometimes = [&] { return random.below(3) == 0; };
  if (sometimes()) text = withLineEnds(text, " \t\n");
  if (sometimes()) text = "\n\n" + text + "\n\n";
  if (sometimes()) text.erase(text.find_last_not_of('\n') + 1);
  text = withLineEnds(text, std::array{"\n", "\r\n", "\r"}[random.below(3)]);
  if (sometimes()) text.insert(0, "\xEF\xBB\xBF");
  return sometimes() ? gzipped(text) : text;
}

}  // namespace

class AlignmentFilesTest : public QObject {
  Q_OBJECT

 private slots:
  /// Each folder holds one alignment, as MUSCLE 3.8, MAFFT 7.505, ClustalW 2.1, HMMER 3.3.2, EMBOSS 6.6 and
  /// Biopython 1.80 write it.
  void oneAlignmentInEveryFormatGivesOneMatrix() {
    for (const char* folder : {"muscle", "mafft", "hmmalign"}) {
      std::set<std::vector<double>> matrices;
      std::set<std::string> alignments;
      const auto files = filesOf({sourcePath("tests/core/formats/written") / folder});
      for (const Path& file : files) {
        Progress progress;
        matrices.insert(deriveMatrix({file}, {.method = Method::Pfasum, .threshold = 60}, progress).scores);
        alignments.insert(upperCased(fastaText(readAlignment(file, progress))));
      }
      QVERIFY(files.size() >= 3);
      // HMMER's PHYLIP is in capitals, so its insert columns cannot be told from the others.
      QCOMPARE(matrices.size(), folder == std::string("hmmalign") ? 2 : 1);
      QCOMPARE(alignments.size(), 1);
    }
  }

  void formatWrappingLineEndsAndGzipChangeNothing() {
    const Scratch scratch;
    for (uint64_t seed = 0; seed < 60; ++seed) {
      Random random(seed);
      // Every tenth is larger than the reader's buffer.
      const FamilyShape shape{2 + random.below(seed % 10 == 0 ? 900 : 12), 20 + random.below(200), true};
      const Alignment family = generateFamily("family", shape, random);
      for (const AlignmentFormat format : kAlignmentFormats) {
        const std::string text = resaved(alignmentText(family, format, 15 + random.below(200)), random);
        QVERIFY2(familiesIn(scratch.write("family.txt", text)) == std::vector{family},
                 fmt::format("seed {}, format {}", seed, static_cast<int>(format)).c_str());
      }
      QVERIFY(familiesIn(scratch.write("family.fa", fastaText(family))) == std::vector{family});
    }
  }

  void caseChangesNoMatrix() {
    const Scratch scratch;
    Random random(1);
    const std::string text = fastaText(generateFamily("family", {40, 120, false}, random));
    std::string mixed = text;
    for (char& letter : mixed) letter = isLetter(letter) && random.below(2) == 0 ? letter | 0x20 : letter;
    for (const Method method : {Method::Blosum, Method::Pfasum}) {
      Progress progress;
      const auto derive = [&](const std::string& bytes) {
        return deriveMatrix({scratch.write("family.fa", bytes)}, {.method = method, .threshold = 60},
                            progress);
      };
      QVERIFY(derive(text) == derive(mixed));
    }
  }

  void aLineEndSplitBetweenTwoBuffersCountsOnce() {
    Progress progress;
    LineReader lines("in", std::string(65535, 'a') + "\r\nb\rc", progress);
    std::string_view line;
    QVERIFY(lines.next(line) && line.size() == 65535);
    QVERIFY(lines.next(line) && line == "b");
    lines.putBack();
    QVERIFY(lines.next(line) && line == "b" && lines.lineNumber() == 2);
    QVERIFY(lines.next(line) && line == "c");
    QVERIFY(!lines.next(line));
  }

  void spellings_data() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QByteArray>("expected");
    const auto row = [](const char* name, const char* text, const char* expected) {
      QTest::newRow(name) << QByteArray(text) << QByteArray(expected);
    };
    row("FASTA comments and headers", "; hi\n>a x>y\nMK\n;note\nW-\n>a x>y\nmr.l\n", "a x>y=MKW- a x>y=mr-l");
    row("closing stop on one row", ">a\nMKW*\n>b\nMRW\n", "a=MKW b=MRW\nin: closing stops (*) left out: 1\n");
    row("closing stop in a column", ">a\nMK*-\n>b\nMRWL\n",
        "a=MK-- b=MRWL\nin: closing stops (*) left out: 1\n");
    row("inner stop", ">a\nM*W\n>b\nUOJ\n", "a=MXW b=UOJ\nin: stops (*) inside sequences read as X: 1\n");
    row("position numbers", ">a\n1 MK W\n>b\nM?W\n",
        "a=MKW b=MXW\nin: question marks read as X: 1\nin: digits among the residues skipped: 1\n");
    row("no-break spaces", ">a\nMK\xC2\xA0W\n>b\nMRW\xC2\xA0\n", "a=MKW b=MRW");
    row("A3M by its rows", "#A3M\n>ss_pred\nCCH\n>a\nMKW\n>b\nMkk-W\n",
        "a=MKW b=M-W\nin: HH-suite's rows of structure or consensus skipped: 1\nin: read as A2M or A3M; "
        "lower-case "
        "insertions dropped: 2\n");
    row("lower case that fits stays", ">a\nMk.W\n>b\nMkkW\n", "a=Mk-W b=MkkW");
    row("PIR", ">P1;a\nThe title\nMK*\n>P1;b\n\nMR*\n", "a=MK b=MR\nin: closing stops (*) left out: 2\n");
    row("PIR with a word for a title", ">P1;a\nMyoglobin\nMK*\n",
        "a=MK\nin: closing stops (*) left out: 1\n");
    row("FASTA names like PIR's", ">F1;size=9\nMK\nW\n>P1;b\nMR\nW\n", "F1;size=9=MKW P1;b=MRW");
    row("Stockholm annotation",
        "# STOCKHOLM 1.0\n#=GF AU M\xFCller\n#=GS a DE\na MK.\n#=GR a SS HHH\nb M~_\n\nb W\na L\n//\n# "
        "STOCKHOLM 1.0\nc MK\n//\n",
        "a=MK-L b=M--W | c=MK");
    row("Stockholm without blank lines", "# STOCKHOLM 1.0\na MK\nb MR\na W\nb L\n//\n", "a=MKW b=MRL");
    row("Stockholm double-spaced", "# STOCKHOLM 1.0\n\na MK\n\nb MR\n\na W\n\nb L\n\n//\n", "a=MKW b=MRL");
    row("Stockholm empty record", "# STOCKHOLM 1.0\n//\n# STOCKHOLM 1.0\na MK\n//\n",
        "a=MK\nin: families without rows skipped: 1\n");
    row("Latin-1 name", ">caf\xE9\nMK\n", "caf\xEF\xBF\xBD=MK");
    row("BLOCKS with weights",
        "Notice (free)\nID   A; BLOCK\nBL   w\n a|b (  1) MKJ 100\n\nc(12)\tmrw   7\n//\n", "a|b=MKJ c=mrw");
    row("Clustal, any header", "Aligned by me\n\na MK-  2\nb MRW  3\n  *: \n\na L 3\nb L 4\n",
        "a=MK-L b=MRWL");
    row("Clustal, no header", "a MK-\nb MRW\n", "a=MK- b=MRW");
    row("named rows in capitals", "A1 MKWVTFISLLFLFSSAYS\nB2 MKWVTFISLLFLFSSAYT\n",
        "A1=MKWVTFISLLFLFSSAYS B2=MKWVTFISLLFLFSSAYT");
    row("Clustal, names cut alike", "CLUSTAL W\n\nab MK\nab MR\nc MM\n\nab W\nab L\nc I\n",
        "ab=MKW ab=MRL c=MMI");
    row("MSF with short rows",
        "x MSF: 4 Type: P ..\nName: a Len: 4\nName: b Len: 2\n//\n  1  4\na MK WL\nb ~R\n", "a=MKWL b=-R--");
    row("PHYLIP, strict names", "2 4\nE. coli K1MKWL\nB. sub    MR-L\n", "E. coli K1=MKWL B. sub=MR-L");
    row("PHYLIP, name on its own line", "2 4\nalpha\nMKWL\nbeta\nMR\n-L\n", "alpha=MKWL beta=MR-L");
    row("PHYLIP, two data sets", "2 2 I\na MK\nb MR\n2 1\na W\nb L\n", "a=MK b=MR | a=W b=L");
    row("dots for matches", ">a\nMKW-L\n>b\n.R..-\n>c\n..FA.\n",
        "a=MKW-L b=MRW-- c=MKFAL\nin: dots read as the first row's residue: 6\n");
    row("dots for matches in PHYLIP", "2 4\na MKWL\nb ..R.\n",
        "a=MKWL b=MKRL\nin: dots read as the first row's residue: 3\n");
    row("dots for matches in blocks", "CLUSTAL\n\na MK\nb .R\n\na WL\nb I.\n",
        "a=MKWL b=MRIL\nin: dots read as the first row's residue: 2\n");
    row("dots for gaps", ">a\nMKWL\n>b\nM..I\n", "a=MKWL b=M--I");
    row("MACSE", ">a\nMKW\n>b\nM!W\n", "a=MKW b=M-W\nin: frameshifts (!) read as gaps: 1\n");
    row("MODELLER",
        "C; two chains\n>P1;a\nstructureX:a:1:A:4:B::::\nMK/\nW*\nR; a paper\n>P1;b\nsequence\nMR/W*\n",
        "a=MK-W b=MR-W\nin: closing stops (*) left out: 2\n");
    row("rows without names", "MKWVTFIS-L\nMRWVTFISAL\n", "sequence1=MKWVTFIS-L sequence2=MRWVTFISAL");
    row("BLC", "A title\n>a one\n>b\n>c\n  * iteration 1\n  MMM\n  K R\n  WF\n  *\n",
        "a one=MKW b=M-F c=MR-");
    row("NEXUS, interleaved",
        "#nexus\n[a [nested] comment;]\nBEGIN TAXA; TAXLABELS a b; END;\nBegin Characters;\nDimensions NCHAR "
        "= 5;\n"
        "Format datatype=Protein gap=~ missing=? matchchar=: interleave=yes;\nMatrix\n'E. coli''s' MK W [3]\n"
        "b :R:\n\n'E. coli''s' L~\nb {IL}A;\nEnd;\nbegin trees; tree t = (a,b); end;\n",
        "E. coli's=MKWL- b=MRWXA\nin: dots read as the first row's residue: 2\n");
    row("NEXUS, wrapped, two blocks",
        "#NEXUS\nbegin data; dimensions ntax=2 nchar=4; format gap=.; matrix\na\nMK\nWL\nb .R\n.I\n;\nend;\n"
        "begin data; dimensions ntax=1 nchar=1; matrix c W; end;",
        "a=MKWL b=-R-I | c=W");
    row("MEGA, interleaved",
        "#MEGA\n!Title Bob's rows;\n!Format\n DataType=Protein NSeqs=2 NSites=4\n Identical=. Indel=-;\n"
        "!Domain=Data;\n[ 12 ]\n#a MK\n#b M.\n\n#a WL\n#b -. [4]\n",
        "a=MKWL b=MK-L\nin: dots read as the first row's residue: 2\n");
    row("MEGA, old", "#mega\nTITLE: old\n\n#a \"a note\"\nMK\nW\n#b\nMR\nW\n", "a=MKW b=MRW");
    row("joined FASTA", ">a\nMKW>b\nMRW\xEF\xBB\xBF>c\nMRF", "a=MKW b=MRW c=MRF");
    row("joined Stockholm", "# STOCKHOLM 1.0\na MK\n//# STOCKHOLM 1.0\nb W\n//", "a=MK | b=W");
    row("placeholder row", ">a\nMKW\n>b\nNo sequence available\n>c\nMRW\n",
        "a=MKW c=MRW\nin: placeholder records skipped: 1, the first saying \"No sequence available\"\n");
    row("HH-suite's rows",
        ">ss_mine\nCHE\n>sa_dssp\nABE\n>aa_mine\nMKW\n>uc1_consensus\nMKx\n>a\nMKW\n>aa_kinase\nMRW\n",
        "a=MKW aa_kinase=MRW\nin: HH-suite's rows of structure or consensus skipped: 4\n");
    row("consensus before its sequence", ">a_consensus\nMKx\n>a\nMKW\n",
        "a=MKW\nin: HH-suite's rows of structure or consensus skipped: 1\n");
    row("proteins named like HH-suite's rows", ">B_consensus\nMKW\n>ss_binding\nMRW\n>sa_1\nMKF\n",
        "B_consensus=MKW ss_binding=MRW sa_1=MKF");
    row("protein rich in A, G and T", ">a\nGAGAGSGAGAGTGAGAGY\n>b\nGAGAGSGAGAGTGAGAGA\n",
        "a=GAGAGSGAGAGTGAGAGY b=GAGAGSGAGAGTGAGAGA");
  }

  void spellings() {
    QFETCH(QByteArray, text);
    QFETCH(QByteArray, expected);
    QCOMPARE(QByteArray::fromStdString(summaryOf(text.toStdString())), expected);
  }

  void theExtensionMakesLowerCaseAnInsertion() {
    QCOMPARE(summaryOf(">a\nMk.W\n>b\nMkkW\n", "x.A2M.gz"),
             "a=MW b=MW\nx.A2M.gz: read as A2M or A3M; lower-case insertions dropped: 3\n");
  }

  void aZeroByteEndsAnA3mAlignment() {
    using namespace std::string_literals;
    QCOMPARE(summaryOf(">a\nMK\n>b\nMR\n\0"s), "a=MK b=MR");
    QCOMPARE(summaryOf("#2\t1\n>a\nMK\n\0#1\n>b\nW\0>c\nFF\n\0\n>d\nL\0"s), "a=MK | b=W | c=FF | d=L");
    VERIFY_CONTAINS(errorOf([] { summaryOf(">a\nMK\n\0\0\0\0"s); }), "line 3: there is a zero byte");
  }

  void insertColumnsYieldNoPairsButKeepTheirResidues() {
    const Scratch scratch;
    Progress progress;
    const auto scoresOf = [&](std::string_view text) {
      const DerivationOptions options{.method = Method::Pfasum, .threshold = kNoClustering};
      return deriveMatrix({scratch.write("family", text)}, options, progress).scores;
    };
    const auto plain = scoresOf(">a\nMKWL\n>b\nMRWI\n>c\nLKFL\n");
    QVERIFY(scoresOf(">a\nmkwl\n>b\nmrwi\n>c\nlkfl\n") == plain);
    QVERIFY(!contains(notesOf(progress), "Insert"));
    QVERIFY(scoresOf("# STOCKHOLM 1.0\na MKcd.WL\nb MRhh-WI\nc LK.ycFL\n//\n") == plain);
    VERIFY_CONTAINS(notesOf(progress), "only lower case and gaps, left out: 3.");
    QCOMPARE(readAlignment(scratch.path("family"), progress).row(0), "MKcd-WL");
  }

  void aFolderMeansItsFilesInOrder() {
    const Scratch scratch;
    scratch.write("données/b.fa.gz", gzipped(">a\nMK\n"));
    scratch.write("données/a/ü.sto", "# STOCKHOLM 1.0\na MK\n//\n# STOCKHOLM 1.0\n#=GF AC PF1\na MK\n//\n");
    scratch.write("données/.DS_Store", std::string(8, 0));
    std::vector<std::string> names;
    Progress progress;
    forEachAlignment(
        {scratch.path("données")}, [&](Alignment&& family) { names.push_back(family.name); }, progress);
    QCOMPARE(joined(names, ","), "a/ü,a/PF1,b");
    QCOMPARE(progress.fraction(), 1.0);
  }

  void joinedAndPaddedGzipFilesAreOne() {
    const std::string padding(40'000, 0);
    const Scratch scratch;
    const Path file =
        scratch.write("x.gz", gzipped(">a\nMK\n") + gzipped("") + padding + gzipped(">b\nMW\n") + padding);
    Progress progress;
    QCOMPARE(readAlignment(file, progress).cells(), "MKMW");
  }

  void textAfterTheBlocksIsCounted() {
    VERIFY_CONTAINS(summaryOf("Title\nBL   x\na ( 1) MK\n//\n>b\nMW\n", "x"),
                    "lines outside the blocks skipped: 2, the first at line 5");
  }

  void likeNotesOfManyFilesAreCounted() {
    const Scratch scratch;
    for (int file = 10; file < 50; ++file) scratch.write("all/" + std::to_string(file), ">a\nMK*\n");
    scratch.write("all/last", ">a\nM?\n");
    Progress progress;
    forEachAlignment(
        {scratch.path("all")}, [](Alignment&&) {}, progress);
    QCOMPARE(progress.notes().size(), 7);
    VERIFY_CONTAINS(notesOf(progress), "last: question marks read as X: 1");
    VERIFY_CONTAINS(notesOf(progress), "left out: 1\": 40, of which the first 5 are listed");
  }

  void readingCanBeCancelled() {
    Progress progress;
    QVERIFY_THROWS_EXCEPTION(Cancelled,
                             forEachAlignment(
                                 {kExampleAlignments}, [&](Alignment&&) { progress.cancel(); }, progress));
  }

  void thePapersDataIsReadWhole() {
    REQUIRE_DATA(kBlocks5);
    const auto totals = [](const Path& path) {
      std::array<size_t, 3> counts{};
      for (const Alignment& family : familiesIn(dataPath(path)))
        counts = {counts[0] + 1, counts[1] + family.rowCount(), counts[2] + family.width()};
      return counts;
    };
    QVERIFY((totals(kBlocks5) == std::array<size_t, 3>{2106, 27102, 75307}));
    QCOMPARE(totals("pfam")[0], 48);
    QCOMPARE(totals("pfam")[1], 2816);
    QCOMPARE(totals("msa/bali3/ref")[0], 386);
  }

  void droppedFilesAreToldApart() {
    const Scratch scratch;
    const auto kindOf = [&](std::string_view text) { return kindOfFile(scratch.write("file", text)); };
    QCOMPARE(kindOfFile(kExampleAlignments), FileKind::Alignments);
    QCOMPARE(kindOfFile(kExampleLibrary), FileKind::Sequences);
    QCOMPARE(kindOfFile(kExampleSwissProt), FileKind::Sequences);
    QCOMPARE(kindOfFile(":matrices/PAM250.mat"), FileKind::Matrix);
    QCOMPARE(kindOf(">a\nMKW\n>b\nMRW\n"), FileKind::Alignments);
    QCOMPARE(kindOf(">a\nMKW\n"), FileKind::Sequences);
    QCOMPARE(kindOf("\n {}"), FileKind::Study);
    QCOMPARE(kindOf("a\tb\t50\t9\t1\t0\t1\t9\t1\t9\t0.01\t20\n"), FileKind::Hits);
    scratch.write("set/in/a", ">a\nMK\n");
    scratch.write("set/ref/a", ">a\nMK\n");
    QCOMPARE(kindOfFile(scratch.path("set")), FileKind::References);
    VERIFY_CONTAINS(errorOf([&] { kindOf("Dear colleague,"); }), "starts none of the formats");
  }
};

QTEST_GUILESS_MAIN(AlignmentFilesTest)
#include "alignment_files_test.moc"
