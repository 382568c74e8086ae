#include "ui/plots/heatmap_plot.h"

#include <qcustomplot.h>

#include "core/report/figure.h"
#include "ui/plots/canvas_parts.h"
#include "ui/plots/heatmap_painter.h"
#include "ui/plots/heatmap_side.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

constexpr int kFewLetters = 8;

bool isSquare(const HeatmapData& data) {
  return data.rows == data.columns && data.rowTitle == data.columnTitle;
}

Phrases labelsAt(const Phrases& all, const std::vector<int>& places) {
  Phrases labels(places.size());
  std::ranges::transform(places, labels.begin(), [&](int place) { return all[place]; });
  return labels;
}

/// As many as have room for their numbers, or more if the figure would be higher than a page.
int panelsAcrossPaper(const HeatmapData& data, const PaperSetup& paper) {
  const double room = paper.width / paper.millimetresPerPixel() - 70;
  const int roomy = static_cast<int>(room / (isSquare(data) ? std::clamp(data.columnCount() * 24, 150, 340)
                                                            : std::max(data.columnCount() * 38 + 50, 220)));
  const double height = paper.height > 0 ? paper.height : PaperSetup::kPageHeight;
  const int low = isSquare(data) ? qCeil(std::sqrt(data.panelCount() * paper.width / height) - 0.25) : 1;
  return std::clamp(std::max(roomy, low), 1, data.panelCount());
}

/// A panel with fewer cells than the others spreads them over its room.
void keepWithin(QCPAxis& axis, size_t cells) {
  QObject::connect(
      &axis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), &axis,
      [&axis, cells](const QCPRange& range) {
        axis.setRange(range.bounded(-0.5, static_cast<double>(std::max<size_t>(cells, 1)) - 0.5));
      });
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
  drawn_ = PackedPanels(data_);
  if (!sameShape || !isDrawn(selected_)) selected_ = {};
  if (!sameShape) resetZoom();
  rebuild();
}

void HeatmapPlot::selectCell(int row, int column) {
  selected_ = {row, column};
  redraw();
}

Plot::View HeatmapPlot::build() {
  const HeatmapData& map = drawn_.map;
  const PlotStyle& style = plotStyle();
  const HeatmapPainter painter(map, style);
  const int side = heatmapSideWidth(map, style);
  const int across = style.isForPaper ? panelsAcrossPaper(map, style.paper) : panelsAcrossScreen(map);
  const bool hasBar = !map.valueTitle.empty();
  // Matrices side by side on paper need all of its width.
  const bool isCrowded = style.isForPaper && across > 1 && isSquare(map) && map.rowCount() > kFewLetters;
  QCPLayoutGrid* body =
      addBody(canvas(), style, style.title(map.title), style.footnote(map.caption, map.hint),
              {.roomOnRight = side + (hasBar && !isCrowded ? painter.colourBarWidth() : 0),
               .roomBelow = hasBar && isCrowded ? painter.colourBarHeight() : 0,
               .nearlySquare = isSquare(map) && (!style.isForPaper || style.paper.height > 0 ||
                                                 (map.rowCount() <= kFewLetters && map.tree.empty()))});
  if (map.cells.empty()) return {};
  const int linesPerPanel = map.panels.empty() ? 1 : 2;
  body->setRowSpacing(0);
  // On paper all panels are of one size, whichever of them carry the axes' titles.
  QCPMarginGroup* margins = style.isForPaper ? new QCPMarginGroup(&canvas()) : nullptr;
  if (margins) margins->setParent(body);
  // The letters of the residues need a title only in a figure of their own.
  const bool hasTitles = map.rowTitle != map.columnTitle || (style.isForPaper && map.panelCount() == 1);
  const int lastLine = (map.panelCount() - 1) / across;
  for (int place = 0; place < map.panelCount(); ++place) {
    const PackedPanels::Kept& kept = drawn_.kept[place];
    QCPAxisRect* panel =
        makePanel(canvas(), style,
                  {.title = hasTitles && place / across == lastLine ? map.columnTitle : Phrase(),
                   .categories = labelsAt(data_.columns, kept.columns)},
                  {.title = hasTitles && place % across == 0 ? map.rowTitle : Phrase(),
                   .categories = labelsAt(data_.rows, kept.rows)});
    panel->setMinimumMargins({4, 4, 2, 4});
    panel->setMarginGroup(QCP::msLeft | QCP::msBottom, margins);
    panel->axis(QCPAxis::atLeft)->setRangeReversed(true);
    if (kept.rows.size() < map.rows.size()) keepWithin(*panel->axis(QCPAxis::atLeft), kept.rows.size());
    if (kept.columns.size() < map.columns.size())
      keepWithin(*panel->axis(QCPAxis::atBottom), kept.columns.size());
    for (QCPAxis* axis : panel->axes()) {
      axis->setBasePen(Qt::NoPen);
      axis->setTickLength(0, 0);
      axis->setTickPen(Qt::NoPen);
      axis->grid()->setVisible(false);
      if (map.panelCount() > 1 && isSquare(map))
        axis->setTickLabelFont(style.scaledFont(isCrowded ? 0.7 : 0.8));
    }
    const int line = place / across * linesPerPanel;
    if (!map.panels.empty())
      body->addElement(line, place % across,
                       makeText(canvas(), toQt(map.panels[place]), style.font, style.text));
    body->addElement(line + linesPerPanel - 1, place % across, panel);
    addPainting(*panel, "main", [this, painter, place, across](QPainter& target) {
      paintPanel(target, painter, place, place % across == across - 1);
    });
  }
  if (hasBar) {
    addPainting(*panelsOf(canvas()).first(), "axes", [this, painter, side, isCrowded](QPainter& target) {
      QRect all;
      for (const QCPAxisRect* panel : panelsOf(canvas()))
        all |= isCrowded ? panel->outerRect() : panel->rect();
      if (isCrowded) return painter.paintColourBarBelow(target, all);
      painter.paintColourBar(target, all.adjusted(0, 0, side, 0));
    });
  }
  return {-0.5, map.columnCount() - 0.5, -0.5, map.rowCount() - 0.5};
}

