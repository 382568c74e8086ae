#include "core/report/papers/hess_tables.h"

#include <fmt/format.h>

#include "core/matrix/built_in_matrices.h"
#include "core/study/papers/ready_studies.h"

namespace logodds {
namespace {

Table hessEntropies(const Study& study) {
  Table table{.key = "hess_table_1",
              .title = Message::tr("Table 1: relative entropy in bits"),
              .caption = Message::tr("Measured where the matrix was derived from that BLOCKS release."),
              .columns = {{"blocks", Message::tr("BLOCKS")},
                          {"matrix", Message::tr("Matrix")},
                          {"published", Message::tr("Published"), 4},
                          {"measured", Message::tr("Measured"), 4}}};
  for (const HessLevel& level : kHessLevels) {
    for (const Method method : kHessMethods) {
      const int threshold = level.threshold(method);
      std::optional<double> measured;
      for (const StudyMatrix& matrix : study.matrices)
        if (const Counted* recipe = matrix.counted(); recipe && recipe->name == level.sourceName() &&
                                                      recipe->options == DerivationOptions{method, threshold})
          measured = matrix.entropy;
      table.rows.push_back({std::string(level.blocks), fmt::format("{}{}", rulesOf(method).name, threshold),
                            publicationOf(level.matrixName(method)).entropy, measured});
    }
  }
  return table;
}

/// The columns Measured, By the paired interval and Comparisons, for CorBLOSUM against `rival`.
void appendCorblosumShares(std::vector<Cell>& row, const SearchResults& results,
                           std::span<const HessLevel> levels, Method rival,
                           const std::string& inLibraryName) {
  const auto counts = [&](const std::string& library) {
    return library.find(inLibraryName) != std::string::npos;
  };
  LibraryShare total;
  for (const SignificanceTest test : {SignificanceTest::AsPublished, SignificanceTest::PairedAlone}) {
    total = {};
    for (const HessLevel& level : levels) {
      const auto first = results.plainContender(level.matrixName(Method::Corblosum));
      const auto second = results.plainContender(level.matrixName(rival));
      if (!first || !second) continue;
      const LibraryShare share = shareOfLibraries(results, *first, *second, test, counts);
      total.atLeastAsGood += share.atLeastAsGood;
      total.libraries += share.libraries;
    }
    row.push_back(Cell(total.percent()));
  }
  row.emplace_back(static_cast<int64_t>(total.libraries));
}

std::vector<Table::Column> withShareColumns(std::vector<Table::Column> columns, int decimals) {
  columns.push_back({"published", Message::tr("Published"), decimals});
  columns.push_back(
      {"measured", Message::tr("Measured"), decimals, Message::tr("With ties by Z as published")});
  columns.push_back({"paired", Message::tr("By the paired interval"), decimals});
  columns.push_back({"comparisons", Message::tr("Comparisons")});
  return columns;
}

Table hessHeadline(const SearchResults& results) {
  Table table{.key = "hess_headline",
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

Table hessShares(const SearchResults& results) {
  // By level, then ASTRAL20, 40 and 70.
  constexpr std::array<std::array<double, 3>, kHessLevels.size()> kPublished{{{70.59, 76.47, 100},
                                                                              {23.53, 23.53, 58.82},
                                                                              {94.12, 100, 100},
                                                                              {58.82, 76.47, 82.35},
                                                                              {76.47, 76.47, 88.24},
                                                                              {76.47, 100, 70.59}}};
  const std::array<std::string, 3> subsets{"ASTRAL20", "ASTRAL40", "ASTRAL70"};
  Table table{.key = "hess_table_2",
              .title = Message::tr("Table 2: CorBLOSUM at least as good as BLOSUM, in % of releases"),
              .caption = Message::tr("The paper used 17 releases of each subset."),
              .columns = withShareColumns({{"blocks", Message::tr("BLOCKS")},
                                           {"level", Message::tr("Entropy of")},
                                           {"subset", Message::tr("Subset")}},
                                          2)};
  for (size_t level = 0; level < kHessLevels.size(); ++level) {
    for (size_t subset = 0; subset < subsets.size(); ++subset) {
      table.rows.push_back({std::string(kHessLevels[level].blocks),
                            fmt::format("BLOSUM{}", kHessLevels[level].threshold(Method::Blosum)),
                            subsets[subset], kPublished[level][subset]});
      appendCorblosumShares(table.rows.back(), results, {&kHessLevels[level], 1}, Method::Blosum,
                            subsets[subset]);
    }
  }
  return table;
}

}  // namespace

std::vector<Table> hessTables(const Study& study, const SearchResults& results) {
  return {hessEntropies(study), hessHeadline(results), hessShares(results)};
}

}  // namespace logodds
