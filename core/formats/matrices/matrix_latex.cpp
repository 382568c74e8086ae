#include "core/formats/matrices/matrix_latex.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace logodds {
namespace {

std::string latexEscaped(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    constexpr std::string_view kPlain = "#$%&_{}", kNamed = "\\~^<>|";
    constexpr std::array kNames{"backslash", "asciitilde", "asciicircum", "less", "greater", "bar"};
    if (const size_t place = kNamed.find(letter); place != std::string_view::npos)
      escaped += fmt::format("\\text{}{{}}", kNames[place]);
    else if (kPlain.find(letter) != std::string_view::npos)
      escaped += {'\\', letter};
    else
      escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
  }
  return escaped;
}

}  // namespace

std::string latexMatrixText(const std::vector<std::string>& header, const SubstitutionMatrix& matrix) {
  const size_t size = matrix.alphabet.residueCount();
  std::string head, rows;
  size_t widest = 0;
  for (size_t row = 0; row < size; ++row) {
    const std::string letter = latexEscaped(matrix.letters.substr(row, 1));
    head += " & " + letter;
    rows += letter;
    for (size_t column = 0; column < size; ++column) {
      const std::string score = fmt::format("{:g}", matrix.at(row, column) + 0.0);
      widest = std::max(widest, score.size());
      rows += " & $" + score + '$';
    }
    rows += " \\\\\n";
  }
  // A page has room for about 20 scores such as -10.
  const bool isShrunk = size * widest > 60;
  std::string text;
  for (std::string line : header) {
    std::ranges::replace_if(
        line, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
    text += "% " + line + '\n';
  }
  if (isShrunk) text += "% Needs the package graphicx.\n";
  const std::string unit = !matrix.scale        ? ""
                           : *matrix.scale == 1 ? ", in bits"
                                                : fmt::format(", in units of 1/{:.3g} bit", *matrix.scale);
  return text + fmt::format(
                    "\\begin{{table*}}\n\\centering\n\\caption{{Scores of "
                    "{}{}.}}\n\\{}\n\\setlength{{\\tabcolsep}}{{{}pt}}\n"
                    "{}\\begin{{tabular}}{{l{}}}\n\\hline\n{} "
                    "\\\\\n\\hline\n{}\\hline\n\\end{{tabular}}{}\n\\end{{table*}}\n",
                    latexEscaped(matrix.name), unit, size * widest > 40 ? "scriptsize" : "footnotesize",
                    size * widest > 40 ? 1 : 2, isShrunk ? "\\resizebox{\\textwidth}{!}{%\n" : "",
                    std::string(size, 'r'), head, rows, isShrunk ? "}" : "");
}

}  // namespace logodds
