#pragma once

#include "ui/pages/learn/grid.h"
#include "ui/plots/plot.h"

namespace logodds {

/// A Grid on paper, which so has all the exports of a figure. It is never shown.
class GridPlot : public Plot {
  Q_OBJECT

 public:
  /// Gives the view the actions that export and copy what `shown` returns.
  static void addExports(QWidget* view, const std::function<Grid()>& shown);

  GridPlot(Grid grid, QWidget* view);

  [[nodiscard]] Table table() const override;
  [[nodiscard]] QString readOutAt(QPoint /*pixel*/) const override { return {}; }

 protected:
  View build() override;
  [[nodiscard]] int panelHeightFor(int width) const override;
  void clickAt(QPoint /*pixel*/) override {}

 private:
  Grid grid_;
};

}  // namespace logodds
