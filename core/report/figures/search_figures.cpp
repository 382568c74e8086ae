#include "core/report/figures/search_figures.h"

#include <map>
#include <set>

#include "core/base/decimal.h"

namespace logodds {
namespace {

/// The matrices of one method and source by their thresholds, or of one model by their distances.
struct ThresholdCurve {
  Message title;
  std::multimap<double, const SweepResult*> sweeps;
};

/// Those with results at two thresholds or more.
std::vector<ThresholdCurve> thresholdCurves(const SearchResults& results, const LibraryResult& library,
                                            Along along) {
  std::map<std::string, ThresholdCurve> groups;
  for (const SweepResult& sweep : library.sweeps) {
    Contender contender = results.contenders[sweep.contender];
    const StudyMatrix* matrix = contender.matrix.get();
    if (!matrix || matrix->method.empty()) continue;
    const auto* model = std::get_if<FromModel>(&matrix->recipe);
    if (along == Along::Distances ? !model : !matrix->threshold) continue;
    const std::string source = matrix->provenance().source;
    contender.name = model || source.empty() ? matrix->method : matrix->method + " (" + source + ")";
    ThresholdCurve& group = groups[contender.title().text()];
    group.title = contender.title();
    group.sweeps.emplace(model ? 100 * model->distance : *matrix->threshold, &sweep);
  }
  std::vector<ThresholdCurve> curves;
  for (const auto& [name, group] : groups)
    if (group.sweeps.begin()->first != group.sweeps.rbegin()->first) curves.push_back(group);
  return curves;
}

}  // namespace

Phrase BenchmarkFigures::titleOf(const LibraryResult& library) const {
  Phrase name = library.library->name();
  if (!results_.benchmark.previewSize) return name;
  return Message::tr("%1: preview on %2 sequences")
      .with(name, countMessage(library.leader().best().figures.sequences));
}

Phrase BenchmarkFigures::labelOf(const SweepResult& sweep) const {
  return results_.contenders[sweep.contender].titleAt(sweep.best().search.gaps);
}

ChartData BenchmarkFigures::curves(const LibraryResult& library, std::optional<size_t> chosen) const {
  const std::vector<double> levels = curveLevels();
  ChartData chart{.title = titleOf(library),
                  .x = {Message::tr("Share of relatives found (coverage)")},
                  .y = {Message::tr("Errors per query"), true, levels.front(), levels.back()},
                  .guides = {{ChartGuide::Kind::Horizontal, results_.benchmark.errorsPerQuery}},
                  .caption = Message::tr("Bands are 95% bootstrap intervals.")};
  // There are only so many colours. The chosen contender and other programs are never the ones to go.
  std::vector<const SweepResult*> shown = library.ranked();
  for (size_t place = shown.size(); place-- > 0 && shown.size() > kSeriesColourCount;)
    if (const size_t contender = shown[place]->contender;
        contender != chosen && results_.contenders[contender].matrix)
      shown.erase(shown.begin() + static_cast<ptrdiff_t>(place));
  if (shown.size() < library.sweeps.size())
    chart.caption = Message::tr("%1 of %2 curves. Bands are 95% bootstrap intervals.")
                        .with(shown.size(), library.sweeps.size());
  for (const SweepResult* sweep : shown) {
    ChartSeries series{.name = labelOf(*sweep),
                       .x = sweep->best().figures.curve,
                       .y = levels,
                       .intervalsAlongX = true,
                       .dashed = !results_.contenders[sweep->contender].matrix,
                       .emphasised = sweep->contender == chosen,
                       .matrix = results_.contenders[sweep->contender].name};
    // More than a few bands hide each other and the curves.
    if (shown.size() <= 3 || sweep == shown.front() || series.emphasised) {
      for (const Interval& interval : sweep->bootstrap.band) {
        series.low.push_back(interval.low);
        series.high.push_back(interval.high);
      }
    }
    chart.series.push_back(std::move(series));
  }
  return chart;
}

ChartData BenchmarkFigures::ranking(const LibraryResult& library, Measure measure) const {
  std::vector<const SweepResult*> ranked = library.ranked(measure);
  if (ranked.empty()) return {.title = titleOf(library)};
  const SweepResult& leader = *ranked.front();
  const double best = *leader.figure(measure);
  ChartData chart{
      .title = titleOf(library),
      .x = {measure == Measure::Coverage ? coverageTitle(results_.benchmark)
                                         : Message::tr("Sensitivity up to the first wrong fold")},
      .guides = {{ChartGuide::Kind::Vertical, best}},
      .hasLegend = false,
      .caption = Message::tr("Whiskers: 95% interval of the difference from the best. ≈ not significant.")};
  constexpr size_t kMostRows = 20;
  if (ranked.size() > kMostRows) {
    chart.y.title = Message::tr("The best %1 of %2").with(kMostRows, ranked.size());
    ranked.resize(kMostRows);
  }
  for (size_t place = ranked.size(); place-- > 0;) {
    const SweepResult& sweep = *ranked[place];
    const Judgement& judgement = library.judgement(sweep, leader, measure);
    const bool isTie = &sweep != &leader && judgement.finding == Finding::Level;
    const double figure = *sweep.figure(measure);
    const bool hasWhiskers = &sweep != &leader && judgement.hasFigures();
    if (hasWhiskers && judgement.leavesOutOverlap)
      chart.caption = Message::tr(
          "Whiskers: 95% interval of the difference from the best, without the overlap. ≈ not significant.");
    const auto endAt = [&](double difference) {
      return hasWhiskers ? std::clamp(best + difference, 0.0, 1.0) : figure;
    };
    chart.series.push_back({.name = labelOf(sweep),
                            .kind = ChartSeries::Kind::Points,
                            .x = {figure},
                            .y = {static_cast<double>(chart.y.categories.size())},
                            .low = {endAt(judgement.interval.low)},
                            .high = {endAt(judgement.interval.high)},
                            .intervalsAlongX = true,
                            .emphasised = true,
                            .matrix = results_.contenders[sweep.contender].name});
    chart.y.categories.emplace_back(joinPhrases({isTie ? "≈" : "", labelOf(sweep)}, " "));
  }
  return chart;
}

bool BenchmarkFigures::hasGapGrid() const {
  return results_.benchmark.gaps.grows || results_.benchmark.gaps.settings({}).size() > 1;
}

HeatmapData BenchmarkFigures::gapGrid(const LibraryResult& library, std::optional<size_t> contender) const {
  constexpr size_t kMostPanels = 6;
  HeatmapData map{
      .title = titleOf(library),
      .rowTitle = Message::tr("Gap extension cost"),
      .columnTitle = Message::tr("Gap opening cost"),
      .valueTitle = coverageName(results_.benchmark.normalisation),
      .colours = HeatmapData::Colours::Sequential,
      .caption = Message::tr("%1. □ the matrix's best setting.").with(coverageTitle(results_.benchmark))};
  std::vector<const SweepResult*> shown = library.ranked();
  std::erase_if(shown, [&](const SweepResult* sweep) {
    return !results_.contenders[sweep->contender].matrix || (contender && sweep->contender != contender);
  });
  shown.resize(std::min(shown.size(), kMostPanels));
  std::set<int> opens, extends;
  for (const SweepResult* sweep : shown) {
    map.panels.emplace_back(results_.contenders[sweep->contender].title());
    for (const GapCosts gaps : sweep->grid) {
      opens.insert(gaps.open);
      extends.insert(gaps.extend);
    }
  }
  for (const int extend : extends) map.rows.emplace_back(std::to_string(extend));
  for (const int open : opens) map.columns.emplace_back(std::to_string(open));
  map.makeCells();
  for (int panel = 0; panel < std::ssize(shown); ++panel) {
    const auto cellAt = [&](GapCosts gaps) -> HeatmapCell& {
      return map.at(static_cast<int>(std::distance(extends.begin(), extends.find(gaps.extend))),
                    static_cast<int>(std::distance(opens.begin(), opens.find(gaps.open))), panel);
    };
    for (const SettingResult& setting : shown[panel]->settings)
      cellAt(setting.search.gaps) = {
          setting.coverage, plainNumber(setting.coverage, 3),
          &setting == &shown[panel]->best() ? HeatmapCell::Mark::Boxed : HeatmapCell::Mark::None};
    for (const SettingResult& estimate : shown[panel]->estimates)
      cellAt(estimate.search.gaps) = {estimate.coverage, plainNumber(estimate.coverage, 3),
                                      HeatmapCell::Mark::Corner};
    for (const GapCosts gaps : shown[panel]->passedOver) cellAt(gaps).text = "×";
  }
  if (std::ranges::any_of(shown, [](const SweepResult* sweep) { return !sweep->passedOver.empty(); }))
    map.caption = Message::tr("%1 × passed over, as alignments are not local.").with(map.caption);
  if (library.hasEstimates()) map.caption = Message::tr("%1 ◥ estimated.").with(map.caption);
  return map;
}

ChartData BenchmarkFigures::thresholds(const LibraryResult& library, Along along) const {
  ChartData chart{.title = titleOf(library),
                  .x = {.title = along == Along::Distances ? Message::tr("Distance (PAM)")
                                                           : Message::tr("Clustering threshold (% identity)"),
                        .wholeNumbers = true},
                  .y = {coverageTitle(results_.benchmark)}};
  const std::vector<ThresholdCurve> curves = thresholdCurves(results_, library, along);
  if (curves.empty()) return chart;
  const SweepResult* best = curves[0].sweeps.begin()->second;
  for (const ThresholdCurve& curve : curves)
    for (const auto& [threshold, sweep] : curve.sweeps)
      if (sweep->best().coverage > best->best().coverage) best = sweep;
  // Paired intervals tell which differences are real. Without the overlap they are of other figures than
  // these.
  const bool isPaired = std::ranges::all_of(curves, [&](const ThresholdCurve& curve) {
    return std::ranges::all_of(curve.sweeps, [&](const auto& point) {
      const SweepResult* sweep = point.second;
      const Judgement& judgement = library.judgement(*sweep, *best);
      return sweep == best || (judgement.hasFigures() && !judgement.leavesOutOverlap);
    });
  });
  const double top = best->best().coverage;
  for (const ThresholdCurve& curve : curves) {
    ChartSeries& series =
        chart.series.emplace_back(ChartSeries{curve.title, ChartSeries::Kind::LineAndPoints});
    for (const auto& [threshold, sweep] : curve.sweeps) {
      const double coverage = sweep->best().coverage;
      Interval interval{coverage, coverage};
      if (const Interval paired = library.judgement(*sweep, *best).interval; isPaired && sweep != best)
        interval = {std::max(top + paired.low, 0.0), std::min(top + paired.high, 1.0)};
      else if (!isPaired && !sweep->bootstrap.rounds.empty())
        interval = percentileInterval(sweep->bootstrap.rounds);
      series.x.push_back(threshold);
      series.y.push_back(coverage);
      series.low.push_back(interval.low);
      series.high.push_back(interval.high);
    }
  }
  if (isPaired) chart.guides = {{ChartGuide::Kind::Horizontal, top}};
  chart.caption =
      isPaired ? Message::tr(
                     "Each matrix is at its best gap setting. Whiskers: 95% interval of the difference from "
                     "the best (dashed). Where they cross that line, it may be chance.")
               : Message::tr(
                     "Each matrix is at its best gap setting. Whiskers: 95% bootstrap interval of each "
                     "coverage alone.");
  return chart;
}

HeatmapData BenchmarkFigures::libraries() const {
  HeatmapData map{.title = results_.benchmark.previewSize ? Message::tr("Preview on samples of the libraries")
                                                          : Message(),
                  .valueTitle = Message::tr("Coverage less the library's best"),
                  .colours = HeatmapData::Colours::Sequential,
                  .highest = 0,
                  .caption = Message::tr("%1. □ the library's best; ◥ not significantly below it.")
                                 .with(coverageTitle(results_.benchmark))};
  for (const Contender& contender : results_.contenders) map.rows.emplace_back(contender.title());
  for (const LibraryResult& library : results_.libraries) map.columns.emplace_back(library.library->name());
  map.makeCells();
  for (int column = 0; column < map.columnCount(); ++column) {
    const SweepResult& leader = results_.libraries[column].leader();
    for (const SweepResult& sweep : results_.libraries[column].sweeps) {
      HeatmapCell& cell = map.at(static_cast<int>(sweep.contender), column);
      cell = {sweep.best().coverage - leader.best().coverage, plainNumber(sweep.best().coverage, 4)};
      if (results_.libraries[column].judgement(sweep, leader).finding != Finding::SecondBetter)
        cell.mark = HeatmapCell::Mark::Corner;
      if (&sweep == &leader) cell.mark = HeatmapCell::Mark::Boxed;
    }
  }
  return map;
}

std::vector<Figure> BenchmarkFigures::figures() const {
  std::vector<Figure> all;
  if (results_.libraries.size() > 1)
    all.push_back({"libraries", Message::tr("Best coverage by matrix and library."), libraries()});
  for (const LibraryResult& library : results_.libraries) {
    const std::string name = library.library->name();
    all.push_back({"coverage-" + name, Message::tr("Errors per query against coverage on %1.").with(name),
                   curves(library)});
    if (library.sweeps.size() > 1)
      all.push_back(
          {"best-" + name, Message::tr("Best coverage by matrix on %1.").with(name), ranking(library)});
    if (ChartData chart = ranking(library, Measure::Sensitivity); chart.series.size() > 1)
      all.push_back({"sensitivity-" + name, Message::tr("Sensitivity by matrix on %1.").with(name), chart});
    if (HeatmapData map = hasGapGrid() ? gapGrid(library) : HeatmapData(); !map.panels.empty())
      all.push_back({"gaps-" + name,
                     Message::tr("Coverage of the best matrices over the gap grid on %1.").with(name), map});
    if (ChartData chart = thresholds(library); !chart.series.empty())
      all.push_back({"thresholds-" + name,
                     Message::tr("Coverage against clustering threshold on %1.").with(name), chart});
    if (ChartData chart = thresholds(library, Along::Distances); !chart.series.empty())
      all.push_back(
          {"distances-" + name, Message::tr("Coverage against a model's distance on %1.").with(name), chart});
  }
  return all;
}

}  // namespace logodds
