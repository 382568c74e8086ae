#include "core/align/multiple/progressive.h"

#include <numeric>

#include "core/align/pairwise/query.h"
#include "core/base/decimal.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/matrix/matrix_facts.h"

namespace logodds {
namespace {

std::vector<Code> codesToAlign(const Sequence& sequence) {
  Codes codes = encodeSequence(sequence);
  if (!sequence.alphabet.isProtein()) return codes;
  for (Code& code : codes) code = std::min(code, kX);
  // Nearly every protein starts with M, which says nothing about what belongs together.
  if (codes.front() == codeOf('M')) codes.front() = kX;
  return codes;
}

Alignment alignmentOf(const Sequences& sequences, const Placement& placement) {
  Alignment alignment;
  alignment.alphabet = alphabetOf(sequences);
  std::string row;
  for (size_t index = 0; index < sequences.size(); ++index) {
    row.assign(placement.width, '-');
    const std::string& residues = sequences[index].residues;
    for (size_t at = 0; at < residues.size(); ++at) row[placement.columnOf[index][at]] = residues[at];
    alignment.addRow(headerOf(sequences[index]), row);
  }
  return alignment;
}

/// The joins in waves, none of which needs one of its own or a later wave.
std::vector<std::vector<size_t>> wavesOf(const GuideTree& tree) {
  std::vector<std::vector<size_t>> waves;
  std::vector<size_t> readyFor(tree.joins.size() + 1);  // by node
  for (size_t join = 0; join < tree.joins.size(); ++join) {
    const size_t wave = std::max(readyFor[tree.joins[join].first], readyFor[tree.joins[join].second]);
    waves.resize(std::max(waves.size(), wave + 1));
    waves[wave].push_back(join);
    readyFor.push_back(wave + 1);
  }
  return waves;
}

}  // namespace

void requireAlignable(const Sequences& sequences) {
  if (sequences.empty()) throw Error(Message::tr("There are no sequences to align"));
  if (sequences.size() > kMostAlignedSequences)
    throw Error(Message::tr("There are %1 sequences, and at most %2 can be aligned")
                    .with(countMessage(sequences.size()), countMessage(kMostAlignedSequences)));
  size_t residues = 0;
  for (const Sequence& sequence : sequences) {
    if (sequence.residues.empty())
      throw Error(Message::tr("Sequence %1 has no residues").with(sequence.name));
    if (sequence.residues.size() > kLongestAlignedSequence)
      throw Error(Message::tr("Sequence %1 has %2 residues, and at most %3 can be aligned")
                      .with(sequence.name, countMessage(sequence.residues.size()),
                            countMessage(kLongestAlignedSequence)));
    residues += sequence.residues.size();
  }
  if (residues > kMostAlignedResidues)
    throw Error(Message::tr("The sequences have %1 residues in all, and at most %2 can be aligned")
                    .with(countMessage(residues), countMessage(kMostAlignedResidues)));
}

MultipleScoring multipleScoring(const SubstitutionMatrix& matrix, GapCosts gaps) {
  return {residueScores(matrix), gaps, matrix.alphabet};
}

ProgressiveAligner::ProgressiveAligner(const Sequences& sequences, Progress& progress)
    : alphabet_(alphabetOf(sequences)) {
  requireAlignable(sequences);
  for (const Sequence& sequence : sequences) sequences_.push_back(codesToAlign(sequence));
  progress.begin(Message::tr("Building the guide tree"), 2);
  Progress comparing(progress, 1);
  DistanceTable distances = wordDistances(sequences_, comparing, alphabet_);
  Progress joining(progress, 1);
  tree_ = guideTree(std::move(distances), joining);
}

Placement ProgressiveAligner::align(const MultipleScoring& scoring, ScratchMemory& scratch,
                                    Progress& progress) const {
  requireSameAlphabet(scoring.alphabet, Message::tr("the matrix"), alphabet_, Message::tr("the sequences"));
  progress.begin(Message::tr("Aligning"), static_cast<double>(tree_.joins.size()));
  const size_t count = sequences_.size();
  std::vector<ColumnProfile> joined(tree_.joins.size());
  const auto take = [&](size_t node) {
    return node < count ? ColumnProfile::of(sequences_[node], tree_.weights[node], alphabet_)
                        : std::move(joined[node - count]);
  };
  std::vector<MergePath> paths(tree_.joins.size());
  const auto merge = [&](size_t join, ScratchMemory& memory) {
    const ColumnProfile first = take(tree_.joins[join].first);
    const ColumnProfile second = take(tree_.joins[join].second);
    paths[join] = bestPath(first, second, scoring, memory, progress);
    if (paths[join].size() > kWidestAlignment)
      throw Error(Message::tr("The alignment would have more than %1 columns. Are the sequences related, and "
                              "are the gap costs high enough?")
                      .with(countMessage(kWidestAlignment)));
    if (join + 1 < paths.size()) joined[join] = ColumnProfile::merged(first, second, paths[join]);
    progress.advance();
  };
  const auto widthOf = [&](size_t node) {
    return node < count ? sequences_[node].size() : joined[node - count].columns.size();
  };
  // Small joins run side by side. A large one is shared by the threads, which then hold only one table.
  const auto isLarge = [&](size_t join) {
    constexpr size_t kMostCellsOfOneThread = 4'000'000;
    return widthOf(tree_.joins[join].first) * widthOf(tree_.joins[join].second) > kMostCellsOfOneThread;
  };
  for (std::vector<size_t>& wave : wavesOf(tree_)) {
    size_t small = std::ranges::partition(wave, std::not_fn(isLarge)).begin() - wave.begin();
    if (small < static_cast<size_t>(availableThreads()) || availableThreads() == 1) small = 0;
    parallelFor<ScratchMemory>(small, progress,
                               [&](size_t place, ScratchMemory& memory) { merge(wave[place], memory); });
    for (const size_t join : std::span(wave).subspan(small)) merge(join, scratch);
  }
  return placementOf(paths);
}

// From the root down, each node hands the final places of its columns to its children.
Placement ProgressiveAligner::placementOf(const std::vector<MergePath>& paths) const {
  const size_t count = sequences_.size();
  Placement placement{.columnOf = std::vector<std::vector<uint32_t>>(count + paths.size()),
                      .width = paths.empty() ? sequences_.front().size() : paths.back().size()};
  auto& columnOf = placement.columnOf;
  columnOf.back().resize(placement.width);
  std::iota(columnOf.back().begin(), columnOf.back().end(), 0);
  for (size_t join = paths.size(); join-- > 0; columnOf.pop_back()) {
    const MergePath& path = paths[join];
    for (const auto& [child, absent] : {std::pair(tree_.joins[join].first, Take::Second),
                                        std::pair(tree_.joins[join].second, Take::First)}) {
      columnOf[child].reserve(path.size() - std::ranges::count(path, absent));
      for (size_t column = 0; column < path.size(); ++column)
        if (path[column] != absent) columnOf[child].push_back(columnOf.back()[column]);
    }
  }
  return placement;
}

std::vector<Alignment> alignSequences(const Sequences& sequences, std::span<const MultipleScoring> scorings,
                                      Progress& progress) {
  progress.begin(Message::tr("Aligning"), static_cast<double>(scorings.size() + 1));
  Progress preparing(progress, 1);
  const ProgressiveAligner aligner(sequences, preparing);
  std::vector<Alignment> alignments(scorings.size());
  parallelFor<ScratchMemory>(scorings.size(), progress, [&](size_t index, ScratchMemory& scratch) {
    Progress aligning(progress, 1);
    alignments[index] = alignmentOf(sequences, aligner.align(scorings[index], scratch, aligning));
  });
  return alignments;
}

Alignment alignSequences(const Sequences& sequences, const MultipleScoring& scoring, Progress& progress) {
  return std::move(alignSequences(sequences, {&scoring, 1}, progress).front());
}

}  // namespace logodds
