#include "ui/pages/learn/grid_plot.h"

#include <QAction>
#include <QLocale>
#include <QtMath>

#include <cmath>

#include "ui/pages/learn/grid_painter.h"
#include "ui/plots/drawn_panel.h"
#include "ui/plots/figure_dialog.h"

namespace logodds {
namespace {

/// A small table is not blown up to the page's width.
constexpr double kLargestGridType = 2 * PaperSetup::kTypePixels;

/// A number as one, so that it is written alike in every language.
Cell tableCellOf(const QString& text) {
  bool isNumber = false;
  const double number = QLocale().toDouble(QString(text).replace(QChar(0x2212), '-'), &isNumber);
  return isNumber && std::isfinite(number) ? Cell(number) : Cell(text.trimmed());
}

}  // namespace

void GridPlot::addExports(QWidget* view, const std::function<Grid()>& shown) {
  const auto add = [&](const char* name, const QString& text, void (*act)(Plot&)) {
    QAction* action = view->addAction(text, view, [=] {
      GridPlot plot(shown(), view);
      act(plot);
    });
    action->setObjectName(name);
  };
  add("export-figure", tr("Export Figure…"), [](Plot& plot) { FigureDialog(plot).exec(); });
  add("copy-figure", tr("Copy Figure"), [](Plot& plot) { plot.copy(PaperSetup::remembered()); });
  add("export-csv", tr("Export as CSV…"), [](Plot& plot) { plot.save(Format::Csv, {}); });
}

GridPlot::GridPlot(Grid grid, QWidget* view)
    : Plot(view->objectName(), view->accessibleName(), view), grid_(std::move(grid)) {
  hide();
}

Table GridPlot::table() const {
  Table table{.columns = {{grid_.title}}};
  table.columns.reserve(1 + grid_.columns.size());
  for (const QString& label : grid_.columns) table.columns.emplace_back(label);
  for (int row = 0; row < grid_.rows.size(); ++row) {
    Table::Row& cells = table.rows.emplace_back(1 + grid_.columns.size());
    cells[0] = grid_.rows[row];
    for (int column = 0; column < grid_.columns.size(); ++column)
      cells[1 + column] = tableCellOf(grid_.at(row, column).text);
  }
  return table;
}

Plot::View GridPlot::build() {
  addDrawnPanel(canvas(), plotStyle(), plotStyle().title(grid_.title), {},
                [this](QPainter& target, const QRect& panel) {
                  GridPainter painter(grid_, plotStyle().font);
                  painter.setType(std::min(kLargestGridType, painter.typeToFit(panel.size())));
                  painter.setCorner(panel.topLeft());
                  painter.paint(target, plotStyle(), panel);
                });
  return {};
}

int GridPlot::panelHeightFor(int width) const {
  GridPainter painter(grid_, plotStyle().font);
  painter.setType(std::min(kLargestGridType, painter.typeToFit(QSizeF(width, HUGE_VAL))));
  return qCeil(painter.size().height());
}

}  // namespace logodds
