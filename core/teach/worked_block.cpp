#include "core/teach/worked_block.h"

#include <cmath>

#include "core/base/error.h"
#include "core/derive/counts/pair_counts.h"

namespace logodds {
namespace {

Fraction exactWeight(const Clusters& clusters, RowPair rows, Method method) {
  const double weight = pairWeight(clusters, rows.first, rows.second, method);
  return weight == 0 ? Fraction() : Fraction(1, std::llround(1 / weight));
}

Fraction inParts(double count, int64_t parts) {
  return {std::llround(count * static_cast<double>(parts)), parts};
}

}  // namespace

Fraction ExactTally::count(ResiduePair pair) const {
  return inParts(
      tally.counts[pairIndex(tally.alphabet.codeOf(pair.first), tally.alphabet.codeOf(pair.second))], parts);
}

Fraction ExactTally::total() const {
  return inParts(tally.pairs(), parts);
}

Fraction ExactTally::share(char residue) const {
  return inParts(logOddsOf(tally.counts).background[tally.alphabet.codeOf(residue)] * tally.pairs(),
                 2 * parts);
}

ExactTally exactTally(const Block& block, const ClusterTree& tree, Method method, int threshold) {
  Progress progress;
  ExactTally exact{.tally = countPairs(block, tree, method, threshold, progress)};
  const Clusters clusters = clustersAt(tree, threshold);
  for (size_t second = 1; second < block.rowCount(); ++second)
    for (size_t first = 0; first < second; ++first)
      exact.parts = std::lcm(exact.parts, exactWeight(clusters, {first, second}, method).denominator());
  // X against X is shared among all 400 cells.
  if (rulesOf(method).usesWholeFamilies) exact.parts *= kResidueCount * kResidueCount;
  return exact;
}

std::string pairName(ResiduePair pair) {
  const auto [first, second] = std::minmax(pair.first, pair.second);
  return {first, second};
}

std::vector<ResiduePair> pairsOf(std::string_view residues) {
  std::vector<ResiduePair> pairs;
  for (size_t first = 0; first < residues.size(); ++first)
    for (const char second : residues.substr(first)) pairs.emplace_back(residues[first], second);
  return pairs;
}

WorkedBlock::WorkedBlock(Alignment rows, Method method, int threshold, std::optional<int> scale)
    : rows_(std::move(rows)),
      method_(method),
      threshold_(threshold),
      residues_(rows_.cells()),
      block_(blocksOf(rows_, method, 1).blocks.front()) {
  std::ranges::sort(residues_);
  residues_.erase(std::unique(residues_.begin(), residues_.end()), residues_.end());
  Progress progress;
  const ClusterTree tree = clusterTreeOf(block_, method, progress);
  clusters_ = clustersAt(tree, threshold);
  counts_ = exactTally(block_, tree, method, threshold);
  try {
    matrix_ = matrixOf(counts_.tally, method, threshold, scale, "block");
  } catch (const Error& error) {
    whyNoMatrix_ = error.message();
  }
}

int WorkedBlock::identities(RowPair rows) const {
  return identityOf(block_, rows.first, rows.second).identical;
}

bool WorkedBlock::areLinked(RowPair rows) const {
  return highestLinkingThreshold(identityOf(block_, rows.first, rows.second), method_) >= threshold_;
}

Fraction WorkedBlock::weight(RowPair rows) const {
  return exactWeight(clusters_, rows, method_);
}

std::vector<PairSighting> WorkedBlock::sightings(ResiduePair pair) const {
  std::vector<PairSighting> found;
  for (size_t first = 0; first < block_.rowCount(); ++first) {
    for (size_t second = first + 1; second < block_.rowCount(); ++second) {
      PairSighting sighting{.rows = {first, second}};
      for (size_t column = 0; column < block_.width; ++column)
        if (std::minmax(rows_.row(first)[column], rows_.row(second)[column]) ==
            std::minmax(pair.first, pair.second))
          sighting.columns.push_back(column);
      if (!sighting.columns.empty() && weight(sighting.rows) != Fraction())
        found.push_back(std::move(sighting));
    }
  }
  return found;
}

Fraction WorkedBlock::frequency(char residue) const {
  return counts_.share(residue) / counts_.total();
}

Fraction WorkedBlock::observed(ResiduePair pair) const {
  return counts_.count(pair) / counts_.total();
}

Fraction WorkedBlock::expected(ResiduePair pair) const {
  return frequency(pair.first) * frequency(pair.second) * (pair.first == pair.second ? 1 : 2);
}

Fraction WorkedBlock::odds(ResiduePair pair) const {
  return counts_.count(pair) == Fraction() ? Fraction() : observed(pair) / expected(pair);
}

CellSteps WorkedBlock::steps(ResiduePair pair) const {
  CellSteps steps = explainCell(counts_.tally, *matrix_, rows_.alphabet.codeOf(pair.first),
                                rows_.alphabet.codeOf(pair.second));
  if (steps.count == 0) steps.bits = steps.scaled = steps.score = -HUGE_VAL;
  return steps;
}

LinkRule linkRule(int width, int threshold, Method method) {
  LinkRule rule{.exactly = threshold * width / 100.0};
  while (highestLinkingThreshold({rule.identities, width}, method) < threshold) ++rule.identities;
  rule.percent = 100.0 * rule.identities / width;
  return rule;
}

}  // namespace logodds
