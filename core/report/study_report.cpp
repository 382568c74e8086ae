#include "core/report/study_report.h"

#include <map>

#include "core/matrix/matrix_library.h"
#include "core/report/alignment_report.h"
#include "core/report/figures/search_figures.h"
#include "core/report/literature_report.h"
#include "core/report/methods_text.h"
#include "core/report/papers/published_figures.h"
#include "core/study/document/study_file.h"
#include "core/study/run/plan.h"

namespace logodds {
namespace {

Table dataTable(const Study& study) {
  Table table{.key = "data",
              .title = Message::tr("Data"),
              .caption = Message::tr("Checksums are XXH3-128."),
              .columns = {{"name", Message::tr("Name")},
                          {"file", Message::tr("File")},
                          {"checksum", Message::tr("Checksum")}}};
  const auto add = [&](const std::string& name, const std::optional<DataFile>& file) {
    if (file) table.rows.push_back({name, file->path.filename().string(), file->checksum});
  };
  for (const AlignmentSource& source : study.alignments)
    for (const DataFile& file : source.files) add(source.name, file);
  for (const LibrarySource& source : study.libraries) {
    add(source.name, source.sequences);
    add(source.name, source.labels);
    add(source.name, source.abstracts);
  }
  for (const ReferenceSource& source : study.references) add(source.name, source.data);
  for (const OutsideHits& hits : study.outsideHits) add(hits.name, hits.file);
  return table;
}

Table matrixTable(const Study& study) {
  Table table{.key = "matrices",
              .title = Message::tr("Matrices"),
              .columns = {{"name", Message::tr("Name")},
                          {"origin", Message::tr("Origin")},
                          {"scale", Message::tr("Units per bit"), 1},
                          {"entropy", Message::tr("Entropy (bits)"), 4},
                          {"checksum", Message::tr("Checksum of the scores")}}};
  for (const StudyMatrix& matrix : study.matrices)
    table.rows.push_back({matrix.name, matrix.provenance().origin, matrix.scale, matrix.entropy,
                          checksumOfBytes(bytesOf(matrix.scores))});
  return table;
}

/// It has no key, as scripts get the scores from `matrix info`.
Table scoreSheet(const StudyMatrix& matrix) {
  Table table{.title = matrix.name, .columns = {Table::Column()}};
  const Message unit =
      Message::tr("Unit: %1.").with(matrix.scale ? unitLabel(matrix.scale) : Message::tr("unknown"));
  const Message origin = matrix.provenance().origin;
  table.caption = origin.empty() ? unit : Message::tr("%1. %2").with(origin, unit);
  const size_t size = matrix.alphabet.residueCount();
  for (size_t row = 0; row < size; ++row) {
    table.columns.emplace_back(matrix.letters.substr(row, 1), Phrase(), 6);
    Table::Row& cells = table.rows.emplace_back(Table::Row{matrix.letters.substr(row, 1)});
    for (size_t column = 0; column < size; ++column) cells.emplace_back(matrix.at(row, column));
  }
  return table;
}

/// Those that are not published, the best of the first benchmark first.
ReportSection scoresSection(const Study& study, const std::vector<SearchResults>& searches) {
  constexpr size_t kMostPrinted = 12;
  std::map<std::string, double> coverages;
  if (!searches.empty())
    for (const LibraryResult& library : searches[0].libraries)
      for (const SweepResult& sweep : library.sweeps)
        coverages[searches[0].contenders[sweep.contender].name] += sweep.best().coverage;
  std::vector<const StudyMatrix*> own;
  for (const StudyMatrix& matrix : study.matrices)
    if (!matrix.isImported() || !isMatrixName(matrix.name)) own.push_back(&matrix);
  std::ranges::stable_sort(own, std::greater(),
                           [&](const StudyMatrix* matrix) { return coverages[matrix->name]; });
  ReportSection section{.title = Message::tr("Scores of the study's own matrices")};
  if (own.size() > kMostPrinted) {
    section.paragraphs.push_back(
        Message::tr("These are %1 of %2. The study file holds them all.").with(kMostPrinted, own.size()));
    own.resize(kMostPrinted);
  }
  for (const StudyMatrix* matrix : own) section.tables.push_back(scoreSheet(*matrix));
  if (!own.empty())
    section.figures.push_back(
        {"scores", Message::tr("The scores of %1.").with(own[0]->name), scoreHeatmap(*own[0])});
  return section;
}

ReportSection provenanceSection(const Study& study) {
  Table seeds{.key = "seeds",
              .title = Message::tr("Seeds"),
              .columns = {{"benchmark", Message::tr("Benchmark")},
                          {"rounds", Message::tr("Bootstrap rounds")},
                          {"seed", Message::tr("Seed")}}};
  const auto addSeeds = [&](const auto& benchmarks) {
    for (const auto& benchmark : benchmarks)
      seeds.rows.push_back(
          {benchmark.name, int64_t{benchmark.bootstrap.rounds}, std::to_string(benchmark.bootstrap.seed)});
  };
  addSeeds(study.searchBenchmarks);
  addSeeds(study.alignmentBenchmarks);
  return {.title = Message::tr("Versions, checksums and seeds"),
          .paragraphs = {Message::tr("LogOdds %1, search method version %2, study format version %3.")
                             .with(LOGODDS_VERSION, kSearchMethodVersion, kStudyFormatVersion)},
          .tables = {dataTable(study), matrixTable(study), seeds}};
}

}  // namespace

Report studyReport(const Study& study, const ResultStore& store, Pairs pairs) {
  Report report{.title = study.title};
  std::vector<SearchResults> searches;
  for (const SearchBenchmark& benchmark : study.searchBenchmarks) {
    searches.push_back(readSearchResults(planSearches(study, benchmark), store));
    report.sections.push_back(searchReport(searches.back(), pairs));
    report.sections.back().figures = BenchmarkFigures(searches.back()).figures();
  }
  for (const AlignmentBenchmark& benchmark : study.alignmentBenchmarks)
    report.sections.push_back(alignmentReport(study, benchmark, store));
  for (const LiteratureBenchmark& benchmark : study.literatureBenchmarks)
    report.sections.push_back(literatureReport(study, benchmark, store));
  if (!study.paper.empty())
    report.sections.push_back(
        publishedFigures(study, searches.empty() ? SearchResults() : searches[0], store));
  if (ReportSection scores = scoresSection(study, searches); !scores.tables.empty())
    report.sections.push_back(std::move(scores));
  report.sections.push_back(methodsSection(study, report.sections));
  report.sections.push_back(provenanceSection(study));
  const Tasks tasks = measuring(tasksOf(planStudy(study), store));
  report.planned = tasks.size();
  report.finished = std::ranges::count_if(tasks, [&](const Task& task) { return store.has(task.key); });
  return report;
}

}  // namespace logodds
