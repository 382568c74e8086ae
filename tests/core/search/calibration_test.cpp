// The checked statistics on libraries that are unlike the papers'.
#include <QTest>

#include "core/evaluate/coverage.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/search/all_against_all.h"
#include "core/search/profile/iterated_search.h"
#include "tests/support/data.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

namespace {

Sequences unrelated(int count, int shortest, int longest, uint64_t seed = 1) {
  return randomLibrary({count, 1, shortest, longest, 0, seed}).sequences;
}

Sequences family(int members, double mutation, uint64_t seed = 2) {
  return randomLibrary({1, members, 120, 120, mutation, seed}).sequences;
}

/// With these letters in about half of the places.
Sequences richIn(std::string_view letters, int count, uint64_t seed) {
  Sequences sequences = unrelated(count, 80, 250, seed);
  Random random(seed, 1);
  for (Sequence& sequence : sequences)
    for (char& letter : sequence.residues)
      if (random.uniform() < 0.45) letter = letters[random.below(letters.size())];
  return sequences;
}

Sequences operator+(Sequences first, const Sequences& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Sequences shufflesOf(const Sequences& sources, size_t count) {
  Random random(7);
  Sequences shuffles(count);
  for (Sequence& shuffle : shuffles) {
    shuffle = sources[random.below(sources.size())];
    random.shuffle(shuffle.residues);
  }
  return shuffles;
}

Scoring scoringOf(const std::string& matrix, GapCosts gaps) {
  return {scoreTable(loadMatrix(matrix)), gaps};
}

}  // namespace

class CalibrationTest : public QObject {
  Q_OBJECT

  const Scoring blosum62_ = scoringOf("BLOSUM62", {11, 1});
  Progress progress_;

  std::vector<SearchHit> hitsOf(const Sequence& query, const Sequences& library, double maxEvalue) {
    return Searcher(library, blosum62_).search({&query, 1}, {maxEvalue, -1}, progress_).front().hits;
  }

  std::vector<RoundHit> profileHitsOf(const Sequence& query, const Sequences& library) {
    std::vector<RoundHit> hits;
    IteratedSearcher(library, {loadMatrix("BLOSUM62"), blosum62_}, {.rounds = 3, .maxEvalue = 0.001}, nullptr,
                     progress_)
        .search(
            iteratedQueries({&query, 1}),
            [&](size_t, IteratedResult&& result) { hits = result.rounds.back().hits; }, progress_);
    return hits;
  }

 private slots:
  void shuffledQueriesGetTheHitsThatEvaluesPromise_data() {
    QTest::addColumn<Sequences>("library");
    QTest::addColumn<Sequences>("sources");
    QTest::addColumn<Scoring>("scoring");
    QTest::addColumn<double>("fewest");
    const Sequences proteins = unrelated(1500, 40, 300), peptides = unrelated(1500, 6, 20, 3);
    const auto first = [&](int count) { return Sequences(proteins.begin(), proteins.begin() + count); };
    for (const int size : {10, 100, 499, 500, 1500})
      QTest::addRow("%d proteins", size) << first(size) << proteins << blosum62_ << 0.6;
    QTest::newRow("one length") << unrelated(600, 80, 80) << proteins << blosum62_ << 0.6;
    QTest::newRow("long") << first(500) + unrelated(8, 2000, 8000, 4) << unrelated(20, 400, 800, 5)
                          << blosum62_ << 0.5;
    const Sequences longer = unrelated(100, 100, 800, 10);
    QTest::newRow("few and long") << longer << proteins << blosum62_ << 0.6;
    QTest::newRow("few and long, in fine units")
        << longer << first(100) << Scoring{scoreTable(loadMatrix("BLOSUM62"), 20), {110, 10}} << 0.6;
    QTest::newRow("few and long, barely local") << longer << proteins << scoringOf("BLOSUM62", {7, 1}) << 0.3;
    QTest::newRow("one long family") << randomLibrary({1, 60, 300, 300, 0.4}).sequences << proteins
                                     << blosum62_ << 0.5;
    QTest::newRow("five families") << randomLibrary({5, 150, 50, 90, 0.5, 6}).sequences << proteins
                                   << blosum62_ << 0.5;
    QTest::newRow("one family") << family(1000, 0.4) << proteins << blosum62_ << 0.5;
    QTest::newRow("fine units") << first(600) << proteins
                                << Scoring{scoreTable(loadMatrix("BLOSUM62"), 20), {110, 10}} << 0.6;
    QTest::newRow("PAM30") << first(600) << proteins << scoringOf("PAM30", {9, 1}) << 0.5;
    QTest::newRow("barely local") << first(600) << proteins << scoringOf("BLOSUM62", {7, 1}) << 0.3;
    // A chance hit to a copied sequence comes in a rare crowd, and short sequences have short tails.
    QTest::newRow("a fifth is copies") << first(1200) + family(300, 0) << proteins << blosum62_ << 0.4;
    QTest::newRow("mostly copies") << first(400) + family(1200, 0) << proteins << blosum62_ << 0.1;
    QTest::newRow("mostly near copies") << first(400) + family(1200, 0.05) << proteins << blosum62_ << 0.1;
    QTest::newRow("peptides") << peptides << peptides << blosum62_ << 0.3;
    QTest::newRow("peptides and proteins") << peptides + first(500) << proteins << blosum62_ << 0.4;
    QTest::newRow("peptide queries") << proteins << peptides << blosum62_ << 0.2;
    for (const char* letters : {"LIVFAG", "KNIFY", "EKQ", "PEST"})
      QTest::addRow("some rich in %s", letters)
          << first(1000) + richIn(letters, 50, 8) << richIn(letters, 50, 9) << blosum62_ << 0.03;
  }

