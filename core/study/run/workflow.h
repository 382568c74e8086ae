#pragma once

#include "core/study/run/task.h"

namespace logodds {

struct WorkflowOptions {
  Path program;  ///< logodds-cli, as the nodes see it
  Path studyFile;
  size_t batchSize = 8;  ///< tasks in one job
};

/// A Snakefile with one job for each batch of tasks, whose outputs are the stored results themselves, and one
/// for each sequel.
std::string snakemakeWorkflow(const Tasks& tasks, const WorkflowOptions& options);

}  // namespace logodds
