#pragma once

#include <QWidget>

#include <optional>

#include "core/io/files.h"
#include "core/report/table.h"
#include "ui/plots/plot_style.h"

class QCPAxisRect;
class QCustomPlot;
class QToolButton;

namespace logodds {

/// What all plots share: read-outs, zoom (wheel, drag, double click; + - 0), the palette, and export, for
/// which a plot need not be shown.
class Plot : public QWidget {
  Q_OBJECT

 public:
  enum class Format { Png, Svg, Pdf, Csv };

  /// Black on white whatever the theme, as zoomed now.
  [[nodiscard]] QByteArray exported(Format format, const PaperSetup& paper = {});
  [[nodiscard]] QImage picture(const PaperSetup& paper);
  /// Asks for a file, and returns whether it was written.
  bool save(Format format, const PaperSetup& paper);
  /// As a picture and as vectors, of which a program takes what it can.
  void copy(const PaperSetup& paper);
  [[nodiscard]] virtual bool hasLegend() const { return false; }
  /// What the last export had no room for, as advice; as a rule nothing.
  [[nodiscard]] virtual QString leftOutOnPaper() const { return {}; }
  /// The numbers that it shows.
  [[nodiscard]] virtual Table table() const = 0;

  /// Where a point of the data lies in this widget. In a heatmap, x is the column and y the row.
  [[nodiscard]] QPointF pixelOf(QPointF value, int panel = 0) const;
  /// What hovering there shows.
  [[nodiscard]] virtual QString readOutAt(QPoint pixel) const = 0;

  [[nodiscard]] QSize sizeHint() const override { return {420, 280}; }
  [[nodiscard]] QSize minimumSizeHint() const override { return {180, 9 * fontMetrics().height()}; }

 protected:
  /// In the data's coordinates.
  struct View {
    double left = 0;
    double right = 1;
    double bottom = 0;
    double top = 1;
    bool keepsHeight = false;  ///< zooms only across
  };

  Plot(const QString& name, const QString& title, QWidget* parent);

  /// Fills the emptied canvas, and returns the view that shows everything.
  virtual View build() = 0;
  /// The height that suits a panel of this width on paper.
  [[nodiscard]] virtual int panelHeightFor(int width) const = 0;
  virtual void clickAt(QPoint pixel) = 0;
  /// After a change that needs build(), and after one that needs only painting.
  void rebuild();
  void redraw();
  void resetZoom();

  [[nodiscard]] QCustomPlot& canvas() const { return *canvas_; }
  [[nodiscard]] const PlotStyle& plotStyle() const { return style_; }
  /// The panel under a pixel, or -1.
  [[nodiscard]] int panelAt(QPoint pixel) const;
  [[nodiscard]] QPointF valueAt(QPointF pixel, int panel = 0) const;

  bool event(QEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void addActions();
  void buildIn(const PlotStyle& style);
  [[nodiscard]] bool hasRoomForFootnote() const;
  void applyView();
  /// Scales the view about a pixel, then shifts it.
  void moveView(QPointF about, double factor, QPointF shift);
  /// Builds for the paper, and returns its size in the layout's pixels. paintOnPaper() ends that.
  QSize layOutOn(const PaperSetup& paper);
  void paintOnPaper(QPaintDevice& device, QSize size, double scale);

  QCustomPlot* canvas_;
  QToolButton* menuButton_;
  QList<QCPAxisRect*> panels_;
  PlotStyle style_;
  View whole_;
  std::optional<View> zoomed_;
  std::optional<QPoint> pressedAt_;
  bool isPanning_ = false;
};

}  // namespace logodds
