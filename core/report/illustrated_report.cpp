#include "core/report/illustrated_report.h"

#include "core/report/figures/accuracy_figures.h"
#include "core/report/figures/compare_figures.h"
#include "core/report/figures/derivation_figures.h"
#include "core/report/figures/model_figures.h"
#include "core/report/figures/search_figures.h"
#include "core/report/study_report.h"
#include "core/study/document/study_data.h"
#include "core/study/run/alignment_benchmark.h"
#include "core/study/run/plan.h"

namespace logodds {
Report illustratedReport(const Study& study, const ResultStore& stored, Progress& progress) {
  Progress checking;
  const Study usable = usablePart(study, checking);
  const ResultStore store = withJudging(planStudy(usable), stored, progress);
  Report report = studyReport(usable, store, Pairs::Readable, progress);
  if (report.title.empty()) report.title = "LogOdds";
  report.warnings = checking.notes();
  auto section = report.sections.begin();
  for (const SearchBenchmark& benchmark : usable.searchBenchmarks)
    (section++)->figures =
        BenchmarkFigures(readSearchResults(planSearches(usable, benchmark), store)).figures();
  for (const AlignmentBenchmark& benchmark : usable.alignmentBenchmarks) {
    for (const AccuracyResults& results : storedAccuracy(usable, benchmark, store))
      std::ranges::move(accuracyFigures(results, benchmark.bootstrap, progress),
                        std::back_inserter(section->figures));
    ++section;
  }
  section += std::ssize(usable.literatureBenchmarks);
  ReportSection matrices{.title = Message::tr("Matrices"), .figures = entropyFigures(usable, progress)};
  std::ranges::move(modelFigures(usable), std::back_inserter(matrices.figures));
  std::ranges::move(comparisonFigures(usable), std::back_inserter(matrices.figures));
  if (!matrices.figures.empty()) report.sections.insert(section, std::move(matrices));

  for (ReportSection& part : report.sections) {
    for (Figure& figure : part.figures) {
      if (auto* chart = std::get_if<ChartData>(&figure.data))
        *chart = inStudyColours(study, std::move(*chart));
    }
  }
  return report;
}

}  // namespace logodds
