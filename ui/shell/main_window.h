#pragma once

#include <QMainWindow>

namespace logodds {

class Workspace;

class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(Workspace& workspace);
};

}  // namespace logodds
