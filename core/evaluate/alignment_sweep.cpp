#include "core/evaluate/alignment_sweep.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/error.h"
#include "core/base/parallel.h"

namespace logodds {
namespace {

auto namingErrors(const std::string& set, const auto& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error(set, 0, error.message());
  }
}

}  // namespace

AlignmentSweep::AlignmentSweep(ReferenceSets sets, Progress& progress)
    : sets_(sets.size()), largestFirst_(sets.size()) {
  for (size_t index = 0; index < sets.size(); ++index)
    for (const Sequence& sequence : sets[index].sequences)
      sets_[index].cells += std::pow(static_cast<double>(sequence.residues.size()), 2);
  std::iota(largestFirst_.begin(), largestFirst_.end(), 0);
  std::ranges::stable_sort(largestFirst_, std::greater(), [&](size_t index) { return sets_[index].cells; });

  progress.begin(Message::tr("Building the guide trees"), cells());
  parallelFor(sets.size(), progress, [&](size_t rank) {
    ReferenceSet set = std::move(sets[largestFirst_[rank]]);
    PreparedSet& prepared = sets_[largestFirst_[rank]];
    Progress step(progress, prepared.cells);
    prepared.name = std::move(set.name);
    prepared.key = std::move(set.key);
    prepared.aligner = namingErrors(prepared.name, [&] { return ProgressiveAligner(set.sequences, step); });
  });
}

std::vector<std::string> AlignmentSweep::setNames() const {
  std::vector<std::string> names(sets_.size());
  std::ranges::transform(sets_, names.begin(), &PreparedSet::name);
  return names;
}

std::vector<std::vector<Accuracy>> AlignmentSweep::run(std::span<const MultipleScoring> scorings,
                                                       Progress& progress) const {
  std::vector<std::vector<Accuracy>> results(scorings.size(), std::vector<Accuracy>(sets_.size()));
  progress.begin(Message::tr("Aligning"), cells() * static_cast<double>(scorings.size()));
  parallelFor<ScratchMemory>(
      sets_.size() * scorings.size(), progress, [&](size_t item, ScratchMemory& scratch) {
        const size_t index = largestFirst_[item / scorings.size()];
        const size_t scoring = item % scorings.size();
        const PreparedSet& set = sets_[index];
        Progress step(progress, set.cells);
        results[scoring][index] = set.key.score(
            namingErrors(set.name, [&] { return set.aligner.align(scorings[scoring], scratch, step); }));
      });
  return results;
}

double AlignmentSweep::cells() const {
  return std::accumulate(sets_.begin(), sets_.end(), 0.0,
                         [](double sum, const PreparedSet& set) { return sum + set.cells; });
}

}  // namespace logodds
