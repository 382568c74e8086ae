#include "ui/pages/compare/compare_figures.h"

#include <cmath>
#include <map>
#include <numeric>

#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_library.h"
#include "ui/plots/plot_style.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

HeatmapCell::Mark markOfPair(const PairDifference& pair) {
  return pair.isRoundingFlip() ? HeatmapCell::Mark::Corner : HeatmapCell::Mark::None;
}

/// As few as show the differences.
int decimalsOfDifferences(const std::vector<MatrixComparison>& comparisons) {
  if (std::ranges::all_of(comparisons, &MatrixComparison::isWhole)) return 0;
  const auto isLarge = [](const MatrixComparison& each) {
    return std::abs(each.pairs.front().difference()) >= 0.5;
  };
  return std::ranges::any_of(comparisons, isLarge) ? 1 : 2;
}

}  // namespace

std::vector<Figure> comparisonFigures(const Study& study, const ResultStore& /*store*/,
                                      Progress& /*progress*/) {
  constexpr size_t kMostPanels = 6;
  const std::vector<SubstitutionMatrix> matrices(study.matrices.begin(), study.matrices.end());
  if (matrices.size() < 2) return {};
  const auto end = matrices.begin() + static_cast<ptrdiff_t>(std::min(matrices.size(), kMostPanels + 1));
  const CompareFigures figures(matrices.front(), {matrices.begin() + 1, end});
  const QString name = toQt(matrices.front().name);
  return {{"differences", CompareFigures::tr("How %1 differs from other matrices of the study.").arg(name),
           figures.differences()},
          {"matrix-map",
           CompareFigures::tr(
               "The study's matrices among the built-in ones, by the principal components of their scores."),
           CompareFigures::map(MatrixMap(matrices), std::nullopt)}};
}

QString pairText(const PairDifference& pair) {
  return toQt(pair.name()).insert(1, QChar(0x2013));
}

CompareFigures::CompareFigures(SubstitutionMatrix first, std::vector<SubstitutionMatrix> others,
                               ComparisonOptions options, std::string residues)
    : first_(std::move(first)),
      others_(std::move(others)),
      options_(options),
      residues_(std::move(residues)),
      comparisons_(compareWithEach(first_, others_, options)) {}

CompareFigures CompareFigures::against(std::vector<SubstitutionMatrix> others) const {
  return {first_, std::move(others), options_, residues_};
}

Answer CompareFigures::answer() const {
  const MatrixComparison& found = comparison();
  const QString first = toQt(first_.name);
  const QString other = toQt(second().name);
  if (found.different() == 0) return {tr("%1 and %2 agree in all 210 scores.").arg(first, other)};
  QStringList details;
  if (found.rmsBits)
    details << tr("A typical difference is %1 bits (root mean square), and the largest is at %2.")
                   .arg(numberText(*found.rmsBits, 3, 'f'), pairText(found.pairs.front()));
  if (found.correlation) details << tr("Correlation: %1.").arg(numberText(*found.correlation, 4, 'f'));
  if (found.roundingFlips)
    details << tr("Real changes: %1. Rounding flips: %2.")
                   .arg(found.different() - *found.roundingFlips)
                   .arg(*found.roundingFlips);
  const std::optional<double> fromUsual = compareMatrices(first_, loadMatrix("BLOSUM62"), options_).rmsBits;
  if (fromUsual && first != "BLOSUM62" && other != "BLOSUM62")
    details << tr("From BLOSUM62 it typically differs by %1 bits.").arg(numberText(*fromUsual, 3, 'f'));
  return {
      tr("%1 differs from %2 in %3 of 210 scores: %4 higher, %5 lower.")
          .arg(first, other, countText(found.different()), countText(found.higher), countText(found.lower)),
      details.join(' ')};
}

PairDifference CompareFigures::pairAt(size_t other, int row, int column) const {
  return comparisons_[other].at(codeOf(residues_[row]), codeOf(residues_[column]));
}

QString CompareFigures::readOut(size_t other, int row, int column) const {
  const PairDifference pair = pairAt(other, row, column);
  QStringList lines{
      pairText(pair), tr("%1: %2").arg(toQt(first_.name), numberText(pair.first, 3)),
      tr("%1: %2").arg(toQt(others_[other].name), numberText(pair.second, 3)),
      tr("Difference: %1 (%2)").arg(numberText(pair.difference(), 3), unitText(comparison().scale))};
  if (pair.unroundedDifference)
    lines << tr("Before rounding: %1").arg(numberText(*pair.unroundedDifference, 2, 'f'));
  if (pair.isRoundingFlip()) lines << tr("A rounding flip");
  return lines.join('\n');
}

