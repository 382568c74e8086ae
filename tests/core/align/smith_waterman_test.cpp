#include <QTest>

#include "core/align/pairwise/lane_alignments.h"
#include "core/align/pairwise/lane_scores.h"
#include "core/align/pairwise/library_scores.h"
#include "core/align/pairwise/pairwise.h"
#include "core/base/parallel.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "tests/support/data.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

namespace {

/// Gotoh's three tables, as in the textbook.
int plainScore(const Query& query, const std::string& subject, const Scoring& scoring, AlignmentMode mode) {
  const long open = scoring.gaps.open, extend = scoring.gaps.extend, none = -1e15;
  const bool local = mode == AlignmentMode::Local;
  const auto margin = [&](long length) { return local || length == 0 ? 0 : -open - length * extend; };
  const long columns = std::ssize(subject);
  std::vector<long> cellStore(columns + 1), downStore(columns + 1, none);
  long *cells = cellStore.data(), *down = downStore.data(), best = 0;
  const Codes codes = encodeResidues(subject);
  const Code* letters = codes.data();
  for (long column = 0; column <= columns; ++column) cells[column] = margin(column);
  for (long row = 1; row <= std::ssize(query.residues); ++row) {
    const int* scores = query.row(row - 1, scoring.table).data();
    long diagonal = cells[0], across = none;
    cells[0] = margin(row);
    for (long column = 1; column <= columns; ++column) {
      across = std::max(across, cells[column - 1] - open) - extend;
      down[column] = std::max(down[column], cells[column] - open) - extend;
      long cell = diagonal + scores[letters[column - 1]];
      if (across > cell) cell = across;
      if (down[column] > cell) cell = down[column];
      if (local && cell < 0) cell = 0;
      if (cell > best) best = cell;
      diagonal = cells[column];
      cells[column] = cell;
    }
  }
  return static_cast<int>(local ? best : cells[columns]);
}

int scoreOfPath(const PairAlignment& alignment, const Query& query, const Codes& subject,
                const Scoring& scoring) {
  size_t inQuery = alignment.queryStart, inSubject = alignment.subjectStart;
  int score = 0;
  Step previous = Step::Pair;
  for (const Step step : alignment.steps) {
    if (step == Step::Pair)
      score += query.row(inQuery, scoring.table)[subject.at(inSubject)];
    else
      score -= scoring.gaps.extend + (step == previous ? 0 : scoring.gaps.open);
    inQuery += step != Step::SubjectOnly;
    inSubject += step != Step::QueryOnly;
    previous = step;
  }
  return inQuery == alignment.queryEnd && inSubject == alignment.subjectEnd ? score : -999999;
}

/// An asymmetric matrix whose diagonal is its highest score.
ScoreTable randomTable(int lowest, int highest, Random& random) {
  ScoreTable table{};
  for (int row = 0; row < kLetterCount; ++row)
    for (int column = 0; column < kLetterCount; ++column)
      table[row][column] = row == column ? highest : random.between(lowest, highest / 3);
  return table;
}

std::vector<Scoring> awkwardScorings() {
  Random random(7);
  const ScoreTable blosum = scoreTable(loadMatrix("BLOSUM62"));
  return {{blosum, {11, 1}},
          {blosum, {0, 0}},
          {blosum, {0, 1}},
          {blosum, {3, 0}},
          {blosum, {120, 7}},
          {blosum, {130, 1}},
          {blosum, {100000, 50}},
          {randomTable(-6, 9, random), {4, 2}},
          {randomTable(-40, 6, random), {1, 1}},  // a gap each way beats a mismatch
          {randomTable(-128, 127, random), {30, 5}},
          {randomTable(-300, 900, random), {500, 40}},
          {randomTable(-40000, 40000, random), {20000, 3000}},
          {randomTable(-5, -1, random), {2, 1}}};
}

/// More than one batch, with lengths from 1 up, rare letters, and a family that overflows 8 bits.
Sequences awkwardSequences() {
  Random random(3);
  Sequences sequences{{"", "", "W"}, {"", "", "A"}, {"", "", "BZXJUOW"}};
  const std::string ancestor = randomResidues(90, random);
  for (int copy = 0; copy < 14; ++copy)
    sequences.push_back({"", "", mutatedResidues(ancestor, 0.15, random)});
  while (sequences.size() < 75) sequences.push_back({"", "", randomResidues(random.between(1, 50), random)});
  random.shuffle(sequences);
  return sequences;
}

using ScoreRows = std::vector<std::vector<int>>;

ScoreRows plainScores(const std::vector<Query>& queries, const Sequences& library, const Scoring& scoring) {
  const Subjects subjects(library);
  ScoreRows rows(queries.size());
  for (size_t query = 0; query < queries.size(); ++query)
    for (size_t rank = 0; rank < subjects.size(); ++rank)
      rows[query].push_back(plainScore(queries[query], library[subjects.indexOf(rank)].residues, scoring,
                                       AlignmentMode::Local));
  return rows;
}

ScoreConsumer into(ScoreRows& rows) {
  return [&rows](size_t query, std::span<const int> scores) {
    rows[query].assign(scores.begin(), scores.end());
  };
}

}  // namespace

