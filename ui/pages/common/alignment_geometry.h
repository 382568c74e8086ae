#pragma once

#include <QFont>
#include <QRect>

#include "ui/pages/common/alignment_content.h"

namespace logodds {

/// Where the parts of an alignment lie in a viewport. The columns come in blocks, one below the other, each
/// under its own ruler; an alignment that is not wrapped is one block, whose ruler does not scroll away.
struct AlignmentGeometry {
  static constexpr int kPadding = 6;

  AlignmentGeometry() = default;
  AlignmentGeometry(const AlignmentContent& content, const QFont& letterFont, const QFont& nameFont,
                    QSize viewportSize);

  [[nodiscard]] int gutterWidth() const { return groupWidth + nameWidth + positionWidth; }
  [[nodiscard]] int blockHeight() const;
  [[nodiscard]] int blockTop(int block) const { return block * blockHeight() - scroll.y(); }
  [[nodiscard]] int rulerTop(int block) const { return wrapped ? blockTop(block) : 0; }
  [[nodiscard]] int rowTop(int block, int place) const;
  [[nodiscard]] int columnLeft(int column) const;
  [[nodiscard]] QRect cellRect(AlignmentCell at) const;
  /// The part of the viewport that neither names nor a fixed ruler cover.
  [[nodiscard]] QRect letterArea() const;
  [[nodiscard]] QSize contentSize() const;

  [[nodiscard]] int blockAt(int y) const;
  [[nodiscard]] AlignmentCell nearestCell(int block, QPoint point) const;
  [[nodiscard]] AlignmentCell nearestCell(QPoint point) const {
    return nearestCell(blockAt(point.y()), point);
  }

  QSize viewport;
  QPoint scroll;
  QSize cell{1, 1};
  int rulerHeight = 0;  ///< with the logo, which is above the numbers
  int logoHeight = 0;
  int groupWidth = 0;
  int nameWidth = 0;
  int positionWidth = 0;
  int places = 0;
  int columns = 0;
  int columnsPerBlock = 1;
  int blocks = 0;
  bool wrapped = false;
  bool hasMatchLine = false;
};

}  // namespace logodds
