#include "core/report/illustrated_report.h"

#include "core/report/figures/compare_figures.h"
#include "core/report/figures/derivation_figures.h"
#include "core/report/figures/model_figures.h"
#include "core/report/study_report.h"
#include "core/study/document/study_data.h"
#include "core/study/run/plan.h"

namespace logodds {
Report illustratedReport(const Study& study, const ResultStore& stored, Progress& progress) {
  Progress checking;
  const Study usable = usablePart(study, checking);
  const ResultStore store = withJudging(planStudy(usable), stored, progress);
  Report report = studyReport(usable, store, Pairs::Readable);
  if (report.title.empty()) report.title = "LogOdds";
  report.warnings = checking.notes();

  ReportSection matrices{.title = Message::tr("Matrices"), .figures = entropyFigures(usable, progress)};
  std::ranges::move(modelFigures(usable), std::back_inserter(matrices.figures));
  std::ranges::move(comparisonFigures(usable), std::back_inserter(matrices.figures));
  const auto afterBenchmarks = std::ranges::find(report.sections, "", &ReportSection::benchmark);
  if (!matrices.figures.empty()) report.sections.insert(afterBenchmarks, std::move(matrices));

  for (ReportSection& part : report.sections) {
    for (Figure& figure : part.figures) {
      if (auto* chart = std::get_if<ChartData>(&figure.data))
        *chart = inStudyColours(study, std::move(*chart));
    }
  }
  return report;
}

}  // namespace logodds
