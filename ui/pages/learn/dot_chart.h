#pragma once

#include "core/teach/dot_plot.h"
#include "ui/plots/plot.h"

namespace logodds {

/// A dot plot that is too large for a cell to each pair. Runs of dots are lines, so none is lost when they
/// are smaller than a pixel.
class DotChart : public Plot {
  Q_OBJECT

 public:
  DotChart(const QString& name, const QString& title);

  void setRuns(std::vector<DotRun> runs, QSize lengths);

  [[nodiscard]] Table table() const override;
  [[nodiscard]] QString readOutAt(QPoint pixel) const override;

 signals:
  void cellChosen(int row, int column);

 protected:
  View build() override;
  [[nodiscard]] int panelHeightFor(int width) const override;
  void clickAt(QPoint pixel) override;

 private:
  std::vector<DotRun> runs_;
  QSize lengths_{1, 1};  ///< of the sequences across and down
};

}  // namespace logodds
