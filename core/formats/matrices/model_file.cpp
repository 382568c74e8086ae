#include "core/formats/matrices/model_file.h"

#include <cmath>
#include <fmt/format.h>
#include <numeric>
#include <span>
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
  bool isAnnounced = false;   ///< by IQ-TREE's report
  std::vector<size_t> lines;  ///< of each number
};

struct ModelWords {
  std::vector<NumberRun> runs;
  std::vector<std::string> comments;
};

/// For DNA, IQ-TREE's report has the frequencies, unless they are equal, and then the rates in named rows.
class ReportedDnaModel {
 public:
  void take(std::string_view line, size_t lineNumber) {
    const std::string_view first = takeWord(line);
    if (first == "Rate" && trimmed(line) == "matrix Q:") rates_ = {.line = lineNumber, .isAnnounced = true};
    const bool isFrequency = first.starts_with("pi(") && frequencies_.size() <= kBases;
    const bool isRow = rates_.isAnnounced && first.size() == 1 && rates_.numbers.size() < kBases * kBases;
    for (std::string_view word; (isFrequency || isRow) && !(word = takeWord(line)).empty();)
      if (const auto number = parseNumber(word))
        (isFrequency ? frequencies_ : rates_.numbers).push_back(*number);
  }

  void addTo(std::vector<NumberRun>& runs) {
    if (frequencies_.empty()) frequencies_.assign(kBases, 1.0 / kBases);
    if (rates_.numbers.size() != kBases * kBases || frequencies_.size() != kBases) return;
    rates_.numbers.insert(rates_.numbers.end(), frequencies_.begin(), frequencies_.end());
    runs.push_back(rates_);
  }

 private:
  static constexpr size_t kBases = 4;

  NumberRun rates_;
  std::vector<double> frequencies_;
};

ModelWords scanModelFile(LineReader& lines) {
  constexpr size_t kFewestNumbers = 3, kMostRuns = 10'000, kMostNumbers = 2000;
  ModelWords found;
  NumberRun run;
  ReportedDnaModel ofDna;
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
    ofDna.take(line, lines.lineNumber());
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
        if (run.numbers.size() == kMostNumbers) continue;
        run.numbers.push_back(*number);
        run.lines.push_back(lines.lineNumber());
      } else {
        endRun();
        run.name.clear();
        nameFollows = isNexus && upperCased(word) == "MODEL";
      }
    }
    run.isAnnounced |= contains(line, "can be used as input for IQ-TREE");
  }
  endRun();
  ofDna.addTo(found.runs);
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

Alphabet alphabetOfModel(const ModelWords& words, const NumberRun& run, const LineReader& lines) {
  std::vector<TableRow> rows;
  rows.reserve(words.comments.size());
  for (const std::string& comment : words.comments) rows.push_back({.text = comment, .isComment = true});
  if (const auto named = alphabetInComments(rows, lines)) return *named;
  return run.numbers.size() == 10 || run.numbers.size() == 20 ? Alphabet::dna() : Alphabet();
}

/// A whole matrix has 0 or less all along its diagonal, and its frequencies after it.
bool isWholeMatrix(const std::vector<double>& numbers, size_t size) {
  if (numbers.size() < size * (size + 1)) return false;
  for (size_t residue = 0; residue < size; ++residue)
    if (numbers[residue * (size + 1)] > 0) return false;
  return true;
}

/// For four bases IQ-TREE and RAxML list AC, AG, AT, CG, CT and GT, which is the triangle above the diagonal.
/// The one below it differs only in having these two the other way round.
constexpr size_t kPlaceOfCg = 2, kPlaceOfAt = 3;

std::vector<double> inPamlsOrder(const NumberRun& run, Alphabet alphabet) {
  std::vector<double> numbers = run.numbers;
  const std::vector<size_t>& lines = run.lines;
  if (!alphabet.isNucleotide() || lines.size() <= kPlaceOfAt || isWholeMatrix(numbers, 4)) return numbers;
  const bool isLowerTriangle = lines[0] < lines[1] && lines[1] == lines[2] && lines[2] < lines[3];
  if (!isLowerTriangle) std::swap(numbers[kPlaceOfCg], numbers[kPlaceOfAt]);
  return numbers;
}

