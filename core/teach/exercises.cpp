#include "core/teach/exercises.h"

#include <cmath>

#include "core/base/random.h"
#include "core/io/text.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"

namespace logodds {
namespace {

constexpr int kExerciseScale = 2;

Question wholeQuestion(Message text, double answer, Working working) {
  return {std::move(text), writtenNumber(answer), answer, 0, std::move(working)};
}

/// Three significant digits are right, however they were rounded.
Question fractionQuestion(Message text, Fraction answer, Working working) {
  const double lastDigit = std::pow(10, std::floor(std::log10(decimalOf(answer))) - 2);
  return {std::move(text), textOf(answer), decimalOf(answer), lastDigit, std::move(working)};
}

std::string randomLetters(std::string_view alphabet, size_t length, Random& random) {
  std::string letters(length, ' ');
  for (char& letter : letters) letter = alphabet[random.below(alphabet.size())];
  return letters;
}

std::string withChanges(std::string letters, std::string_view alphabet, int changes, Random& random) {
  for (int change = 0; change < changes; ++change) {
    const size_t place = random.below(letters.size());
    letters[place] = alphabet[random.below(alphabet.size())];
  }
  return letters;
}

WorkedBlock randomBlock(Random& random) {
  std::string alphabet(kResidues);
  random.shuffle(alphabet);
  alphabet.resize(3);
  const std::string ancestor = randomLetters(alphabet, random.between(5, 6), random);
  Alignment rows;
  for (const char* name : {"1", "2", "3", "4"}) rows.addRow(name, withChanges(ancestor, alphabet, 4, random));
  return {rows, Method::Corblosum, 5 * random.between(13, 16), kExerciseScale};
}

/// Clustering must matter, every pair must be seen, and no score may hang on the last digit of a logarithm.
bool makesGoodExercise(const WorkedBlock& block, size_t clusters) {
  return block.matrix() && block.residues().size() == 3 && block.clusters().members.size() == clusters &&
         std::ranges::all_of(pairsOf(block.residues()), [&](ResiduePair pair) {
           const CellSteps steps = block.steps(pair);
           return steps.count > 0 && std::abs(steps.scaled - steps.score) < 0.47;
         });
}

/// Two relatives, one of which has lost a residue, such that the best local alignment spans that gap.
WorkedAlignment randomPair(Random& random) {
  static const Scoring kScoring{scoreTable(loadMatrix("BLOSUM62")), {3, 1}};
  while (true) {
    const std::string query = randomLetters(kResidues, 6, random);
    std::string subject = withChanges(query, kResidues, 2, random);
    subject.erase(random.between(2, 3), 1);
    WorkedAlignment local(query, subject, kScoring, AlignmentMode::Local);
    const std::vector<Step>& steps = local.alignments().front().steps;
    if (std::ranges::count(steps, Step::QueryOnly) == 1 && steps.size() < query.size()) return local;
  }
}

}  // namespace

BlockExercise blockExercise(uint64_t seed) {
  Random random(seed, 1);
  const size_t clusters = random.between(2, 3);
  WorkedBlock block = randomBlock(random);
  while (!makesGoodExercise(block, clusters)) block = randomBlock(random);
  const ResiduePair pair = pairsOf(block.residues())[random.below(6)];
  const std::string name = pairName(pair);
  const RowPair rows = block.sightings(pair).front().rows;
  return {
      block,
      Message::tr("Derive scores from this block by the CorBLOSUM method, clustering at %1% identity. Give "
                  "fractions, or decimals to three significant digits.")
          .with(block.threshold()),
      {wholeQuestion(Message::tr("How many clusters are there?"), block.clusters().members.size(),
                     workClusters(block)),
       fractionQuestion(
           Message::tr("What is the weight of rows %1 and %2?").with(rows.first + 1, rows.second + 1),
           block.weight(rows), workWeight(block, rows)),
       fractionQuestion(Message::tr("What is the weighted count of the pair %1?").with(name),
                        block.counts().count(pair), workCount(block, pair)),
       fractionQuestion(Message::tr("What is the weighted count of all pairs?"), block.counts().total(),
                        workTotal(block)),
       fractionQuestion(Message::tr("What is the background frequency of %1?").with(pair.first),
                        block.frequency(pair.first), workFrequency(block, pair.first)),
       wholeQuestion(Message::tr("What is the score of %1 in half bits?").with(name), block.steps(pair).score,
                     inTurn({workFrequencies(block, pair), workObservedAndExpected(block, pair),
                             workOdds(block, pair), workScore(block, pair)}))}};
}

PairExercise pairExercise(uint64_t seed) {
  Random random(seed, 2);
  const WorkedAlignment local = randomPair(random);
  const WorkedAlignment global(local.query(), local.subject(), local.scoring(), AlignmentMode::Global);
  const auto aboutCell = [&](const Message& text, const WorkedAlignment& table) {
    const TableCell cell{random.between(2, 4), random.between(3, 5)};
    return wholeQuestion(
        text.with(cell.row, table.subject()[cell.row - 1], cell.column, table.query()[cell.column - 1]),
        table.at(cell), workCell(table, cell));
  };
  return {local,
          global,
          Message::tr("Align %1 (columns) with %2 (rows) under BLOSUM62. A gap of length k costs %3 + k × "
                      "%4. Row 0 and column 0 are the margins.")
              .with(local.query(), local.subject(), local.scoring().gaps.open, local.scoring().gaps.extend),
          {aboutCell(Message::tr("What does the local table hold in row %1 (%2), column %3 (%4)?"), local),
           wholeQuestion(Message::tr("What is the score of the best local alignment?"), local.score(),
                         workAlignment(local, local.alignments().front())),
           aboutCell(Message::tr("What does the global table hold in row %1 (%2), column %3 (%4)?"), global),
           wholeQuestion(Message::tr("What is the score of the best global alignment?"), global.score(),
                         workAlignment(global, global.alignments().front()))}};
}

Marking markAnswer(const Question& question, std::string_view answer) {
  constexpr std::string_view kMinus = "−";
  std::string text(answer);
  std::erase(text, ' ');
  if (text.empty()) return Marking::Unanswered;
  std::ranges::replace(text, ',', '.');
  if (text.starts_with(kMinus)) text.replace(0, kMinus.size(), "-");
  const size_t stroke = text.find('/');
  const std::optional<double> above = parseNumber(text.substr(0, stroke));
  const std::optional<double> below = stroke == std::string::npos ? 1 : parseNumber(text.substr(stroke + 1));
  if (!above || !below || !std::isfinite(*above / *below)) return Marking::Unreadable;
  // A fraction claims to be exact.
  const double tolerance = stroke == std::string::npos ? question.tolerance * 0.999 : 0;
  return std::abs(*above / *below - question.value) <= tolerance + 1e-12 ? Marking::Right : Marking::Wrong;
}

}  // namespace logodds
