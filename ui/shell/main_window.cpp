#include "ui/shell/main_window.h"

namespace logodds {

MainWindow::MainWindow() {
  setWindowTitle(QStringLiteral("LogOdds"));
}

}  // namespace logodds
