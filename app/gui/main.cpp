#include <QApplication>

#include "ui/shell/main_window.h"
#include "ui/state/workspace.h"

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  logodds::Workspace workspace;
  logodds::MainWindow window(workspace);
  window.show();
  return QApplication::exec();
}