/// Where they are if the numbers are a model's; empty if there are too few.
std::span<const double> frequenciesIn(const std::vector<double>& numbers, size_t size) {
  const size_t first = isWholeMatrix(numbers, size) ? size * size : size * (size - 1) / 2;
  return numbers.size() < first + size ? std::span<const double>() : std::span(numbers).subspan(first, size);
}

bool areFrequencies(std::span<const double> numbers) {
  return std::abs(std::accumulate(numbers.begin(), numbers.end(), 0.0) - 1) <= 0.02 &&
         std::ranges::min(numbers) > 0;
}

SubstitutionModel modelOfRun(const NumberRun& run, const ModelWords& words, std::optional<Alphabet> stated,
                             const LineReader& lines) {
  SubstitutionMatrix header;
  readMatrixHeader(words.comments, header);
  SubstitutionModel model{.name = run.name.empty() ? header.name : run.name,
                          .alphabet = stated ? *stated : alphabetOfModel(words, run, lines),
                          .source = header.source,
                          .training = header.training,
                          .citation = header.citation};
  if (model.name.empty()) model.name = validUtf8(nameOfFile(lines.name()));
  const std::vector<Code> order = orderInFiles(model.alphabet);
  const size_t size = order.size(), below = size * (size - 1) / 2;
  const std::vector<double> numbers = inPamlsOrder(run, model.alphabet);
  const std::span<const double> frequencies = frequenciesIn(numbers, size);
  if (frequencies.empty())
    lines.failAt(run.line, Message::tr("a model of %1 letters needs %2 exchangeabilities and then %1 "
                                       "frequencies, but there are only %3 numbers in a row")
                               .with(size, below, numbers.size()));

  const bool isWhole = isWholeMatrix(numbers, size), hasRates = isWhole && numbers[0] < 0;
  const double sum = std::accumulate(frequencies.begin(), frequencies.end(), 0.0);
  if (!areFrequencies(frequencies))
    lines.failAt(run.line, Message::tr("the %1 numbers after the exchangeabilities must be frequencies, each "
                                       "above 0 and together 1, but their sum is %2 and their least is %3")
                               .with(size, sum, std::ranges::min(frequencies)));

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

bool startsModel(std::string_view text) {
  if (text.starts_with("IQ-TREE ")) return true;  // its model may come much later
  try {
    Progress progress;
    LineReader lines("", text, progress);
    const ModelWords words = scanModelFile(lines);
    const NumberRun& run = onlyRun(words.runs, lines);
    const std::span<const double> frequencies =
        frequenciesIn(run.numbers, alphabetOfModel(words, run, lines).residueCount());
    // A table of hits may by chance have ten such numbers in a row, but it has more rows.
    const bool standsOut = frequencies.size() >= kResidueCount || words.runs.size() == 1 || !run.name.empty();
    return standsOut && areFrequencies(frequencies);
  } catch (const Error&) {
    return false;
  }
}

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
  const auto add = [&](size_t row, size_t column, bool endsLine) {
    text += fmt::format("{:.8f}{}", model.exchangeability(order[row], order[column]), endsLine ? '\n' : ' ');
  };
  for (size_t row = 0; row < order.size(); ++row) {
    if (model.alphabet.isNucleotide())
      for (size_t column = row + 1; column < order.size(); ++column)
        add(row, column, column + 1 == order.size());
    else
      for (size_t column = 0; column < row; ++column) add(row, column, column + 1 == row);
  }
  for (const Code residue : order)
    text += fmt::format("{}{:.10f}", residue == order.front() ? '\n' : ' ', model.frequencies[residue]);
  text += "\n\n";
  for (const std::string& line : matrixHeader({.name = model.name,
                                 .alphabet = model.alphabet,
                                 .source = model.source,
                                 .citation = model.citation,
                                 .training = model.training}))
    text += "# " + line + "\n";
  return text;
}

}  // namespace logodds
