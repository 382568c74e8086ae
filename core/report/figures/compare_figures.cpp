#include "core/report/figures/compare_figures.h"

#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "core/io/text.h"
#include "core/matrix/matrix_facts.h"
#include "core/report/figures/many_figures.h"
#include "core/study/document/study.h"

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

std::vector<Figure> comparisonFigures(const Study& study) {
  constexpr size_t kMostPanels = 6;
  std::vector<SubstitutionMatrix> matrices;
  if (study.matrices.empty()) return {};
  // The first that was made in the study leads.
  const auto made = std::ranges::find(study.matrices, false, &StudyMatrix::isImported);
  const StudyMatrix& leader = made == study.matrices.end() ? study.matrices.front() : *made;
  matrices.push_back(leader);
  for (const StudyMatrix& matrix : study.matrices)
    if (&matrix != &leader && matrix.alphabet.goesWith(leader.alphabet)) matrices.push_back(matrix);
  if (matrices.size() < 2) return {};
  const auto end = matrices.begin() + static_cast<ptrdiff_t>(std::min(matrices.size(), kMostPanels + 1));
  const CompareFigures figures(matrices.front(), {matrices.begin() + 1, end});
  const Phrase name = matrices.front().name;
  return {{"differences", Message::tr("How %1 differs from other matrices of the study.").with(name),
           figures.differences()},
          {"matrix-map",
           Message::tr(
               "The study's matrices among the built-in ones, by the principal components of their scores."),
           matrixMapChart(MatrixMap(matrices), std::nullopt)}};
}

std::string pairLabel(const PairDifference& pair) {
  return pairLabel(pair.alphabet, pair.row, pair.column);
}

CompareFigures::CompareFigures(SubstitutionMatrix first, std::vector<SubstitutionMatrix> others,
                               ComparisonOptions options, std::string residues)
    : first_(std::move(first)),
      others_(std::move(others)),
      options_(options),
      residues_(residues.empty() ? std::string(first_.alphabet.residues()) : std::move(residues)),
      comparisons_(compareWithEach(first_, others_, options)) {}

CompareFigures CompareFigures::against(std::vector<SubstitutionMatrix> others) const {
  return {first_, std::move(others), options_, residues_};
}

PairDifference CompareFigures::pairAt(size_t other, int row, int column) const {
  return comparisons_[other].at(first_.alphabet.codeOf(residues_[row]),
                                first_.alphabet.codeOf(residues_[column]));
}

Phrase CompareFigures::readOut(size_t other, int row, int column) const {
  const PairDifference pair = pairAt(other, row, column);
  Phrases lines{pairLabel(pair), Message::tr("%1: %2").with(first_.name, numberMessage(pair.first, 3, 'g')),
                Message::tr("%1: %2").with(others_[other].name, numberMessage(pair.second, 3, 'g')),
                Message::tr("Difference: %1 (%2)")
                    .with(numberMessage(pair.difference(), 3, 'g'), unitLabel(comparison().scale))};
  if (pair.unroundedDifference)
    lines.emplace_back(Message::tr("Before rounding: %1").with(numberMessage(*pair.unroundedDifference, 2)));
  if (pair.isRoundingFlip()) lines.emplace_back(Message::tr("A rounding flip"));
  return joinPhrases(lines, "\n");
}

Phrase CompareFigures::remarks() const {
  const bool hasFlips =
      std::ranges::any_of(comparisons_, [](const auto& each) { return each.roundingFlips > 0; });
  Phrases lines;
  if (hasFlips)
    lines.emplace_back(Message::tr("◥ marks a rounding flip: most of the difference comes from rounding."));
  for (const MatrixComparison& each : comparisons_)
    if (std::ranges::count(lines, Phrase(each.unknownUnit)) == 0) lines.emplace_back(each.unknownUnit);
  return joinPhrases(lines, "\n");
}

HeatmapData CompareFigures::emptyHeatmap() const {
  return {.rowTitle = Message::tr("Residue"),
          .columnTitle = Message::tr("Residue"),
          .valueTitle = Message::tr("Difference (%1)").with(unitLabel(comparison().scale)),
          .rows = letterLabels(residues_),
          .columns = letterLabels(residues_),
          .groups = groupsAlong(first_.alphabet, residues_)};
}

