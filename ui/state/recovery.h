#pragma once

#include <QLockFile>
#include <QTimer>

#include "ui/state/workspace.h"

namespace logodds {

/// Keeps a copy of unsaved changes on disk, and removes it when the window closes in the ordinary way. A copy
/// whose process is gone was therefore left by a crash.
class Recovery : public QObject {
  Q_OBJECT

 public:
  explicit Recovery(Workspace& workspace);
  ~Recovery() override;

  /// Opens what a crashed window left, as unsaved changes. Returns whether there was anything.
  bool restore();

 private:
  void claim();
  void update();

  Workspace& workspace_;
  Path copy_;
  QLockFile lock_;
  QTimer delay_;
  JobBridge::JobPointer writing_;
};

}  // namespace logodds
