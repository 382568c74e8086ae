#pragma once

#include "core/study/document/study.h"
#include "core/study/run/task.h"

// A whole study: its sweeps, running them, and the results that belong to it.
namespace logodds {

/// The sweeps of every benchmark, in the order to run them. Reads no data.
Sweeps planStudy(const Study& study);

/// Finishes every task. Returns how many this process measured.
size_t runStudy(const Study& study, const ResultStore& store, Progress& progress);

/// Copies the results that the study uses, as when it is saved under a new name.
void copyResults(const Study& study, const ResultStore& from, const ResultStore& to, Progress& progress);
/// The keys of the results beside this file that no study uses: not `study`, nor the one in the file, nor one
/// that shares the folder.
std::vector<std::string> unusedResults(const Path& studyFile, const Study& study);

}  // namespace logodds
