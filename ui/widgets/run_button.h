#pragma once

#include <QCoreApplication>
#include <QPushButton>

#include "ui/widgets/look.h"

namespace logodds {

inline void showRunOrStop(QPushButton& button, bool isRunning, bool canRun) {
  button.setText(isRunning ? QCoreApplication::translate("RunButton", "Stop")
                           : QCoreApplication::translate("RunButton", "Run"));
  button.setIcon(themedIcon(isRunning ? "stop-fill" : "play-fill", QPalette::HighlightedText));
  button.setEnabled(isRunning || canRun);
}

}  // namespace logodds
