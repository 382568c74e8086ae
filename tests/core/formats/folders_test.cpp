#include <QTest>

#include <sys/stat.h>
#include <thread>

#include "core/derive/derivation.h"
#include "core/derive/family_database.h"
#include "core/evaluate/reference_sets.h"
#include "core/formats/alignments/alignment_reader.h"
#include "core/formats/file_kind.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/io/text.h"
#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_library.h"
#include "tests/support/alignment_texts.h"
#include "tests/support/data.h"
#include "tests/support/generated_families.h"

using namespace logodds;
using namespace logodds::test;
using namespace std::string_literals;

namespace {

const std::string kTwoRows = ">a\nMKWVL\n>b\nMRWIL\n";

/// The families' names, then the notes.
std::string namesIn(const std::vector<Path>& paths) {
  std::vector<std::string> names;
  Progress progress;
  forEachAlignment(
      paths, [&](Alignment&& family) { names.push_back(family.name); }, progress);
  return joined(names, ",") + (progress.notes().empty() ? "" : "\n" + notesOf(progress));
}

std::vector<std::string> everyPacking(const std::string& text) {
  std::vector<std::string> packed{gzipped(text), archived({{"x.fa", text}}, "zip"),
                                  gzipped(archived({{"x.fa", text}}, "pax"))};
  for (const char* filter : {"bzip2", "xz", "zstd"}) {
    packed.push_back(archived({{"x", text}}, "raw", filter));
    packed.push_back(archived({{"x.fa.gz", gzipped(text)}}, "gnutar", filter));
  }
  return packed;
}

std::string asUtf16(const QString& text, bool isBigEndian) {
  std::string bytes;
  for (const QChar unit : QChar(0xFEFF) + text) {
    bytes += static_cast<char>(isBigEndian ? unit.row() : unit.cell());
    bytes += static_cast<char>(isBigEndian ? unit.cell() : unit.row());
  }
  return bytes;
}

}  // namespace

class FoldersTest : public QObject {
  Q_OBJECT

 private slots:
  void packingChangesNothingInAFileOrAPipe() {
    const Scratch scratch;
    Random random(1);
    const Alignment family = generateFamily("x", {900, 200, true}, random);
    QCOMPARE(mkfifo(scratch.path("x").c_str(), 0600), 0);
    for (const std::string& packed : everyPacking(fastaText(family))) {
      Progress progress;
      QVERIFY(readAlignment(scratch.write("x.fa.xz", packed), progress) == family);
      COMPARE_NEAR(progress.fraction(), 1, 1e-9);
      const std::jthread writer([&] { writeFile(scratch.path("x"), packed); });
      QVERIFY(readAlignment(scratch.path("x"), progress) == family);
    }
  }

  void noCutOrChangedByteGivesOtherRows() {
    Random random(2);
    const std::string text = fastaText(generateFamily("x", {6, 40, true}, random));
    const auto read = [](const std::string& packed) {
      Progress progress;
      LineReader lines("x", packed, progress);
      return fastaText(readAlignment(lines));
    };
    for (const std::string& packed : everyPacking(text)) {
      QCOMPARE(read(packed), text);
      for (size_t at = 10; at < packed.size(); ++at) {
        QVERIFY(!errorOf([&] { read(packed.substr(0, at)); }).empty());
        if (packed.starts_with("\x28\xB5")) continue;  // libarchive writes zstd without its checksum
        std::string changed = packed, found = text;
        changed[at] ^= 4;
        errorOf([&] { found = read(changed); });
        QCOMPARE(found, text);
      }
      if (!packed.starts_with("PK")) QVERIFY(!errorOf([&] { read(packed + ">c\nMK\n"); }).empty());
    }
  }

  void aTarCutBetweenItsFilesIsCutOff() {
    const Scratch scratch;
    const std::string tar = archived({{"a.fa", kTwoRows}, {"b.fa", kTwoRows}}, "gnutar");
    QCOMPARE(namesIn({scratch.write("x.tar", tar + tar)}), "a,b,a,b");
    VERIFY_CONTAINS(errorOf([&] { namesIn({scratch.write("x.tar", tar.substr(0, 1024))}); }), "is cut off");
  }

