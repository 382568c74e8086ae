#pragma once

#include "core/study/study.h"
#include "core/study/task.h"

// A whole study: its tasks, running them, and the results that belong to it.
namespace logodds {

/// The tasks of every benchmark, in the order to run them.
Tasks planStudy(const Study& study);

/// Finishes every task and bootstrap, so that reading the results takes no time. Returns how many tasks this
/// process computed.
size_t runStudy(const Study& study, const ResultStore& store, Progress& progress);

/// Copies the results that the study uses, as when it is saved under a new name.
void copyResults(const Study& study, const ResultStore& from, const ResultStore& to, Progress& progress);
/// Deletes the results that the study no longer uses, and returns how many.
size_t pruneResults(const Study& study, const ResultStore& store);

}  // namespace logodds
