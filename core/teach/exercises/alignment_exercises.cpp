#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/random.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/teach/dot_plot.h"
#include "core/teach/exercises/exercise.h"
#include "core/teach/working.h"

namespace logodds {
namespace {

constexpr std::string_view kExerciseBases = "ACGT";

const ScoreTable& exerciseScores() {
  static const ScoreTable kScores = scoreTable(loadMatrix("BLOSUM62"));
  return kScores;
}

int blosum62Of(char first, char second) {
  return exerciseScores()[codeOf(first)][codeOf(second)];
}

Question wholeQuestion(Message text, int answer, Working working, std::vector<Slip> slips = {}) {
  return {std::move(text), AnswerForm::Whole, static_cast<double>(answer), std::move(working),
          std::move(slips)};
}

Slip slipAt(int value, Message hint) {
  return {static_cast<double>(value), std::move(hint)};
}

/// The part of the matrix that is needed, laid out like the alignment's table.
ExerciseTable neededScores(const std::string& across, const std::string& down) {
  ExerciseTable table(Message::literal("BLOSUM62"), labelsOfLetters(down), labelsOfLetters(across));
  for (size_t row = 0; row < down.size(); ++row)
    for (size_t column = 0; column < across.size(); ++column)
      table.given[table.placeOf(row, column)] = writtenDecimal(blosum62Of(across[column], down[row]), 0);
  return table;
}

Question cellQuestion(Message text, const WorkedAlignment& table, TableCell cell) {
  Question question = wholeQuestion(std::move(text), table.at(cell), workCell(table, cell));
  std::vector<Slip>& slips = question.slips;
  const GapCosts gaps = table.scoring().gaps;
  if (table.numberOf(cell) == 0) {
    slips.push_back(table.isLocal()
                        ? slipAt(-gaps.open - (cell.row + cell.column) * gaps.extend,
                                 Message::tr("In a local table the margins are 0."))
                        : slipAt(0, Message::tr("A global alignment pays for the gaps at its ends.")));
    return question;
  }
  const auto [pair, above, left] = table.candidates(cell);
  const int gap = std::max(above.score, left.score);
  slips = {table.isLocal()
               ? slipAt(std::max(pair.score, gap), Message::tr("No cell of a local table is below 0."))
               : slipAt(0, Message::tr("Only a local table starts afresh at 0.")),
           slipAt(pair.score, Message::tr("That is the diagonal alone. A gap does better here.")),
           slipAt(above.score, Message::tr("That is one of the candidates, but another is higher.")),
           slipAt(left.score, Message::tr("That is one of the candidates, but another is higher.")),
           slipAt(pair.change,
                  Message::tr("That is the pair's score alone. Add it to the cell above and to the left."))};
  if (gaps.open > 0)
    for (const int cost : {gaps.open, gaps.extend})
      slips.push_back(slipAt(
          gap + cost, Message::tr("A gap pays for its opening and for each letter, the first included.")));
  return question;
}

ExerciseTable tableToFill(const WorkedAlignment& worked) {
  ExerciseTable table(worked.isLocal() ? Message::tr("Local table") : Message::tr("Global table"),
                      labelsOfLetters(worked.subject(), 1), labelsOfLetters(worked.query(), 1));
  table.alignment = worked;
  table.given[0] = writtenDecimal(0, 0);
  for (int row = 0; row < std::ssize(table.rows); ++row)
    for (int column = row == 0 ? 1 : 0; column < std::ssize(table.columns); ++column)
      table.blanks[table.placeOf(row, column)] = cellQuestion({}, worked, {row, column});
  return table;
}

Question bestScoreQuestion(const WorkedAlignment& table) {
  int highest = 0;
  for (int number = 1; number <= table.cellCount(); ++number)
    highest = std::max(highest, table.at(table.cellNumbered(number)));
  return wholeQuestion(
      table.isLocal() ? Message::tr("What is the score of the best local alignment?")
                      : Message::tr("What is the score of the best global alignment?"),
      table.score(), workAlignment(table, table.alignments().front()),
      {slipAt(highest, Message::tr("A global alignment ends in the last cell, not in the highest.")),
       slipAt(table.at(table.cellNumbered(table.cellCount())),
              Message::tr("A local alignment ends in the highest cell, not in the last."))});
}

/// Two relatives, one of which has lost a residue, such that the best local alignment spans that gap.
WorkedAlignment randomPair(Random& random) {
  const Scoring scoring{exerciseScores(), {3, 1}};
  Progress progress;
  while (true) {
    const std::string query = randomLetters(kResidues, 6, random);
    std::string subject = withChanges(query, kResidues, 2, random);
    subject.erase(random.between(2, 3), 1);
    const std::vector<Step> steps =
        alignLetters(query, subject, scoring, AlignmentMode::Local, progress).steps;
    if (std::ranges::count(steps, Step::QueryOnly) == 1 && steps.size() < query.size())
      return {query, subject, scoring, AlignmentMode::Local};
  }
}

/// That so many of the window's pairs match in random DNA, out of 4 to the power of the window.
int waysToMatch(int window, int matches) {
  int ways = 1;
  for (int taken = 1; taken <= window - matches; ++taken) ways = ways * 3 * (matches + taken) / taken;
  return ways;
}

Question chanceOfDot(Random& random) {
  const int window = random.between(3, 5), threshold = window - random.between(1, 2), all = 1 << 2 * window;
  std::vector<int> ways(window - threshold + 1);
  for (int matches = threshold; matches <= window; ++matches)
    ways[matches - threshold] = waysToMatch(window, matches);
  const Fraction chance(std::accumulate(ways.begin(), ways.end(), 0), all);
  return Question::exact(
      Message::tr(
          "In random DNA of equal frequencies, what share of the windows of %1 have %2 or more matches?")
          .with(window, threshold),
      chance,
      {Message::tr("Of the %1 words of %2 letters, this many match a given word in %3 or more places: %4")
           .with(all, window, threshold, writtenSumWithResult(ways)),
       Message::tr("Their share is %1.").with(textOf(chance))},
      {{1.0 * ways.front() / all, Message::tr("That is for exactly so many matches. More give a dot too.")},
       {std::pow(0.25, threshold), Message::tr("The matches may lie anywhere in the window.")}});
}

}  // namespace

Exercise scoringExercise(uint64_t seed) {
  constexpr int kLength = 8;
  Random random(seed, 3);
  std::string first(kResidues), second;
  std::vector<int> terms(kLength);
  int identical = 0, similar = 0;
  while (identical == 0 || similar < 2) {
    random.shuffle(first);
    second = withChanges(first.substr(0, kLength), kResidues, 10, random);
    identical = similar = 0;
    for (int column = 0; column < kLength; ++column) {
      terms[column] = blosum62Of(first[column], second[column]);
      identical += first[column] == second[column];
      similar += first[column] != second[column] && terms[column] > 0;
    }
  }
  first.resize(kLength);
  const int score = std::accumulate(terms.begin(), terms.end(), 0);
  size_t column = random.below(kLength);
  while (terms[column] == 0) column = (column + 1) % kLength;
  const double term = terms[column];
  const Message halfBits = Message::tr("The scores are in half bits, so two points make one bit.");
  return {
      .task = Message::tr(
                  "%1 is aligned with %2 without gaps. The table has their BLOSUM62 scores, in half bits.")
                  .with(first, second),
      .tables = {neededScores(first, second)},
      .questions = {
          Question::exact(
              Message::tr("What share of the columns are identical?"), {identical, kLength},
              {Message::tr("Identical columns: %1 of %2, which is %3.")
                   .with(identical, kLength, textOf({identical, kLength}))},
              {{1.0 * (identical + similar) / kLength, Message::tr("Similar residues are not identical.")}}),
          wholeQuestion(Message::tr("How many columns score above 0 without being identical?"), similar,
                        {Message::tr("Columns above 0: %1. Identical ones: %2. That leaves %3.")
                             .with(identical + similar, identical, similar)},
                        {slipAt(identical + similar, Message::tr("Leave the identical columns out."))}),
          wholeQuestion(Message::tr("What is the alignment's score?"), score,
                        {Message::tr("Score: %1").with(writtenSumWithResult(terms))},
                        {slipAt(std::accumulate(terms.begin(), terms.end(), 0,
                                                [](int sum, int next) { return sum + std::max(next, 0); }),
                                Message::tr("The negative columns count too."))}),
          {Message::tr("How many bits is that?"),
           AnswerForm::TwoDecimals,
           score / 2.0,
           {Message::tr("%1 ÷ 2 = %2 bits").with(writtenNumber(score), writtenDecimal(score / 2.0, 2))},
           {slipAt(score, halfBits), slipAt(2 * score, halfBits)}},
          {Message::tr("How many times as often as chance do relatives show the pair %1%2?")
               .with(first[column], second[column]),
           AnswerForm::TwoFigures,
           std::exp2(term / 2),
           {Message::tr("2 to the power of %1/2 = %2")
                .with(writtenNumber(term), writtenFigures(std::exp2(term / 2), 2))},
           {{std::exp2(term), halfBits},
            {term / 2, Message::tr("Those are the bits. The odds are 2 to that power.")}}}}};
}

Exercise dotExercise(uint64_t seed) {
  Random random(seed, 4);
  const std::string across = randomLetters(kExerciseBases, 7, random);
  DotPlot plot{across, withChanges(across.substr(1), kExerciseBases, 2, random), matchScoring(1, 0, {}).table,
               3, 2};
  ExerciseTable table(Message::tr("Matches in each window"), labelsOfLetters(plot.down),
                      labelsOfLetters(across));
  std::vector<int> matchesByRow(plot.down.size()), dotsByRow(plot.down.size() - 2);
  for (int row = 0; row < std::ssize(plot.down); ++row) {
    for (int column = 0; column < std::ssize(across); ++column) {
      matchesByRow[row] += plot.scoreAt({row, column});
      const std::vector<TableCell> window = plot.windowAt({row, column});
      int matches = 0;
      for (const TableCell cell : window) matches += plot.scoreAt(cell);
      if (window.empty()) {
        table.given[table.placeOf(row, column)] = Message::literal(" ");
        continue;
      }
      dotsByRow[row - 1] += matches >= plot.threshold;
      table.blanks[table.placeOf(row, column)] = wholeQuestion(
          {}, matches, workWindow(plot, {row, column}),
          {slipAt(plot.scoreAt({row, column}),
                  Message::tr("The window also takes the cell before and the cell after on the diagonal."))});
    }
  }
  const auto dotsAt = [&](int window, int threshold) {
    return dotCount(DotPlot{across, plot.down, plot.scores, window, threshold}.runs());
  };
  const auto byRow = [](const std::vector<int>& dots) {
    return Working{Message::tr("Row by row: %1").with(writtenSumWithResult(dots))};
  };
  return {
      .task = Message::tr("Compare %1 (columns) with %2 (rows) through a window of 3 letters. Write the "
                          "matches of each window into the cell at its middle.")
                  .with(across, plot.down),
      .tables = {table},
      .questions = {
          wholeQuestion(Message::tr("How many dots does the plain plot have, with one for each match?"),
                        dotsAt(1, 1), byRow(matchesByRow)),
          wholeQuestion(
              Message::tr("How many dots are there with this window and a threshold of 2?"), dotsAt(3, 2),
              byRow(dotsByRow),
              {slipAt(dotsAt(3, 3), Message::tr("A window that just reaches the threshold gets a dot too.")),
               slipAt(dotsAt(3, 2) - dotsAt(3, 3),
                      Message::tr("That is for exactly so many matches. More give a dot too."))}),
          chanceOfDot(random)}};
}

Exercise globalExercise(uint64_t seed) {
  Random random(seed, 5);
  const int match = random.between(1, 2), gap = random.between(1, 2);
  const Scoring scoring = matchScoring(match, -1, {0, gap});
  while (true) {
    const std::string query = randomLetters(kExerciseBases, 5, random);
    std::string subject = withChanges(query, kExerciseBases, 2, random);
    subject.erase(random.between(1, 3), 1);
    const WorkedAlignment global(query, subject, scoring, AlignmentMode::Global),
        local(query, subject, scoring, AlignmentMode::Local);
    if (global.optimalCount() > 3 || local.score() <= std::max(global.score(), 0)) continue;
    Working all;
    all.reserve(global.alignments().size());
    for (const PairAlignment& alignment : global.alignments())
      all.push_back(workAlignment(global, alignment).front());
    return {
        .task = Message::tr("Align %1 (columns) with %2 (rows) by Needleman–Wunsch. A match scores %3, a "
                            "mismatch −1, and each letter against a gap −%4.")
                    .with(query, subject, match, gap),
        .tables = {tableToFill(global)},
        .questions = {
            bestScoreQuestion(global),
            wholeQuestion(Message::tr("How many alignments have that score?"), static_cast<int>(all.size()),
                          all, {slipAt(1, Message::tr("Look for a cell on the path that has two arrows."))}),
            bestScoreQuestion(local)}};
  }
}

Exercise affineExercise(uint64_t seed) {
  Random random(seed, 2);
  const WorkedAlignment local = randomPair(random);
  const WorkedAlignment global(local.query(), local.subject(), local.scoring(), AlignmentMode::Global);
  const auto aboutCell = [&](const Message& text, const WorkedAlignment& table) {
    const TableCell cell{random.between(2, 4), random.between(3, 5)};
    return cellQuestion(
        text.with(cell.row, table.subject()[cell.row - 1], cell.column, table.query()[cell.column - 1]),
        table, cell);
  };
  return {
      .task =
          Message::tr("Align %1 (columns) with %2 (rows) under BLOSUM62. A gap of length k costs %3 + k × "
                      "%4. Row 0 and column 0 are the margins.")
              .with(local.query(), local.subject(), local.scoring().gaps.open, local.scoring().gaps.extend),
      .tables = {neededScores(local.query(), local.subject()), tableToFill(local), tableToFill(global)},
      .questions = {
          aboutCell(Message::tr("What does the local table hold in row %1 (%2), column %3 (%4)?"), local),
          bestScoreQuestion(local),
          aboutCell(Message::tr("What does the global table hold in row %1 (%2), column %3 (%4)?"), global),
          bestScoreQuestion(global)}};
}

}  // namespace logodds
