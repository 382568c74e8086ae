#pragma once

#include "core/study/study.h"
#include "core/study/task.h"

namespace logodds {

/// The tasks of every benchmark, in the order to run them.
Tasks planStudy(const Study& study);

/// Copies the results that the study uses, as when it is saved under a new name.
void copyResults(const Study& study, const ResultStore& from, const ResultStore& to, Progress& progress);

}  // namespace logodds
