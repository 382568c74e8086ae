#include "core/search/statistics/composition_bias.h"

#include <numeric>

namespace logodds {

CompositionBias::CompositionBias(const SubjectSource& library, const ScoreTable& table) : table_(table) {
  constexpr size_t kMostSampled = 2000;
  double total = 0;
  const size_t size = library.lengths().size(), step = 1 + size / kMostSampled,
               count = (size + step - 1) / step;
  library.forEachSampled(count, count * step, [&](size_t, CodeSpan residues) {
    for (const Code code : residues) ++frequencies_[code];
    total += static_cast<double>(residues.size());
  });
  for (double& frequency : frequencies_) frequency /= std::max(total, 1.0);
  for (int row = 0; row < table.alphabet.residueCount(); ++row)
    for (int column = 0; column < table.alphabet.residueCount(); ++column)
      randomCost_ -= table.background[row] * table.background[column] * table[row][column];
}

ResidueVector CompositionBias::libraryBackground() const {
  ResidueVector background(table_.alphabet.residueCount());
  const double sum = std::accumulate(frequencies_.begin(), frequencies_.begin() + background.size(), 0.0);
  if (sum == 0) return table_.background;
  for (size_t residue = 0; residue < background.size(); ++residue)
    background[residue] = frequencies_[residue] / sum;
  return background;
}

CompositionBias::Affinities CompositionBias::affinitiesOf(const Query& query) const {
  Affinities affinities{.cost = randomCost_ * static_cast<double>(std::max<size_t>(query.length(), 1))};
  ScoreRow& sums = affinities.ofLetter;
  for (size_t position = 0; position < query.length(); ++position)
    std::ranges::transform(sums, query.row(position, table_), sums.begin(), std::plus());
  affinities.ofLibrary = std::inner_product(sums.begin(), sums.end(), frequencies_.begin(), 0.0);
  return affinities;
}

double CompositionBias::shareOfScore(const Affinities& affinities, CodeSpan subject) {
  // A peptide's composition is its sequence, so each subject is diluted with ordinary residues.
  constexpr double kOrdinaryResidues = 60;
  constexpr double kOfRelatives = 0.08;
  int64_t sum = 0;
  for (const Code code : subject) sum += affinities.ofLetter[code];
  const auto length = static_cast<double>(subject.size());
  const double excess = (static_cast<double>(sum) - length * affinities.ofLibrary) /
                        (length + kOrdinaryResidues) / affinities.cost;
  return 1 / (1 + 1.5 * std::max(0.0, excess - kOfRelatives));
}

}  // namespace logodds
