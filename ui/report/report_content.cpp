#include "ui/report/report_content.h"

#include <QRegularExpression>

#include "core/report/study_report.h"
#include "core/study/document/study_data.h"
#include "ui/pages/align/accuracy_figures.h"
#include "ui/pages/benchmark/benchmark_plots.h"
#include "ui/pages/build/build_figures.h"
#include "ui/pages/compare/compare_figures.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

void numberFigures(ReportContent& content) {
  static const QRegularExpression unfit(QStringLiteral("[^\\p{L}\\p{N}._-]+"));
  int number = 0;
  for (ReportContent::Section& section : content.sections)
    for (Figure& figure : section.figures)
      figure.name =
          QStringLiteral("%1-").arg(++number, 2, 10, QChar('0')) + figure.name.replace(unfit, "-").left(60);
}

}  // namespace

ReportContent gatherReport(const Study& study, const ResultStore& store, Progress& progress) {
  Progress checking;
  const Study usable = usablePart(study, checking);
  const Report report = studyReport(usable, store, Pairs::Readable, progress);
  ReportContent content{.title = report.title.empty() ? QStringLiteral("LogOdds") : toQt(report.title),
                        .isFinished = report.finished == report.planned};
  for (const Message& note : checking.notes()) content.warnings << toQt(note);
  for (const ReportSection& section : report.sections) content.sections.push_back({section});

  // The search benchmarks come first, then the alignment benchmarks, which may have the same names.
  auto section = content.sections.begin();
  for (const SearchBenchmark& benchmark : usable.searchBenchmarks)
    (section++)->figures =
        BenchmarkPlots(readSearchResults(planSearches(usable, benchmark), store, progress)).figures();
  const auto benchmarksEnd = section + std::ssize(usable.alignmentBenchmarks);
  ReportContent::Section matrices{{.title = Message::tr("Matrices")}};
  for (const auto source : {entropyFigures, comparisonFigures, accuracyFigures}) {
    for (Figure& figure : source(usable, store, progress)) {
      const auto home = std::find_if(section, benchmarksEnd, [&](const ReportContent::Section& one) {
        return one.text.benchmark == figure.benchmark;
      });
      (home == benchmarksEnd ? matrices : *home).figures.push_back(std::move(figure));
    }
  }
  if (!matrices.figures.empty()) content.sections.insert(benchmarksEnd, std::move(matrices));
  for (ReportContent::Section& part : content.sections)
    for (Figure& figure : part.figures)
      if (auto* chart = std::get_if<ChartData>(&figure.data))
        *chart = inStudyColours(study, std::move(*chart));
  numberFigures(content);
  return content;
}

}  // namespace logodds
