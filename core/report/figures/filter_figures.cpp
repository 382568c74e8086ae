#include "core/report/figures/filter_figures.h"

#include "core/base/decimal.h"

namespace logodds {

Message dropText(double drop) {
  return drop == 0 ? Message::tr("No filter")
                   : Message::tr("%1% left out").with(numberMessage(100 * drop, 4, 'g'));
}

ChartData precisionChart(const LiteratureBench& bench) {
  ChartData chart{
      .x = {.title = Message::tr("Recall (share of the homologs found)"), .lowest = 0},
      .y = {.title = Message::tr("Precision (share of the hits that are homologs)"), .highest = 1.01},
      .caption =
          Message::tr("The hits of all queries pooled by E-value; interpolated precision. Queries: %1.")
              .with(countMessage(bench.queries.size()))};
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

Table filterTable(const LiteratureBench& bench) {
  Table table{
      .columns = {
          {Message::tr("Filter")},
          {Message::tr("Precision"), Message::tr("The share of the significant hits that are homologs"), 3,
           'f'},
          {Message::tr("Recall"), Message::tr("The share of the homologs that are significant hits"), 3, 'f'},
          {Message::tr("Area"), Message::tr("The area under the curve: the average precision"), 3, 'f'},
          {Message::tr("Errors"), Message::tr("Significant hits from another superfamily")},
          {Message::tr("Queries changed"), Message::tr("Those whose outcome is not as without the filter")}}};
  for (const FilterRun& run : bench.runs)
    table.rows.push_back({dropText(run.drop), run.pooled.precision(), run.pooled.recall(),
                          run.averagePrecision, run.pooled.errors, bench.changedIn(run).size()});
  return table;
}

Table changedQueriesTable(const LiteratureBench& bench, const FilterRun& run) {
  const Message without = Message::tr("Without the filter");
  const Message with = Message::tr("The same with the filter");
  Table table{.columns = {{Message::tr("Query")},
                          {Message::tr("Converged"), without},
                          {Message::tr("Filtered"), with},
                          {Message::tr("Precision"), without, 2, 'f'},
                          {Message::tr("Filtered"), with, 2, 'f'},
                          {Message::tr("Recall"), without, 2, 'f'},
                          {Message::tr("Filtered"), with, 2, 'f'}}};
  const auto answer = [](const QueryOutcome& outcome) {
    return outcome.converged ? Message::tr("yes") : Message::tr("no");
  };
  for (const size_t query : bench.changedIn(run)) {
    const QueryOutcome& before = bench.runs.front().outcomes[query];
    const QueryOutcome& after = run.outcomes[query];
    table.rows.push_back({bench.names[query], answer(before), answer(after), before.precision(),
                          after.precision(), before.recall(), after.recall()});
  }
  return table;
}

}  // namespace logodds
