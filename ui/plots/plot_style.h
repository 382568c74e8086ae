#pragma once

#include <QColor>
#include <QFont>

class QWidget;

namespace logodds {

/// A plot's colours and type: those of its widget on screen, and black on white in a file.
struct PlotStyle {
  QColor background;
  QColor text;
  QColor grid;
  QFont font;  ///< sized in pixels, so that every paint device lays it out alike
  bool isDark = false;
  bool isForPaper = false;

  static PlotStyle of(const QWidget& widget);
  static PlotStyle forPaper();

  /// Okabe and Ito's colours, which colour-blind readers can tell apart. Negative places are grey.
  [[nodiscard]] QColor seriesColour(int place) const;
  [[nodiscard]] QFont scaledFont(double factor, bool bold = false) const;
};

inline constexpr int kSeriesColourCount = 7;

/// From red at -1 through white to blue at 1.
QColor divergingColour(double position);
/// Viridis, from dark at 0 to light at 1.
QColor sequentialColour(double position);
/// Black or white, whichever reads better on this colour.
QColor textColourOn(const QColor& colour);

}  // namespace logodds
