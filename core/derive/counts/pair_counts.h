#pragma once

#include <memory>

#include "core/derive/clusters/cluster_tree.h"
#include "core/derive/counts/tally.h"

namespace logodds {

/// Sums the weighted pairs of blocks at any number of thresholds. It works on the column counts of whole
/// clusters, never on pairs of rows, and visits a cluster once however many thresholds it lasts for.
class PairCounter {
 public:
  /// `thresholds` ascend.
  PairCounter(Method method, const std::vector<int>& thresholds);
  ~PairCounter();

  void add(const Block& block, const ClusterTree& tree, Progress& progress);
  /// The sums so far, by threshold. The counter starts again from nothing.
  std::vector<Tally> take();

 private:
  class Work;
  std::unique_ptr<Work> work_;
  std::vector<Tally> changes_;  ///< from each threshold to the next
};

/// One block at one threshold.
Tally countPairs(const Block& block, const ClusterTree& tree, Method method, int threshold,
                 Progress& progress);

}  // namespace logodds
