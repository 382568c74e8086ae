#include "ui/pages/search/hit_figures.h"

#include "core/report/figures/hit_charts.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

/// Keeps close homologs from squeezing the twilight zone out of a plot.
constexpr double kLowestPlottedEvalue = 1e-30;
constexpr double kMissingEvalue = 100;
/// Below this, an answer calls a hit a likely relative.
constexpr double kLikelyEvalue = 0.01;

}  // namespace

Table::Column HitFigures::evalueColumn(const QString& title) {
  return {title, tr("How many unrelated sequences of this library would score as high by chance"), 2};
}

Table::Column HitFigures::similarityColumn() {
  return {tr("Text similarity"), tr("The cosine between the words of the hit and of the query, from 0 to 1"),
          2, 'f'};
}

void HitFigures::addSubjectColumns(Table& table, const std::vector<size_t>& subjects,
                                   const Library& library) {
  const Labels& labels = library.labels;
  table.columns.insert(table.columns.begin(), {tr("Hit")});
  if (!labels.superfamilyNames.empty())
    table.columns.push_back({tr("Family"), tr("The library's label. The search does not use it.")});
  table.columns.push_back({tr("Description")});
  for (size_t place = 0; place < subjects.size(); ++place) {
    Table::Row& row = table.rows[place];
    row.insert(row.begin(), toQt(library.sequences[subjects[place]].name));
    if (!labels.superfamilyNames.empty()) {
      const int superfamily = labels.superfamilyOf[subjects[place]];
      row.emplace_back(superfamily == Labels::kUnknown ? QString()
                                                       : toQt(labels.superfamilyNames[superfamily]));
    }
    row.emplace_back(toQt(library.sequences[subjects[place]].description));
  }
}

Table HitFigures::hitTable(const QueryResult& result, const Sequence& query, const Library& library,
                           std::span<const Verdict> verdicts) {
  Table table{.columns = {evalueColumn(tr("E-value")),
                          {tr("Bits"), tr("The score on a scale that all matrices share"), 1, 'f'},
                          {tr("Score"), tr("The Smith-Waterman score, in the matrix's units")},
                          {tr("% identity"),
                           tr("The percentage of the alignment's columns that are identical"), 0, 'f'},
                          {tr("Length"), tr("The columns of the alignment")}}};
  std::vector<size_t> subjects;
  for (const SearchHit& hit : result.hits) {
    const AlignedPair pair = shownAlignment(hit, query, library.sequences[hit.subject]).pair;
    if (hit.evalue > 1) table.dimmedRows.insert(table.rows.size());
    table.rows.push_back({hit.evalue, hit.bits, hit.score, pair.percentIdentity(), pair.length()});
    if (query.alphabet.isNucleotide()) table.rows.back().emplace_back(QString(hit.isReverse ? "−" : "+"));
    if (!verdicts.empty()) table.rows.back().emplace_back(hitVerdictName(verdicts[subjects.size()]));
    subjects.push_back(hit.subject);
  }
  if (query.alphabet.isNucleotide())
    table.columns.push_back({tr("Strand"), tr("− where the hit is on the other strand")});
  if (!verdicts.empty())
    table.columns.push_back(
        {tr("Verdict"), tr("True if the hit has the query's label, and false if it has another")});
  addSubjectColumns(table, subjects, library);
  return table;
}

std::vector<int> HitFigures::likelyHits(const QueryResult& result, const Sequence& query,
                                        const Library& library) {
  std::vector<int> places;
  for (int place = 0; place < std::ssize(result.hits); ++place)
    if (const SearchHit& hit = result.hits[place];
        hit.evalue < kLikelyEvalue && library.sequences[hit.subject] != query)
      places.push_back(place);
  return places;
}

