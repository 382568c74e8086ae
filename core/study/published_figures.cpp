#include "core/study/published_figures.h"

#include <fmt/format.h>

#include "core/study/alignment_benchmark.h"
#include "core/study/ready_studies.h"

namespace logodds {
namespace {

using PublishedCell = ReportTable::Cell;

/// The place of a matrix among the contenders, searched as the papers did.
std::optional<size_t> plainContender(const SearchResults& results, std::string_view name) {
  for (size_t index = 0; index < results.contenders.size(); ++index)
    if (results.contenders[index].name == name && results.contenders[index].method == SearchMethod())
      return index;
  return {};
}

ReportTable hessEntropies(const Study& study) {
  ReportTable table{.key = "hess_table_1",
                    .title = Message::tr("Table 1: relative entropy in bits"),
                    .caption = Message::tr("Measured where the matrix was derived from that BLOCKS release."),
                    .columns = {{"blocks", Message::tr("BLOCKS")},
                                {"matrix", Message::tr("Matrix")},
                                {"published", Message::tr("Published"), 4},
                                {"measured", Message::tr("Measured"), 4}}};
  for (const HessLevel& level : kHessLevels) {
    for (const Method method : kHessMethods) {
      const int threshold = level.thresholds[static_cast<size_t>(method)];
      std::optional<double> measured;
      for (const StudyMatrix& matrix : study.matrices)
        if (matrix.recipe && matrix.recipe->name == level.sourceName() &&
            matrix.recipe->options == DerivationOptions{method, threshold})
          measured = matrix.entropy;
      table.rows.push_back({std::string(level.blocks), fmt::format("{}{}", rulesOf(method).name, threshold),
                            level.entropies[static_cast<size_t>(method)], cellOf(measured)});
    }
  }
  return table;
}

/// The columns Measured, By the paired interval and Comparisons, for CorBLOSUM against `rival`.
void appendCorblosumShares(std::vector<PublishedCell>& row, const SearchResults& results,
                           std::span<const HessLevel> levels, Method rival,
                           const std::string& inLibraryName) {
  const auto counts = [&](const std::string& library) {
    return library.find(inLibraryName) != std::string::npos;
  };
  LibraryShare total;
  for (const SignificanceTest test : {SignificanceTest::AsPublished, SignificanceTest::Paired}) {
    total = {};
    for (const HessLevel& level : levels) {
      const auto first = plainContender(results, level.matrixName(Method::Corblosum));
      const auto second = plainContender(results, level.matrixName(rival));
      if (!first || !second) continue;
      const LibraryShare share = shareOfLibraries(results, *first, *second, test, counts);
      total.atLeastAsGood += share.atLeastAsGood;
      total.libraries += share.libraries;
    }
    row.push_back(cellOf(total.percent()));
  }
  row.emplace_back(static_cast<int64_t>(total.libraries));
}

std::vector<ReportTable::Column> withShareColumns(std::vector<ReportTable::Column> columns, int decimals) {
  columns.push_back({"published", Message::tr("Published"), decimals});
  columns.push_back(
      {"measured", Message::tr("Measured"), decimals, Message::tr("With ties by Z as published")});
  columns.push_back({"paired", Message::tr("By the paired interval"), decimals});
  columns.push_back({"comparisons", Message::tr("Comparisons")});
  return columns;
}

ReportTable hessHeadline(const SearchResults& results) {
  ReportTable table{.key = "hess_headline",
                    .title = Message::tr("CorBLOSUM at least as good, in % of comparisons"),
                    .caption = Message::tr("The paper's figures are approximate, and over all 51 libraries."),
                    .columns = withShareColumns({{"against", Message::tr("Against")}}, 0),
                    .rows = {{Message::tr("BLOSUM, on all libraries"), 75.0},
                             {Message::tr("BLOSUM, on SCOPe"), 86.0},
                             {Message::tr("RBLOSUM, on SCOPe"), 74.0}}};
  appendCorblosumShares(table.rows[0], results, kHessLevels, Method::Blosum, "ASTRAL");
  appendCorblosumShares(table.rows[1], results, kHessLevels, Method::Blosum, "0 2.0");
  appendCorblosumShares(table.rows[2], results, kHessLevels, Method::Rblosum, "0 2.0");
  return table;
}

ReportTable hessShares(const SearchResults& results) {
  // By level, then ASTRAL20, 40 and 70.
  constexpr std::array<std::array<double, 3>, kHessLevels.size()> kPublished{{{70.59, 76.47, 100},
                                                                              {23.53, 23.53, 58.82},
                                                                              {94.12, 100, 100},
                                                                              {58.82, 76.47, 82.35},
                                                                              {76.47, 76.47, 88.24},
                                                                              {76.47, 100, 70.59}}};
  const std::array<std::string, 3> subsets{"ASTRAL20", "ASTRAL40", "ASTRAL70"};
  ReportTable table{.key = "hess_table_2",
                    .title = Message::tr("Table 2: CorBLOSUM at least as good as BLOSUM, in % of releases"),
                    .caption = Message::tr("The paper used 17 releases of each subset."),
                    .columns = withShareColumns({{"blocks", Message::tr("BLOCKS")},
                                                 {"level", Message::tr("Entropy of")},
                                                 {"subset", Message::tr("Subset")}},
                                                2)};
  for (size_t level = 0; level < kHessLevels.size(); ++level) {
    for (size_t subset = 0; subset < subsets.size(); ++subset) {
      table.rows.push_back({std::string(kHessLevels[level].blocks),
                            fmt::format("BLOSUM{}", kHessLevels[level].thresholds[0]), subsets[subset],
                            kPublished[level][subset]});
      appendCorblosumShares(table.rows.back(), results, {&kHessLevels[level], 1}, Method::Blosum,
                            subsets[subset]);
    }
  }
  return table;
}

ReportTable keulCoverages(const SearchResults& results) {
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
  ReportTable table{.key = "keul_table_4",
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
    auto& row = table.rows.emplace_back(std::vector<PublishedCell>{
        published.library, published.matrix, gapsText(published.gaps), published.coverage, {}, {}, {}});
    const LibraryResult* library = results.libraryNamed(published.library);
    const auto contender = plainContender(results, published.matrix);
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
                                                 const ResultStore& store, Progress& progress) {
  for (const AlignmentBenchmark& benchmark : study.alignmentBenchmarks)
    for (const AccuracyResults& results : storedAccuracy(study, benchmark, store))
      if (results.name == references && !results.matrices.empty())
        return summariseAccuracy(results, GapChoice::AsPublished, benchmark.bootstrap, progress);
  return {};
}

ReportTable keulAlignments(const Study& study, const ResultStore& store, Progress& progress) {
  ReportTable table{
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
    const auto summaries = accuracyAsPublished(study, kKeulReferences[source], store, progress);
    for (size_t rival = 0; rival < kKeulAlignmentRivals.size(); ++rival) {
      for (size_t pfasum = 0; pfasum < kKeulPfasums.size(); ++pfasum) {
        const auto [atLeastAsGood, better] = kKeulAlignmentShares[source][rival][pfasum];
        auto& row = table.rows.emplace_back(std::vector<PublishedCell>{kKeulReferences[source],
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

ReportSection publishedFigures(const Study& study, const SearchResults& searches, const ResultStore& store,
                               Progress& progress) {
  ReportSection section{.title = Message::tr("Published and measured")};
  const SearchResults none;
  const SearchResults& measured = searches.benchmark.previewSize ? none : searches;
  for (const ReadyPaper& paper : readyPapers())
    if (paper.id == study.paper) section.paragraphs.push_back(Message::literal(paper.citation));
  if (searches.benchmark.previewSize)
    section.paragraphs.push_back(
        Message::tr("A preview does not compare with the paper, so it is left out here."));
  if (study.paper == kHessId) {
    section.paragraphs.push_back(
        Message::tr("A later paper (doi 10.1186/s13104-018-3415-5) disputes these findings, "
                    "and found RBLOSUM the better."));
    section.tables = {hessEntropies(study), hessHeadline(measured), hessShares(measured)};
  }
  if (study.paper == kKeulId)
    section.tables = {keulCoverages(measured), keulAlignments(study, store, progress)};
  return section;
}

}  // namespace logodds