QString CompareFigures::remarks() const {
  const bool hasFlips =
      std::ranges::any_of(comparisons_, [](const auto& each) { return each.roundingFlips > 0; });
  QStringList lines{QString()};
  if (hasFlips) lines << tr("◥ marks a rounding flip: most of the difference comes from rounding.");
  for (const MatrixComparison& each : comparisons_) lines << toQt(each.unknownUnit);
  lines.removeDuplicates();
  return lines.join('\n');
}

HeatmapData CompareFigures::emptyHeatmap() const {
  return {.rowTitle = tr("Residue"),
          .columnTitle = tr("Residue"),
          .valueTitle = tr("Difference (%1)").arg(unitText(comparison().scale)),
          .rows = letterLabels(residues_),
          .columns = letterLabels(residues_)};
}

HeatmapData CompareFigures::differences() const {
  HeatmapData map = emptyHeatmap();
  const QString name = toQt(first_.name);
  map.caption = tr("Blue where it scores higher, red where lower.") + remarks();
  if (others_.size() == 1) {
    map.title = tr("%1 minus %2").arg(name, toQt(second().name));
  } else {
    map.title = tr("%1 minus each of these").arg(name);
    for (const SubstitutionMatrix& other : others_) map.panels << toQt(other.name);
  }
  map.makeCells();
  const int decimals = decimalsOfDifferences(comparisons_);
  for (int panel = 0; panel < map.panelCount(); ++panel) {
    for (int row = 0; row < kResidueCount; ++row) {
      for (int column = 0; column < kResidueCount; ++column) {
        const PairDifference pair = pairAt(panel, row, column);
        const double difference = pair.difference();
        const QString text = difference == 0 ? QString() : numberText(difference, decimals, 'f');
        map.at(row, column, panel) = {difference, text, markOfPair(pair)};
      }
    }
  }
  map.describe = [self = *this](int row, int column, int panel) { return self.readOut(panel, row, column); };
  return map;
}

HeatmapData CompareFigures::splitTriangle() const {
  HeatmapData map = emptyHeatmap();
  map.title = tr("Scores of %1 (%2)").arg(toQt(first_.name), unitText(first_.scale));
  map.caption =
      tr("Shaded by its difference from %1 below the diagonal, and from %2 above it. Blue: it scores "
         "higher. The diagonal is shaded like the cells below it.")
          .arg(toQt(others_[0].name), toQt(others_[1].name)) +
      remarks();
  map.splitAtDiagonal = true;
  map.makeCells();
  for (int row = 0; row < kResidueCount; ++row) {
    for (int column = 0; column < kResidueCount; ++column) {
      const PairDifference pair = pairAt(row < column, row, column);
      map.at(row, column) = {pair.difference(), scoreText(first_.at(pair.row, pair.column)),
                             markOfPair(pair)};
    }
  }
  map.describe = [self = *this](int row, int column, int) {
    const QString text = self.readOut(row < column, row, column);
    return row == column ? text + '\n' + self.readOut(1, row, column).section('\n', 2) : text;
  };
  return map;
}

