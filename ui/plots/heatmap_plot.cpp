#include "ui/plots/heatmap_plot.h"

#include <qcustomplot.h>

#include "core/report/figure.h"
#include "ui/plots/canvas_parts.h"
#include "ui/plots/heatmap_painter.h"
#include "ui/plots/heatmap_side.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

bool isSquare(const HeatmapData& data) {
  return data.rows == data.columns;
}

/// As many as have room for their numbers, or more if the figure would be higher than a page.
int panelsAcrossPaper(const HeatmapData& data, const PaperSetup& paper) {
  const double room = paper.width / paper.millimetresPerPixel() - 70;
  const int roomy =
      static_cast<int>(room / (isSquare(data) ? 340 : std::max(data.columnCount() * 38 + 50, 220)));
  const double height = paper.height > 0 ? paper.height : PaperSetup::kPageHeight;
  const int low = isSquare(data) ? qRound(std::sqrt(data.panelCount() * paper.width / height)) : 1;
  return std::clamp(std::max(roomy, low), 1, data.panelCount());
}

int panelsAcrossScreen(const HeatmapData& data) {
  if (data.panelCount() <= 3) return data.panelCount();
  // A page's room is about twice as wide as it is high.
  const int down = qRound(std::sqrt(data.panelCount() / (isSquare(data) ? 1.7 : 1)));
  return (data.panelCount() + down - 1) / down;
}

}  // namespace

HeatmapPlot::HeatmapPlot(const QString& name, const QString& title, QWidget* parent)
    : Plot(name, title, parent) {
  setType(this, Type::Figure);
  rebuild();
}

void HeatmapPlot::setData(HeatmapData data) {
  const bool sameShape =
      data.rows == data_.rows && data.columns == data_.columns && data.panelCount() == data_.panelCount();
  data_ = std::move(data);
  if (!sameShape) {
    selected_ = {};
    resetZoom();
  }
  rebuild();
}

void HeatmapPlot::selectCell(int row, int column) {
  selected_ = {row, column};
  redraw();
}

Plot::View HeatmapPlot::build() {
  const HeatmapPainter painter(data_, plotStyle());
  const int side = heatmapSideWidth(data_, plotStyle());
  QCPLayoutGrid* body = addBody(
      canvas(), plotStyle(), plotStyle().title(data_.title), plotStyle().footnote(data_.caption, data_.hint),
      {.roomOnRight = side + (data_.valueTitle.empty() ? 0 : painter.colourBarWidth()),
       .nearlySquare = isSquare(data_) && (!plotStyle().isForPaper || plotStyle().paper.height > 0)});
  if (data_.cells.empty()) return {};
  const int across =
      plotStyle().isForPaper ? panelsAcrossPaper(data_, plotStyle().paper) : panelsAcrossScreen(data_);
  const int linesPerPanel = data_.panels.empty() ? 1 : 2;
  body->setRowSpacing(0);
  // On paper all panels are of one size, whichever of them carry the axes' titles.
  QCPMarginGroup* margins = plotStyle().isForPaper ? new QCPMarginGroup(&canvas()) : nullptr;
  if (margins) margins->setParent(body);
  // On screen, the letters of the residues need no title.
  const bool hasTitles = plotStyle().isForPaper || data_.rowTitle != data_.columnTitle;
  for (int place = 0; place < data_.panelCount(); ++place) {
    QCPAxisRect* panel = makePanel(
        canvas(), plotStyle(),
        {.title = hasTitles && place + across >= data_.panelCount() ? data_.columnTitle : Phrase(),
         .categories = data_.columns},
        {.title = hasTitles && place % across == 0 ? data_.rowTitle : Phrase(), .categories = data_.rows});
    panel->setMinimumMargins({4, 4, 2, 4});
    panel->setMarginGroup(QCP::msLeft | QCP::msBottom, margins);
    panel->axis(QCPAxis::atLeft)->setRangeReversed(true);
    for (QCPAxis* axis : panel->axes()) {
      axis->setBasePen(Qt::NoPen);
      axis->setTickLength(0, 0);
      axis->setTickPen(Qt::NoPen);
      if (data_.panelCount() > 1 && isSquare(data_)) axis->setTickLabelFont(plotStyle().scaledFont(0.8));
    }
    const int line = place / across * linesPerPanel;
    if (!data_.panels.empty())
      body->addElement(line, place % across,
                       makeText(canvas(), toQt(data_.panels[place]), plotStyle().font, plotStyle().text));
    body->addElement(line + linesPerPanel - 1, place % across, panel);
    addPainting(*panel, "main", [this, painter, panel, place, across](QPainter& target) {
      // Where all cells would lie, were nothing cut off by the zoom.
      const QRectF whole = QRectF(pixelOf({-0.5, -0.5}, place),
                                  pixelOf({data_.columnCount() - 0.5, data_.rowCount() - 0.5}, place))
                               .translated(0, 1);
      painter.paintCells(target, place, whole, panel->rect());
      paintGroupLines(target, data_, plotStyle(), whole, panel->rect());
      if (place % across == across - 1) paintHeatmapSide(target, data_, plotStyle(), whole, panel->rect());
      if (selected_.row >= 0 && selected_.panel == place && !plotStyle().isForPaper)
        painter.paintOutline(target, selected_.row, selected_.column, whole, panel->rect());
    });
  }
  if (!data_.valueTitle.empty()) {
    addPainting(*panelsOf(canvas()).first(), "axes", [this, painter, side](QPainter& target) {
      QRect all;
      for (const QCPAxisRect* panel : panelsOf(canvas())) all |= panel->rect();
      painter.paintColourBar(target, all.adjusted(0, 0, side, 0));
    });
  }
  return {-0.5, data_.columnCount() - 0.5, -0.5, data_.rowCount() - 0.5};
}

