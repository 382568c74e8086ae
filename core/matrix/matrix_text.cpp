#include "core/matrix/matrix_text.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <numbers>

#include "core/base/error.h"
#include "core/formats/matrices/matrix_header.h"
#include "core/formats/matrices/matrix_latex.h"
#include "core/formats/matrices/matrix_writer.h"
#include "core/io/text.h"
#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/score_table.h"

namespace logodds {
namespace {

SubstitutionMatrix withResidueValues(SubstitutionMatrix matrix, const ResidueSquare& values) {
  matrix.scale = requiredScale(matrix);
  matrix.letters = matrix.alphabet.residues();
  matrix.scores.clear();
  for (const ResidueVector& row : values) matrix.scores.insert(matrix.scores.end(), row.begin(), row.end());
  return matrix;
}

/// A matrix that was rounded from known scores gets those back.
SubstitutionMatrix withDecimals(SubstitutionMatrix matrix) {
  if (!matrix.unroundedBits || !matrix.scale || !hasWholeScores(matrix)) return matrix;
  const ResidueVector abundance = knownBackground(matrix).value_or(matrix.alphabet.background());
  for (size_t row = 0; row < matrix.letters.size(); ++row) {
    for (size_t column = 0; column < matrix.letters.size(); ++column) {
      const char first = matrix.letters[row], second = matrix.letters[column];
      if (first == '*' || second == '*') continue;
      const double exact =
          *matrix.scale * meanScore(matrix.alphabet, *matrix.unroundedBits, abundance, first, second);
      // The decimals must round to the score that they came from.
      double& score = matrix.at(row, column);
      score = std::round(std::clamp(exact, score - 0.4999, score + 0.4999) * 1e4) / 1e4;
    }
  }
  return matrix;
}

void requireSymmetry(const SubstitutionMatrix& matrix) {
  if (const auto pairs = asymmetricPairs(matrix); !pairs.empty())
    throw Error(Message::tr("%1 is not symmetric in %2, so a triangle cannot hold it")
                    .with(matrix.name, pairNames(pairs, matrix.alphabet)));
}

ResidueSquare targetFrequenciesOf(const SubstitutionMatrix& matrix) {
  if (const auto target = matrixFacts(matrix).target) return *target;
  throw Error(
      Message::tr("The scores of %1 are no log-odds, so it has no target frequencies").with(matrix.name));
}

/// MMseqs2 turns scores into target frequencies, and those into half bits under their own background. This
/// counts the cells that come out otherwise than by a change of unit.
int cellsMovedByMmseqs(const ResidueSquare& bits, const ResidueVector& background) {
  const auto size = static_cast<int>(bits.size());
  ResidueVector shift(size);
  for (int row = 0; row < size; ++row) {
    double odds = 0;
    for (int column = 0; column < size; ++column) odds += background[column] * std::exp2(bits[row][column]);
    shift[row] = std::log2(odds);
  }
  int moved = 0;
  for (int row = 0; row < size; ++row)
    for (int column = 0; column < size; ++column)
      moved += std::round(2 * (bits[row][column] - shift[row] - shift[column])) !=
               std::round(2 * bits[row][column]);
  return moved;
}

}  // namespace

std::string_view extraLettersOf(const SubstitutionMatrix& matrix, std::string_view ofProtein) {
  const std::string_view own = matrix.alphabet.letters().substr(matrix.alphabet.residueCount());
  return matrix.alphabet.isProtein() || ofProtein.empty() ? ofProtein : own == "?" ? "" : own;
}

std::vector<std::string> headerWithEstimates(const SubstitutionMatrix& matrix) {
  std::vector<std::string> header = matrixHeader(matrix);
  if (matrix.scale && matrix.entropy && matrix.expected) return header;
  const MatrixFacts facts = matrixFacts(matrix);
  std::vector<std::string> estimates;
  if (facts.scaleIsEstimated) estimates.push_back(fmt::format("unit 1/{} bit", *facts.scale));
  if (facts.entropyIsEstimated) estimates.push_back(fmt::format("H {:.4f} bits", *facts.entropy));
  if (facts.expectedIsEstimated) estimates.push_back(fmt::format("E {:.4f} bits", *facts.expected));
  if (facts.implied && !estimates.empty())
    header.push_back("Estimated from the scores: " + joined(estimates, ", "));
  return header;
}

std::string mmseqsText(const SubstitutionMatrix& matrix, std::vector<std::string> header) {
  // Its prefilter encodes sequences in this order, whatever the file's labels say.
  const Alphabet alphabet = matrix.alphabet;
  const std::string_view order = alphabet.isNucleotide() ? "ACTGX" : "ACDEFGHIKLMNPQRSTVWYX";
  if (alphabet.kind() == Alphabet::Kind::Own)
    throw Error(Message::tr("%1 takes no matrix of the alphabet %2").with("MMseqs2", alphabet.title()));
  const SubstitutionMatrix full =
      withLetters(withDecimals(matrix), std::string(1, alphabet.letterOf(alphabet.unknown())));
  const auto placeOf = [&](char letter) {
    return std::min<int>(alphabet.codeOf(letter), alphabet.residueCount());
  };
  const auto implied = impliedFrequencies(full);
  if (!implied)
    throw Error(Message::tr("The scores of %1 are no log-odds, which MMseqs2 needs").with(matrix.name));
  const double lambda = std::numbers::ln2 / requiredScale(matrix);
  const MatrixFacts facts = matrixFacts(matrix);
  const ResidueSquare bits = scoresInBits(full);
  const bool isEstimated = facts.backgroundIsEstimated || cellsMovedByMmseqs(bits, implied->background) <
                                                              cellsMovedByMmseqs(bits, facts.background);
  SubstitutionMatrix written{.letters = std::string(order)};
  std::vector<double> background;
  for (const char row : order) {
    for (const char column : order) written.scores.push_back(full.at(placeOf(row), placeOf(column)));
    background.push_back(row == 'X' ? 1e-5
                                    : (isEstimated ? implied->background : facts.background)[placeOf(row)]);
  }
  if (isEstimated) header.emplace_back("Estimated from the scores: the background");
  header.push_back(fmt::format("Background (precomputed optional): {:.5f}", fmt::join(background, " ")));
  header.push_back(fmt::format("Lambda     (precomputed optional): {:.5f}", lambda));
  return squareMatrixText(header, written);
}

const std::vector<std::string>& matrixFormats() {
  static const std::vector<std::string> formats{"ncbi",   "decimal", "csv", "latex",
                                                "mmseqs", "qij",     "sij", "iij"};
  return formats;
}

std::string matrixText(const SubstitutionMatrix& matrix, std::string_view format) {
  const auto header = headerWithEstimates(matrix);
  if (format == "ncbi")
    return squareMatrixText(header,
                            withWholeScores(withLetters(matrix, extraLettersOf(matrix, kCommonLetters))));
  if (format == "decimal") return squareMatrixText(header, withDecimals(matrix));
  if (format == "csv") return csvMatrixText(header, matrix);
  if (format == "latex") return latexMatrixText(header, matrix);
  if (format == "mmseqs") return mmseqsText(matrix, header);
  if (format != "iij" && format != "sij" && format != "qij")
    throw UsageError(
        Message::tr("%1 is no matrix format; choose one of %2").with(format, joined(matrixFormats(), ", ")));
  requireSymmetry(matrix);
  if (format == "iij")
    return henikoffMatrixText(withWholeScores(withLetters(matrix, extraLettersOf(matrix, "BZX"))),
                              HenikoffTable::Scores);
  if (format == "qij")
    return (matrix.targetFrequencies ? "" : "#  Estimated from the scores\n") +
           henikoffMatrixText(withResidueValues(matrix, targetFrequenciesOf(matrix)),
                              HenikoffTable::Frequencies);
  return henikoffMatrixText(withResidueValues(matrix, matrix.unroundedBits.value_or(scoresInBits(matrix))),
                            HenikoffTable::Bits);
}

MatrixExport convertMatrix(const SubstitutionMatrix& matrix, const std::string& format) {
  const std::string extension = format == "mmseqs"                        ? "out"
                                : format == "latex"                       ? "tex"
                                : format == "ncbi" || format == "decimal" ? "mat"
                                                                          : format;
  MatrixExport result{.fileName = matrix.name + '.' + extension, .text = matrixText(matrix, format)};
  std::ranges::replace(result.fileName, '/', '_');
  if (!hasWholeScores(matrix) && (format == "ncbi" || format == "iij"))
    result.notes.push_back(
        Message::tr("The scores are rounded; the format \"decimal\" keeps them as they are"));
  if (format == "qij")
    result.notes.push_back(
        Message::tr("This layout has four decimals, too few to give every score back; sij keeps them"));
  return result;
}

}  // namespace logodds