class SmithWatermanTest : public QObject {
  Q_OBJECT

 private slots:
  void everyInstructionSetScoresMatricesAndProfilesExactly() {
    const Sequences library = awkwardSequences();
    const Subjects subjects(library);
    for (const Scoring& scoring : awkwardScorings()) {
      std::vector<Query> queries;
      for (const size_t rank : {0, 5, 20, 50, 73, 74}) queries.push_back({subjects.residues(rank)});
      Random random(5);
      std::vector<ScoreRow> profile;
      for (const Code code : queries[0].residues) {
        profile.push_back(scoring.table[code]);
        for (int& score : profile.back()) score -= score > 0 ? random.between(0, 2) : 0;
      }
      queries.push_back({queries[0].residues, profile});
      const ScoreRows expected = plainScores(queries, library, scoring);
      forEachInstructionSet([&](const std::string& name) {
        ScoreRows found(queries.size());
        Progress progress;
        scoreQueries(queries, subjects, scoring, into(found), progress);
        QVERIFY2(found == expected, name.c_str());
      });
    }
  }

  // The scores of one batch choose the lanes for the next, so the last here pass each limit unexpectedly.
  void everyChangeOfLaneWidthScoresExactly() {
    const Sequences relatives = randomLibrary({1, 130, 90, 90, 0.03}).sequences;
    Sequences library = relatives;
    Random random(9);
    for (int stranger = 0; stranger < 300; ++stranger)
      library.push_back({.residues = randomResidues(80, random)});
    for (int piece = 0; piece < 300; ++piece) {
      const std::string part = relatives[0].residues.substr(0, random.between(15, piece < 100 ? 60 : 30));
      library.push_back({.residues = part + randomResidues(70 - part.size(), random)});
    }
    const Subjects subjects(library);
    const Codes query = encodeResidues(relatives[0].residues);
    const Scoring scoring{scoreTable(loadMatrix("BLOSUM62")), {11, 1}};
    const std::vector<ScoreRow> profile = [&] {
      std::vector<ScoreRow> rows(query.size());
      std::ranges::transform(query, rows.begin(), [&](Code code) { return scoring.table[code]; });
      return rows;
    }();
    const std::vector<Query> queries{{query}, {query, profile}};
    const ScoreRows expected = plainScores(queries, library, scoring);
    QVERIFY(expected[0][100] > 255 && expected[0][300] < 100);
    setThreadCount(1);
    forEachInstructionSet([&](const std::string& name) {
      ScoreRows found(queries.size());
      Progress progress;
      scoreQueries(queries, subjects, scoring, into(found), progress);
      QVERIFY2(found == expected, name.c_str());
    });
    setThreadCount(0);
  }

