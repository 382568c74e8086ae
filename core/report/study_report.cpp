#include "core/report/study_report.h"

#include "core/report/alignment_report.h"
#include "core/report/data_citations.h"
#include "core/report/literature_report.h"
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

void describeMatrices(const Study& study, ReportSection& section) {
  for (const StudyMatrix& matrix : study.matrices) {
    const Provenance provenance = matrix.provenance();
    std::ranges::copy(provenance.methods, std::back_inserter(section.methods));
    std::ranges::remove_copy(provenance.citations, std::back_inserter(section.citations), "");
  }
}

/// One paragraph with each sentence once, and the works that it names.
ReportSection methodsSection(const Study& study, const std::vector<ReportSection>& sections) {
  ReportSection all{.title = Message::tr("Methods")};
  citeData(study, all);
  describeMatrices(study, all);
  for (const ReportSection& section : sections) {
    all.methods.insert(all.methods.end(), section.methods.begin(), section.methods.end());
    all.citations.insert(all.citations.end(), section.citations.begin(), section.citations.end());
  }
  Message paragraph = Message::tr("All figures were computed with LogOdds %1.").with(LOGODDS_VERSION);
  for (const Message& sentence : all.methods)
    if (paragraph.text().find(sentence.text()) == std::string::npos)
      paragraph = Message::tr("%1 %2").with(paragraph, sentence);
  all.paragraphs.push_back(paragraph);
  std::ranges::sort(all.citations);
  const auto authorsAndYear = [](std::string_view citation) {
    return citation.substr(0, citation.find(')'));
  };
  all.citations.erase(std::ranges::unique(all.citations, {}, authorsAndYear).begin(), all.citations.end());
  Table& references = all.tables.emplace_back(
      Table{.key = "references", .columns = {{"citation", Message::tr("References")}}});
  for (const std::string& citation : all.citations) references.rows.push_back({citation});
  return all;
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

Report studyReport(const Study& study, const ResultStore& store, Pairs pairs, Progress& progress) {
  Report report{.title = study.title};
  std::vector<SearchResults> searches;
  for (const SearchBenchmark& benchmark : study.searchBenchmarks) {
    searches.push_back(readSearchResults(planSearches(study, benchmark), store));
    report.sections.push_back(searchReport(searches.back(), pairs));
  }
  for (const AlignmentBenchmark& benchmark : study.alignmentBenchmarks)
    report.sections.push_back(alignmentReport(study, benchmark, store, progress));
  for (const LiteratureBenchmark& benchmark : study.literatureBenchmarks)
    report.sections.push_back(literatureReport(study, benchmark, store));
  if (!study.paper.empty())
    report.sections.push_back(
        publishedFigures(study, searches.empty() ? SearchResults() : searches[0], store, progress));
  report.sections.push_back(methodsSection(study, report.sections));
  report.sections.push_back(provenanceSection(study));
  const Tasks tasks = measuring(tasksOf(planStudy(study), store));
  report.planned = tasks.size();
  report.finished = std::ranges::count_if(tasks, [&](const Task& task) { return store.has(task.key); });
  return report;
}

}  // namespace logodds
