#pragma once

#include <functional>
#include <vector>

#include "core/formats/alignments/alignment_reader.h"

namespace logodds {

/// Gathers the result of a batch. These run one at a time and in the order of the files, so that sums do
/// not depend on the thread count.
using BatchMerge = std::function<void()>;
using BatchWork = std::function<BatchMerge(const std::vector<Alignment>&)>;

/// Reads families on one thread while all threads work on batches of them. Only a few batches are in memory.
void streamFamilies(const std::vector<Path>& paths, const BatchWork& work, Progress& progress,
                    const FamilyLetters& letters = {});

}  // namespace logodds
