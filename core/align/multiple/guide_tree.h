#pragma once

#include "core/align/multiple/word_distances.h"

namespace logodds {

/// The order in which sequences are merged. Nodes are numbered: the sequences first, then the joins.
struct GuideTree {
  struct Join {
    size_t first = 0;
    size_t second = 0;
  };

  std::vector<Join> joins;     ///< children before parents, so the last is the root
  std::vector<float> weights;  ///< by sequence; one with many close relatives counts for less
};

/// MUSCLE 3.8's first tree, and ClustalW's weights from it.
GuideTree guideTree(DistanceTable distances, Progress& progress);

}  // namespace logodds
