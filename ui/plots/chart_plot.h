#pragma once

#include "core/report/chart.h"
#include "ui/plots/plot.h"

namespace logodds {

class ChartPlot : public Plot {
  Q_OBJECT

 public:
  /// `name` is the object name and the default file name; `title` is for screen readers.
  ChartPlot(const QString& name, const QString& title, QWidget* parent = nullptr);

  /// Keeps the zoom while the title, the axes and at least one series stay the same, as when results come in.
  void setData(ChartData data);
  [[nodiscard]] const ChartData& data() const { return data_; }
  /// Moves one guide, which is quicker than setData() and sends no signal.
  void moveGuide(int guide, double value);

  [[nodiscard]] bool hasLegend() const override;
  [[nodiscard]] Table table() const override;
  [[nodiscard]] QString readOutAt(QPoint pixel) const override;

 signals:
  /// Anywhere within the axes.
  void clicked(double x, double y);
  /// On a bar, or near a point.
  void pointClicked(int series, int point);
  void guideDragged(int guide, double value);

 protected:
  View build() override;
  [[nodiscard]] int panelHeightFor(int width) const override;
  void clickAt(QPoint pixel) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  struct Point {
    int series = 0;
    int index = 0;
  };

  [[nodiscard]] std::optional<Point> pointNear(QPoint pixel) const;
  [[nodiscard]] int draggableGuideAt(QPoint pixel) const;

  ChartData data_;
  int draggedGuide_ = -1;
};

}  // namespace logodds