Answer HitFigures::hitAnswer(const QueryResult& result, const Sequence& query, const Library& library,
                             const std::string& matrix, std::span<const Verdict> verdicts) {
  const std::vector<int> places = likelyHits(result, query, library);
  const size_t likely = places.size();
  const auto judged = [&](Verdict verdict) {
    return countText(std::ranges::count(places, verdict, [&](int place) { return verdicts[place]; }));
  };
  const QString truth =
      verdicts.empty() || likely == 0
          ? QString()
          : tr("By the labels: %1 true, %2 false.").arg(judged(Verdict::Homolog), judged(Verdict::Error)) +
                ' ';
  const QString sentence =
      likely == 0 ? tr("%1 finds no likely relative of %2.").arg(toQt(matrix), toQt(query.name))
      : likely == 1
          ? tr("%1 finds one likely relative of %2.").arg(toQt(matrix), toQt(query.name))
          : tr("%1 finds %3 likely relatives of %2.").arg(toQt(matrix), toQt(query.name), countText(likely));
  const QString listed =
      result.fit.fromShuffles
          ? tr("Hits: %1 of %2 sequences. E-values are fitted to shuffled sequences.")
          : tr("Hits: %1 of %2 sequences. E-values are fitted to the library's own scores.");
  return {sentence, truth + tr("Likely means an E-value below %1.").arg(numberText(kLikelyEvalue)) + ' ' +
                        listed.arg(countText(result.hits.size()), countText(library.sequences.size()))};
}

Answer HitFigures::pairAnswer(const std::vector<HitPair>& pairs, const QStringList& names) {
  std::array<int, 2> found{};
  int both = 0;
  for (const HitPair& pair : pairs) {
    const auto finds = [&](size_t side) {
      return pair.ranks[side] > 0 && pair.evalues[side] < kLikelyEvalue;
    };
    for (const size_t side : {0, 1}) found[side] += finds(side);
    both += finds(0) && finds(1);
  }
  return {tr("Likely relatives: %1 with %2, and %3 with %4.")
              .arg(countText(found[0]), names[0], countText(found[1]), names[1]),
          tr("Likely means an E-value below %1.").arg(numberText(kLikelyEvalue)) + ' ' +
              tr("Found by both: %1. One query proves little; the Benchmark page judges them on all.")
                  .arg(countText(both))};
}

ChartData HitFigures::histogram(const ZHistogram& histogram) {
  return {.x = {.title = tr("Score corrected for length (z)")},
          .y = {.title = tr("Sequences"), .lowest = 0, .wholeNumbers = true},
          .series = {{.name = tr("Library"),
                      .kind = ChartSeries::Kind::Histogram,
                      .x = histogram.centres,
                      .y = histogram.observed},
                     {.name = tr("Fitted chance scores"),
                      .x = histogram.centres,
                      .y = histogram.expected,
                      .emphasised = true}},
          .caption = tr("The last bar holds all higher scores too.")};
}

Table HitFigures::pairTable(const std::vector<HitPair>& pairs, const QStringList& names,
                            const Library& library) {
  Table table;
  for (const QString& name : names)
    table.columns.insert(table.columns.end(),
                         {evalueColumn(name), {tr("Rank"), tr("The hit's place under %1").arg(name)}});
  std::vector<size_t> subjects;
  for (const HitPair& pair : pairs) {
    Table::Row& row = table.rows.emplace_back();
    for (size_t side = 0; side < pair.ranks.size(); ++side) {
      row.push_back(pair.ranks[side] > 0 ? Cell(pair.evalues[side]) : Cell());
      row.push_back(pair.ranks[side] > 0 ? Cell(pair.ranks[side]) : Cell());
    }
    subjects.push_back(pair.subject);
  }
  addSubjectColumns(table, subjects, library);
  return table;
}

ChartData HitFigures::pairChart(const std::vector<HitPair>& pairs, const QStringList& names,
                                const Library& library) {
  const auto plotted = [](const HitPair& pair, size_t side) {
    return pair.ranks[side] > 0 ? std::max(pair.evalues[side], kLowestPlottedEvalue) : kMissingEvalue;
  };
  ChartSeries points{.kind = ChartSeries::Kind::Points};
  for (const HitPair& pair : pairs) {
    points.x.push_back(plotted(pair, 0));
    points.y.push_back(plotted(pair, 1));
    points.tips.emplace_back(toQt(library.sequences[pair.subject].name));
  }
  return {.x = {.title = tr("E-value, %1").arg(names[0]), .logarithmic = true},
          .y = {.title = tr("E-value, %1").arg(names[1]), .logarithmic = true},
          .series = {points},
          .guides = {{.kind = ChartGuide::Kind::Diagonal}},
          .caption = tr("A hit that one search lacks is drawn at 100, and none below 1e-30.")};
}

