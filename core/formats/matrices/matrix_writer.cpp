#include "core/formats/matrices/matrix_writer.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

#include "core/formats/matrices/matrix_header.h"
#include "core/io/csv.h"

namespace logodds {
namespace {

std::string commentLines(const std::vector<std::string>& header, std::string_view mark) {
  std::string text;
  for (const std::string& line : header) text += fmt::format("{}{}\n", mark, line);
  return text;
}

/// Whole numbers as such, and others with the four to six decimals that keep them.
std::vector<std::string> scoreTexts(const std::vector<double>& scores) {
  const auto keeps = [&](double factor) {
    return std::ranges::all_of(scores,
                               [&](double score) { return std::round(score * factor) / factor == score; });
  };
  const int decimals = keeps(1) ? 0 : keeps(1e4) ? 4 : 6;
  std::vector<std::string> texts;
  texts.reserve(scores.size());
  for (const double score : scores) texts.push_back(fmt::format("{:.{}f}", score + 0.0, decimals));
  return texts;
}

}  // namespace

std::string squareMatrixText(const std::vector<std::string>& header, const SubstitutionMatrix& matrix) {
  const std::vector<std::string> scores = scoreTexts(matrix.scores);
  const size_t width = std::max<size_t>(2, std::ranges::max(scores, {}, &std::string::size).size()) + 1;
  std::string text = commentLines(header, "# ") + " ";
  for (const char letter : matrix.letters) text += fmt::format("{:>{}}", letter, width);
  for (size_t at = 0; at < scores.size(); ++at) {
    if (at % matrix.letters.size() == 0) text += {'\n', matrix.letters[at / matrix.letters.size()]};
    text += fmt::format("{:>{}}", scores[at], width);
  }
  return text + '\n';
}

std::string csvMatrixText(const std::vector<std::string>& header, const SubstitutionMatrix& matrix) {
  std::string text;
  for (std::string line : header) {
    // Quoted, a comment would not start with the # that programs look for. Unquoted, it must stay one cell.
    std::erase_if(line, [](char letter) { return letter == ',' || letter == ';' || letter == '"'; });
    text += fmt::format("# {}\n", line);
  }
  const size_t size = matrix.letters.size();
  std::vector<std::string> cells{""};
  for (const char letter : matrix.letters) cells.emplace_back(1, letter);
  text += csvRow(cells);
  const std::vector<std::string> scores = scoreTexts(matrix.scores);
  for (size_t row = 0; row < size; ++row) {
    cells[0] = matrix.letters[row];
    std::copy_n(&scores[row * size], size, &cells[1]);
    text += csvRow(cells);
  }
  return text;
}

std::string henikoffMatrixText(const SubstitutionMatrix& matrix, HenikoffTable table) {
  struct Layout {
    std::string title;
    const char* letter;
    const char* cell;
  };
  const Layout layout =
      table == HenikoffTable::Frequencies ? Layout{"Target Frequencies=qij", "   {}   ", "{:.4f} "}
      : table == HenikoffTable::Bits
          ? Layout{"Scoring Matrix in Bit Units=sij", "   {}     ", "{: 8.4f} "}
          : Layout{matrix.scale ? fmt::format("Scoring Matrix in 1/{} Bit Units", *matrix.scale)
                                : "Scoring Matrix",
                   " {}  ", "{:3.0f} "};
  // The 1992 program's own title, where it is true.
  std::string text =
      fmt::format("#  {}{}\n", matrix.method.ends_with("BLOSUM") ? "BLOSUM Clustered " : "", layout.title);
  text += commentLines(henikoffHeader(matrix, table != HenikoffTable::Scores), "#  ");
  for (const char letter : matrix.letters) text += fmt::format(fmt::runtime(layout.letter), letter);
  text += '\n';
  for (size_t row = 0; row < matrix.letters.size(); ++row) {
    for (size_t column = 0; column <= row; ++column) {
      text += fmt::format(fmt::runtime(layout.cell), matrix.at(row, column));
    }
    if (row >= matrix.alphabet.residues().size()) text.pop_back();
    text += '\n';
  }
  return text;
}

}  // namespace logodds
