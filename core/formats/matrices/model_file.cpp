#include "core/formats/matrices/model_file.h"

#include <cmath>
#include <fmt/format.h>
#include <numeric>
#include <utility>

#include "core/formats/matrices/matrix_alphabet.h"
#include "core/formats/matrices/matrix_header.h"
#include "core/io/text.h"

namespace logodds {
namespace {

/// Numbers with no word between them.
struct NumberRun {
  std::string name;  ///< after NEXUS's "model"
  size_t line = 0;
  std::vector<double> numbers;
  bool isAnnounced = false;  ///< by IQ-TREE's report
};

struct ModelWords {
  std::vector<NumberRun> runs;
  std::vector<std::string> comments;
};

ModelWords scanModelFile(LineReader& lines) {
  constexpr size_t kFewestNumbers = 3, kMostRuns = 10'000, kMostNumbers = 2000;
  ModelWords found;
  NumberRun run;
  const auto endRun = [&] {
    if (run.numbers.size() >= kFewestNumbers && found.runs.size() < kMostRuns) found.runs.push_back(run);
    if (!run.numbers.empty()) run = {};
  };
  bool nameFollows = false, isNexus = false, inBrackets = false;
  for (std::string_view line; lines.nextFilled(line);) {
    if (trimmed(line).starts_with('#')) {
      isNexus |= upperCased(trimmed(line)).starts_with("#NEXUS");
      if (found.comments.size() < kMostRuns) found.comments.emplace_back(trimmed(line).substr(1));
      continue;
    }
    std::string spaced;
    for (const char letter : line) {
      const bool isComment = inBrackets || (isNexus && letter == '[');
      inBrackets = isComment && letter != ']';
      spaced += isComment || letter == ',' || letter == ';' || letter == '=' ? ' ' : letter;
    }
    for (std::string_view rest = spaced, word; !(word = takeWord(rest)).empty();) {
      if (std::exchange(nameFollows, false)) {
        run.name = validUtf8(word);
      } else if (const auto number = parseNumber(word)) {
        if (run.numbers.empty()) run.line = lines.lineNumber();
        if (run.numbers.size() < kMostNumbers) run.numbers.push_back(*number);
      } else {
        endRun();
        run.name.clear();
        nameFollows = isNexus && upperCased(word) == "MODEL";
      }
    }
    run.isAnnounced |= contains(line, "can be used as input for IQ-TREE");
  }
  endRun();
  return found;
}

/// Of a file whose models have no names.
const NumberRun& onlyRun(const std::vector<NumberRun>& runs, const LineReader& lines) {
  if (runs.empty())
    lines.refuseAt(0,
                   Message::tr("this is no model. One has exchangeabilities and then frequencies, as PAML's "
                               ".dat files do"));
  auto found = std::ranges::find_if(runs, &NumberRun::isAnnounced);
  // The notes after a model may hold more tables, and the text before it a few figures.
  if (found == runs.end())
    found = std::ranges::find_if(runs, [](const NumberRun& run) { return run.numbers.size() >= 100; });
  return found == runs.end() ? runs.front() : *found;
}

/// Other programs take any 20 letters that are those of protein in protein's order.
std::vector<Code> orderInFiles(Alphabet alphabet) {
  const bool asProtein = std::ranges::is_permutation(alphabet.residues(), kResidues);
  std::vector<Code> order;
  for (const char letter : asProtein ? kResidues : alphabet.residues())
    order.push_back(alphabet.codeOf(letter));
  return order;
}

Alphabet alphabetOfModel(const ModelWords& words, const NumberRun& run) {
  for (const std::string& comment : words.comments)
    if (trimmed(comment).starts_with(kAlphabetKey))
      return Alphabet::named(trimmed(trimmed(comment).substr(kAlphabetKey.size())));
  return run.numbers.size() == 10 || run.numbers.size() == 20 ? Alphabet::dna() : Alphabet();
}

/// A whole matrix has 0 or less all along its diagonal, and its frequencies after it.
bool isWholeMatrix(const std::vector<double>& numbers, size_t size) {
  if (numbers.size() < size * (size + 1)) return false;
  for (size_t residue = 0; residue < size; ++residue)
    if (numbers[residue * (size + 1)] > 0) return false;
  return true;
}

SubstitutionModel modelOfRun(const NumberRun& run, const ModelWords& words, std::optional<Alphabet> stated,
                             const LineReader& lines) {
  const std::vector<double>& numbers = run.numbers;
  SubstitutionMatrix header;
  readMatrixHeader(words.comments, header);
  SubstitutionModel model{.name = run.name.empty() ? header.name : run.name,
                          .alphabet = stated ? *stated : alphabetOfModel(words, run),
                          .source = header.source,
                          .training = header.training,
                          .citation = header.citation};
  if (model.name.empty()) model.name = validUtf8(nameOfFile(lines.name()));
  const std::vector<Code> order = orderInFiles(model.alphabet);
  const size_t size = order.size(), below = size * (size - 1) / 2;
  if (numbers.size() < below + size)
    lines.failAt(run.line, Message::tr("a model of %1 letters needs %2 exchangeabilities and then %1 "
                                       "frequencies, but there are only %3 numbers in a row")
                               .with(size, below, numbers.size()));

  const bool isWhole = isWholeMatrix(numbers, size), hasRates = isWhole && numbers[0] < 0;
  const double* frequencies = &numbers[isWhole ? size * size : below];
  const double sum = std::accumulate(frequencies, frequencies + size, 0.0);
  if (std::abs(sum - 1) > 0.02 || *std::min_element(frequencies, frequencies + size) <= 0)
    lines.failAt(run.line, Message::tr("the %1 numbers after the exchangeabilities must be frequencies, each "
                                       "above 0 and together 1, but their sum is %2 and their least is %3")
                               .with(size, sum, *std::min_element(frequencies, frequencies + size)));

  const auto exchangeability = [&](size_t from, size_t to) {
    if (!isWhole) return numbers[SubstitutionModel::placeOf(from, to)];
    return numbers[from * size + to] / (hasRates ? frequencies[to] : 1);
  };
  model.exchangeabilities.resize(below);
  model.frequencies.resize(size);
  for (size_t row = 0; row < size; ++row) {
    model.frequencies[order[row]] = frequencies[row] / sum;
    for (size_t column = 0; column < row; ++column) {
      const double forth = exchangeability(row, column), back = exchangeability(column, row);
      const char first = model.alphabet.letterOf(order[row]), second = model.alphabet.letterOf(order[column]);
      if (std::min(forth, back) < 0)
        lines.failAt(run.line, Message::tr("the rate between %1 and %2 is negative").with(first, second));
      // Rates are printed with as few as four decimals.
      const double rounding = hasRates ? 1e-4 * (1 / frequencies[row] + 1 / frequencies[column]) : 0;
      if (std::abs(forth - back) > 0.02 * std::max(forth, back) + rounding)
        lines.failAt(run.line, Message::tr("the model is not reversible: %1 turns into %2 more often than %2 "
                                           "into %1. A score holds for both directions, so it needs a "
                                           "reversible model, such as IQ-TREE's GTR20 in place of NONREV")
                                   .with(forth > back ? first : second, forth > back ? second : first));
      model.exchangeabilities[SubstitutionModel::placeOf(order[row], order[column])] = (forth + back) / 2;
    }
  }
  return model;
}

}  // namespace

std::vector<SubstitutionModel> readModels(LineReader& lines, std::string_view entry,
                                          std::optional<Alphabet> stated) {
  const ModelWords words = scanModelFile(lines);
  std::vector<SubstitutionModel> models;
  for (const NumberRun& run : words.runs)
    if (!run.name.empty() && (entry.empty() || upperCased(run.name) == upperCased(entry)))
      models.push_back(modelOfRun(run, words, stated, lines));
  if (!models.empty()) return models;
  if (!entry.empty()) lines.failAt(0, Message::tr("it has no model called %1").with(entry));
  return {modelOfRun(onlyRun(words.runs, lines), words, stated, lines)};
}

std::string modelText(const SubstitutionModel& model) {
  const std::vector<Code> order = orderInFiles(model.alphabet);
  std::string text;
  for (size_t row = 1; row < order.size(); ++row)
    for (size_t column = 0; column < row; ++column)
      text += fmt::format("{:.8f}{}", model.exchangeability(order[row], order[column]),
                          column + 1 < row ? ' ' : '\n');
  for (const Code residue : order)
    text += fmt::format("{}{:.10f}", residue == order.front() ? '\n' : ' ', model.frequencies[residue]);
  text += fmt::format("\n\n# {} {}\n", kAlphabetKey, model.alphabet.definition());
  for (const std::string& line : matrixHeader({.name = model.name,
                                 .source = model.source,
                                 .citation = model.citation,
                                 .training = model.training}))
    text += "# " + line + "\n";
  return text;
}

}  // namespace logodds