  void shuffledQueriesGetTheHitsThatEvaluesPromise() {
    QFETCH(Sequences, library);
    QFETCH(Sequences, sources);
    QFETCH(Scoring, scoring);
    QFETCH(double, fewest);
    constexpr double kQueries = 300;
    double atOne = 0, atTenth = 0, queriesAtThousandth = 0;
    for (const QueryResult& result :
         Searcher(library, scoring).search(shufflesOf(sources, kQueries), {1, -1}, progress_)) {
      atOne += static_cast<double>(result.hits.size()) / kQueries;
      for (const SearchHit& hit : result.hits) atTenth += hit.evalue <= 0.1 ? 1 / kQueries : 0;
      queriesAtThousandth += !result.hits.empty() && result.hits.front().evalue <= 0.001;
    }
    QVERIFY2(atOne > fewest && atOne < 2, qPrintable(QString::number(atOne)));
    QVERIFY2(atTenth < 0.25, qPrintable(QString::number(atTenth)));
    QVERIFY2(queriesAtThousandth <= 3, qPrintable(QString::number(queriesAtThousandth)));
  }

  void relativesDoNotHideEachOther() {
    const Sequences relatives = family(1001, 0.25);
    for (const int others : {0, 1000, 4000}) {
      const Sequences library =
          Sequences(relatives.begin() + 1, relatives.end()) + unrelated(others, 40, 300);
      const std::vector<SearchHit> hits = hitsOf(relatives.front(), library, 0.001);
      QCOMPARE(std::ranges::count_if(hits, [](const SearchHit& hit) { return hit.subject < 1000; }), 1000);
      QVERIFY(hits.size() <= 1001);
      QVERIFY(profileHitsOf(relatives.front(), library).size() >= 1000);
    }
  }

  void evaluesDoNotJumpWithTheLibrarysSize() {
    const Sequences relatives = family(60, 0.5), others = unrelated(1400, 40, 300);
    double last = 0;
    for (int size = 100; size <= 1400; size += 50) {
      const Sequences library = relatives + Sequences(others.begin(), others.begin() + size);
      const ScoreFit fit =
          Searcher(library, blosum62_).search({&relatives.front(), 1}, {}, progress_).front().fit;
      const double significant = fit.scoreAt(zOfEvalue(0.001, 1000), 120);
      // 8 is a factor of 10 in the E-value.
      if (last > 0) COMPARE_NEAR(significant, last, 8);
      last = significant;
    }
  }

  void shortSubjectsAreFound() {
    const Sequences library = unrelated(2000, 7, 20);
    const Sequence peptide =
        *std::ranges::find(library, 8U, [](const Sequence& one) { return one.residues.size(); });
    QCOMPARE(library[hitsOf({.residues = "GSM" + peptide.residues + "KLE"}, library, 0.1).at(0).subject].name,
             peptide.name);
  }