  /// The scores would be right without them too, as on an Arm processor that picked SVE.
  void thisProcessorScoresInLanes() {
    const Subjects subjects(randomLibrary({64, 1, 1, 9}).sequences);
    const NarrowRows rows(scoreTable(loadMatrix("BLOSUM62")), {11, 1});
    const std::vector<Code> residues = encodeResidues("HEAGAWGHEE", Alphabet());
    const LaneQuery query(Query{residues}, rows);
    BatchScores scores;
    LaneScratch scratch;
    Progress progress;
    scoreLanes({&query, 1}, subjects.batch(0), {11, 1}, {&scores, 1}, scratch, progress);
    QCOMPARE(std::ranges::count(scores, kUnscored), 0);
  }

  void sevenBitsHoldAnyScoresAndGapsThatFitAByte() {
    const Sequences library = randomLibrary({200, 1, 1, 9}).sequences;
    const Subjects subjects(library);
    const std::vector<Query> queries{{subjects.residues(0)}, {subjects.residues(90)}};
    for (const GapCosts gaps : {GapCosts{0, 0}, {0, 127}, {126, 1}, {3, 2}}) {
      Scoring scoring{scoreTable(loadMatrix("BLOSUM62")), gaps};
      scoring.table[codeOf('L')][codeOf('A')] = -128;
      scoring.table[codeOf('A')][codeOf('L')] = -127;
      const ScoreRows expected = plainScores(queries, library, scoring);
      forEachInstructionSet([&](const std::string& name) {
        ScoreRows found(queries.size());
        Progress progress;
        scoreQueries(queries, subjects, scoring, into(found), progress);
        QVERIFY2(found == expected, name.c_str());
      });
    }
  }

