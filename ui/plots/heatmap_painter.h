#pragma once

#include <QRect>

#include "core/report/heatmap.h"
#include "ui/plots/plot_style.h"

class QPainter;

namespace logodds {

/// Draws a heatmap's cells and colour bar as shapes and text, so that they stay vectors in SVG and PDF. It
/// cuts cells to their area by itself, because Qt's SVG writer cannot clip.
class HeatmapPainter {
 public:
  HeatmapPainter(const HeatmapData& data, const PlotStyle& style);

  /// `whole` is where all the cells would lie, and `area` the part that shows.
  void paintCells(QPainter& painter, int panel, const QRectF& whole, const QRect& area) const;
  void paintOutline(QPainter& painter, int row, int column, const QRectF& whole, const QRect& area) const;
  /// In the first colourBarWidth() of the room to the right of `area`.
  void paintColourBar(QPainter& painter, const QRect& area) const;
  [[nodiscard]] int colourBarWidth() const;
  /// In the first colourBarHeight() of the room below `area`.
  void paintColourBarBelow(QPainter& painter, const QRect& area) const;
  [[nodiscard]] int colourBarHeight() const;
  [[nodiscard]] bool lacksRoomForNumbers(const QRectF& whole) const;

 private:
  [[nodiscard]] QColor colourOf(double value) const;
  [[nodiscard]] QRect boundsOf(int row, int column, const QRectF& whole) const;
  [[nodiscard]] std::optional<QFont> fontToFit(const QRectF& whole) const;
  [[nodiscard]] std::vector<std::pair<double, QString>> barTicks() const;
  void paintDiagonal(QPainter& painter, const QRectF& whole, const QRect& area) const;

  const HeatmapData& data_;
  const PlotStyle& style_;
  double lowest_;
  double highest_;
  bool isWhole_ = true;
  std::string longest_;  ///< of the cells' texts
};

}  // namespace logodds
