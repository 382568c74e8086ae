#include "core/teach/worked_pam.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/error.h"

namespace logodds {
namespace {

WorkedPam::Chances oneAfterAnother(const WorkedPam::Chances& first, const WorkedPam::Chances& second) {
  WorkedPam::Chances both(first.size(), std::vector<double>(first.size()));
  for (size_t from = 0; from < both.size(); ++from)
    for (size_t through = 0; through < both.size(); ++through)
      for (size_t to = 0; to < both.size(); ++to)
        both[from][to] += first[from][through] * second[through][to];
  return both;
}

}  // namespace

WorkedPam::WorkedPam(const Ancestry& tree) {
  for (char letter = 'A'; letter <= 'Z'; ++letter)
    if (std::ranges::any_of(tree.nodes,
                            [&](const auto& node) { return std::ranges::count(node.letters, letter); }))
      letters_ += letter;
  occurrences_.resize(letters_.size());
  exchanges_.assign(letters_.size(), occurrences_);
  for (const auto& [upper, lower] : tree.branches()) {
    for (size_t column = 0; column < tree.nodes[upper].letters.size(); ++column) {
      const size_t first = letters_.find(tree.nodes[upper].letters[column]);
      const size_t second = letters_.find(tree.nodes[lower].letters[column]);
      ++occurrences_[first];
      ++occurrences_[second];
      if (first != second) exchanges_[second][first] = ++exchanges_[first][second];
    }
  }
}

int WorkedPam::changes(size_t letter) const {
  return std::accumulate(exchanges_[letter].begin(), exchanges_[letter].end(), 0);
}

Fraction WorkedPam::frequency(size_t letter) const {
  return {occurrences(letter), std::accumulate(occurrences_.begin(), occurrences_.end(), 0)};
}

Fraction WorkedPam::factor() const {
  Fraction changing, most;
  for (size_t letter = 0; letter < letters_.size(); ++letter) {
    changing += frequency(letter) * mutability(letter);
    most = std::max(most, mutability(letter));
  }
  // Below that, scaling up to 1 in 100 would ask a letter to change more often than always.
  if (changing * 100 < most || most == Fraction())
    throw Error(
        Message::tr("This tree has too few changes for a PAM1 matrix. Make its sequences differ more."));
  return Fraction(1, 100) / changing;
}

WorkedPam::Chances WorkedPam::chancesAt(int pam) const {
  const Fraction scale = factor();
  Chances step(letters_.size(), std::vector<double>(letters_.size())), all = step;
  for (size_t from = 0; from < step.size(); ++from) {
    for (size_t to = 0; to < step.size(); ++to)
      step[from][to] = decimalOf(scale * exchanges(from, to) / occurrences(from));
    step[from][from] = 1 - decimalOf(scale * mutability(from));
    all[from][from] = 1;
  }
  for (; pam > 0; pam /= 2, step = oneAfterAnother(step, step))
    if (pam % 2 == 1) all = oneAfterAnother(all, step);
  return all;
}

double WorkedPam::identity(const Chances& chances) const {
  double same = 0;
  for (size_t letter = 0; letter < chances.size(); ++letter)
    same += decimalOf(frequency(letter)) * chances[letter][letter];
  return same;
}

double WorkedPam::score(const Chances& chances, size_t from, size_t to) const {
  return 10 * std::log10(chances[from][to] / decimalOf(frequency(to)));
}

Message writtenChance(double chance) {
  return chance > 0 && chance < 0.00005 ? writtenFigures(chance, 1) : writtenDecimal(chance, 4);
}

Working workExchanges(const WorkedPam& pam, size_t first, size_t second) {
  if (first == second) return {Message::tr("A letter that stays the same is no mutation.")};
  return {Message::tr("Changes between %1 and %2 along the branches, in either direction: %3")
              .with(pam.letters()[first], pam.letters()[second], pam.exchanges(first, second))};
}

Working workMutability(const WorkedPam& pam, size_t letter) {
  return {Message::tr("Occurrences of %1 at both ends of all branches: %2. Its changes: %3.")
              .with(pam.letters()[letter], pam.occurrences(letter), pam.changes(letter)),
          Message::tr("Its mutability is %1 ÷ %2 = %3, and its frequency is %4.")
              .with(pam.changes(letter), pam.occurrences(letter), textOf(pam.mutability(letter)),
                    textOf(pam.frequency(letter)))};
}

Working workPam1(const WorkedPam& pam, size_t from, size_t to) {
  const std::string factor = textOf(pam.factor()), mutability = textOf(pam.mutability(from));
  const char letter = pam.letters()[from];
  const Message chance = writtenChance(pam.chancesAt(1)[from][to]);
  Working working{Message::tr("Along a branch, %1 of the letters change, so c = 1/100 ÷ %1 = %2.")
                      .with(textOf(Fraction(1, 100) / pam.factor()), factor)};
  if (from == to)
    working.push_back(Message::tr("%1 stays: 1 − %2 × %3 = %4").with(letter, factor, mutability, chance));
  else if (pam.changes(from) == 0)
    working.push_back(Message::tr("%1 never changes in this tree.").with(letter));
  else
    working.push_back(Message::tr("%1 becomes %2: %3 × %4 × %5/%6 = %7")
                          .with(letter, pam.letters()[to], factor, mutability, pam.exchanges(from, to),
                                pam.changes(from), chance));
  return working;
}

Working workPower(const WorkedPam& pam, int power, size_t from, size_t to) {
  const WorkedPam::Chances chances = pam.chancesAt(power);
  return {Message::tr("After %1 PAM, %2 has become %3 with a chance of %4; after 1 PAM that is %5.")
              .with(power, pam.letters()[from], pam.letters()[to], writtenChance(chances[from][to]),
                    writtenChance(pam.chancesAt(1)[from][to])),
          Message::tr("%1 changes in 100 letters leave %2% of them identical.")
              .with(power, writtenDecimal(100 * pam.identity(chances), 1))};
}

Working workPamScore(const WorkedPam& pam, int power, size_t from, size_t to) {
  const WorkedPam::Chances chances = pam.chancesAt(power);
  const char first = pam.letters()[from], second = pam.letters()[to];
  if (chances[from][to] == 0)
    return {Message::tr(
                "At this distance no chain of changes leads from %1 to %2, and odds of 0 have no logarithm.")
                .with(first, second)};
  return {Message::tr("Score of %1%2: 10 × log₁₀(%3 ÷ %4) = %5")
              .with(first, second, writtenFigures(chances[from][to], 4), textOf(pam.frequency(to)),
                    writtenDecimal(pam.score(chances, from, to), 1))};
}

}  // namespace logodds