  void allPairsAreTheSameInAnyMemory() {
    Sequences library = awkwardSequences();
    std::ranges::copy(randomLibrary({.superfamilies = 25, .shortest = 3, .longest = 12}).sequences,
                      std::back_inserter(library));
    const Subjects subjects(library);
    std::vector<Query> queries;
    for (size_t rank = 0; rank < subjects.size(); ++rank) queries.push_back({subjects.residues(rank)});
    Scoring beyond16Bits = awkwardScorings()[0];
    for (ScoreRow& row : beyond16Bits.table)
      for (int& score : row) score *= 200;
    for (const Scoring& scoring : {awkwardScorings()[0], awkwardScorings()[7], beyond16Bits}) {
      const ScoreRows expected = plainScores(queries, library, scoring);
      for (const size_t bytes : {0, 10'000, 30'000, 60'000, 1'000'000}) {
        ScoreRows found(queries.size());
        Progress progress;
        scoreAllPairs(subjects, scoring, bytes, into(found), progress);
        QVERIFY(found == expected);
        COMPARE_NEAR(progress.fraction(), 1, 1e-9);
      }
    }
  }

  void tracebacksEarnTheBestScore() {
    const Sequences sequences = awkwardSequences();
    for (const Scoring& scoring : awkwardScorings()) {
      for (const AlignmentMode mode : {AlignmentMode::Local, AlignmentMode::Global}) {
        for (size_t first = 0; first + 1 < sequences.size(); ++first) {
          const Codes query = encodeResidues(sequences[first].residues);
          const Codes subject = encodeResidues(sequences[first + 1].residues);
          const int expected = plainScore({query}, sequences[first + 1].residues, scoring, mode);
          forEachInstructionSet([&](const std::string&) {
            Progress progress;
            PairAligner aligner({query}, scoring, mode);
            const PairAlignment alignment = aligner.align(subject, progress);
            QCOMPARE(aligner.score(subject, progress), expected);
            QCOMPARE(alignment.score, expected);
            QCOMPARE(scoreOfPath(alignment, {query}, subject, scoring), expected);
          });
        }
      }
    }
  }

  void windowsHoldTheBestOfEachStartOfASubject() {
    const Sequences library = randomLibrary({8, 8, 30, 150, 0.3}).sequences;
    const Subjects subjects(library);
    const Scoring scoring = awkwardScorings().front();
    const NarrowRows rows(scoring.table, scoring.gaps);
    const Query query{subjects.residues(10)};
    forEachInstructionSet([&](const std::string&) {
      Progress progress;
      const std::vector<BatchScores> windows =
          scoreWindows({query, rows}, subjects, 0, scoring.gaps, progress);
      QCOMPARE(windows.empty(), laneBytes() == 0);
      for (size_t rank = 0; rank < subjects.size(); rank += 3) {
        int best = 0;
        for (size_t window = 0; window < windows.size(); ++window) {
          best = std::max(best, windows[window][rank]);
          const std::string start =
              library[subjects.indexOf(rank)].residues.substr(0, (window + 1) * kWindowColumns);
          QCOMPARE(best, plainScore(query, start, scoring, AlignmentMode::Local));
        }
      }
    });
  }

  void alignmentsInLanesAreThoseOfSinglePairs() {
    // Few kinds of residue make many ties.
    Sequences library = randomLibrary({2, 30, 20, 90, 0.3}).sequences;
    for (size_t index = 0; index < library.size(); index += 2)
      for (char& letter : library[index].residues) letter = "AGW"[letter % 3];
    library.push_back({});
    const Subjects subjects(library);
    std::vector<SubjectToAlign> wanted;
    for (size_t rank = 0; rank < subjects.size(); ++rank)
      wanted.push_back({rank, subjects.length(rank), rank % 3 == 0 ? 1000 : 0});
    const auto parts = [](const PairAlignment& one) {
      return std::tie(one.score, one.queryStart, one.queryEnd, one.subjectStart, one.subjectEnd, one.steps);
    };
    Progress progress;
    for (const Scoring& scoring : awkwardScorings()) {
      std::vector<ScoreRow> profile;
      for (const Code code : subjects.residues(40))
        profile.push_back(scoring.table[(code + 1) % kResidueCount]);
      for (const Query& query : {Query{subjects.residues(subjects.rankOf(0))},
                                 {subjects.residues(subjects.rankOf(1))},
                                 {subjects.residues(40), profile}}) {
        PairAligner aligner(query, scoring);
        std::vector<PairAlignment> expected(subjects.size());
        for (size_t rank = 0; rank < subjects.size(); ++rank)
          expected[rank] = aligner.align(subjects.residues(rank), progress);
        forEachInstructionSet([&](const std::string& name) {
          QVERIFY2(std::ranges::equal(alignSubjects(query, subjects, wanted, scoring, progress), expected, {},
                                      parts, parts),
                   name.c_str());
        });
      }
    }
  }

  void longGapsAreTracedAcrossCheckpoints() {
    Random random(11);
    const std::string start = randomResidues(1000, random), end = randomResidues(1000, random);
    const std::string longer = mutatedResidues(start + randomResidues(700, random) + end, 0.2, random);
    const Codes query = encodeResidues(start + end), subject = encodeResidues(longer);
    const Scoring scoring = awkwardScorings()[0];
    for (const AlignmentMode mode : {AlignmentMode::Local, AlignmentMode::Global}) {
      Progress progress;
      const PairAlignment alignment = PairAligner({query}, scoring, mode).align(subject, progress);
      QCOMPARE(scoreOfPath(alignment, {query}, subject, scoring), plainScore({query}, longer, scoring, mode));
      QVERIFY(std::ranges::count(alignment.steps, Step::SubjectOnly) >= 650);
    }
  }

  void aTitinSizedSelfHitScoresExactly() {
    Random random(13);
    const Subjects subjects({{"titin", "", randomResidues(35'000, random)}});
    const Scoring scoring = awkwardScorings()[0];
    int expected = 0;
    for (const Code code : subjects.residues(0)) expected += scoring.table[code][code];
    ScoreRows found(1);
    Progress progress;
    const Query query{subjects.residues(0)};
    scoreQueries({&query, 1}, subjects, scoring, into(found), progress);
    QCOMPARE(found[0], std::vector{expected});
    QVERIFY(PairAligner(query, scoring).align(query.residues, progress).steps ==
            std::vector(35'000, Step::Pair));
  }

  void scoresBeyond32BitsAreRefused() {
    const Codes residues(20'000, codeOf('W'));
    Progress progress;
    VERIFY_CONTAINS(
        errorOf([&] { PairAligner({residues}, awkwardScorings()[11]).score(residues, progress); }),
        "too long for scores and gap costs this large");
  }
};

QTEST_GUILESS_MAIN(SmithWatermanTest)
#include "smith_waterman_test.moc"
