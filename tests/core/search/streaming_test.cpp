// What waits on disk gives just what it would in memory.
#include <QTest>

#include "core/base/error.h"
#include "core/evaluate/library_split.h"
#include "core/evaluate/sensitivity.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/search/all_against_all.h"
#include "core/search/searcher.h"
#include "core/search/spilled_homologs.h"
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

  void spilledHomologsGiveTheSameFigures_data() {
    QTest::addColumn<int>("superfamilies");
    QTest::addColumn<Statistics>("statistics");
    QTest::newRow("one fold") << 2 << Statistics::Checked;
    QTest::newRow("three folds") << 5 << Statistics::Checked;
    QTest::newRow("neighbours") << 5 << Statistics::Neighbours;
  }

  void spilledHomologsGiveTheSameFigures() {
    QFETCH(int, superfamilies);
    QFETCH(Statistics, statistics);
    // So distant that true hits and errors mingle, and with a superfamily that is too small to spill.
    Library library = randomLibrary({superfamilies, 60, 30, 40, 0.55});
    library.sequences.resize(library.sequences.size() - 30);
    library.labels.superfamilyOf.resize(library.sequences.size());
    const Labels& labels = library.labels;
    const Scoring scoring{scoreTable(loadMatrix("BLOSUM62")), {11, 1}};
    constexpr size_t kBytes = 200'000;
    Progress progress;
    SpilledHomologs spilled(labels, kBytes);
    const std::vector<Hit> all = searchAllAgainstAll(library, scoring, {statistics}, progress);
    const std::vector<Hit> few = searchAllAgainstAll(
        library, scoring, {.statistics = statistics, .memoryBytes = kBytes, .spilled = &spilled}, progress);
    QVERIFY(spilled.takes(0) && !spilled.takes(library.sequences.size() - 1));
    QVERIFY(few.size() < all.size() / 2);

    QVERIFY(sensitivityOf(few, labels, &spilled).found == sensitivityOf(all, labels).found);
    for (const SameFold sameFold : {SameFold::Error, SameFold::Ignore}) {
      const std::vector<Coverage> expected = coverageCurve(all, labels, sameFold);
      const std::vector<Coverage> found = coverageCurve(few, labels, sameFold, &spilled);
      for (size_t level = 0; level < expected.size(); ++level) {
        QCOMPARE(found[level].trueHits, expected[level].trueHits);
        QCOMPARE(found[level].errors, expected[level].errors);
        COMPARE_NEAR(found[level].quadratic, expected[level].quadratic, 1e-9);
      }
      const CoverageOptions options{.errorsPerQuery = 1, .sameFold = sameFold};
      for (const size_t half : {0, 1})
        COMPARE_NEAR(coverageByHalf(few, labels, options, &spilled).value_or(HalfCoverages())[half],
                     coverageByHalf(all, labels, options).value_or(HalfCoverages())[half], 1e-9);
    }
  }

  void keepsTheAlphabet() {
    const Sequences library{{"short", "of DNA", "ACGT", Alphabet::dna()},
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