void HeatmapPlot::paintPanel(QPainter& target, const HeatmapPainter& painter, int panel, bool endsLine) {
  // Where the cells would lie, were nothing cut off by the zoom.
  const auto extentOf = [&](double columns, double rows) {
    return QRectF(pixelOf({-0.5, -0.5}, panel), pixelOf({columns - 0.5, rows - 0.5}, panel)).translated(0, 1);
  };
  const QRectF whole = extentOf(drawn_.map.columnCount(), drawn_.map.rowCount());
  const QRect area = panelsOf(canvas())[panel]->rect();
  const PackedPanels::Kept& kept = drawn_.kept[panel];
  painter.paintCells(target, panel, whole, area & extentOf(kept.columns.size(), kept.rows.size()).toRect());
  paintGroupLines(target, drawn_.map, plotStyle(), whole, area);
  if (endsLine) paintHeatmapSide(target, drawn_.map, plotStyle(), whole, area);
  if (plotStyle().isForPaper)
    paperLacksNumbers_ = painter.lacksRoomForNumbers(whole);
  else if (selected_.row >= 0 && selected_.panel == panel)
    painter.paintOutline(target, selected_.row, selected_.column, whole, area);
}

int HeatmapPlot::panelHeightFor(int width) const {
  const HeatmapData& map = drawn_.map;
  if (isSquare(map))
    return std::max(std::min(width, map.rowCount() * (map.rowCount() <= kFewLetters ? 36 : 30)), 70);
  return std::max((map.rowCount() > 8 ? 18 : 26) * map.rowCount(), 70);
}

QString HeatmapPlot::leftOutOnPaper() const {
  return paperLacksNumbers_ ? tr("The cells are too small for their numbers, and show colours alone. A wider "
                                 "figure, smaller type or fewer matrices would make room.")
                            : QString();
}

Table HeatmapPlot::table() const {
  return tableOf(data_);
}

std::optional<HeatmapPlot::Place> HeatmapPlot::placeAt(QPoint pixel) const {
  const int panel = panelAt(pixel);
  if (panel < 0) return std::nullopt;
  const QPoint cell = valueAt(pixel, panel).toPoint();
  const Place place{cell.y(), cell.x(), panel};
  return isDrawn(place) ? std::optional(place) : std::nullopt;
}

bool HeatmapPlot::isDrawn(Place place) const {
  return place.row >= 0 && place.column >= 0 && place.panel < std::ssize(drawn_.kept) &&
         place.row < std::ssize(drawn_.kept[place.panel].rows) &&
         place.column < std::ssize(drawn_.kept[place.panel].columns);
}

HeatmapPlot::Place HeatmapPlot::inData(Place place) const {
  const PackedPanels::Kept& kept = drawn_.kept[place.panel];
  return {kept.rows[place.row], kept.columns[place.column], place.panel};
}

QString HeatmapPlot::readOutOf(Place place) const {
  place = inData(place);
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
  activate(*place);
}

void HeatmapPlot::activate(Place place) {
  if (!isDrawn(place)) return;
  const Place cell = inData(place);
  emit cellActivated(cell.row, cell.column, cell.panel);
}

void HeatmapPlot::choose(Place place) {
  selected_ = place;
  setAccessibleDescription(readOutOf(place));
  redraw();
  const Place cell = inData(place);
  emit cellClicked(cell.row, cell.column, cell.panel);
}

void HeatmapPlot::keyPressEvent(QKeyEvent* event) {
  if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && selected_.row >= 0)
    return activate(selected_);
  const int down = (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up);
  const int right = (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left);
  if ((down == 0 && right == 0) || data_.cells.empty()) return Plot::keyPressEvent(event);
  const Place next{std::max(selected_.row + down, 0), std::max(selected_.column + right, 0), selected_.panel};
  if (isDrawn(next)) choose(next);
}

}  // namespace logodds
