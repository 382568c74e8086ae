#pragma once

#include "core/report/heatmap.h"
#include "ui/plots/packed_panels.h"
#include "ui/plots/plot.h"

namespace logodds {

class HeatmapPainter;

class HeatmapPlot : public Plot {
  Q_OBJECT

 public:
  /// `name` is the object name and the default file name; `title` is for screen readers.
  HeatmapPlot(const QString& name, const QString& title, QWidget* parent = nullptr);

  /// Keeps the zoom and the selection while the rows, the columns and the number of panels stay the same.
  void setData(HeatmapData data);
  [[nodiscard]] const HeatmapData& data() const { return data_; }
  /// Outlines a cell on screen, without a signal; -1 outlines none.
  void selectCell(int row, int column);

  [[nodiscard]] QString leftOutOnPaper() const override;
  [[nodiscard]] Table table() const override;
  [[nodiscard]] QString readOutAt(QPoint pixel) const override;

 signals:
  /// By mouse, or by the arrow keys.
  void cellClicked(int row, int column, int panel);
  /// By mouse, or by Enter.
  void cellActivated(int row, int column, int panel);

 protected:
  View build() override;
  [[nodiscard]] int panelHeightFor(int width) const override;
  void clickAt(QPoint pixel) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  /// Among the cells that are drawn.
  struct Place {
    int row = -1;
    int column = -1;
    int panel = 0;
  };

  [[nodiscard]] std::optional<Place> placeAt(QPoint pixel) const;
  [[nodiscard]] bool isDrawn(Place place) const;
  [[nodiscard]] Place inData(Place place) const;
  [[nodiscard]] QString readOutOf(Place place) const;
  void choose(Place place);
  void activate(Place place);
  void paintPanel(QPainter& target, const HeatmapPainter& painter, int panel, bool endsLine);

  HeatmapData data_;
  PackedPanels drawn_;
  Place selected_;
  bool paperLacksNumbers_ = false;
};

}  // namespace logodds