int HeatmapPlot::panelHeightFor(int width) const {
  const int cell = isSquare(data_)        ? std::min(width / std::max(1, data_.columnCount()), 30)
                   : data_.rowCount() > 8 ? 18
                                          : 26;
  return std::max(isSquare(data_) && cell < 30 ? width : cell * data_.rowCount(), 70);
}

Table HeatmapPlot::table() const {
  return tableOf(data_);
}

std::optional<HeatmapPlot::Place> HeatmapPlot::placeAt(QPoint pixel) const {
  const int panel = panelAt(pixel);
  if (panel < 0) return std::nullopt;
  const QPoint cell = valueAt(pixel, panel).toPoint();
  const int row = cell.y();
  const int column = cell.x();
  if (row < 0 || row >= data_.rowCount() || column < 0 || column >= data_.columnCount()) return std::nullopt;
  return Place{row, column, panel};
}

QString HeatmapPlot::readOutOf(Place place) const {
  if (data_.describe) return toQt(data_.describe(place.row, place.column, place.panel));
  const HeatmapCell& cell = data_.at(place.row, place.column, place.panel);
  const auto named = [](const Phrase& title, const QString& value) {
    return title.empty() ? value : tr("%1: %2").arg(toQt(title), value);
  };
  const QString row = toQt(data_.rows[place.row]);
  const QString column = toQt(data_.columns[place.column]);
  const QString where = data_.rowTitle == data_.columnTitle
                            ? row + QChar(0x2013) + column
                            : named(data_.rowTitle, row) + '\n' + named(data_.columnTitle, column);
  return where + '\n' +
         named(data_.valueTitle, std::isnan(cell.value) && !cell.text.empty() ? localNumber(cell.text)
                                                                              : numberText(cell.value));
}

QString HeatmapPlot::readOutAt(QPoint pixel) const {
  const std::optional<Place> place = placeAt(pixel);
  return place ? readOutOf(*place) : QString();
}

void HeatmapPlot::clickAt(QPoint pixel) {
  const std::optional<Place> place = placeAt(pixel);
  if (!place) return;
  choose(*place);
  emit cellActivated(place->row, place->column, place->panel);
}

void HeatmapPlot::choose(Place place) {
  selected_ = place;
  setAccessibleDescription(readOutOf(place));
  redraw();
  emit cellClicked(place.row, place.column, place.panel);
}

void HeatmapPlot::keyPressEvent(QKeyEvent* event) {
  if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && selected_.row >= 0)
    return emit cellActivated(selected_.row, selected_.column, selected_.panel);
  const int down = (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up);
  const int right = (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left);
  if ((down == 0 && right == 0) || data_.cells.empty()) return Plot::keyPressEvent(event);
  choose({std::clamp(selected_.row + down, 0, data_.rowCount() - 1),
          std::clamp(selected_.column + right, 0, data_.columnCount() - 1), selected_.panel});
}

}  // namespace logodds
