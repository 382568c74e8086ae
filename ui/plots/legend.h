#pragma once

#include <qcustomplot.h>

#include "ui/plots/plot_style.h"

namespace logodds {

/// The names of a chart's series, in lines above it, where they hide no data.
class Legend : public QCPLayoutElement {
 public:
  Legend(QCustomPlot& canvas, const PlotStyle& style);

  void add(const QCPAbstractPlottable* series) { entries_ << series; }

  [[nodiscard]] QSize minimumOuterSizeHint() const override { return {10, neededHeight()}; }
  [[nodiscard]] QSize maximumOuterSizeHint() const override { return {QWIDGETSIZE_MAX, neededHeight()}; }

 protected:
  void draw(QCPPainter* painter) override;

 private:
  /// For the width of the last layout pass, from the top left corner.
  [[nodiscard]] QList<QRect> places() const;
  [[nodiscard]] int neededHeight() const { return entries_.isEmpty() ? 0 : places().last().bottom() + 1; }

  QFont font_;
  QColor colour_;
  QList<const QCPAbstractPlottable*> entries_;
};

}  // namespace logodds
