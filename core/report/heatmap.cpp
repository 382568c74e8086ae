#include "core/report/heatmap.h"

#include <algorithm>
#include <cmath>

namespace logodds {

Phrases letterLabels(std::string_view letters) {
  Phrases labels;
  for (const char letter : letters) labels.emplace_back(std::string{letter});
  return labels;
}

std::string plainScore(double score) {
  return plainNumber(score, score == std::round(score) ? 0 : 1);
}

Message unitLabel(std::optional<double> scale) {
  if (!scale) return Message::tr("matrix units");
  return *scale == 1 ? Message::tr("bits") : Message::tr("1/%1 bit").with(numberMessage(*scale, 3, 'g'));
}

std::string pairLabel(Code first, Code second) {
  return kLetters[first] + std::string("–") + kLetters[second];
}

HeatmapData scoreHeatmap(const SubstitutionMatrix& matrix, std::string_view order) {
  HeatmapData map{.title = matrix.name,
                  .rowTitle = Message::tr("Residue"),
                  .columnTitle = Message::tr("Residue"),
                  .valueTitle = Message::tr("Score (%1)").with(unitLabel(matrix.scale)),
                  .rows = letterLabels(order),
                  .columns = letterLabels(order)};
  map.makeCells();
  for (int row = 0; row < map.rowCount(); ++row) {
    for (int column = 0; column < map.columnCount(); ++column) {
      const Code a = codeOf(order[row]);
      const Code b = codeOf(order[column]);
      const std::pair<Code, Code> pair = std::minmax(a, b);
      const bool unobserved = std::ranges::find(matrix.unobserved, pair) != matrix.unobserved.end();
      map.at(row, column) = {matrix.at(a, b), plainScore(matrix.at(a, b)),
                             unobserved ? HeatmapCell::Mark::Hatched : HeatmapCell::Mark::None};
    }
  }
  if (!matrix.unobserved.empty()) map.caption = Message::tr("▨ never observed; the score is BLOSUM62's");
  return map;
}

}  // namespace logodds
