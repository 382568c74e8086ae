// A streamed library gives just what a loaded one does.
#include <QTest>

#include "core/base/error.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/search/searcher.h"
#include "core/search/streamed_library.h"
#include "tests/support/data.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

namespace {

StreamedLibrary::Source sourceOf(const Sequences& sequences) {
  return [&](const auto& take) { std::ranges::for_each(sequences, take); };
}

/// Many parts, most of them on disk.
constexpr StreamingBudget kTight{.partBytes = 15'000, .memoryBytes = 40'000};

}  // namespace

class StreamingTest : public QObject {
  Q_OBJECT

 private slots:
  void givesTheSameHits_data() {
    QTest::addColumn<Sequences>("library");
    QTest::addColumn<double>("maxEvalue");
    Sequences tagged = randomLibrary({250, 4, 5, 150}).sequences;
    for (size_t index = 0; index < tagged.size(); index += 4) tagged[index].residues += "GSWTYCDRNPFEHGIQAV";
    tagged[1].residues.insert(3, "QQQQQQQQQQQQQQQUOXB");
    QTest::newRow("with an unknown tag") << tagged << 10.0;
    QTest::newRow("one family") << randomLibrary({1, 300, 60, 60, 0.1}).sequences << 10.0;
    QTest::newRow("peptides, all listed") << randomLibrary({600, 1, 3, 14}).sequences << 1e9;
    QTest::newRow("one sequence") << randomLibrary({1, 1}).sequences << 10.0;
  }

  void givesTheSameHits() {
    QFETCH(Sequences, library);
    QFETCH(double, maxEvalue);
    const Scoring scoring{scoreTable(loadMatrix("BLOSUM62")), {11, 1}};
    const StreamedLibrary streamed(sourceOf(library), kTight);
    // More than go through the library at once.
    const auto queries = std::span(library).first(std::min<size_t>(library.size(), 50));
    for (const Fit fit : {Fit::Checked, Fit::Ssearch}) {
      Progress progress;
      const SearchOptions options{.maxEvalue = maxEvalue, .maxAlignedEvalue = 1e-3, .keepAllScores = true};
      const auto expected = Searcher(library, scoring, fit).search(queries, options, progress);
      const auto found = Searcher(streamed, scoring, fit).search(queries, options, progress);
      const auto isSame = [&](const SearchHit& one, const SearchHit& other) {
        return one.subject == other.subject && one.score == other.score && one.evalue == other.evalue &&
               one.alignment.steps == other.alignment.steps &&
               streamed.sequenceIn(one.slot) == library[one.subject];
      };
      QVERIFY(!expected.front().hits.empty());
      for (size_t query = 0; query < queries.size(); ++query) {
        QVERIFY(found[query].allScores == expected[query].allScores);
        QVERIFY(std::ranges::equal(found[query].hits, expected[query].hits, isSame));
      }
    }
  }

  void keepsASequencesOwnSpelling() {
    const Sequences library{{"rna", "as DNA", "ACGU", Alphabet::dna()},
                            {"dna", "", "ACGTN", Alphabet::dna()}};
    const StreamedLibrary streamed(sourceOf(library));
    for (const size_t slot : {0, 1}) QVERIFY(streamed.sequenceIn(slot) == library[streamed.indexOf(slot)]);
  }

  void leavesNoFileAndNamesAnUnusableFolder() {
    const Sequences library = randomLibrary({}).sequences;
    const Scratch folder;
    const QByteArray usual = qgetenv("TMPDIR");
    qputenv("TMPDIR", folder.path().c_str());
    const StreamedLibrary streamed(sourceOf(library), kTight);
    qputenv("TMPDIR", folder.path("missing").c_str());
    QVERIFY_THROWS_EXCEPTION(Error, StreamedLibrary(sourceOf(library), kTight));
    QCOMPARE(StreamedLibrary(sourceOf(library)).lengths().size(), library.size());
    qputenv("TMPDIR", usual);
    QVERIFY(std::filesystem::is_empty(folder.path()));
  }
};

QTEST_GUILESS_MAIN(StreamingTest)
#include "streaming_test.moc"
