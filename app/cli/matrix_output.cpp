#include "app/cli/matrix_output.h"

#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_facts.h"

namespace logodds {

Argument formatArgument(std::string& format) {
  return {
      .name = "--format", .target = &format, .help = "The layout of the matrix", .choices = matrixFormats()};
}

void writeMatrix(Output& output, const SubstitutionMatrix& matrix, const std::string& format,
                 Progress& progress) {
  const MatrixExport converted = convertMatrix(matrix, format);
  for (const Message& note : converted.notes) progress.note(note);
  output.write(converted.text);
}

Json scoresJson(const SubstitutionMatrix& matrix) {
  const bool isWhole = hasWholeScores(matrix);
  const auto size = std::ssize(matrix.letters);
  Json rows = Json::array();
  for (auto row = matrix.scores.begin(); row != matrix.scores.end(); row += size)
    rows.push_back(isWhole ? Json(std::vector<int>(row, row + size))
                           : Json(std::vector<double>(row, row + size)));
  return rows;
}

Json pairNamesJson(const std::vector<std::pair<Code, Code>>& pairs) {
  Json names = Json::array();
  for (const auto& [first, second] : pairs) names.push_back(std::string{kLetters[first], kLetters[second]});
  return names;
}

}  // namespace logodds
