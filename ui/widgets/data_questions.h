#pragma once

#include "core/study/document/study_data.h"
#include "ui/state/workspace.h"

// Questions about data files that more than one part of the window asks.
namespace logodds {

/// Asks where a missing or changed file, or folder, is now, and makes the study use that.
void locateData(Workspace& workspace, const DataProblem& problem, QWidget* parent, bool isFolder = false);

/// Asks for a table of labels, which the library takes once it has been read with it.
void askForLabels(Workspace& workspace, const std::string& library, QWidget* parent);

/// Adds matrix files, and asks which entries to take from one that holds several.
void addMatrices(Workspace& workspace, const std::vector<Path>& files, QWidget* parent);

/// Adds another program's hits, and asks which of the libraries they are for if there are several.
void addHits(Workspace& workspace, const Path& file, const QStringList& libraries, QWidget* parent);
/// The same for files that the user chooses.
void askForHits(Workspace& workspace, const QStringList& libraries, QWidget* parent);

}  // namespace logodds