QString HitFigures::fateText(const RoundHit& hit, int round) {
  switch (hit.fate) {
    case Fate::Included:
      return hit.enteredRound == round ? tr("new") : tr("since round %1").arg(hit.enteredRound);
    case Fate::Dropped:
      return tr("kept out");
    case Fate::Self:
      return tr("the query");
    case Fate::ForcedIn:
      return tr("put in by you");
    case Fate::ForcedOut:
      return tr("left out by you");
    default:
      return tr("too weak");
  }
}

Table HitFigures::roundTable(const Round& round, int number, bool hasText, const Library& library) {
  Table table{
      .columns = {{tr("Use"), tr("Whether the hit goes into the next round's profile. Click to overrule.")},
                  {tr("Status"), tr("What this round did with the hit")},
                  evalueColumn(tr("E-value"))}};
  if (hasText) table.columns.push_back(similarityColumn());
  std::vector<size_t> subjects;
  for (const RoundHit& hit : round.hits) {
    if (hit.fate == Fate::Weak) table.dimmedRows.insert(table.rows.size());
    if (entersProfile(hit.fate) && hit.enteredRound == number) table.boldRows.insert(table.rows.size());
    table.rows.push_back(
        {hit.fate == Fate::Self ? Cell() : Cell(entersProfile(hit.fate)), fateText(hit, number), hit.evalue});
    if (hasText) table.rows.back().emplace_back(hit.similarity);
    subjects.push_back(hit.subject);
  }
  addSubjectColumns(table, subjects, library);
  return table;
}

ChartData HitFigures::similarityChart(const Round& round, double inclusion, const Library& library) {
  ChartSeries blank{.kind = ChartSeries::Kind::Points, .y = std::vector<double>(round.hits.size(), NAN)};
  for (const RoundHit& hit : round.hits) {
    blank.x.push_back(hit.similarity);
    blank.tips.emplace_back(toQt(library.sequences[hit.subject].name));
  }
  ChartData chart{.x = {.title = similarityColumn().title, .lowest = 0, .highest = 1},
                  .y = {.title = tr("E-value"), .logarithmic = true},
                  .guides = {{ChartGuide::Kind::Horizontal, inclusion, tr("inclusion")}},
                  .caption = tr("E-values below 1e-30 are drawn there.")};
  const auto addSeries = [&](const QString& name, int colour, Fate fate, Fate orFate) {
    ChartSeries series = blank;
    for (size_t place = 0; place < round.hits.size(); ++place) {
      if (round.hits[place].fate != fate && round.hits[place].fate != orFate) continue;
      series.y[place] = std::max(round.hits[place].evalue, kLowestPlottedEvalue);
      series.name = name;
    }
    series.colour = colour;
    if (!series.name.empty()) chart.series.push_back(std::move(series));
  };
  addSeries(tr("Too weak"), kNeutralColour, Fate::Weak, Fate::Weak);
  addSeries(tr("In the profile"), 0, Fate::Included, Fate::ForcedIn);
  addSeries(tr("Kept out"), 1, Fate::Dropped, Fate::ForcedOut);
  return chart;
}

ChartData HitFigures::courseChart(const IteratedResult& result) {
  ChartData chart{.x = {.title = tr("Round")}, .y = {.title = tr("Hits"), .lowest = 0, .wholeNumbers = true}};
  for (const QString& name : {tr("Entered before"), tr("Kept out"), tr("New")})
    chart.series.push_back({.name = name, .kind = ChartSeries::Kind::Bars});
  for (int number = 1; number <= std::ssize(result.rounds); ++number) {
    const FateCounts counts = countFates(result, number);
    chart.x.categories.emplace_back(countText(number));
    chart.series[0].y.push_back(counts.enteredBefore);
    chart.series[1].y.push_back(counts.keptOut);
    chart.series[2].y.push_back(counts.enteredNow);
  }
  return chart;
}

