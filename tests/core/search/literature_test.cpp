#include "core/search/literature/literature.h"

#include <QTest>

#include "core/evaluate/literature_experiment.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/io/folders.h"
#include "tests/support/data.h"
#include "tests/support/literature_samples.h"

using namespace logodds;
using namespace logodds::test;

namespace {

const std::string kEntry =
    "ID   TEST_ECOLI   Reviewed;   12 AA.\n"
    "AC   P00001; Q00002;\n"
    "DE   RecName: Full=Sugar kinase {ECO:0000303|PubMed:7};\n"
    "DE            EC=2.7.1.1;\n"
    "DE   Flags: Precursor;\n"
    "RN   [1]\n"
    "RX   MEDLINE=99; PubMed=7; DOI=10.1002/(SICI)1:2<3>3.0.CO;2-X;\n"
    "RT   \"A first\n"
    "RT   title.\";\n"
    "RN   [2]\n"
    "RX   MEDLINE; 88.\n"
    "CC   -!- FUNCTION: Adds phosphate. {ECO:0000269|PubMed:7,\n"
    "CC       ECO:0000305}.\n"
    "CC   ----------------------------------------\n"
    "CC   Copyrighted by someone\n"
    "CC   ----------------------------------------\n"
    "DR   SUPFAM; SSF53067; Actin-like; 2.\n"
    "KW   Transferase.\n"
    "SQ   SEQUENCE   12 AA;  1 MW;  0 CRC64;\n"
    "     MKTAYIAKQR qi\n"
    "//\n";

const std::string kArticle =
    "<PubmedArticle><MedlineCitation><PMID>7</PMID><Article>\n"
    "<ArticleTitle>CO<sub>2</sub> &amp; <i>E.</i> "
    "<i>coli</i></ArticleTitle><Abstract><AbstractText>One.</AbstractText>\n"
    "<AbstractText>Two.</AbstractText></Abstract></Article><MeshHeadingList><MeshHeading><DescriptorName>Mice"
    "</DescriptorName><QualifierName>genetics</QualifierName></MeshHeading></MeshHeadingList>\n"
    "<CommentsCorrectionsList><PMID>8</PMID></CommentsCorrectionsList></MedlineCitation></PubmedArticle>";

std::string replaced(std::string text, std::string_view part, std::string_view by) {
  return text.replace(text.find(part), part.size(), by);
}

template <class Record>
std::vector<Record> recordsOf(LineReader&& reader, auto forEach) {
  std::vector<Record> records;
  forEach(reader, [&](Record record) { records.push_back(std::move(record)); });
  return records;
}

std::vector<SwissProtEntry> entriesOf(std::string_view text) {
  Progress progress;
  return recordsOf<SwissProtEntry>({"in", text, progress}, forEachSwissProtEntry);
}

std::vector<Paper> papersOf(std::string_view text) {
  Progress progress;
  return recordsOf<Paper>({"in", text, progress},
                          text.starts_with('<') ? forEachPubmedXmlPaper : forEachMedlinePaper);
}

Sequences namedSequences(const std::vector<std::string>& names) {
  Sequences sequences;
  sequences.reserve(names.size());
  for (const std::string& name : names) sequences.push_back({.name = name, .residues = "MK"});
  return sequences;
}

}  // namespace

class LiteratureTest : public QObject {
  Q_OBJECT

  Progress progress_;

 private slots:
  void anEntryGivesItsProseWithoutMarkupOrLicence() {
    const SwissProtEntry entry = entriesOf(kEntry).at(0);
    QCOMPARE(entry.sequence, (Sequence{"TEST_ECOLI", "Sugar kinase", "MKTAYIAKQRQI"}));
    QCOMPARE(entry.accessions, (std::vector<std::string>{"P00001", "Q00002"}));
    QCOMPARE(entry.superfamilies, std::vector<std::string>{"SSF53067"});
    QCOMPARE(entry.text, "Sugar kinase; 2.7.1.1; Precursor; -!- FUNCTION: Adds phosphate.. Transferase.");
    QVERIFY(startsSwissProtEntry("ID   A Reviewed; 12 AA.  ") && !startsSwissProtEntry("ID   A; BLOCK"));
    QCOMPARE(entry.references.size(), 2U);
    QCOMPARE(entry.references[0].id.pubmed, 7U);
    QCOMPARE(entry.references[0].title, "\"A first title.\";");
    QCOMPARE(entry.references[1].id.medline, 88U);
  }

