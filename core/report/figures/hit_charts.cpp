#include "core/report/figures/hit_charts.h"

#include <algorithm>
#include <cmath>

#include "core/base/decimal.h"

namespace logodds {
namespace {

/// Keeps close homologs from squeezing the twilight zone out of a plot.
constexpr double kLowestPlottedEvalue = 1e-30;
constexpr double kMissingEvalue = 100;

}  // namespace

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
  ChartSeries all{.name = Message::tr("Hits"), .kind = ChartSeries::Kind::Spans, .intervalsAlongX = true};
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

ChartData logoChart(const Sequence& query, std::span<const ResidueVector> logo, size_t hitCount) {
  const Alphabet alphabet = query.alphabet;
  ChartData chart{
      .x = {.title = Message::tr("Position in %1").with(query.name),
            .lowest = 0.5,
            .highest = static_cast<double>(logo.size()) + 0.5,
            .wholeNumbers = true},
      .y = {.title = Message::tr("Bits"), .lowest = 0, .highest = std::log2(alphabet.residueCount())},
      .hasLegend = false,
      .caption = Message::tr("The query and its chosen hits: %1.").with(countMessage(hitCount)),
      .hint = Message::tr("Turn the wheel to zoom."),
      .logoAlphabet = alphabet};
  for (int residue = 0; residue < alphabet.residueCount(); ++residue) {
    ChartSeries& letter = chart.series.emplace_back(ChartSeries{std::string{alphabet.letterOf(residue)}});
    for (const ResidueVector& heights : logo) {
      letter.y.push_back(heights[residue]);
      letter.x.push_back(static_cast<double>(letter.y.size()));
    }
  }
  return chart;
}

ChartData scoreHistogramChart(const ZHistogram& histogram) {
  return {.x = {.title = Message::tr("Score corrected for length (z)")},
          .y = {.title = Message::tr("Sequences"), .lowest = 0, .wholeNumbers = true},
          .series = {{.name = Message::tr("Library"),
                      .kind = ChartSeries::Kind::Histogram,
                      .x = histogram.centres,
                      .y = histogram.observed},
                     {.name = Message::tr("Fitted chance scores"),
                      .x = histogram.centres,
                      .y = histogram.expected,
                      .emphasised = true}},
          .caption = Message::tr("The last bar holds all higher scores too.")};
}

ChartData hitPairChart(const std::vector<HitPair>& pairs, const Phrases& names, const Library& library) {
  const auto plotted = [](const HitPair& pair, size_t side) {
    return pair.ranks[side] > 0 ? std::max(pair.evalues[side], kLowestPlottedEvalue) : kMissingEvalue;
  };
  ChartSeries points{.kind = ChartSeries::Kind::Points};
  for (const HitPair& pair : pairs) {
    points.x.push_back(plotted(pair, 0));
    points.y.push_back(plotted(pair, 1));
    points.tips.emplace_back(library.sequences[pair.subject].name);
  }
  return {.x = {.title = Message::tr("E-value, %1").with(names[0]), .logarithmic = true},
          .y = {.title = Message::tr("E-value, %1").with(names[1]), .logarithmic = true},
          .series = {points},
          .guides = {{.kind = ChartGuide::Kind::Diagonal}},
          .caption = Message::tr("A hit that one search lacks is drawn at 100, and none below 1e-30.")};
}

ChartData similarityChart(const Round& round, double inclusion, const Library& library) {
  ChartSeries blank{.kind = ChartSeries::Kind::Points, .y = std::vector<double>(round.hits.size(), NAN)};
  for (const RoundHit& hit : round.hits) {
    blank.x.push_back(hit.similarity);
    blank.tips.emplace_back(library.sequences[hit.subject].name);
  }
  ChartData chart{.x = {.title = Message::tr("Text similarity"), .lowest = 0, .highest = 1},
                  .y = {.title = Message::tr("E-value"), .logarithmic = true},
                  .guides = {{ChartGuide::Kind::Horizontal, inclusion, Message::tr("inclusion")}},
                  .caption = Message::tr("E-values below 1e-30 are drawn there.")};
  const auto addSeries = [&](const Phrase& name, int colour, Fate fate, Fate orFate) {
    ChartSeries series = blank;
    for (size_t place = 0; place < round.hits.size(); ++place) {
      if (round.hits[place].fate != fate && round.hits[place].fate != orFate) continue;
      series.y[place] = std::max(round.hits[place].evalue, kLowestPlottedEvalue);
      series.name = name;
    }
    series.colour = colour;
    if (!series.name.empty()) chart.series.push_back(std::move(series));
  };
  addSeries(Message::tr("Too weak"), kNeutralColour, Fate::Weak, Fate::Weak);
  addSeries(Message::tr("In the profile"), 0, Fate::Included, Fate::ForcedIn);
  addSeries(Message::tr("Kept out"), 1, Fate::Dropped, Fate::ForcedOut);
  return chart;
}

ChartData roundsChart(const IteratedResult& result) {
  ChartData chart{.x = {.title = Message::tr("Round")},
                  .y = {.title = Message::tr("Hits"), .lowest = 0, .wholeNumbers = true}};
  for (const Message& name : {Message::tr("Entered before"), Message::tr("Kept out"), Message::tr("New")})
    chart.series.push_back({.name = name, .kind = ChartSeries::Kind::Bars});
  for (int number = 1; number <= std::ssize(result.rounds); ++number) {
    const FateCounts counts = countFates(result, number);
    chart.x.categories.emplace_back(countMessage(number));
    chart.series[0].y.push_back(counts.enteredBefore);
    chart.series[1].y.push_back(counts.keptOut);
    chart.series[2].y.push_back(counts.enteredNow);
  }
  return chart;
}

HeatmapData profileHeatmap(const Profile& profile) {
  HeatmapData map{.rowTitle = Message::tr("Residue of the hit"),
                  .columnTitle = Message::tr("Position in the query"),
                  .valueTitle = Message::tr("Score (matrix units)"),
                  .rows = letterLabels(kResidues),
                  .caption = Message::tr("X is a masked residue."),
                  .hint = Message::tr("Turn the wheel to zoom.")};
  for (size_t position = 0; position < profile.query.size(); ++position)
    map.columns.emplace_back(kLetters[profile.query[position]] + std::to_string(position + 1));
  map.makeCells();
  for (int position = 0; position < map.columnCount(); ++position)
    for (int residue = 0; residue < kResidueCount; ++residue) {
      const int score = profile.scores[position][residue];
      map.at(residue, position) = {static_cast<double>(score), std::to_string(score)};
    }
  return map;
}

}  // namespace logodds