HeatmapData HitFigures::profileHeatmap(const Profile& profile) {
  HeatmapData map{.rowTitle = tr("Residue of the hit"),
                  .columnTitle = tr("Position in the query"),
                  .valueTitle = tr("Score (matrix units)"),
                  .rows = letterLabels(kResidues),
                  .caption = tr("X is a masked residue."),
                  .hint = tr("Turn the wheel to zoom.")};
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

Answer HitFigures::roundAnswer(const IteratedResult& result, int number) {
  const FateCounts counts = countFates(result, number);
  const QString end = result.converged ? tr("The search converged in round %1.")
                                       : tr("The search stopped after round %1, without converging.");
  return {
      tr("Relatives in the profile after round %1: %2.")
          .arg(countText(number), countText(counts.enteredNow + counts.enteredBefore)),
      tr("New: %1, entered before: %2, kept out: %3.")
              .arg(countText(counts.enteredNow), countText(counts.enteredBefore), countText(counts.keptOut)) +
          ' ' + end.arg(countText(result.rounds.size()))};
}

Answer HitFigures::filterAnswer(const LiteratureBench& bench, const FilterRun& run) {
  const auto percent = [](double share) { return numberText(100 * share, 1, 'f'); };
  const auto& plain = bench.runs.front().pooled;
  return {
      tr("%1: %2% of the hits are relatives, and %3% of the relatives are found.")
          .arg(dropText(run.drop), percent(run.pooled.precision()), percent(run.pooled.recall())),
      tr("Without the filter it is %1% and %2%.").arg(percent(plain.precision()), percent(plain.recall()))};
}

QString HitFigures::dropText(double drop) {
  return drop == 0 ? tr("No filter") : tr("%1% left out").arg(numberText(100 * drop));
}

ChartData HitFigures::precisionChart(const LiteratureBench& bench) {
  ChartData chart{
      .x = {.title = tr("Recall (share of the homologs found)"), .lowest = 0},
      .y = {.title = tr("Precision (share of the hits that are homologs)"), .highest = 1.01},
      .caption = tr("The hits of all queries pooled by E-value; interpolated precision. Queries: %1.")
                     .arg(countText(bench.queries.size()))};
  for (const FilterRun& run : bench.runs) {
    ChartSeries curve{.name = dropText(run.drop), .dashed = run.drop > 0};
    for (const PrecisionRecall& point : run.curve) {
      curve.x.insert(curve.x.end(), {curve.x.empty() ? 0 : curve.x.back(), point.recall});
      curve.y.insert(curve.y.end(), 2, point.precision);
    }
    chart.series.push_back(std::move(curve));
  }
  return chart;
}

Table HitFigures::filterTable(const LiteratureBench& bench) {
  Table table{
      .columns = {{tr("Filter")},
                  {tr("Precision"), tr("The share of the significant hits that are homologs"), 3, 'f'},
                  {tr("Recall"), tr("The share of the homologs that are significant hits"), 3, 'f'},
                  {tr("Area"), tr("The area under the curve: the average precision"), 3, 'f'},
                  {tr("Errors"), tr("Significant hits from another superfamily")},
                  {tr("Queries changed"), tr("Those whose outcome is not as without the filter")}}};
  for (const FilterRun& run : bench.runs)
    table.rows.push_back({dropText(run.drop), run.pooled.precision(), run.pooled.recall(),
                          run.averagePrecision, run.pooled.errors, bench.changedIn(run).size()});
  return table;
}

Table HitFigures::changedTable(const LiteratureBench& bench, const FilterRun& run) {
  const QString without = tr("Without the filter");
  const QString with = tr("The same with the filter");
  Table table{.columns = {{tr("Query")},
                          {tr("Converged"), without},
                          {tr("Filtered"), with},
                          {tr("Precision"), without, 2, 'f'},
                          {tr("Filtered"), with, 2, 'f'},
                          {tr("Recall"), without, 2, 'f'},
                          {tr("Filtered"), with, 2, 'f'}}};
  const auto answer = [](const QueryOutcome& outcome) { return outcome.converged ? tr("yes") : tr("no"); };
  for (const size_t query : bench.changedIn(run)) {
    const QueryOutcome& before = bench.runs.front().outcomes[query];
    const QueryOutcome& after = run.outcomes[query];
    table.rows.push_back({toQt(bench.names[query]), answer(before), answer(after), before.precision(),
                          after.precision(), before.recall(), after.recall()});
  }
  return table;
}

}  // namespace logodds