  void utf16IsText() {
    // The pairs of surrogates cross the end of a buffer.
    const QString name = "é" + QString("🧬").repeated(20'000);
    for (const bool isBigEndian : {false, true}) {
      for (const char* shift : {"", "x"}) {
        Progress progress;
        LineReader lines("x", gzipped(asUtf16(">" + name + shift + "\r\nMK\r\n", isBigEndian)), progress);
        QVERIFY((readSequences(lines) == Sequences{{name.toStdString() + shift, "", "MK"}}));
      }
    }
  }

  void otherFilesAreSkippedAndListed() {
    const std::vector<std::pair<std::string, std::string>> files{
        {".hidden", "x"},
        {"README.md", "> Stockholm alignments\nof ours\n"},
        {"about.txt", "Some alignments\nfor testing\n"},
        {"book.xlsx", archived({{"_rels/.rels", "<x/>"}}, "zip")},
        {"done", ""},
        {"ids", "PF00001\nPF00002\n"},
        {"plot.png", "\x89PNG\r\n\x1A\n\0\0"s},
        {"sub/a.fa", kTwoRows},
        {"sub/a.nex", "#NEXUS\nbegin trees; tree t = (a,b); end;\n"},
        {"sub/a.nwk", "(a:0.1,b:0.2);\n"},
        {"sub/b", kTwoRows}};
    const Scratch scratch;
    for (const auto& [name, bytes] : files) scratch.write("all/" + name, bytes);
    for (const Path& path : {scratch.path("all"), scratch.write("all.zip", archived(files, "zip"))}) {
      QCOMPARE(namesIn({path}),
               "sub/a,sub/b\n" + path.string() +
                   ": files of other kinds skipped: 8 (README.md, about.txt, book.xlsx, done, ids, "
                   "plot.png, sub/a.nex, sub/a.nwk)\n");
      Progress progress;
      QCOMPARE(joined(readLibrary(path, {}, progress).labels.superfamilyNames, ","), "sub/a,sub/b");
      QCOMPARE(kindOfFile(path), FileKind::Alignments);
    }
  }

  void aDamagedAlignmentInAFolderIsAnError() {
    for (const auto& [name, bytes] : std::vector<std::pair<std::string, std::string>>{
             {"ragged", ">a\nMK\n>b\nM\n"},
             {"open.txt", "# STOCKHOLM 1.0\na MK\n"},
             {"empty.fa", ""},
             {"page.sto", "<html>Not found</html>"},
             {"zeros.aln", std::string(99, 0)},
             {"cut.gz", gzipped(kTwoRows).substr(0, 20)},
             {"rows.txt", "a MKWVTFISLLFL\nb MKWVTFISLLFL\nc MKWVTFIS\n"}}) {
      const Scratch scratch;
      scratch.write("all/a.fa", kTwoRows);
      scratch.write("all/" + name, bytes);
      VERIFY_CONTAINS(errorOf([&] { namesIn({scratch.path("all")}); }), "all/" + name);
    }
  }

  void familiesOfOneNameAreLeftOutSinglyOrTogether() {
    const Scratch scratch;
    const Path first = scratch.write("all/x/seed.fa", kTwoRows),
               second = scratch.write("all/y/z/seed.fa", kTwoRows);
    scratch.write("all/seed.fa", kTwoRows);
    const Path other = scratch.write("all/other.fa", kTwoRows);
    QCOMPARE(namesIn({scratch.path("all")}), "other,seed,x/seed,y/z/seed");
    QCOMPARE(namesIn({first, second, other}), "x/seed,y/z/seed,other");
    QCOMPARE(namesIn({scratch.path("all/x/"), scratch.path("all/y")}), "x/seed,y/z/seed");

    Progress progress;
    const FamilyDatabase database = loadFamilies({scratch.path("all")}, progress);
    QVERIFY((database.included({"seed"}) == std::vector{true, false, false, false}));
    for (int bits = 0; bits < 16; ++bits) {
      const std::vector<bool> included{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) != 0};
      QVERIFY(database.included(database.leftOut(included)) == included);
    }
    tallyFiles({scratch.path("all")}, {.leftOut = {"x/seed"}}, {62}, progress);
    VERIFY_CONTAINS(notesOf(progress), "Families left out: 1.");
    tallyFiles({scratch.path("all")}, {.leftOut = {"seed", "x/seed"}}, {62}, progress);
    VERIFY_CONTAINS(notesOf(progress), "Families left out: 3.");
  }

  void anArchiveHoldsAMatrixOrReferenceSets() {
    const Scratch scratch;
    const std::string matrix = matrixText(loadMatrix("PAM70"));
    const Path one =
        scratch.write("one.zip", archived({{"README", "Mine"}, {"m/", ""}, {"m/mine.mat", matrix}}, "zip"));
    QVERIFY(loadMatrix(one).scores == loadMatrix("PAM70").scores);
    QCOMPARE(kindOfFile(one), FileKind::Matrix);
    const Path two = scratch.write("two.zip", archived({{"a.mat", matrix}, {"b.mat", matrix}}, "zip"));
    VERIFY_CONTAINS(errorOf([&] { loadMatrix(two); }), "also holds \"b.mat\"");

    const Path sets = scratch.write("sets.tgz", archived({{"./set/ref/b.aln", "a MK-W\nb MRAW\n"},
                                                          {"./set/in/b.fa", ">a\nMKW\n>b\nMRAW\n"},
                                                          {"./set/in/a", kTwoRows},
                                                          {"./set/ref/a", kTwoRows}},
                                                         "gnutar", "gzip"));
    Progress progress;
    const ReferenceSets read = readReferenceSets(sets, progress);
    QCOMPARE(read.size(), 2);
    QCOMPARE(read[1].name, "b.fa");
    QCOMPARE(read[1].reference.cells(), "MK-WMRAW");
    QCOMPARE(kindOfFile(sets), FileKind::References);
  }

  /// Saved studies hold checksums of folders, which depend on this order.
  void pathsSortPartByPart() {
    std::vector<Path> paths{"d/a.b", "d/ä", "d/a/b", "d/a-b/c", "d/a", "d/a/b/c", "d/a b", "d/Z", "d/a/ä"};
    std::vector<Path> expected = paths;
    std::ranges::sort(expected);
    sortPaths(paths);
    QVERIFY(paths == expected);
  }
};

QTEST_GUILESS_MAIN(FoldersTest)
#include "folders_test.moc"
