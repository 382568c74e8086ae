#pragma once

#include <QAbstractScrollArea>

#include <optional>

#include "ui/pages/common/alignment_geometry.h"

namespace logodds {

/// Shows an alignment of any size, with names, a ruler and residue colours. The arrow keys or the mouse
/// select cells, Copy puts them on the clipboard as FASTA, and Ctrl with the wheel, + or - zooms.
class AlignmentView : public QAbstractScrollArea {
  Q_OBJECT

 public:
  explicit AlignmentView(QWidget* parent = nullptr);

  /// Keeps the scroll position and the selection if the alignment is the one already shown.
  void setAlignment(Alignment alignment, AlignmentDetails details = {});
  void clear() { setAlignment({}); }
  /// Shown while there is no alignment.
  void setPlaceholderText(const QString& text);
  [[nodiscard]] const Alignment& alignment() const { return content_.alignment(); }
  [[nodiscard]] const AlignmentDetails& details() const { return content_.details(); }

  /// Puts the cursor on this cell of the alignment and scrolls to it, without a signal.
  void showCell(size_t row, size_t column);

  /// What hovering over this point of the viewport says, as plain text.
  [[nodiscard]] QString describe(QPoint point) const;
  /// Where a cell of the alignment lies in the viewport; null if its row is not shown.
  [[nodiscard]] QRect cellRect(size_t row, size_t column) const;
  [[nodiscard]] QSize sizeHint() const override;

 signals:
  /// The user moved the cursor to this cell of the alignment.
  void cellChosen(size_t row, size_t column);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;
  bool viewportEvent(QEvent* event) override;
  void scrollContentsBy(int across, int down) override;
  void keyPressEvent(QKeyEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  void createActions();
  /// The selected cells as FASTA, or everything unless at least two are selected.
  void copySelection() const;
  void layOut();
  void zoom(int steps);
  void select(AlignmentCell anchor, AlignmentCell cursor);
  void moveCursor(AlignmentCell cell, bool extend);
  void goToMark(bool forward);
  void scrollTo(AlignmentCell cell);
  [[nodiscard]] std::optional<AlignmentCell> cellOf(size_t row, size_t column) const;
  [[nodiscard]] QString describe(AlignmentCell cell) const;
  [[nodiscard]] QRect selection() const;
  [[nodiscard]] QFont nameFont() const;
  [[nodiscard]] QFont letterFont() const;

  AlignmentContent content_;
  AlignmentGeometry geometry_;
  QString placeholder_;
  std::optional<AlignmentCell> cursor_;
  AlignmentCell anchor_;
  int zoom_ = 0;
  QList<QAction*> markActions_;
};

}  // namespace logodds
