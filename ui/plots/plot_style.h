#pragma once

#include <QColor>
#include <QFont>

#include "ui/widgets/look.h"

namespace logodds {

/// A plot's colours and type: those of its widget on screen, and black on white in a file.
struct PlotStyle {
  QColor background;
  QColor text;
  QColor quiet;  ///< for axes and captions
  QColor grid;
  QFont font;  ///< sized in pixels, so that every paint device lays it out alike
  bool isDark = false;
  bool isForPaper = false;
  QSize corner;  ///< what the export button covers, at the top right

  static PlotStyle of(const QWidget& widget);
  static PlotStyle forPaper();

  /// Negative places are grey.
  [[nodiscard]] QColor seriesColour(int place) const;
  /// From red at -1 to blue at 1, through white on a light ground and through dark grey on a dark one.
  [[nodiscard]] QColor divergingColour(double position) const;
  /// From near the ground at 0 to far from it at 1.
  [[nodiscard]] QColor sequentialColour(double position) const;
  [[nodiscard]] QFont scaledFont(double factor, bool bold = false) const;
};

/// Black or white, whichever reads better on this colour.
QColor textColourOn(const QColor& colour);

}  // namespace logodds
