#pragma once

#include <QComboBox>
#include <QStringListModel>

namespace logodds {

/// Chooses among any number of names. Typing lists those that contain the text.
class NameBox : public QComboBox {
  Q_OBJECT

 public:
  /// As wide as so many letters.
  explicit NameBox(int letters);

  /// Without a signal. -1 chooses none.
  void setNames(const QStringList& names, int current);

 private:
  void showCurrent();

  QStringListModel* names_ = new QStringListModel(this);
};

}  // namespace logodds
