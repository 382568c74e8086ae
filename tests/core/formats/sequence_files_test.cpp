#include <QTest>

#include "core/base/random.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/io/text.h"
#include "tests/support/alignment_texts.h"
#include "tests/support/data.h"

using namespace logodds;
using namespace logodds::test;

namespace {

Sequences sequencesIn(std::string_view text) {
  Progress progress;
  LineReader lines("in", text, progress);
  return readSequences(lines);
}

std::string drawnResidues(size_t length, Random& random) {
  std::string residues(length, 0);
  for (char& residue : residues) residue = "ARNDCQEGHILKMFPSTWYV"[random.below(20)];
  return residues;
}

std::string wrappedAt(size_t width, const std::string& residues) {
  std::string text;
  for (size_t at = 0; at < residues.size(); at += width) text += residues.substr(at, width) + "\n";
  return text;
}

}  // namespace

class SequenceFilesTest : public QObject {
  Q_OBJECT

 private slots:
  void spellings_data() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QByteArray>("expected");
    QTest::addColumn<QByteArray>("note");
    const auto row = [](const char* name, const char* text, const char* expected, const char* note = "") {
      QTest::newRow(name) << QByteArray(text) << QByteArray(expected) << QByteArray(note);
    };
    row("short peptides", "YGGFM\nYGGFL\nRPKP\n", "YGGFM YGGFL RPKP", "number of sequences: 3");
    row("peptides under a title", "Peptide\nsiinfekl\n\ngilgfvftl\n", "SIINFEKL GILGFVFTL");
    row("peptides in a line", "SIINFEKL, GILGFVFTL,NLVPMVATV\n", "SIINFEKL GILGFVFTL NLVPMVATV");
    row("peptides side by side", "SIINFEKL GILGFVFTL NLVPMVATV\nYLQPRTFLL\n",
        "SIINFEKL GILGFVFTL NLVPMVATV YLQPRTFLL");
    row("prose for a sequence", ">a\nno data\n>b\nmkwvtfisll flufs\n>c\nPlease select an attribute\n",
        "MKWVTFISLLFLUFS", "placeholder records skipped: 2");
    row("three letters with ends", ">a\nH-Tyr-Gly-Gly-Phe-OH\n>b\nMet Lys Trp Stop\n", "YGGF MKW");
    row("numbered peptides", "1 SIINFEKL\n2 GILGFVFT\n", "SIINFEKL GILGFVFT");
    row("numbered positions", "1 SIINFEKL\n9 GILGFVFT\n", "SIINFEKLGILGFVFT");
    row("placeholders", ">a\nSequenceunavailable\n>b\nMK\n>c\nN/A\n>d\nError: not found.\n", "MK",
        "placeholder records skipped: 3");
    row("three letters", ">a\nMet-Lys-Trp-Ter\n>b\nMET ARG HIS\nGLY\n>c\nALAALA\n", "MKW MRHG ALAALA",
        "three-letter codes: 2");
    row("bare three letters", "Met Lys\nTrp Sec\n", "MKWU");
    row("dots for stops", ">a\nMK.W.\n>b\nMRW\n", "MKXW MRW", "inside sequences read as X: 1");
    row("dots for gaps", ">a\nMK.W\n>b\nMRAW\n", "MKW MRAW", "gaps removed: 1");
    row("rows of two alignments", ">a\nM...W\n>b\nM.W\n", "MW MW");
    row("dots for matches", ">a\nMK-W\n>b\n....\n>c\n.RA.\n", "MKW MKW MRAW", "first row's residue: 6");
    row("PDB's chains", ">1_A mol:na length:4 DNA\nAC07\n>1_B mol:protein length:2\nMK\n", "MK",
        "(mol:na) skipped: 1");
    row("a table", "Entry\tLength\tSequence\nP1\t3\tMKW\nP2\t2\tMR\n", "MKW MR");
    row("joined files", ">a\nMK*>b\nMR", "MK MR");
  }

  void spellings() {
    QFETCH(QByteArray, text);
    QFETCH(QByteArray, expected);
    QFETCH(QByteArray, note);
    Progress progress;
    LineReader lines("in", text.toStdString(), progress);
    std::vector<std::string> residues;
    for (const Sequence& sequence : readSequences(lines)) residues.push_back(sequence.residues);
    QCOMPARE(QByteArray::fromStdString(joined(residues, " ")), expected);
    VERIFY_CONTAINS(notesOf(progress), note.toStdString());
  }

  void aWrappedSequenceIsOneAndAListIsMany() {
    Random random(1);
    for (const size_t width : {50, 60, 70, 80}) {
      for (size_t length = 20; length < 330; ++length) {
        const std::string residues = drawnResidues(length, random);
        QVERIFY((sequencesIn(wrappedAt(width, residues)) == Sequences{{"in", "", residues}}));
      }
      const std::string protein = wrappedAt(width, drawnResidues(215, random));
      QCOMPARE(sequencesIn(fmt::format("{0}\n{0}", protein)).size(), 2);
    }
    for (const size_t width : {8, 9, 10, 15, 20, 30, 63})
      for (const size_t count : {3, 12, 9000})
        QCOMPARE(sequencesIn(wrappedAt(width, drawnResidues(width * count, random))).size(), count);
  }

  void genPeptIsNamedAsItsFastaIs() {
    const Sequences expected{{"XP_1.2", "a protein of two lines", "MKWVTFISLLFL"}, {"B", "", "W"}};
    QVERIFY(
        sequencesIn("LOCUS       XP_1   12 aa   linear\nDEFINITION  a protein of\n            two lines.\n"
                    "VERSION     XP_1.2  GI:7\nFEATURES\n     source 1..12\nORIGIN\n        1 mkwvtfisll fl\n"
                    "//LOCUS       B   1 aa\nORIGIN\n        1 w\n//\n") == expected);
  }
};

QTEST_GUILESS_MAIN(SequenceFilesTest)
#include "sequence_files_test.moc"