  void aSharedStretchMakesNoHit_data() {
    QTest::addColumn<QString>("before");
    QTest::addColumn<QString>("after");
    QTest::addColumn<int>("every");
    QTest::newRow("histidine tag") << "MGSSHHHHHHSSGLVPRGSHM"
                                   << "" << 2;
    QTest::newRow("on few") << "MHHHHHHSSGVDLGTENLYFQSNA"
                            << "" << 500;
    QTest::newRow("at the end") << ""
                                << "WSHPQFEKAAALEHHHHHH" << 3;
    QTest::newRow("unknown tag") << "MKWTYCDRNPFEHGIQAV"
                                 << "" << 4;
    QTest::newRow("unknown at the end") << ""
                                        << "GSWTYCDRNPFEHGIQAV" << 1;
    QTest::newRow("glutamines") << ""
                                << "QQQQQQQQQQQHQQQQQQQQQQPQQQ" << 10;
    QTest::newRow("collagen") << "GPPGAPGPQGFQGPPGEPGEPGASGPMGPRGPPGPPG"
                              << "" << 500;
    QTest::newRow("heptads") << ""
                             << "YSPTSPSYSPTSPSYSPTSPNYSPTSPSYSPTSP" << 500;
  }

  void aSharedStretchMakesNoHit() {
    QFETCH(QString, before);
    QFETCH(QString, after);
    QFETCH(int, every);
    Library library = randomLibrary({.superfamilies = 200, .members = 3, .shortest = 80, .mutation = 0.2});
    Sequences& sequences = library.sequences;
    for (size_t index = 0; index < sequences.size(); index += every)
      sequences[index].residues = before.toStdString() + sequences[index].residues + after.toStdString();

    const std::vector<SearchHit> hits = hitsOf(sequences.front(), sequences, 0.001);
    QCOMPARE(hits.size(), 3);
    QVERIFY(std::ranges::all_of(hits, [](const SearchHit& hit) { return hit.subject < 3; }));
    QCOMPARE(profileHitsOf(sequences.front(), sequences).size(), 3);
    QCOMPARE(coverageAt(searchAllAgainstAll(library, blosum62_, {}, progress_), library.labels, {}).quadratic,
             1.0);
    const std::vector<SearchHit> all = hitsOf(sequences.front(), sequences, 1e9);
    QCOMPARE(all.size(), sequences.size());
    for (const SearchHit& hit : all)
      QCOMPARE(hit.score, alignLetters(sequences.front().residues, sequences[hit.subject].residues, blosum62_,
                                       AlignmentMode::Local, progress_)
                              .score);
  }

  void aConservedEndIsNoTag() {
    Sequences relatives = family(300, 0.3);
    for (Sequence& relative : relatives) relative.residues = "MKWTYCDRNPFEHGIQAV" + relative.residues;
    relatives.push_back({.residues = "MKWTYCDRNPFEHGIQAV"});
    QCOMPARE(hitsOf(relatives.front(), relatives, 0.001).size(), relatives.size());
  }

  void aMatrixsOwnRowForXDecidesNoRanking() {
    Library library = randomLibrary({.superfamilies = 40});
    Random random(3);
    for (Sequence& sequence : library.sequences)
      sequence.residues[random.below(sequence.residues.size())] = 'X';
    Scoring harsh = blosum62_;
    for (int letter = 0; letter < kLetterCount; ++letter)
      harsh.table[kX][letter] = harsh.table[letter][kX] = -13;
    const auto hits = [&](const Scoring& scoring, Statistics statistics) {
      return searchAllAgainstAll(library, scoring, {statistics}, progress_);
    };
    QVERIFY(hits(harsh, Statistics::Checked) == hits(blosum62_, Statistics::Checked));
    QVERIFY(hits(harsh, Statistics::Ssearch) != hits(blosum62_, Statistics::Ssearch));
  }

  void ssearchsFitSaysWhenItDisagrees() {
    const Sequences relatives = family(400, 0.4);
    for (const int members : {3, 400}) {
      Progress progress;
      const Sequences library =
          Sequences(relatives.begin(), relatives.begin() + members) + unrelated(1000, 40, 300);
      Searcher(library, blosum62_, Fit::Ssearch).search({&relatives.front(), 1}, {}, progress);
      QCOMPARE(progress.notes().size(), members == 400 ? 1 : 0);
      if (members == 400) VERIFY_CONTAINS(progress.notes().front().text(), "disagrees with the checked fit");
    }
  }
};

QTEST_GUILESS_MAIN(CalibrationTest)
#include "calibration_test.moc"