ChartData CompareFigures::scatter() const {
  const QString unit = unitText(comparison().scale);
  ChartData chart{.x = {.title = tr("%1 (%2)").arg(toQt(second().name), unit)},
                  .y = {.title = tr("%1 (%2)").arg(toQt(first_.name), unit)},
                  .series = {{.name = tr("Substitutions"), .kind = ChartSeries::Kind::Points},
                             {.name = tr("Identities"), .kind = ChartSeries::Kind::Points}},
                  .guides = {{.kind = ChartGuide::Kind::Diagonal}},
                  .caption = tr("The dashed line is equality. Named pairs lie farthest from the fit. Pairs "
                                "with equal scores coincide.")};
  if (!comparison().unknownUnit.empty()) chart.caption += '\n' + toQt(comparison().unknownUnit);
  if (comparison().correlation) {
    chart.title = tr("210 scores, correlation %1").arg(numberText(*comparison().correlation, 4, 'f'));
    const auto [lowest, highest] = std::ranges::minmax(comparison().pairs, {}, &PairDifference::second);
    const auto fitted = [this](double score) { return comparison().intercept + comparison().slope * score; };
    chart.series.push_back({.name = tr("Least squares, slope %1").arg(numberText(comparison().slope, 2, 'f')),
                            .x = {lowest.second, highest.second},
                            .y = {fitted(lowest.second), fitted(highest.second)},
                            .colour = kNeutralColour});
  }

  // Whole scores coincide, so each point speaks for all the pairs at its place.
  std::map<std::pair<double, double>, QStringList> sharing, outlying;
  for (const PairDifference& pair : comparison().pairs) sharing[{pair.first, pair.second}] << pairText(pair);
  for (const PairDifference& pair : comparison().outliers)
    outlying[{pair.first, pair.second}] << pairText(pair);
  for (const PairDifference& pair : comparison().pairs) {
    ChartSeries& series = chart.series[pair.row == pair.column];
    series.x.push_back(pair.second);
    series.y.push_back(pair.first);
    QStringList others = sharing[{pair.first, pair.second}];
    others.removeAll(pairText(pair));
    series.tips << (others.isEmpty() ? pairText(pair)
                                     : tr("%1 (as %2)").arg(pairText(pair), others.join(", ")));
    series.labels << std::exchange(outlying[{pair.first, pair.second}], {}).join(", ");
  }
  return chart;
}

ChartData CompareFigures::frequencies() const {
  ChartData chart{.title = tr("Background frequencies"),
                  .x = {.title = tr("Residue"), .categories = letterLabels(residues_)},
                  .y = {.title = tr("Frequency (%)")}};
  for (const SubstitutionMatrix* matrix : {&first_, &second()}) {
    const MatrixFacts facts = matrixFacts(*matrix);
    const QString name =
        facts.backgroundIsEstimated ? tr("%1 (estimated)").arg(toQt(matrix->name)) : toQt(matrix->name);
    ChartSeries& series = chart.series.emplace_back(ChartSeries{name, ChartSeries::Kind::Bars});
    series.matrix = matrix->name;
    for (const char residue : residues_) series.y.push_back(100 * facts.background[codeOf(residue)]);
  }
  return chart;
}

ChartData CompareFigures::map(const MatrixMap& map, std::optional<size_t> chosen) {
  const auto share = [&](int axis) { return numberText(100 * map.explained()[axis], 1, 'f'); };
  ChartData chart{.x = {.title = tr("First component (bits), %1% of the variance").arg(share(0))},
                  .y = {.title = tr("Second component (bits), %1% of the variance").arg(share(1))}};
  const auto addSeries = [&](const QString& name, int colour, bool emphasised) {
    if (std::ranges::count(chart.series, name, &ChartSeries::name) == 0)
      chart.series.push_back(
          {.name = name, .kind = ChartSeries::Kind::Points, .colour = colour, .emphasised = emphasised});
  };
  const auto seriesOf = [&](size_t index) {
    const MatrixMap::Place& place = map.places()[index];
    return index == chosen ? toQt(place.name) : place.isGiven ? tr("This study") : toQt(place.series);
  };
  constexpr int kInk = kSeriesColourCount - 1;
  if (chosen) addSeries(seriesOf(*chosen), kInk, true);
  for (size_t index = 0; index < map.places().size(); ++index) {
    const bool isGiven = map.places()[index].isGiven;
    const auto families = std::ranges::count(chart.series, false, &ChartSeries::emphasised);
    addSeries(seriesOf(index), isGiven ? kNeutralColour : static_cast<int>(families % kInk), isGiven);
  }

  std::vector<size_t> order(map.places().size());
  std::iota(order.begin(), order.end(), 0);
  if (chosen) {
    // Labels are placed in order, so the chosen matrix and its neighbours get the room.
    order = {*chosen};
    for (const MatrixMap::Neighbour& neighbour : map.neighboursOf(*chosen)) order.push_back(neighbour.place);
  }
  for (const size_t index : order) {
    const MatrixMap::Place& place = map.places()[index];
    ChartSeries& series = *std::ranges::find(chart.series, seriesOf(index), &ChartSeries::name);
    series.x.push_back(place.x);
    series.y.push_back(place.y);
    series.labels << toQt(place.name);
  }
  return chart;
}

}  // namespace logodds
