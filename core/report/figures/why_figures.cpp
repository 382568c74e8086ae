#include "core/report/figures/why_figures.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/report/heatmap.h"

namespace logodds {
namespace {

Message explainedName(const ScoreExplanation& found) {
  return found.minus.empty() ? Message::literal(found.name)
                             : Message::tr("%1 minus %2").with(found.name, found.minus);
}

}  // namespace

ChartData explainedShares(const ScoreExplanation& found) {
  ChartData chart{.title = Message::tr("What explains %1").with(explainedName(found)),
                  .y = {.title = Message::tr("Variance explained (%)"), .lowest = 0},
                  .series = {{.name = Message::tr("By itself"), .kind = ChartSeries::Kind::Bars},
                             {.name = Message::tr("Beyond the others"),
                              .kind = ChartSeries::Kind::Bars,
                              .colour = kNeutralColour}},
                  .caption = joinPhrases(phrasesOf(found.notes), " ")};
  chart.hint = Message::tr("Click a bar for its scatter plot.");
  const auto add = [&](const Message& title, double share, double unique) {
    chart.x.categories.emplace_back(title);
    chart.series[0].y.push_back(100 * share);
    chart.series[0].labels.emplace_back(numberMessage(100 * share, 0));
    chart.series[1].y.push_back(100 * unique);
  };
  for (const ScoreExplanation::Fit& fit : found.fits) add(fit.property->title, fit.r2, fit.r2Unique);
  add(Message::tr("All together"), found.r2Together, NAN);
  return chart;
}

ChartData scatterBehind(const ScoreExplanation& found, size_t place) {
  constexpr size_t kNamedPairs = 8;
  const ScoreExplanation::Fit* fit = place < found.fits.size() ? &found.fits[place] : nullptr;
  const auto lineAt = [&](double x) { return fit ? fit->intercept + fit->slope * x : x; };
  ChartSeries points{
      .name = Message::tr("Substitutions"), .kind = ChartSeries::Kind::Points, .y = found.bits};
  std::vector<double> misses;
  for (const auto& [first, second] : found.pairs) {
    const size_t index = points.x.size();
    points.x.push_back(fit ? fit->property->differences[first][second] : found.fitted[index]);
    points.tips.emplace_back(pairLabel({}, first, second));
    misses.push_back(std::abs(found.bits[index] - lineAt(points.x.back())));
  }
  std::vector<size_t> order(misses.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](size_t index) { return misses[index]; });
  points.labels.resize(found.isFlat ? 0 : misses.size());
  for (size_t rank = 0; rank < std::min(kNamedPairs, points.labels.size()); ++rank)
    points.labels[order[rank]] = points.tips[order[rank]];

  const auto [lowest, highest] = std::ranges::minmax(points.x);
  const bool isWhole = std::ranges::all_of(points.x, [](double x) { return x == std::round(x); });
  return {.title = Message::tr("%1: r² = %2")
                       .with(fit ? fit->property->title : Message::tr("All together"),
                             numberMessage(fit ? fit->r2 : found.r2Together, 2)),
          .x = {.title = fit ? fit->property->measure : Message::tr("Predicted from all properties (bits)"),
                .wholeNumbers = isWhole},
          .y = {.title = Message::tr("%1 (bits)").with(explainedName(found))},
          .series = {std::move(points),
                     {.name = Message::tr("Least squares"),
                      .x = {lowest, highest},
                      .y = {lineAt(lowest), lineAt(highest)},
                      .colour = kNeutralColour}},
          .hasLegend = false,
          .caption = Message::tr("Named pairs lie farthest from the least-squares line.")};
}

}  // namespace logodds