  void badEntriesNameTheirLine() {
    const auto errorFor = [](const std::string& text) { return errorOf([&] { entriesOf(text); }); };
    VERIFY_CONTAINS(errorFor(replaced(kEntry, " qi", "")), "in, line 21: entry TEST_ECOLI has 10 residues");
    VERIFY_CONTAINS(errorFor(replaced(kEntry, " qi", " q1")),
                    "line 20: \"MKTAYIAKQR q1\" is not a line of residues");
    VERIFY_CONTAINS(errorFor(replaced(kEntry, "//\n", kEntry)),
                    "line 21: entry TEST_ECOLI does not end with //");
    VERIFY_CONTAINS(errorFor(kEntry.substr(0, kEntry.find("SQ  "))),
                    "line 18: entry TEST_ECOLI ends without a sequence");
    VERIFY_CONTAINS(errorFor(replaced(kEntry, "PubMed=7", "PubMed=x")), "line 7: \"x\" is not a PubMed");
    VERIFY_CONTAINS(errorFor(replaced(kEntry, "RN   [1]\n", "")), "line 6: this line belongs to a reference");
    VERIFY_CONTAINS(errorFor(replaced(kEntry, "KW   ", "")), "line 18: a Swiss-Prot line starts with a code");
    VERIFY_CONTAINS(errorFor(replaced(kEntry, "E   12", "E   many")), "line 19: the SQ line");
    VERIFY_CONTAINS(errorFor(kEntry + ">next\n"), "line 22: a Swiss-Prot entry starts with an ID line");
  }

  void medlineRecordsNeedNoBlankLineBetweenThem() {
    const auto papers = papersOf(
        "PMID- 7\nTI  - A long\n      title\nAU  - Name\n      more\nAB  - Text\nMH  - A\nMH  - B\nPMID- "
        "8\n");
    QCOMPARE(papers.size(), 2U);
    QCOMPARE(papers[0].title + "|" + papers[0].abstract + "|" + papers[0].meshTerms, "A long title|Text|A B");
    QCOMPARE(papers[1].id.pubmed, 8U);
    VERIFY_CONTAINS(errorOf([] { papersOf("PMID- 7\nTI  - A\n\nTI  - B\n"); }),
                    "in, line 4: this MEDLINE record has no PMID");
    VERIFY_CONTAINS(errorOf([] { papersOf("PMID- 7\nloose words\n"); }), "in, line 2: a MEDLINE line");
  }

  void pubmedXmlKeepsTextInsideMarkup() {
    const auto papers = papersOf("<PubmedArticleSet>" + kArticle + kArticle + "</PubmedArticleSet>");
    QCOMPARE(papers.size(), 2U);
    QCOMPARE(papers[1].id.pubmed, 7U);
    QCOMPARE(papers[1].title + "|" + papers[1].abstract + "|" + papers[1].meshTerms,
             "CO2 & E. coli|One. Two.|Mice genetics");
    VERIFY_CONTAINS(errorOf([] { papersOf(replaced(kArticle, "</Abstract>", "")); }),
                    "line 3: the XML is not well formed");
    VERIFY_CONTAINS(errorOf([] { papersOf(kArticle + "\n" + kArticle.substr(0, 99)); }),
                    "line 5: the file is cut off");
    VERIFY_CONTAINS(errorOf([] { papersOf("<other/>"); }), "holds no PubmedArticle");
  }

  void realFilesOfEveryAgeAreRead() {
    REQUIRE_DATA("literature/samples");
    std::map<std::string, size_t> records;
    for (const Path& path : filesOf({dataPath("literature/samples")})) {
      const std::string kind = path.extension();
      if (kind == ".dat") {
        const SwissProtEntry entry =
            recordsOf<SwissProtEntry>({path, progress_}, forEachSwissProtEntry).at(0);
        QVERIFY(!entry.references.empty() && !entry.sequence.description.empty());
        QVERIFY(entry.text.find("copyright") == std::string::npos);
        ++records[kind];
      } else if (kind == ".xml" || kind == ".txt") {
        for (const Paper& paper : recordsOf<Paper>(
                 {path, progress_}, kind == ".xml" ? forEachPubmedXmlPaper : forEachMedlinePaper))
          records[kind] += paper.id.pubmed != 0 && !paper.title.empty();
      }
    }
    QCOMPARE(records, (std::map<std::string, size_t>{{".dat", 9}, {".txt", 6}, {".xml", 5}}));
  }

  void similarityIsTheCosineOfCountsWithoutStopWords() {
    // "the" is in every text and "rare" in two, which leaves (2, 1) against (1, 0).
    const Literature literature(
        namedSequences({"a", "b", "c", "d", "e", "silent"}),
        {.table = "a\tThe kinase, KINASE\u2013sugar rare\nb\tthe kinase rare\nc\tthe kinase\n"
                  "d\tthe sugar\ne\tthe sugar\n"},
        progress_);
    QCOMPARE(literature.textCount(), 5U);
    const auto text = [&](size_t sequence) { return literature.textOf(sequence, WordWeights::Counts); };
    COMPARE_NEAR(cosineSimilarity(text(0), text(1)), 2 / std::sqrt(5), 1e-6);
    QCOMPARE(cosineSimilarity(text(1), text(3)), 0.0);
    QCOMPARE(cosineSimilarity(text(0), text(5)), 0.0);
    const auto shared =
        literature.sharedWords(text(0), literature.textFrom("sugar and kinase", WordWeights::Counts));
    QCOMPARE(shared.size(), 2U);
    QCOMPARE(shared[0].word, "kinase");
    COMPARE_NEAR(shared[0].share, 2 / std::sqrt(10), 1e-6);
  }

