#include "core/report/heatmap.h"

#include <algorithm>
#include <cmath>

#include "core/io/text.h"
#include "core/matrix/amino_acids.h"
#include "core/matrix/log_odds.h"

namespace logodds {

Phrases letterLabels(std::string_view letters) {
  Phrases labels;
  for (const char letter : letters) labels.emplace_back(std::string{letter});
  return labels;
}

std::vector<HeatmapData::Group> groupsAlong(Alphabet alphabet, std::string_view residues) {
  std::vector<HeatmapData::Group> groups;
  if (residues != joined(alphabet.groups(), "")) return groups;
  for (const Message& name : groupNames(alphabet))
    groups.push_back({name, static_cast<int>(alphabet.groups()[groups.size()].size())});
  return groups;
}

std::string plainScore(double score) {
  return plainNumber(score, score == std::round(score) ? 0 : 1);
}

Message unitLabel(std::optional<double> scale) {
  if (!scale) return Message::tr("matrix units");
  return *scale == 1 ? Message::tr("bits") : Message::tr("1/%1 bit").with(numberMessage(*scale, 3, 'g'));
}

std::string pairLabel(Alphabet alphabet, Code first, Code second) {
  return alphabet.letterOf(first) + std::string("–") + alphabet.letterOf(second);
}

HeatmapData scoreHeatmap(const SubstitutionMatrix& matrix, std::string_view order) {
  if (order.empty()) order = matrix.alphabet.residues();
  HeatmapData map{.title = matrix.name,
                  .rowTitle = Message::tr("Residue"),
                  .columnTitle = Message::tr("Residue"),
                  .valueTitle = Message::tr("Score (%1)").with(unitLabel(matrix.scale)),
                  .rows = letterLabels(order),
                  .columns = letterLabels(order),
                  .groups = groupsAlong(matrix.alphabet, order)};
  map.makeCells();
  for (int row = 0; row < map.rowCount(); ++row) {
    for (int column = 0; column < map.columnCount(); ++column) {
      const Code a = matrix.alphabet.codeOf(order[row]);
      const Code b = matrix.alphabet.codeOf(order[column]);
      const std::pair<Code, Code> pair = std::minmax(a, b);
      const bool unobserved = std::ranges::find(matrix.unobserved, pair) != matrix.unobserved.end();
      map.at(row, column) = {matrix.at(a, b), plainScore(matrix.at(a, b)),
                             unobserved ? HeatmapCell::Mark::Hatched : HeatmapCell::Mark::None};
    }
  }
  if (!matrix.unobserved.empty())
    map.caption = borrowsUnobserved(matrix)
                      ? Message::tr("▨ never observed; the score is BLOSUM62's")
                      : Message::tr("▨ never observed; the score is from a pseudocount");
  return map;
}

}  // namespace logodds
