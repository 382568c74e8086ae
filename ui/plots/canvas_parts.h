#pragma once

#include <QStringList>

#include <functional>

#include "core/report/chart.h"
#include "ui/plots/plot_style.h"

class QCPAxis;
class QCPAxisRect;
class QCPLayoutElement;
class QCPLayoutGrid;
class QCustomPlot;
class QPainter;

// The pieces that the plots assemble on a QCustomPlot.
namespace logodds {

void prepareCanvas(QCustomPlot& canvas);
void clearCanvas(QCustomPlot& canvas, const PlotStyle& style);

/// As if it had this size, without painting.
void layOutCanvas(QCustomPlot& canvas, QSize size);

struct BodyShape {
  int roomOnRight = 0;
  int roomBelow = 0;
  bool nearlySquare = false;  ///< its panels are never stretched far from a square
};

/// Lays out the title, the legend if any and if it stands outside the axes, and the caption, and returns the
/// empty grid between them.
QCPLayoutGrid* addBody(QCustomPlot& canvas, const PlotStyle& style, const QString& title,
                       const QString& caption, BodyShape shape = {}, QCPLayoutElement* legend = nullptr);
/// Text that wraps.
QCPLayoutElement* makeText(QCustomPlot& canvas, const QString& text, const QFont& font, const QColor& colour,
                           Qt::Alignment alignment = Qt::AlignCenter);
/// An area with a bottom and a left axis, and nothing in it.
QCPAxisRect* makePanel(QCustomPlot& canvas, const PlotStyle& style, const ChartAxis& x, const ChartAxis& y);
/// In the order they were made.
QList<QCPAxisRect*> panelsOf(const QCustomPlot& canvas);

/// Calls `paint` on a layer whenever the panel is drawn.
void addPainting(QCPAxisRect& panel, const QString& layer, std::function<void(QPainter&)> paint);

}  // namespace logodds
