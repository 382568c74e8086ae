#include "ui/shell/main_window.h"

#include "ui/shell/page_tabs.h"

namespace logodds {

MainWindow::MainWindow(Workspace& workspace) {
  setWindowTitle(QStringLiteral("LogOdds"));
  setCentralWidget(new PageTabs(workspace));
}

}  // namespace logodds
