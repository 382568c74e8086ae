#pragma once

#include <QString>

namespace logodds {

/// How a figure is set for a file or the clipboard.
struct PaperSetup {
  enum class Legend { Above, Below, Right, TopLeft, TopRight, BottomLeft, BottomRight, None };

  static constexpr int kLeastSide = 40, kMostSide = 340;  ///< in mm
  static constexpr int kPageHeight = 230;                 ///< the most that a figure takes by itself
  static constexpr int kLeastPoints = 5, kMostPoints = 24;
  static constexpr int kLeastDpi = 72, kMostDpi = 1200;
  /// Figures are laid out in pixels with type of this size, and then scaled to the paper.
  static constexpr int kTypePixels = 13;

  int width = 174;  ///< in mm
  int height = 0;   ///< 0 suits the figure
  QString font;     ///< empty for defaultFont()
  int points = 8;
  bool hasTitle = true;
  bool hasFootnote = true;
  Legend legend = Legend::Above;
  bool isGrey = false;
  int dpi = 300;

  [[nodiscard]] double millimetresPerPixel() const { return 25.4 / 72 * points / kTypePixels; }

  /// Arial or Helvetica, which journals ask for, or the nearest that is installed.
  static QString defaultFont();
  /// As the export dialog was last left.
  static PaperSetup remembered();
  void remember() const;
};

}  // namespace logodds
