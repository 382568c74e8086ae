#include "core/study/document/version_1_gaps.h"

#include <cmath>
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

}  // namespace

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
