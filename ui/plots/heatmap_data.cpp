#include "ui/plots/heatmap_data.h"

#include <cmath>

#include "ui/plots/heatmap_plot.h"
#include "ui/state/text.h"

namespace logodds {

QStringList letterLabels(std::string_view letters) {
  QStringList labels;
  for (const char letter : letters) labels << QString(QLatin1Char(letter));
  return labels;
}

QString scoreText(double score) {
  return numberText(score, score == std::round(score) ? 0 : 1, 'f');
}

QString unitText(std::optional<double> scale) {
  if (!scale) return HeatmapPlot::tr("matrix units");
  return *scale == 1 ? HeatmapPlot::tr("bits") : HeatmapPlot::tr("1/%1 bit").arg(numberText(*scale, 3));
}

HeatmapData scoreHeatmap(const SubstitutionMatrix& matrix, std::string_view order) {
  HeatmapData map{.title = toQt(matrix.name),
                  .rowTitle = HeatmapPlot::tr("Residue"),
                  .columnTitle = HeatmapPlot::tr("Residue"),
                  .valueTitle = HeatmapPlot::tr("Score (%1)").arg(unitText(matrix.scale)),
                  .rows = letterLabels(order),
                  .columns = letterLabels(order)};
  map.makeCells();
  for (int row = 0; row < map.rows.size(); ++row) {
    for (int column = 0; column < map.columns.size(); ++column) {
      const Code a = codeOf(order[row]);
      const Code b = codeOf(order[column]);
      const std::pair<Code, Code> pair = std::minmax(a, b);
      const bool unobserved = std::ranges::find(matrix.unobserved, pair) != matrix.unobserved.end();
      map.at(row, column) = {matrix.at(a, b), scoreText(matrix.at(a, b)),
                             unobserved ? HeatmapCell::Mark::Hatched : HeatmapCell::Mark::None};
    }
  }
  if (!matrix.unobserved.empty()) map.caption = HeatmapPlot::tr("▨ never observed; the score is BLOSUM62's");
  return map;
}

}  // namespace logodds
