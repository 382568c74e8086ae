#pragma once

#include "core/align/multiple/profile_path.h"

// Profile alignment as a textbook has it: from the rows themselves, in doubles, with three whole tables.
namespace logodds::test {

struct WeightedRows {
  std::vector<std::string> rows;
  std::vector<double> weights;
};

WeightedRows plainMerge(const WeightedRows& first, const WeightedRows& second, const MergePath& path);
MergePath plainBestPath(const WeightedRows& first, const WeightedRows& second,
                        const MultipleScoring& scoring);
double plainPathScore(const WeightedRows& first, const WeightedRows& second, const MultipleScoring& scoring,
                      const MergePath& path);

}  // namespace logodds::test
