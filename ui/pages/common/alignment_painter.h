#pragma once

#include <QPainter>
#include <QPalette>

#include "ui/pages/common/alignment_geometry.h"

namespace logodds {

/// Draws the part of an alignment that lies in the viewport, so the cost does not grow with its size.
class AlignmentPainter {
 public:
  struct Look {
    QPalette palette;
    QFont letterFont;
    QFont nameFont;
    /// Columns across and places down; null for none.
    QRect selection;
    /// Where the keyboard is; null for nowhere.
    QRect cursor;
  };

  AlignmentPainter(QPainter& painter, const AlignmentContent& content, const AlignmentGeometry& geometry,
                   Look look);
  void paint();

 private:
  void paintLetters();
  void paintMatchLine();
  void paintFrames();
  void paintRuler();
  void paintLogo();
  void paintGutter();
  void paintEndPositions();
  void drawGlyphs(const std::vector<std::pair<char, QPoint>>& glyphs, const QColor& colour);
  [[nodiscard]] QRect rectOf(const QRect& cells) const;
  /// The colour at this strength over the background.
  [[nodiscard]] QColor tint(const QColor& colour, float strength) const;

  QPainter& painter_;
  const AlignmentContent& content_;
  const AlignmentGeometry& geometry_;
  Look look_;
  int block_ = 0;
  QRect visible_;  ///< the block's cells in view
};

}  // namespace logodds
