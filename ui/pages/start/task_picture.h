#pragma once

#include <QAbstractButton>

namespace logodds {

/// A sketch of what a job yields, in the colours of the theme.
class TaskPicture : public QAbstractButton {
 public:
  enum class Motif { Matrix, Difference, Curves, Hits, Path, Paper };

  explicit TaskPicture(Motif motif);

  [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Motif motif_;
};

}  // namespace logodds
