#include "core/report/literature_report.h"

#include "core/base/decimal.h"
#include "core/matrix/score_table.h"
#include "core/report/search_prose.h"

namespace logodds {
namespace {

Message filterVerdict(const LiteratureResult& result) {
  const std::vector<FilterRun>& runs = result.bench.runs;
  const FilterRun& best = *std::ranges::max_element(runs, {}, &FilterRun::averagePrecision);
  Message lead = Message::tr("On %1 with %2 %3, %4 queries have %5 homologs to find.")
                     .with(result.library, result.matrix, gapsText(result.gaps), result.bench.queries.size(),
                           runs[0].pooled.homologs);
  if (runs.size() < 2) return lead;
  if (&best == runs.data())
    return Message::tr("%1 The filter does not raise their average precision of %2.")
        .with(lead, decimalMessage(best.averagePrecision, 4));
  return Message::tr("%1 Their average precision rises from %2 to %3 with %4% dropped.")
      .with(lead, decimalMessage(runs[0].averagePrecision, 4), decimalMessage(best.averagePrecision, 4),
            100 * best.drop);
}

}  // namespace

ReportSection literatureReport(const Study& study, const LiteratureBenchmark& benchmark,
                               const ResultStore& store) {
  ReportSection section{.title = Message::tr("Literature filter: %1").with(benchmark.name),
                        .benchmark = benchmark.name};
  Table runs{.key = "filter_runs",
             .title = Message::tr("Precision and recall by the share dropped"),
             .columns = {{"library", Message::tr("Library")},
                         {"matrix", Message::tr("Matrix")},
                         {"drop", Message::tr("Dropped"), 2},
                         {"precision", Message::tr("Precision"), 4},
                         {"recall", Message::tr("Recall"), 4},
                         {"average_precision", Message::tr("Average precision"), 4},
                         {"found", Message::tr("Found")},
                         {"errors", Message::tr("Errors")},
                         {"changed", Message::tr("Queries changed")}}};
  Table changes{.key = "filter_changes",
                .title = Message::tr("Queries whose outcome changed"),
                .columns = {runs.columns[0],
                            runs.columns[1],
                            runs.columns[2],
                            {"query", Message::tr("Query")},
                            {"unfiltered_precision", Message::tr("Precision"), 3},
                            {"precision", Message::tr("Filtered"), 3},
                            {"unfiltered_recall", Message::tr("Recall"), 3},
                            {"recall", Message::tr("Filtered"), 3}}};
  for (const LiteratureResult& result : storedLiterature(study, benchmark, store)) {
    const LiteratureBench& bench = result.bench;
    section.paragraphs.push_back(filterVerdict(result));
    for (const FilterRun& run : bench.runs) {
      const std::vector<size_t> changed = bench.changedIn(run);
      runs.rows.push_back({result.library, result.matrix, run.drop, run.pooled.precision(),
                           run.pooled.recall(), run.averagePrecision, static_cast<int64_t>(run.pooled.found),
                           static_cast<int64_t>(run.pooled.errors), std::ssize(changed)});
      for (const size_t query : changed) {
        const QueryOutcome &before = bench.runs[0].outcomes[query], &after = run.outcomes[query];
        changes.rows.push_back({result.library, result.matrix, run.drop, bench.names[query],
                                before.precision(), after.precision(), before.recall(), after.recall()});
      }
    }
  }
  const size_t planned =
      benchmark.libraries.size() * benchmark.matrices.size() * benchmark.options.drops.size();
  if (runs.rows.size() < planned)
    section.paragraphs.push_back(
        Message::tr("Unfinished: %1 of %2 searches are done.").with(runs.rows.size(), planned));
  section.tables = {std::move(runs), std::move(changes)};
  describeProfileSearch(benchmark.options.iteration, section);
  section.methods.push_back(Message::tr(
      "The literature filter kept the hits whose text was least like the query's out of each profile "
      "(Chang et al. 2001)."));
  section.citations.emplace_back(kChang2001);
  return section;
}

}  // namespace logodds
