#include <QTest>

#include "core/formats/alignments/alignment_reader.h"
#include "core/formats/hit_table.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/io/limits.h"
#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_library.h"
#include "tests/support/alignment_texts.h"
#include "tests/support/data.h"

using namespace logodds;
using namespace logodds::test;
using namespace std::string_literals;

namespace {

using Reader = void (*)(const Path&, Progress&);

void asAlignments(const Path& path, Progress& progress) {
  forEachAlignment(
      {path}, [](Alignment&&) {}, progress);
}
void asOneAlignment(const Path& path, Progress& progress) {
  readAlignment(path, progress);
}
void asSequences(const Path& path, Progress& progress) {
  readSequences(path, progress);
}
void asLabels(const Path& path, Progress& progress) {
  readLibrary(":example/queries.fa", path, progress);
}
void asHits(const Path& path, Progress& progress) {
  readHits(path, {.sequences = {{"a"}, {"b"}, {"twin"}, {"twin"}}}, progress);
}
void asMatrix(const Path& path, Progress& progress) {
  loadMatrix(path, progress);
}

/// The message from just after the file's name; empty if the file is read.
std::string refusalOf(Reader read, std::string_view bytes, const Path& name = "in") {
  const Scratch scratch;
  const Path path = scratch.write(name, bytes);
  Progress progress;
  const std::string error = errorOf([&] { read(path, progress); });
  return error.starts_with(path.string()) ? error.substr(path.string().size()) : error;
}

/// BLOSUM62 without comments, so that row A is line 2, with one piece of text replaced.
std::string alteredMatrix(const std::string& piece, const std::string& replacement) {
  std::string text = matrixText(loadMatrix("BLOSUM62"));
  text.erase(0, text.find("\n   A  R") + 1);
  return text.replace(text.find(piece), piece.size(), replacement);
}

std::string repeated(const std::string& piece, size_t times) {
  std::string text;
  text.reserve(piece.size() * times);
  while (times-- > 0) text += piece;
  return text;
}

}  // namespace

#define REFUSES(reader, bytes, start)                      \
  do {                                                     \
    const std::string message = refusalOf(reader, bytes);  \
    QVERIFY2(message.starts_with(start), message.c_str()); \
  } while (false)

class RefusalsTest : public QObject {
  Q_OBJECT

