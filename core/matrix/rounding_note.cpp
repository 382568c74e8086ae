#include "core/matrix/rounding_note.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

#include "core/matrix/matrix_facts.h"
#include "core/matrix/score_table.h"

namespace logodds {

Message roundingNote(const SubstitutionMatrix& matrix, std::optional<double> scale) {
  if (hasWholeScores(matrix)) return {};
  const ScoreTable rounded = scoreTable(matrix, scale);
  const double factor = scale ? *scale / matrixScale(matrix) : 1;
  const int size = matrix.alphabet.residueCount();
  double largest = 0, sum = 0;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const double exact = factor * matrix.at(row, column), change = std::abs(rounded[row][column] - exact);
      largest = std::max(largest, change);
      sum += change;
    }
  }
  if (largest < 1e-9) return {};
  const auto [lowest, highest] = scoreRange(matrix);
  const auto brief = [](double number) { return fmt::format("{:.2g}", number); };
  return Message::tr(
             "The decimals of %1 are rounded to whole scores: by %2 on average and %3 at most, where the "
             "scores run from %4 to %5")
      .with(matrix.name, brief(sum / (size * size)), brief(largest), fmt::format("{:.4g}", factor * lowest),
            fmt::format("{:.4g}", factor * highest));
}

}  // namespace logodds
