#pragma once

#include <QAbstractScrollArea>

#include "ui/pages/learn/grid_painter.h"

class QToolButton;

namespace logodds {

/// Draws a Grid as large as its room allows, and scrolls once the type would be too small. It can be
/// exported as a figure.
class CellGridView : public QAbstractScrollArea {
  Q_OBJECT

 public:
  /// `name` is the object name; `title` is for screen readers.
  CellGridView(const QString& name, const QString& title);

  void setGrid(Grid grid);
  [[nodiscard]] const Grid& grid() const { return grid_; }
  /// Rows can then be dragged, or moved with Ctrl and the arrow keys.
  void setRowsMovable() { rowsMovable_ = true; }
  /// In the viewport. Row and column -1 hold the labels.
  [[nodiscard]] QRectF cellRect(int row, int column) const;

 signals:
  /// By mouse, or by the arrow keys.
  void cellChosen(int row, int column);
  /// The receiver is to set a grid with the row in its new place.
  void rowMoved(int from, int to);

 protected:
  void paintEvent(QPaintEvent* event) override;
  bool viewportEvent(QEvent* event) override;
  void focusInEvent(QFocusEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  void layOut();
  [[nodiscard]] GridPainter scrolled() const;
  /// x is the column and y the row, either of which may be outside the grid.
  [[nodiscard]] QPoint placeAt(QPointF pixel) const;
  [[nodiscard]] bool hasCell(QPoint place) const;
  void choose(QPoint place);
  void moveRowTo(int row);

  Grid grid_;
  GridPainter painter_{grid_, font()};
  QPointF corner_;  ///< when nothing is scrolled
  QToolButton* menuButton_;
  QPoint cursor_;
  bool rowsMovable_ = false;
};

}  // namespace logodds
