#pragma once

#include <QWidget>

#include "ui/pages/common/alignment_view.h"

class QLabel;
class QPushButton;

namespace logodds {

/// An alignment under a line with its heading, its figures and a button that saves it.
class AlignmentPane : public QWidget {
  Q_OBJECT

 public:
  /// The view, the figures and the button are called NAMEView, NAMEFigures and NAMESave.
  AlignmentPane(const QString& name, const QString& title);

  void display(Alignment alignment, AlignmentDetails details, const QString& figures,
               const QString& fileName);
  void setHeading(const QString& heading);
  void clear(const QString& placeholder);
  [[nodiscard]] AlignmentView& view() const { return *view_; }

 private:
  void save();

  AlignmentView* view_;
  QLabel* heading_;
  QLabel* figures_;
  QPushButton* save_;
  QString fileName_;
};

}  // namespace logodds
