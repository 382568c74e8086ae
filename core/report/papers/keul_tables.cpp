#include "core/report/papers/keul_tables.h"

#include "core/matrix/score_table.h"
#include "core/study/papers/ready_studies.h"
#include "core/study/run/alignment_benchmark.h"

namespace logodds {
namespace {

Table keulCoverages(const SearchResults& results) {
  struct Published {
    std::string library;
    std::string matrix;
    GapCosts gaps;
    double coverage;
  };
  const std::vector<Published> rows{
      {"ASTRAL20 2.06", "VTML200", {14, 1}, 0.1598}, {"ASTRAL20 2.06", "PFASUM60", {16, 1}, 0.1706},
      {"ASTRAL40 2.06", "VTML200", {14, 1}, 0.4392}, {"ASTRAL40 2.06", "PFASUM43", {13, 1}, 0.4448},
      {"ASTRAL70 2.06", "VTML200", {9, 2}, 0.5459},  {"ASTRAL70 2.06", "PFASUM31", {13, 2}, 0.5508}};
  Table table{.key = "keul_table_4",
              .title = Message::tr("Table 4: the best standard and the best PFASUM matrix"),
              .caption = Message::tr("Quadratic coverage at 0.01 errors per query."),
              .columns = {{"library", Message::tr("Library")},
                          {"matrix", Message::tr("Matrix")},
                          {"gaps", Message::tr("Gaps")},
                          {"published", Message::tr("Published"), 4},
                          {"measured", Message::tr("Measured"), 4},
                          {"best_gaps", Message::tr("Best gaps here")},
                          {"best_measured", Message::tr("Measured at those"), 4}}};
  const bool asPublished =
      results.benchmark.errorsPerQuery == 0.01 && results.benchmark.sameFold == SameFold::Error;
  for (const Published& published : rows) {
    auto& row = table.rows.emplace_back(std::vector<Cell>{
        published.library, published.matrix, gapsText(published.gaps), published.coverage, {}, {}, {}});
    const LibraryResult* library = results.libraryNamed(published.library);
    const auto contender = results.plainContender(published.matrix);
    const SweepResult* sweep = asPublished && library && contender ? library->sweepOf(*contender) : nullptr;
    if (!sweep) continue;
    for (const SettingResult& setting : sweep->settings)
      if (setting.search.gaps == published.gaps) row[4] = setting.figures.coverage.quadratic;
    row[5] = gapsText(sweep->best().search.gaps);
    row[6] = sweep->best().figures.coverage.quadratic;
  }
  return table;
}

/// By benchmark, standard matrix and PFASUM: the % of sets aligned at least as well, and better.
constexpr double kKeulAlignmentShares[3][5][3][2]{{{{67.36, 59.07}, {62.69, 54.92}, {62.44, 51.81}},
                                                   {{71.50, 65.03}, {69.43, 62.44}, {67.88, 58.03}},
                                                   {{75.39, 70.21}, {71.76, 63.73}, {70.73, 66.84}},
                                                   {{63.47, 54.92}, {61.14, 50.52}, {61.66, 48.45}},
                                                   {{68.13, 57.77}, {63.21, 51.81}, {61.92, 50.00}}},
                                                  {{{81.52, 25.06}, {83.29, 26.84}, {84.30, 23.80}},
                                                   {{79.24, 23.04}, {81.01, 22.03}, {80.76, 21.52}},
                                                   {{80.00, 32.41}, {82.03, 31.65}, {79.49, 33.16}},
                                                   {{79.24, 24.81}, {83.80, 28.61}, {82.53, 25.32}},
                                                   {{76.96, 20.76}, {82.03, 22.53}, {80.00, 20.51}}},
                                                  {{{67.85, 47.52}, {63.36, 44.21}, {65.96, 43.74}},
                                                   {{63.59, 48.23}, {64.30, 47.28}, {64.30, 45.86}},
                                                   {{72.58, 59.57}, {70.21, 56.97}, {72.81, 60.05}},
                                                   {{64.78, 45.39}, {60.76, 43.50}, {65.25, 42.08}},
                                                   {{66.67, 47.99}, {63.83, 44.21}, {68.56, 44.21}}}};

std::vector<AccuracySummary> accuracyAsPublished(const Study& study, const std::string& references,
                                                 const ResultStore& store) {
  for (const AlignmentBenchmark& benchmark : study.alignmentBenchmarks)
    for (const AccuracyResults& results : storedAccuracy(study, benchmark, store))
      if (results.name == references && !results.matrices.empty())
        return summariseAccuracy(results, GapChoice::AsPublished);
  return {};
}

Table keulAlignments(const Study& study, const ResultStore& store) {
  Table table{
      .key = "keul_table_5",
      .title = Message::tr("Table 5: % of sets that PFASUM aligns at least as well, and better"),
      .caption = Message::tr("Each set is at its own best gap setting, as in the paper. Its figures for "
                             "VTML160 fit FASTA's older vtml160.mat better than the built-in matrix."),
      .columns = {{"references", Message::tr("References")},
                  {"against", Message::tr("Against")},
                  {"matrix", Message::tr("Matrix")},
                  {"published", Message::tr("Published"), 2},
                  {"measured", Message::tr("Measured"), 2},
                  {"published_better", Message::tr("Better, published"), 2},
                  {"measured_better", Message::tr("Better, measured"), 2}}};
  for (size_t source = 0; source < kKeulReferences.size(); ++source) {
    const auto summaries = accuracyAsPublished(study, kKeulReferences[source], store);
    for (size_t rival = 0; rival < kKeulAlignmentRivals.size(); ++rival) {
      for (size_t pfasum = 0; pfasum < kKeulPfasums.size(); ++pfasum) {
        const auto [atLeastAsGood, better] = kKeulAlignmentShares[source][rival][pfasum];
        auto& row = table.rows.emplace_back(std::vector<Cell>{kKeulReferences[source],
                                                              kKeulAlignmentRivals[rival],
                                                              kKeulPfasums[pfasum],
                                                              atLeastAsGood,
                                                              {},
                                                              better,
                                                              {}});
        const auto first = std::ranges::find(summaries, kKeulPfasums[pfasum], &AccuracySummary::matrix);
        const auto second =
            std::ranges::find(summaries, kKeulAlignmentRivals[rival], &AccuracySummary::matrix);
        if (first == summaries.end() || second == summaries.end()) continue;
        const AccuracyComparison measured = compareAccuracy(*first, *second);
        row[4] = measured.atLeastAsGood;
        row[6] = measured.better;
      }
    }
  }
  return table;
}

}  // namespace

std::vector<Table> keulTables(const Study& study, const SearchResults& results, const ResultStore& store) {
  return {keulCoverages(results), keulAlignments(study, store)};
}

}  // namespace logodds