HeatmapData CompareFigures::differences() const {
  HeatmapData map = emptyHeatmap();
  const Phrase name = first_.name;
  map.caption = remarks();
  map.hint = Message::tr("Blue where it scores higher, red where lower.");
  if (others_.size() == 1) {
    map.title = Message::tr("%1 minus %2").with(name, second().name);
  } else {
    map.title = Message::tr("%1 minus each of these").with(name);
    for (const SubstitutionMatrix& other : others_) map.panels.emplace_back(other.name);
  }
  map.makeCells();
  const int decimals = decimalsOfDifferences(comparisons_);
  for (int panel = 0; panel < map.panelCount(); ++panel) {
    for (int row = 0; row < map.rowCount(); ++row) {
      for (int column = 0; column < map.rowCount(); ++column) {
        const PairDifference pair = pairAt(panel, row, column);
        const double difference = pair.difference();
        map.at(row, column, panel) = {difference, difference == 0 ? "" : plainNumber(difference, decimals),
                                      markOfPair(pair)};
      }
    }
  }
  map.describe = [self = *this](int row, int column, int panel) { return self.readOut(panel, row, column); };
  return map;
}

HeatmapData CompareFigures::splitTriangle() const {
  HeatmapData map = emptyHeatmap();
  map.title = Message::tr("Scores of %1 (%2)").with(first_.name, unitLabel(first_.scale));
  map.caption = Message::tr(
                    "Shaded by its difference from %1 below the diagonal, and from %2 above it. "
                    "The diagonal is shaded like the cells below it.")
                    .with(others_[0].name, others_[1].name);
  map.caption = joinPhrases({map.caption, remarks()}, "\n");
  map.hint = Message::tr("Blue where it scores higher, red where lower.");
  map.splitAtDiagonal = true;
  map.makeCells();
  for (int row = 0; row < map.rowCount(); ++row) {
    for (int column = 0; column < map.rowCount(); ++column) {
      const PairDifference pair = pairAt(row < column, row, column);
      map.at(row, column) = {pair.difference(), plainScore(first_.at(pair.row, pair.column)),
                             markOfPair(pair)};
    }
  }
  map.describe = [self = *this](int row, int column, int) {
    const Phrase text = self.readOut(row < column, row, column);
    return row == column ? joinPhrases({text, self.readOut(1, row, column)}, "\n\n") : text;
  };
  return map;
}

ChartData CompareFigures::scatter() const {
  const Phrase unit = unitLabel(comparison().scale);
  ChartData chart{
      .x = {.title = Message::tr("%1 (%2)").with(second().name, unit)},
      .y = {.title = Message::tr("%1 (%2)").with(first_.name, unit)},
      .series = {{.name = Message::tr("Substitutions"), .kind = ChartSeries::Kind::Points},
                 {.name = Message::tr("Identities"), .kind = ChartSeries::Kind::Points}},
      .guides = {{.kind = ChartGuide::Kind::Diagonal}},
      .caption = Message::tr("The dashed line is equality. Named pairs lie farthest from the fit. Pairs "
                             "with equal scores coincide.")};
  chart.caption = joinPhrases({chart.caption, comparison().unknownUnit}, "\n");
  if (comparison().correlation) {
    chart.title = Message::tr("%1 scores, correlation %2")
                      .with(comparison().pairs.size(), numberMessage(*comparison().correlation, 4));
    const auto [lowest, highest] = std::ranges::minmax(comparison().pairs, {}, &PairDifference::second);
    const auto fitted = [this](double score) { return comparison().intercept + comparison().slope * score; };
    chart.series.push_back(
        {.name = Message::tr("Least squares, slope %1").with(numberMessage(comparison().slope, 2)),
         .x = {lowest.second, highest.second},
         .y = {fitted(lowest.second), fitted(highest.second)},
         .colour = kNeutralColour});
  }

  // Whole scores coincide, so each point speaks for all the pairs at its place.
  std::map<std::pair<double, double>, Names> sharing, outlying;
  for (const PairDifference& pair : comparison().pairs)
    sharing[{pair.first, pair.second}].push_back(pairLabel(pair));
  for (const PairDifference& pair : comparison().outliers)
    outlying[{pair.first, pair.second}].push_back(pairLabel(pair));
  for (const PairDifference& pair : comparison().pairs) {
    ChartSeries& series = chart.series[pair.row == pair.column];
    series.x.push_back(pair.second);
    series.y.push_back(pair.first);
    Names others = sharing[{pair.first, pair.second}];
    std::erase(others, pairLabel(pair));
    series.tips.emplace_back((others.empty()
                                  ? Message::literal(pairLabel(pair))
                                  : Message::tr("%1 (as %2)").with(pairLabel(pair), joined(others, ", "))));
    series.labels.emplace_back(joined(std::exchange(outlying[{pair.first, pair.second}], {}), ", "));
  }
  return chart;
}

