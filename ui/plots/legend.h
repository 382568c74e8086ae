#pragma once

#include <qcustomplot.h>

#include "ui/plots/plot_style.h"

namespace logodds {

/// The names of a chart's series, in lines above it, where they hide no data. On paper they may also stand
/// below it, or in a column.
class Legend : public QCPLayoutElement {
 public:
  Legend(QCustomPlot& canvas, const PlotStyle& style);

  void add(const QCPAbstractPlottable* series) { entries_ << series; }

  /// If it stands in a column: to the right of the panel, or in one of its corners.
  void placeBeside(QCPLayoutGrid& body, QCPAxisRect& panel);

  [[nodiscard]] QSize minimumOuterSizeHint() const override;
  [[nodiscard]] QSize maximumOuterSizeHint() const override;

 protected:
  void draw(QCPPainter* painter) override;

 private:
  /// For the width of the last layout pass, from the top left corner.
  [[nodiscard]] QList<QRect> places() const;
  [[nodiscard]] bool isColumn() const { return place_ > PaperSetup::Legend::Below; }

  PaperSetup::Legend place_;
  int sampleWidth_;
  QFont font_;
  QColor colour_;
  QList<const QCPAbstractPlottable*> entries_;
};

}  // namespace logodds
