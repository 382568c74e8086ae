#include "app/cli/matrix_output.h"

#include "core/base/error.h"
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

Cell scoreRows(const SubstitutionMatrix& matrix) {
  const bool isWhole = hasWholeScores(matrix);
  const auto size = std::ssize(matrix.letters);
  std::vector<Cell> rows;
  for (auto row = matrix.scores.begin(); row != matrix.scores.end(); row += size)
    rows.push_back(isWhole ? Cell(std::vector<int>(row, row + size))
                           : Cell(std::vector<double>(row, row + size)));
  return rows;
}

std::array<Code, 2> parseCell(const std::string& cell, Alphabet alphabet) {
  if (cell.size() != 2 ||
      std::max(alphabet.codeOf(cell[0]), alphabet.codeOf(cell[1])) >= alphabet.residueCount())
    throw UsageError(
        Message::tr("--cell takes two of the residues %1, not %2").with(alphabet.residues(), cell));
  return {alphabet.codeOf(cell[0]), alphabet.codeOf(cell[1])};
}

Cell pairNameList(const std::vector<std::pair<Code, Code>>& pairs, Alphabet alphabet) {
  std::vector<std::string> names;
  names.reserve(pairs.size());
  for (const auto& [first, second] : pairs)
    names.push_back(std::string{alphabet.letterOf(first), alphabet.letterOf(second)});
  return names;
}

}  // namespace logodds
