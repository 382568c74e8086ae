#pragma once

#include <QStatusBar>

class QDockWidget;

namespace logodds {

class JobPanel;
class Workspace;

/// The job in hand, and buttons that count the jobs and the notes and open their panels.
class StatusBar : public QStatusBar {
  Q_OBJECT

 public:
  StatusBar(Workspace& workspace, JobPanel& jobs, QDockWidget& jobDock, QDockWidget& notesDock);
};

}  // namespace logodds
