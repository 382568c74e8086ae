#pragma once

#include "core/evaluate/literature_experiment.h"
#include "core/study/document/study.h"
#include "core/study/run/task.h"

namespace logodds {

/// Raise it with every change that alters the queries, the texts or the figures of a literature benchmark.
inline constexpr int kLiteratureMethodVersion = 1;

/// For each library and matrix, a task that chooses the queries, and one for each share to drop.
Sweeps sweepsOf(const Study& study, const LiteratureBenchmark& benchmark);

struct LiteratureResult {
  std::string library;
  std::string matrix;
  GapCosts gaps;
  LiteratureBench bench;  ///< with the runs that are stored, up to the first that is not
};

/// Those with at least one run.
std::vector<LiteratureResult> storedLiterature(const Study& study, const LiteratureBenchmark& benchmark,
                                               const ResultStore& store);

}  // namespace logodds
