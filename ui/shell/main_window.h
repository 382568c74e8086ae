#pragma once

#include <QMainWindow>

namespace logodds {

class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  MainWindow();
};

}  // namespace logodds
