#pragma once

#include <QListWidget>

#include "ui/state/notes.h"

namespace logodds {

/// Errors and remarks, the latest first.
class NotesPanel : public QListWidget {
  Q_OBJECT

 public:
  explicit NotesPanel(Notes& notes);

  [[nodiscard]] QSize sizeHint() const override { return {600, 90}; }

 private:
  void fill();

  Notes& notes_;
};

}  // namespace logodds
