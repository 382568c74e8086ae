#include <algorithm>
#include <cmath>
#include <fmt/format.h>

#include "core/base/random.h"
#include "core/teach/exercises/exercise.h"
#include "core/teach/worked_pam.h"
#include "core/teach/working.h"

namespace logodds {
namespace {

constexpr int kExerciseScale = 2;

std::string someResidues(size_t count, Random& random) {
  std::string residues(kResidues);
  random.shuffle(residues);
  return residues.substr(0, count);
}

WorkedBlock randomBlock(Random& random) {
  const std::string alphabet = someResidues(3, random);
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

ExerciseTable lettersOfBlock(const Alignment& rows) {
  ExerciseTable table(Message::tr("Block"), labelsOfLetters("1234"),
                      labelsOfLetters(std::string("123456", rows.width())));
  for (size_t place = 0; place < table.given.size(); ++place)
    table.given[place] = Message::literal(rows.cells().substr(place, 1));
  return table;
}

Question countQuestion(const WorkedBlock& block, const WorkedBlock& unclustered, ResiduePair pair) {
  const Fraction count = block.counts().count(pair);
  double unweighted = 0;
  for (const PairSighting& sighting : block.sightings(pair))
    unweighted += static_cast<double>(sighting.columns.size());
  return Question::exact(
      Message::tr("What is the weighted count of the pair %1?").with(pairName(pair)), count,
      workCount(block, pair),
      {{decimalOf(unclustered.counts().count(pair)), Message::tr("That is without clustering.")},
       {unweighted, Message::tr("Each column counts with the weight of its two rows.")},
       {2 * decimalOf(count), Message::tr("Count each two rows once, not in both orders.")}});
}

Question scoreQuestion(const WorkedBlock& block, ResiduePair pair) {
  const double score = block.steps(pair).scaled;
  return {
      Message::tr("What is the score of %1 in half bits?").with(pairName(pair)),
      AnswerForm::Score,
      score,
      inTurn({workFrequencies(block, pair), workObservedAndExpected(block, pair), workOdds(block, pair),
              workScore(block, pair)}),
      {{score / 2, Message::tr("Those are bits. Half bits are twice as many.")},
       pair.first == pair.second
           ? Slip{score - 2, Message::tr("Two equal residues meet in only one way, so there is no factor 2.")}
           : Slip{score + 2,
                  Message::tr("Two different residues meet in two ways, so 2 × p × p are expected.")},
       {score * std::log(2), Message::tr("Take the logarithm to base 2.")},
       {score * std::log10(2), Message::tr("Take the logarithm to base 2.")}}};
}

/// With its two ancestors, and one or two changes drawn for each of its five branches.
Ancestry randomAncestry(Random& random) {
  const std::string alphabet = someResidues(4, random);
  const auto changed = [&](const std::string& letters) {
    std::string other = letters;
    while (other == letters) other = withChanges(letters, alphabet, random.between(1, 2), random);
    return other;
  };
  const std::string first = randomLetters(alphabet, random.between(4, 5), random), second = changed(first);
  const std::array leaves{changed(first), changed(first), changed(second), changed(second)};
  return readAncestry(
      fmt::format("(({},{}){},({},{}){})", leaves[0], leaves[1], first, leaves[2], leaves[3], second));
}

}  // namespace

Exercise blockExercise(uint64_t seed) {
  Random random(seed, 1);
  const size_t clusters = random.between(2, 3);
  WorkedBlock block = randomBlock(random);
  while (!makesGoodExercise(block, clusters)) block = randomBlock(random);
  const WorkedBlock unclustered(block.rows(), block.method(), kNoClustering);
  const std::string& residues = block.residues();
  const ResiduePair pair = pairsOf(residues)[random.below(6)];
  const RowPair rows = block.sightings(pair).front().rows;
  const auto first = static_cast<double>(block.clusters().sizeAround(rows.first)),
             second = static_cast<double>(block.clusters().sizeAround(rows.second));

  ExerciseTable counts(Message::tr("Weighted pair counts"), labelsOfLetters(residues),
                       labelsOfLetters(residues));
  for (size_t row = 0; row < residues.size(); ++row)
    for (size_t column = 0; column <= row; ++column)
      counts.blanks[counts.placeOf(row, column)] =
          countQuestion(block, unclustered, {residues[column], residues[row]});
  const Message withoutClustering = Message::tr("That is without clustering.");
  const Message product = Message::tr("The weight is 1 over the product of both clusters' sizes.");
  return {.task = Message::tr("Derive scores from this block by the CorBLOSUM method, clustering at %1% "
                              "identity. Write the counts as fractions.")
                      .with(block.threshold()),
          .tables = {lettersOfBlock(block.rows()), counts},
          .questions = {
              {Message::tr("How many clusters are there?"),
               AnswerForm::Whole,
               static_cast<double>(clusters),
               workClusters(block),
               {{4, Message::tr("Some rows reach the threshold.")},
                {static_cast<double>(std::ranges::count_if(
                     block.clusters().members, [](const auto& members) { return members.size() > 1; })),
                 Message::tr("A row that stands alone is a cluster too.")}}},
              Question::exact(
                  Message::tr("What is the weight of rows %1 and %2?").with(rows.first + 1, rows.second + 1),
                  block.weight(rows), workWeight(block, rows),
                  {{1 / first, product}, {1 / second, product}, {1 / (first + second), product}}),
              countQuestion(block, unclustered, pair),
              Question::exact(Message::tr("What is the weighted count of all pairs?"), block.counts().total(),
                              workTotal(block),
                              {{decimalOf(unclustered.counts().total()), withoutClustering},
                               {2 * decimalOf(block.counts().total()),
                                Message::tr("Count each two rows once, not in both orders.")}}),
              Question::exact(
                  Message::tr("What is the background frequency of %1?").with(pair.first),
                  block.frequency(pair.first), workFrequency(block, pair.first),
                  {{decimalOf(unclustered.frequency(pair.first)), withoutClustering},
                   {decimalOf(2 * block.frequency(pair.first) - block.observed({pair.first, pair.first})),
                    Message::tr("A pair with another residue counts only half.")}}),
              scoreQuestion(block, pair)}};
}

Exercise pamExercise(uint64_t seed) {
  Random random(seed, 6);
  const Ancestry tree = randomAncestry(random);
  const WorkedPam pam(tree);
  const std::string& letters = pam.letters();
  size_t from = 0, to = 0;
  while (pam.exchanges(from, to) == 0) {
    from = random.below(letters.size());
    to = random.below(letters.size());
  }
  ExerciseTable counts(Message::tr("Accepted point mutations"), labelsOfLetters(letters.substr(1)),
                       labelsOfLetters(letters.substr(0, letters.size() - 1)));
  for (size_t row = 1; row < letters.size(); ++row)
    for (size_t column = 0; column < row; ++column)
      counts.blanks[counts.placeOf(row - 1, column)] = {
          {},
          AnswerForm::Whole,
          static_cast<double>(pam.exchanges(row, column)),
          workExchanges(pam, row, column),
          {{2.0 * pam.exchanges(row, column),
            Message::tr("Each change counts once here, whatever its direction.")}}};
  double inNodes = 0;
  for (size_t node = 1; node < tree.nodes.size(); ++node)
    inNodes += static_cast<double>(std::ranges::count(tree.nodes[node].letters, letters[from]));
  const Message threeTimes =
      Message::tr("An ancestor is at the end of three branches, so its letters count three times.");
  const Fraction changing = pam.factor() * pam.mutability(from),
                 becoming = changing * pam.exchanges(from, to) / pam.changes(from);
  return {
      .task =
          Message::tr("Follow Dayhoff on this tree. It has five branches, one of which joins the two "
                      "ancestors. Count the changes along each branch, and the letters at both of its ends."),
      .tree = tree,
      .tables = {counts},
      .questions = {
          Question::exact(Message::tr("What is the mutability of %1, its changes over its occurrences?")
                              .with(letters[from]),
                          pam.mutability(from), workMutability(pam, from),
                          {{pam.changes(from) / inNodes, threeTimes}}),
          Question::exact(Message::tr("What factor c on the mutabilities makes 1 letter in 100 change?"),
                          pam.factor(), {workPam1(pam, from, to).front()},
                          {{0.01 / decimalOf(pam.factor()),
                            Message::tr("That is the share of letters that change. Divide 1/100 by it.")}}),
          Question::exact(
              Message::tr("What is the chance in PAM1 that %1 becomes %2?").with(letters[from], letters[to]),
              becoming, workPam1(pam, from, to),
              {{decimalOf(changing),
                Message::tr("That is the chance of any change. Take this letter's share of it.")},
               {pam.chancesAt(1)[to][from], Message::tr("That is the other direction.")},
               {decimalOf(becoming / pam.factor()), Message::tr("Multiply by the factor c.")}})}};
}

}  // namespace logodds
