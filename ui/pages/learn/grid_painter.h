#pragma once

#include "ui/pages/learn/grid.h"
#include "ui/plots/plot_style.h"

class QPainter;

namespace logodds {

/// Lays a Grid out in type of any size, and draws it without its title.
class GridPainter {
 public:
  /// The grid must outlive it.
  GridPainter(const Grid& grid, const QFont& font);

  /// The largest type, in pixels, in which all fits.
  [[nodiscard]] double typeToFit(QSizeF room) const;
  void setType(double pixels) { type_ = pixels; }
  void setCorner(QPointF corner) { corner_ = corner; }
  [[nodiscard]] QSizeF size() const;

  /// Row and column -1 hold the labels.
  [[nodiscard]] QRectF cellRect(int row, int column) const;
  /// The part of that which is filled. Arrows have the rest to themselves.
  [[nodiscard]] QRectF boxRect(int row, int column) const;
  void paint(QPainter& painter, const PlotStyle& style, const QRectF& visible) const;

 private:
  void paintCell(QPainter& painter, const PlotStyle& style, int row, int column) const;
  void paintArrow(QPainter& painter, const QRectF& box, Step step) const;
  void paintLink(QPainter& painter, const GridLink& link) const;

  const Grid* grid_;
  // Lengths are in units of the type's size.
  QSizeF cell_;
  QSizeF labels_;
  double gutter_;
  double type_ = 1;
  QPointF corner_;
};

}  // namespace logodds
