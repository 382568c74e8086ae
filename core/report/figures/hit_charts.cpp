#include "core/report/figures/hit_charts.h"

#include <algorithm>
#include <cmath>

namespace logodds {

std::vector<Verdict> hitVerdicts(const Sequence& query, const Library& library,
                                 std::span<const SearchHit> hits) {
  const Sequences& all = library.sequences;
  auto own = std::ranges::find(all, query);
  if (own == all.end()) own = std::ranges::find(all, query.residues, &Sequence::residues);
  const auto place = static_cast<uint32_t>(own - all.begin());
  if (place >= library.labels.superfamilyOf.size() || library.labels.superfamilyOf[place] == Labels::kUnknown)
    return {};
  std::vector<Verdict> verdicts(hits.size());
  std::ranges::transform(hits, verdicts.begin(), [&](const SearchHit& hit) {
    return verdictOf({place, static_cast<uint32_t>(hit.subject)}, library.labels, SameFold::Error);
  });
  return verdicts;
}

Message hitVerdictName(Verdict verdict) {
  return verdict == Verdict::Homolog ? Message::tr("true")
         : verdict == Verdict::Error ? Message::tr("false")
                                     : Message();
}

int hitVerdictColour(Verdict verdict) {
  return verdict == Verdict::Homolog ? 0 : verdict == Verdict::Error ? 1 : kNeutralColour;
}

ChartData hitOverviewChart(const Sequence& query, const Sequences& library, std::span<const SearchHit> hits,
                           std::span<const Verdict> verdicts) {
  ChartData chart{.x = {.title = Message::tr("Position in %1").with(query.name),
                        .lowest = 0,
                        .highest = static_cast<double>(query.residues.size() + 1),
                        .wholeNumbers = true},
                  .y = {.title = Message::tr("Rank")},
                  .hasLegend = !verdicts.empty(),
                  .hint = Message::tr("Each line is the stretch that a hit covers.")};
  ChartSeries all{.name = Message::tr("Hits"), .kind = ChartSeries::Kind::Points, .intervalsAlongX = true};
  for (const SearchHit& hit : hits) {
    const size_t start = hit.alignment.queryStart, end = hit.alignment.queryEnd,
                 length = query.residues.size();
    all.low.push_back(static_cast<double>(hit.isReverse ? length - end + 1 : start + 1));
    all.high.push_back(static_cast<double>(hit.isReverse ? length - start : end));
    all.x.push_back((all.low.back() + all.high.back()) / 2);
    all.y.push_back(static_cast<double>(hits.size() - all.x.size()));
    chart.y.categories.emplace_back(std::to_string(hits.size() + 1 - all.x.size()));
    all.tips.emplace_back(library[hit.subject].name);
  }
  if (verdicts.empty()) chart.series.push_back(all);
  for (const Verdict verdict : {Verdict::Homolog, Verdict::Error, Verdict::Ignored}) {
    ChartSeries series = all;
    series.name = verdict == Verdict::Homolog ? Message::tr("True hits")
                  : verdict == Verdict::Error ? Message::tr("False hits")
                                              : Message::tr("Not judged");
    series.colour = hitVerdictColour(verdict);
    for (size_t place = 0; place < hits.size(); ++place)
      if (verdicts.empty() || verdicts[place] != verdict) series.y[place] = NAN;
    if (std::ranges::any_of(series.y, [](double place) { return !std::isnan(place); }))
      chart.series.push_back(std::move(series));
  }
  return chart;
}

ChartData scorePartsChart(std::span<const ScorePart> parts, const std::array<std::string, 2>& names,
                          size_t whose) {
  constexpr size_t kMostBars = 8;
  ChartData chart{.y = {.title = Message::tr("Difference (bits)")},
                  .guides = {{ChartGuide::Kind::Horizontal, 0}}};
  for (const std::string& name : names)
    chart.series.push_back({.name = Message::tr("For %1").with(name), .kind = ChartSeries::Kind::Histogram});
  const auto addBar = [&](const Phrase& label, double difference) {
    chart.x.categories.push_back(label);
    chart.series[0].y.push_back(difference > 0 ? difference : NAN);
    chart.series[1].y.push_back(difference < 0 ? difference : NAN);
  };
  ScorePart whole, rest;
  for (const ScorePart& part : parts) {
    const bool isNamed = chart.x.categories.size() < kMostBars && part.difference() != 0;
    if (isNamed)
      addBar(Message::tr("%1 ×%2").with(part.letters.empty()
                                            ? Message::tr("gap")
                                            : Message::literal(std::string(part.letters).insert(1, "–")),
                                        part.count),
             part.difference());
    for (const size_t side : {0, 1}) {
      whole.bits[side] += part.bits[side];
      if (!isNamed) rest.bits[side] += part.bits[side];
    }
  }
  addBar(Message::tr("all others"), rest.difference());
  chart.caption = Message::tr("The alignment of %1 is worth %2 bits under it, and %3 under %4.")
                      .with(names[whose], numberMessage(whole.bits[whose], 1),
                            numberMessage(whole.bits[1 - whose], 1), names[1 - whose]);
  return chart;
}

}  // namespace logodds
