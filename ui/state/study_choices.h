#pragma once

#include "core/study/study.h"

// What the pages choose from a study on a person's behalf.
namespace logodds {

/// Whether a person brought it, or the data behind it. The rest comes with the program.
bool isOwn(const LibrarySource& library);
bool isOwn(const StudyMatrix& matrix);

/// Whether a person's own library or matrix is in no search benchmark yet.
bool hasUntestedData(const Study& study);

/// Copies in those of the built-in and downloaded matrices that the study lacks, as a benchmark needs.
void holdMatrices(Study& study, const Names& names);

}  // namespace logodds
