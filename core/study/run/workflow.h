#pragma once

#include "core/study/run/task.h"

namespace logodds {

struct WorkflowOptions {
  Path program;  ///< logodds-cli, as the nodes see it
  Path studyFile;
  size_t batchSize = 8;  ///< tasks in one job
};

/// A Snakefile with one job for each batch of the tasks that need no other, whose outputs are the stored
/// results themselves. Then comes a job for each strand, and one for what is left of each sweep.
std::string snakemakeWorkflow(const Sweeps& sweeps, const WorkflowOptions& options);

}  // namespace logodds