 private slots:
  void whatIsNoPlainText() {
    const std::string packed = gzipped(">a\n" + std::string(5000, 'M') + "\n");
    for (const Reader read : {asAlignments, asSequences, asLabels, asHits, asMatrix}) {
      REFUSES(read, "\xFF\xFE>\0a"s, ": the UTF-16 text is damaged");
      REFUSES(read, ">\0a\0\n\0"s, ": this is UTF-16 text without a byte order mark");
      REFUSES(read, archived({{"[Content_Types].xml", "<Types/>"}}, "zip"), ": this is a workbook");
      REFUSES(read, "{\\rtf1\\ansi", ": this is a workbook or a word-processor file");
      REFUSES(read, "PK\3\4....", ": the archive is cut off or damaged");
      REFUSES(read, "BZh91AY&SY", ": the archive is cut off or damaged");
      REFUSES(read, archived({{"empty/", ""}}, "zip"), ": the archive holds no files");
      REFUSES(read, "\n<!DOCTYPE html>\n<title>404</title>", ": this is an HTML page");
      REFUSES(read, packed.substr(0, packed.size() - 10), ": the gzip file is cut off");
      REFUSES(read, packed.substr(0, packed.size() - 8) + "12345678", ": the gzip file is damaged");
      REFUSES(read, "\x1F\x9D\x90", ": this archive is none of gzip");
      REFUSES(read, packed + "\x1F", ": the gzip file is cut off");
      REFUSES(read, packed + "W", ": something that is not gzipped follows");
      REFUSES(read, packed + std::string(70'000, 0) + ">b\nMK\n", ": something that is not gzipped follows");
      REFUSES(read, ">abc\nMK\nW\0L\n"s, ", line 3: there is a zero byte");
    }
  }

  void missingFilesAndEmptyFolders() {
    const Scratch scratch;
    Progress progress;
    VERIFY_CONTAINS(errorOf([&] { asSequences(scratch.path("gone.fa"), progress); }),
                    "gone.fa: cannot be read (No such file");
    VERIFY_CONTAINS(errorOf([&] { asAlignments(scratch.path(), progress); }), ": the folder holds no files");
    VERIFY_CONTAINS(errorOf([&] { asMatrix(scratch.path(), progress); }), ": cannot be read (Is a directory");
  }

  void anyFormat() {
    REFUSES(asAlignments, " \n\n", ": the file is empty");
    REFUSES(asAlignments, "\nDear colleague,\n", ", line 2: \"Dear colleague,\" starts none of the formats");
    REFUSES(asSequences, "this is not a protein\n",
            ", line 1: \"this is not a protein\" starts none of the formats");
    REFUSES(asAlignments, "#NEXUS\nbegin trees;\n", ": this NEXUS file has no DATA");
    REFUSES(asAlignments, "ID   A_B   Reviewed;   2 AA.\n",
            ": these are Swiss-Prot entries, not an alignment");
    REFUSES(asAlignments, "MKWVTFISLL\nMKWVTFIS\n", ": these are not several aligned rows");
    REFUSES(asOneAlignment, "1 2\na MK\n1 2\na MK\n", ": there are several alignments in it");
    REFUSES(asSequences, ">a\n>b\n", ": there are no sequences in it");
  }

  void fasta() {
    REFUSES(asAlignments, ">odd\nMK\n>b\nMKW\n>c\nMRW\n",
            ", line 1: row \"odd\" has 2 columns, but \"b\" has 3; align the sequences first, or write "
            "insertions in lower case as A3M does");
    REFUSES(asAlignments, ">a\nmkw\n>b\nmk\n", ", line 3: row \"b\" has 2 columns");
    REFUSES(asAlignments, ">a\n>b\n", ", line 1: the alignment has no residues");
    REFUSES(asSequences, ">a\nMK\nW@L\n", ", line 3: \"@L\" starts with a character that is neither");
    REFUSES(asSequences, "My proteins\n>a\nMK\n", ", line 1: \"My proteins\" comes before the first header");
    VERIFY_CONTAINS(refusalOf(asAlignments, ">a\nMKW\n>b\nMKw\n", "in.a3m"),
                    "line 3: row \"b\" has 2 columns, but \"a\" has 3; in A2M and A3M");
  }

  void stockholm() {
    REFUSES(asAlignments, "# STOCKHOLM 1.0\nchain A MKW\n//\n", ", line 2: the name \"chain A\" has a blank");
    REFUSES(asAlignments, "# STOCKHOLM 1.0\na MK\n//\n# STOCKHOLM 1.0\na MK\n",
            ", line 4: the alignment that starts here has no closing");
    REFUSES(asAlignments, "# STOCKHOLM 1.0\na MK\n# STOCKHOLM 1.0\na MK\n//\n",
            ", line 1: the alignment that starts here has no closing");
    REFUSES(asAlignments, "# STOCKHOLM 1.0\na MK\nb\n//\n", ", line 3: expected a name and its residues");
    REFUSES(asAlignments, "# STOCKHOLM 1.0\na MK\nb MK\n\na W\n//\n", ", line 3: row \"b\" has 2 columns");
    REFUSES(asAlignments, "# STOCKHOLM 1.0\n//\n", ": there are no sequences in it");
  }

  void nexusMegaBlcAndGenPept() {
    const std::string data = "#NEXUS\nbegin data; dimensions ntax=2 nchar=3;\n";
    REFUSES(asAlignments, data + "matrix\na MKW\nb MR",
            ", line 3: the matrix that starts here has no closing");
    REFUSES(asAlignments, data + "matrix\na MKW\n;", ", line 5: the header names 2 rows, but 1 follow");
    REFUSES(asAlignments, data + "format transpose; matrix\n", ", line 3: a NEXUS matrix that is transposed");
    REFUSES(asAlignments, "#mega\n!Format DataType=Distance;\n#a\n", ", line 3: the data type is DISTANCE");
    REFUSES(asAlignments, "#mega\n!Format NSites=9;\n#a MK\n", ", line 3: the header states 9 columns");
    REFUSES(asAlignments, ">a\n>b\n*\nMM\nKR\n", ", line 3: the BLC columns that start here have no closing");
    REFUSES(asAlignments, ">a\n>b\n*\nMMM\n*\n", ", line 4: this BLC column has 3 cells");
    REFUSES(asAlignments, ">a\nMetLysTrp\n>b\nMet---Trp\n", ", line 1: the rows are in three-letter codes");
    REFUSES(asSequences, "LOCUS a 3 aa\nORIGIN\n 1 mk\n//\n", ", line 4: entry a has 2 residues");
    REFUSES(asSequences, "LOCUS a 3 aa\nORIGIN\n 1 mkw\n",
            ", line 1: the entry that starts here has no closing");
    REFUSES(asSequences, ">1abc_A mol:na length:2\nAC\n", ": it has only nucleic acids");
  }

  void blocks() {
    REFUSES(asAlignments, "BL   x\na (1) MK\n", ", line 1: the block that starts here has no closing");
    REFUSES(asAlignments, "BL   x\na (1) MK\nID   next\n", ", line 3: expected a segment");
    REFUSES(asAlignments, "BL   x\na (1) MK\nb (1) MKW\n//\n",
            ", line 3: segment \"b\" has 3 residues, but those before it have 2");
    REFUSES(asAlignments, "BL   x\na (1)\n//\n", ", line 2: segment \"a\" has no residues");
    REFUSES(asAlignments, "BL   x\na (1) MK\n//\nID   y\nb (1) MK\n//\n",
            ", line 4: the entry that starts here has no BL line");
  }

  void clustalMsfAndPhylip() {
    REFUSES(asAlignments, "CLUSTAL\n\nchain A MKW\nchain B MRW\n",
            ", line 3: the name \"chain A\" has a blank");
    REFUSES(asSequences, "a SIINFEKL\nb GILGFVFTL\nc NLVPMVATV\n", ", line 1: row \"a\" has 8 columns");
    REFUSES(asAlignments, "CLUSTAL W\n\na MK\nb\n", ", line 4: expected a name and its residues");
    REFUSES(asAlignments, "CLUSTAL W\n\na MK\n\nCLUSTAL W\n\na MK\n",
            ", line 5: a second alignment starts here");
    REFUSES(asAlignments, "x MSF: 2\nName: a Len: 2\n", ", line 2: the MSF header has no closing");
    REFUSES(asAlignments, "x MSF: 2\nName: a Len: 2\nName: b Len: 2\n//\na MK\n",
            ": the header names 2 rows, but 1 follow");
    REFUSES(asAlignments, "x MSF: 9\nName: a Len: 9\n//\na MK\n",
            ", line 2: the header states 9 columns, but 2 follow");
    REFUSES(asAlignments, "3 4\na MKWL\nb MKWLL\nc MKWL\n",
            ", line 3: the rows do not fit the 3 rows of 4 columns that line 1 states");
    REFUSES(asAlignments, "2 4\na MK\nW L\nb MK\nIVL\n", ", line 5: the rows do not fit");
    REFUSES(asAlignments, "2 3\na M\nW L\nE M\nIV\n",
            ", line 1: the rows can be read as interleaved and as sequential");
    REFUSES(asAlignments, "0 0\n", ", line 1: the alignment has no residues");
  }

  void labelsAndHits() {
    REFUSES(asLabels, "name label\na SH2 domain\n", ", line 2: there are more than two words");
    REFUSES(asLabels, "\nx\ty\tz\n", ", line 2: a label table needs two columns");
    REFUSES(asLabels, "a x\nb two words\n", ", line 2: there are more than two words");
    REFUSES(asLabels, "name,label\n", ": there are no labels in it");
    REFUSES(asLabels, "a,x\n",
            ": it labels none of the sequences of :example/queries.fa, whose first is named");
    REFUSES(asHits, "# nothing\n", ": there are no hits in it");
    REFUSES(asHits, "a\tb\t30\t0.1\n", ", line 1: expected BLAST's 12 columns");
    REFUSES(asHits, "a\tb\t0.1\na\tb\n", ", line 2: the row has 2 columns, too few");
    REFUSES(asHits, "a\tb\t-1\n", ", line 1: \"-1\" is no E-value");
    REFUSES(asHits, "a\ta\t250\na\tb\t31\n", ": column 3 holds no E-values, as no value is below 1");
    REFUSES(asHits, "a\tb\t0.1\na\tc\t1\n", ", line 2: the library has no sequence named \"c\"");
    REFUSES(asHits, "a\ttwin\t0.1\n", ", line 1: the library has several sequences named \"twin\"");
  }

  void matrices() {
    const std::string whole = alteredMatrix("A", "A");
    REFUSES(asMatrix, "", ": the file is empty");
    REFUSES(asMatrix, ">a\nMKW\n", ": this is no substitution matrix: there is no line of column letters");
    REFUSES(asMatrix, "  A C G T\nA 1 0 0 0\n", ", line 2: there is no row C");
    REFUSES(asMatrix, alteredMatrix("  W", "  U"), ", line 1: there is no column W");
    REFUSES(asMatrix, alteredMatrix("  W", "  Y"), ", line 1: there are two columns Y");
    REFUSES(asMatrix, alteredMatrix("\nR", "\nA"), ", line 3: there are two rows A");
    REFUSES(asMatrix, alteredMatrix("\nR", "\nU"), ", line 3: there is a row U but no column U");
    REFUSES(asMatrix, alteredMatrix("\nR -1", "\nR"), ", line 3: row R has 23 scores, where 24 are needed");
    REFUSES(asMatrix, alteredMatrix("*\n", "* J\n") + "J" + repeated(" 0", 24),
            ", line 2: row A has 24 scores, where 25 are needed");
    REFUSES(asMatrix, alteredMatrix("\nR -1", "\nR 1x"), ", line 3: \"1x\" is not a number");
    REFUSES(asMatrix, alteredMatrix("\nR -1", "\nR inf"), ", line 3: \"inf\" is not a number");
    REFUSES(asMatrix, alteredMatrix("\nR -1", "\nR nan"), ", line 3: \"nan\" is not a number");
    REFUSES(asMatrix, alteredMatrix("\nR -1", "\nR -10001"),
            ", line 3: the score -10001 is beyond the limit");
    QCOMPARE(refusalOf(asMatrix, alteredMatrix("\nR -1", "\nR -10000")), "");
    REFUSES(asMatrix, whole.substr(0, whole.find("\nN")), ", line 3: there is no row N");
    REFUSES(asMatrix, whole + "1 2 3\n", ", line 26: there are more rows than columns");
    REFUSES(asMatrix, whole + whole, ", line 26: a second matrix starts here");
    REFUSES(asMatrix, "M rows = A, cols = A\n1\nM rows = A, cols = A\n",
            ", line 3: a second matrix starts here");
    REFUSES(asMatrix, repeated("# padding\n", kLargestMatrixFile / 10 + 1) + whole,
            ": this is no substitution matrix: it is far too large");
  }

  void sequencesUpToTheLimitAreRead() {
    QCOMPARE(refusalOf(asSequences, ">titin\n" + std::string(kLongestSequence, 'W') + "*"), "");
    REFUSES(asSequences, ">a\nW\n>titin\n" + std::string(kLongestSequence + 1, 'W'),
            ", line 3: sequence \"titin\" has more than 100,000 residues");
  }

  void linesUpToTheLimitAreRead() {
    QCOMPARE(refusalOf(asSequences, ">a\nW\n" + std::string(kLongestLine, ';')), "");
    REFUSES(asSequences, ">a\nW\n" + std::string(kLongestLine + 1, ';'),
            ", line 3: the line is longer than 64 MB");
  }

  void familiesUpToTheLimitAreRead() {
    const std::string rows = "BL   x\n" + repeated(")W\n", kMostAlignmentRows);
    QCOMPARE(refusalOf(asAlignments, rows + "//\n"), "");
    REFUSES(asAlignments, rows + ")W\n//\n", ", line 5000002: the alignment has more than 5,000,000 rows");
    REFUSES(asAlignments, "1000 1000000\n", ", line 1: the rows do not fit");
    REFUSES(asAlignments, "1000 1000001\n", ", line 1: the alignment has more than 1,000,000,000 cells");
  }

  void aGzipThatExpandsWithoutEndIsRefused() {
    const std::string megabyte = gzipped(repeated(std::string(1023, ';') + "\n", 1024));
    const auto bomb = [&](size_t bytes) { return gzipped(">a\nW\n") + repeated(megabyte, bytes >> 20); };
    QCOMPARE(refusalOf(asSequences, bomb(kFreeExpansionBytes - 1)), "");
    REFUSES(asSequences, bomb(4 * kFreeExpansionBytes), ": the file expands more than 100 times");
    // An archive's padding counts too, and so do all its files together.
    const std::string zeros = archived({{"", std::string(size_t{1} << 24, 0)}}, "raw", "zstd");
    const std::string tar = archived({{"a.fa", ">a\nW\n"}}, "gnutar", "zstd");
    REFUSES(asSequences, tar + repeated(zeros, 20), ": the file expands more than 100 times");
    const std::pair<std::string, std::string> part("a.fa.gz", bomb(kFreeExpansionBytes / 2));
    REFUSES(asSequences, archived({part, part, part}, "zip"), ": the file expands more than 100 times");
  }
};

QTEST_GUILESS_MAIN(RefusalsTest)
#include "refusals_test.moc"
