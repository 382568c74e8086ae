#pragma once

class QWidget;

// Exports in the File menu: the report, and the workflow for a cluster.
namespace logodds {

class Workspace;

void exportReport(Workspace& workspace, QWidget* window, bool asPdf);
void exportWorkflow(Workspace& workspace, QWidget* window);

}  // namespace logodds
