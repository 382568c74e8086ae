#include <QApplication>

#include "ui/shell/main_window.h"

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  logodds::MainWindow window;
  window.show();
  return QApplication::exec();
}