  void idfWeighsRareWordsAndRarelyCitedPapersMore() {
    const Scratch scratch;
    std::string entries;
    for (const char* name : {"a", "b", "c", "d"}) entries += replaced(kEntry, "TEST_ECOLI", name);
    const Literature literature(namedSequences({"a", "b", "c", "d", "e"}),
                                {{scratch.write("in.dat", entries)}, {}, "a\trare\nb\trare\ne\trare\n"},
                                progress_);
    const Text text = literature.textOf(0, WordWeights::Idf);
    const auto weightOf = [&](const char* word) {
      return std::ranges::find(text, literature.textFrom(word, WordWeights::Idf).at(0).word, &WordCount::word)
          ->count;
    };
    COMPARE_NEAR(weightOf("rare"), std::log(5.0 / 3), 1e-6);
    COMPARE_NEAR(weightOf("kinase"), std::log(5.0 / 4), 1e-6);
    COMPARE_NEAR(weightOf("title"), std::log(5.0 / 4) / 2, 1e-6);
  }

  void tablesMayComeFromASpreadsheet() {
    const Sequences library = namedSequences({"a", "b", "c", "d"});
    for (const char* table :
         {"a\tx y\nb\tx\nc\tx\nd\tz\n", "name,text\r\n\"a\",\"y,\r\n\"\"x\"\"\"\r\nb,x\r\nc,x\r\nd,z\r\n",
          "My texts;\n;\na;y;x\nb;x\nc;x\nd;z", "a,\"y\tx\"\nb,x\nc,x\nd,z", "a y\nb x\nc x\nd z\na x\n"}) {
      const Literature literature(library, {.table = table}, progress_);
      COMPARE_NEAR(cosineSimilarity(literature.textOf(0, WordWeights::Counts),
                                    literature.textOf(1, WordWeights::Counts)),
                   1, 1e-6);
    }
    VERIFY_CONTAINS(errorOf([&] { Literature(library, {.table = "a,x\nb,\"open\nc,x\n"}, progress_); }),
                    "line 2: the quote");
    VERIFY_CONTAINS(errorOf([&] { Literature(library, {.table = ">a\nMK\n"}, progress_); }),
                    "no row of it starts with the name");
  }

  void abstractsJoinTheEntriesThatCiteThem() {
    const Scratch scratch;
    std::string entries = kEntry;
    for (const char* name : {"B", "C"})
      entries += replaced(replaced(kEntry, "TEST_ECOLI", name), "P00001", name);
    const LiteratureSources sources{
        .textFiles = {scratch.write("papers.xml", kArticle),
                      scratch.write("old.txt", "UI  - 88\nPMID- 5\nAB  - Yeast\n"),
                      scratch.write("entries.dat", entries)},
        .table = "D\tunrelated\n"};
    const Literature literature(namedSequences({"sp|P00001|OTHER_NAME", "B", "C", "D"}), sources, progress_);
    const Text words = literature.textFrom("mice yeast first", WordWeights::Counts);
    QCOMPARE(literature.sharedWords(literature.textOf(0, WordWeights::Counts), words).size(), 2U);
    QCOMPARE(literature.referenceCount(0, true), 2U);
    QCOMPARE(literature.citedPubmedIds(), "7\n");
  }

  void theSampleOfSwissProtIsReadWhole() {
    REQUIRE_DATA(kSwissProtSample);
    const Sequences library = readSequences(dataPath(kSwissProtSample), progress_);
    const Literature literature(
        library, {{dataPath(kSwissProtSample)}, {dataPath("literature/medline.nbib.gz")}}, progress_);
    QCOMPARE(literature.textCount(), 4499U);
    QCOMPARE(std::ranges::count(literature.citedPubmedIds(), '\n'), 17164);
    QVERIFY(literature.textFrom("Copyrighted", WordWeights::Counts).empty());
  }

  void interpolatedPrecisionNeverRises() {
    const auto curve = interpolatedPrecision({true, true, false, false, true, true, false}, 8);
    QCOMPARE(curve.size(), 2U);
    QCOMPARE(curve[0].recall, 0.25);
    QCOMPARE(curve[0].precision, 1.0);
    QCOMPARE(curve[1].recall, 0.5);
    QCOMPARE(curve[1].precision, 4.0 / 6);
  }
};

QTEST_APPLESS_MAIN(LiteratureTest)
#include "literature_test.moc"
