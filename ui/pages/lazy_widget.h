#pragma once

#include <QWidget>

#include "ui/state/notes.h"

namespace logodds {

/// A widget that is brought up to date only while it is shown.
class LazyWidget : public QWidget {
  Q_OBJECT

 public:
  explicit LazyWidget(Notes& notes) : notes_(notes) {}

  /// Calls refresh() soon, once however often it is asked; if the widget is hidden, when it is next shown.
  void invalidate();

 protected:
  /// Also called on the first showing. An exception becomes a note.
  virtual void refresh() = 0;
  void showEvent(QShowEvent* event) override;

 private:
  void refreshIfStale();

  Notes& notes_;
  bool isStale_ = true;
};

}  // namespace logodds
