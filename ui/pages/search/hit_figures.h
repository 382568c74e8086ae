#pragma once

#include <QCoreApplication>

#include "core/evaluate/coverage.h"
#include "core/evaluate/literature_experiment.h"
#include "core/report/chart.h"
#include "core/report/heatmap.h"
#include "core/report/table.h"
#include "core/search/profile/hit_summaries.h"
#include "core/search/statistics/z_histogram.h"
#include "ui/widgets/answer.h"

namespace logodds {

/// The tables and plots of the Search page. A table's rows are in the order of the hits.
class HitFigures {
  Q_DECLARE_TR_FUNCTIONS(HitFigures)

 public:
  /// `verdicts` are the labels', if any.
  static Table hitTable(const QueryResult& result, const Sequence& query, const Library& library,
                        std::span<const Verdict> verdicts);
  /// The places of the likely relatives, without the query's own entry.
  static std::vector<int> likelyHits(const QueryResult& result, const Sequence& query,
                                     const Library& library);
  static Answer hitAnswer(const QueryResult& result, const Sequence& query, const Library& library,
                          const std::string& matrix, std::span<const Verdict> verdicts);
  static ChartData histogram(const ZHistogram& histogram);

  static Table pairTable(const std::vector<HitPair>& pairs, const QStringList& names, const Library& library);
  static Answer pairAnswer(const std::vector<HitPair>& pairs, const QStringList& names);
  /// One series, with a point for each pair.
  static ChartData pairChart(const std::vector<HitPair>& pairs, const QStringList& names,
                             const Library& library);

  static Table roundTable(const Round& round, int number, bool hasText, const Library& library);
  /// A series for each fate, each with a place for every hit.
  static ChartData similarityChart(const Round& round, double inclusion, const Library& library);
  static ChartData courseChart(const IteratedResult& result);
  static HeatmapData profileHeatmap(const Profile& profile);
  static Answer roundAnswer(const IteratedResult& result, int number);

  static ChartData precisionChart(const LiteratureBench& bench);
  static Answer filterAnswer(const LiteratureBench& bench, const FilterRun& run);
  static Table filterTable(const LiteratureBench& bench);
  static Table changedTable(const LiteratureBench& bench, const FilterRun& run);

 private:
  static Table::Column evalueColumn(const QString& title);
  static Table::Column similarityColumn();
  static void addSubjectColumns(Table& table, const std::vector<size_t>& subjects, const Library& library);
  static QString fateText(const RoundHit& hit, int round);
  static QString dropText(double drop);
};

}  // namespace logodds
