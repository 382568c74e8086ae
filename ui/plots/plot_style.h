#pragma once

#include <QColor>
#include <QFont>

#include "core/report/phrase.h"
#include "ui/plots/paper.h"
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
  PaperSetup paper;  ///< on screen, the defaults
  QSize corner;      ///< what the export button covers, at the top right

  static PlotStyle of(const QWidget& widget);
  static PlotStyle forPaper(const PaperSetup& paper = {});

  /// What of a figure's own text is shown. A hint is only for the screen.
  [[nodiscard]] QString title(const Phrase& title) const;
  [[nodiscard]] QString footnote(const Phrase& caption, const Phrase& hint) const;

  /// Negative places are grey.
  [[nodiscard]] QColor seriesColour(int place) const;
  /// From red at -1 to blue at 1, through white on a light ground and through dark grey on a dark one.
  /// In grey, from white to black.
  [[nodiscard]] QColor divergingColour(double position) const;
  /// From near the ground at 0 to far from it at 1.
  [[nodiscard]] QColor sequentialColour(double position) const;
  [[nodiscard]] QFont scaledFont(double factor, bool bold = false) const;
};

/// Black or white, whichever reads better on this colour.
QColor textColourOn(const QColor& colour);

}  // namespace logodds
