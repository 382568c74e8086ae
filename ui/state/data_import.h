#pragma once

#include "ui/state/workspace.h"

namespace logodds {

/// Reads files in the background, adds them to one part of the study, and reveals what it added. Alignment
/// files make one source together; libraries, references and matrices make one item each.
void importData(Workspace& workspace, StudyPart part, const std::vector<Path>& paths);
/// The same for alignments that start with these options.
void importAlignments(Workspace& workspace, const std::vector<Path>& paths,
                      const DerivationOptions& options = {});
/// The same for another program's search of a library.
void importHits(Workspace& workspace, const Path& path, const std::string& library);
/// The same for a matrix that was pasted.
void importMatrixText(Workspace& workspace, const std::string& text);

}  // namespace logodds