ChartData CompareFigures::frequencies() const {
  ChartData chart{.title = Message::tr("Background frequencies"),
                  .x = {.title = Message::tr("Residue"), .categories = letterLabels(residues_)},
                  .y = {.title = Message::tr("Frequency (%)")}};
  for (const SubstitutionMatrix* matrix : {&first_, &second()}) {
    const MatrixFacts facts = matrixFacts(*matrix);
    const Phrase name = facts.backgroundIsEstimated ? Message::tr("%1 (estimated)").with(matrix->name)
                                                    : Message::literal(matrix->name);
    ChartSeries& series = chart.series.emplace_back(ChartSeries{name, ChartSeries::Kind::Bars});
    series.matrix = matrix->name;
    for (const char residue : residues_)
      series.y.push_back(100 * facts.background[first_.alphabet.codeOf(residue)]);
  }
  return chart;
}

Phrase mapSeriesTitle(const std::string& series) {
  return series == MatrixMap::kOtherSeries ? Message::tr("Others") : Message::literal(series);
}

ChartData matrixMapChart(const MatrixMap& map, std::optional<size_t> chosen) {
  const auto axisOf = [&](const Message& inBits, const Message& ofShape, int axis) {
    return ChartAxis{
        (map.options().byShape ? ofShape : inBits).with(numberMessage(100 * map.explained()[axis], 1))};
  };
  std::vector<MatrixKind> kinds;
  for (const MatrixMap::Place& place : map.places()) kinds.push_back(place.kind);
  ChartData chart{.x = axisOf(Message::tr("First component (bits), %1% of the variance"),
                              Message::tr("First component of shape, %1% of the variance"), 0),
                  .y = axisOf(Message::tr("Second component (bits), %1% of the variance"),
                              Message::tr("Second component of shape, %1% of the variance"), 1),
                  .caption = marksOfKinds(kinds)};
  const auto seriesOf = [&](size_t index) {
    const MatrixMap::Place& place = map.places()[index];
    return index == chosen                       ? Phrase(place.name)
           : place.kind == MatrixKind::Distances ? Phrase(Message::tr("Distances"))
           : place.isGiven()                     ? Phrase(Message::tr("This study"))
                                                 : mapSeriesTitle(place.series);
  };
  constexpr int kInk = kSeriesColourCount - 1, kMostEmphasised = 12;
  const bool areFewGiven = std::ranges::count_if(map.places(), &MatrixMap::Place::isGiven) <= kMostEmphasised;
  const auto addSeriesOf = [&](size_t index) {
    const MatrixMap::Place& place = map.places()[index];
    if (std::ranges::count(chart.series, seriesOf(index), &ChartSeries::name) > 0) return;
    // A series keeps its colour when others are hidden.
    const auto own =
        static_cast<int>(std::ranges::find(MatrixMap::series(), place.series) - MatrixMap::series().begin());
    const bool isDistances = place.kind == MatrixKind::Distances;
    chart.series.push_back(
        {.name = seriesOf(index),
         .kind = ChartSeries::Kind::Points,
         .colour = index == chosen                  ? kInk
                   : isDistances                    ? 1
                   : place.isGiven() || own == kInk ? kNeutralColour
                                                    : own,
         .emphasised = index == chosen || isDistances || (place.isGiven() && areFewGiven)});
  };
  if (chosen) addSeriesOf(*chosen);
  for (size_t index = 0; index < map.places().size(); ++index) addSeriesOf(index);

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
    series.labels.emplace_back(markedName(place.name, place.kind));
    series.tips.emplace_back(place.name);
  }
  return chart;
}

}  // namespace logodds
