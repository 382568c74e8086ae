#include "core/study/document/version_1.h"

#include <cmath>
#include <nlohmann/json.hpp>
#include <numbers>

#include "core/io/text.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/score_table.h"

namespace logodds {
namespace {

/// Frozen: stored results are named by these costs.
GapCosts version1DefaultGaps(const SubstitutionMatrix& matrix) {
  double scale = matrix.scale.value_or(2);
  if (const auto implied = matrix.scale ? std::nullopt : impliedFrequencies(matrix))
    scale = std::numbers::ln2 / implied->lambda;
  const int k = static_cast<int>(std::lround(std::clamp(scale, 1.0, 10'000.0)));
  const std::string name = upperCased(matrix.name);
  if (k == 4 && name == "PFASUM31") return {13, 2};
  if (k == 3 && name == "PFASUM43") return {13, 1};
  if (k == 3 && name == "PFASUM60") return {16, 1};
  if (k == 3 && name == "CORBLOSUM49") return {15, 1};
  if (k > 4) return {4 * k, static_cast<int>(std::lround(0.4 * k))};
  return std::array<GapCosts, 4>{{{5, 1}, {11, 1}, {14, 1}, {15, 2}}}[k - 1];
}

/// Version 1 knew only SSEARCH's fit. What is not as it should be is left for the reader to refuse.
void keepSsearchFit(nlohmann::ordered_json& benchmark) {
  if (!benchmark.contains("methods"))
    benchmark["methods"] = nlohmann::ordered_json::array({nlohmann::ordered_json::object()});
  for (nlohmann::ordered_json& method : benchmark["methods"]) {
    if (!method.is_object()) continue;
    nlohmann::ordered_json& statistics = method["statistics"];
    if (statistics.is_null() || (method.contains("rounds") && method["rounds"] != 1))
      method["statistics"] = "ssearch";
    else if (statistics == "two-way" || statistics == "neighbours")
      statistics = "ssearch-" + statistics.get<std::string>();
  }
}

}  // namespace

void migrateVersion1(nlohmann::ordered_json& study) {
  if (!study.contains("search_benchmarks")) return;
  for (nlohmann::ordered_json& benchmark : study["search_benchmarks"]) {
    if (!benchmark.is_object()) continue;
    keepSsearchFit(benchmark);
    benchmark["exhaustive"] = true;
  }
}

void keepVersion1Gaps(Study& study) {
  const auto keep = [&](const auto& benchmark) {
    if (benchmark.gaps != GapGrid()) return;
    for (const std::string& name : benchmark.matrices) {
      StudyMatrix& matrix = *findNamed(study.matrices, name);
      if (const GapCosts old = version1DefaultGaps(matrix); old != defaultGaps(matrix)) matrix.gaps = old;
    }
  };
  std::ranges::for_each(study.searchBenchmarks, keep);
  std::ranges::for_each(study.alignmentBenchmarks, keep);
}

}  // namespace logodds
