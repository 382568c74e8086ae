#include "core/formats/matrices/matrix_header.h"

#include <algorithm>
#include <fmt/format.h>

#include "core/base/integer_range.h"
#include "core/formats/matrices/matrix_alphabet.h"
#include "core/io/limits.h"
#include "core/io/text.h"

namespace logodds {
namespace {

constexpr std::string_view kUnobservedKey = "Never observed and scored as in BLOSUM62:";
constexpr std::string_view kUnobservedOwnKey = "Never observed and scored by pseudocounts:";
constexpr std::string_view kPseudocountsKey = "Pseudocounts:";
constexpr std::string_view kGapsKey = "Gap costs:";
constexpr std::string_view kTrainingFileKey = "Counted from the file with checksum";
constexpr std::string_view kLeftOutKey = "Counted without the family";
constexpr std::string_view kTuningLibraryKey = "Tuned on the library with checksum";
constexpr std::string_view kTuningLabelsKey = "Tuned with the labels with checksum";
/// Names with semicolons between them, and one name that has a semicolon of its own.
constexpr std::string_view kUnseenListKey = "Tuned without the superfamilies:";
constexpr std::string_view kUnseenNameKey = "Tuned without the superfamily:";
constexpr std::string_view kScoreUnitKey = "Unit of the whole scores:";

/// Removes a number from the front of `text`, with any of `padding` before it.
std::optional<double> takeNumber(std::string_view& text, std::string_view padding = " \t") {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(padding)));
  std::string number(text.substr(0, text.find_first_not_of("+-.,0123456789E")));
  while (!number.empty() && !isDigit(number.back())) number.pop_back();
  text.remove_prefix(number.size());
  std::ranges::replace(number, ',', '.');
  return parseNumber(number);
}

/// The number after `key`, and the text after that.
std::optional<double> numberAfter(std::string_view line, std::string_view key, std::string_view& rest) {
  const size_t at = line.find(key);
  if (at == std::string_view::npos) return std::nullopt;
  rest = line.substr(at + key.size());
  return takeNumber(rest, " \t=:>");
}

std::optional<double> statedScale(std::string_view line) {
  std::string_view rest;
  if (const auto k = numberAfter(line, "LN(2)/", rest)) return k;
  for (const char* key : {"BITS/", "3DI BIT/"})
    if (const auto k = numberAfter(line, key, rest)) return k;
  if (const auto k = numberAfter(line, "1/", rest);
      k && (trimmed(rest).starts_with("BIT") || rest.starts_with("-BIT")))
    return k;
  int k = 2;
  for (const std::string word : {"HALF", "THIRD", "QUARTER"}) {
    if (contains(line, word + "-BIT") || contains(line, word + " BIT")) return k;
    ++k;
  }
  for (const char* phrase : {"IN BIT UNITS", "UNITS = BITS", "UNIT = BIT"})
    if (contains(line, phrase)) return 1;
  return std::nullopt;
}

/// From "CHECKSUM PATH".
std::optional<DataFile> statedFile(std::string_view text) {
  const std::string checksum = validUtf8(takeWord(text));
  if (trimmed(text).empty()) return {};
  return DataFile{validUtf8(trimmed(text)), checksum};
}

/// True if the line is about a library that the matrix was tuned on.
bool readTuningLine(std::string_view line, std::vector<TrainingLibrary>& libraries) {
  const auto takeKey = [&](std::string_view key) {
    const bool isThere = line.starts_with(key);
    if (isThere) line = trimmed(line.substr(key.size()));
    return isThere;
  };
  if (takeKey(kTuningLibraryKey)) {
    if (const auto file = statedFile(line)) libraries.push_back({*file});
  } else if (!libraries.empty() && takeKey(kTuningLabelsKey)) {
    libraries.back().labels = statedFile(line);
  } else if (!libraries.empty() && takeKey(kUnseenNameKey)) {
    libraries.back().leftOut.push_back(validUtf8(line));
  } else if (!libraries.empty() && takeKey(kUnseenListKey)) {
    while (!line.empty()) libraries.back().leftOut.push_back(validUtf8(trimmed(takeField(line, ';'))));
  } else {
    return false;
  }
  return true;
}

/// True if the line is one of those whose value is free text.
bool readKeyedLine(std::string_view line, SubstitutionMatrix& matrix) {
  const std::pair<std::string_view, std::string*> keys[] = {{"Name:", &matrix.name},
                                                            {"Method:", &matrix.method},
                                                            {"Source:", &matrix.source},
                                                            {"Blocks Database =", &matrix.source},
                                                            {"Citation:", &matrix.citation}};
  for (const auto& [key, value] : keys) {
    if (!line.starts_with(key)) continue;
    *value = validUtf8(trimmed(line.substr(key.size())));
    return true;
  }
  if (line.starts_with(kTrainingFileKey)) {
    if (const auto file = statedFile(line.substr(kTrainingFileKey.size())))
      matrix.training.files.push_back(*file);
    return true;
  }
  if (line.starts_with(kLeftOutKey)) {
    matrix.training.leftOut.push_back(validUtf8(trimmed(line.substr(kLeftOutKey.size()))));
    return true;
  }
  if (line.starts_with(kGapsKey)) {
    const auto costs = parseIntegerPair(firstWord(line.substr(kGapsKey.size())), "/");
    if (costs && std::max(costs->first, costs->second) <= kLargestScore)
      matrix.statedGaps = {costs->first, costs->second};
    return true;
  }
  if (line.starts_with(kPseudocountsKey)) {
    if (const auto pairs = parseNumber(firstWord(line.substr(kPseudocountsKey.size()))); pairs > 0)
      matrix.pseudocounts = pairs;
    return true;
  }
  if (line.starts_with(kUnobservedKey) || line.starts_with(kUnobservedOwnKey)) {
    for (takeField(line, ':'); !line.empty();) {
      const std::string_view pair = takeWord(line);
      if (pair.size() != 2) continue;
      const Code first = matrix.alphabet.codeOf(pair[0]), second = matrix.alphabet.codeOf(pair[1]);
      if (first <= second && second < matrix.alphabet.residueCount())
        matrix.unobserved.emplace_back(first, second);
    }
    return true;
  }
  if (readTuningLine(line, matrix.training.libraries)) return true;
  return line.starts_with("Estimated") || line.starts_with(kAlphabetKey) || line.starts_with(kLetterKey);
}

/// One line, short enough for the programs that read a matrix into a buffer of fixed size.
std::string headerLine(std::string_view key, std::string_view value) {
  constexpr size_t kLongestValue = 300;
  std::string line = fmt::format("{} {}", key, validUtf8(value.substr(0, kLongestValue)));
  std::ranges::replace_if(
      line, [](unsigned char byte) { return byte < ' '; }, ' ');
  return line;
}

void addTuningLines(const TrainingLibrary& library, std::vector<std::string>& lines) {
  constexpr size_t kLongestList = 200;
  lines.push_back(
      headerLine(kTuningLibraryKey, library.sequences.checksum + " " + library.sequences.path.string()));
  if (library.labels)
    lines.push_back(
        headerLine(kTuningLabelsKey, library.labels->checksum + " " + library.labels->path.string()));
  for (const std::string& name : library.leftOut) {
    if (contains(name, ";"))
      lines.push_back(headerLine(kUnseenNameKey, name));
    else if (lines.back().starts_with(kUnseenListKey) && lines.back().size() + name.size() < kLongestList)
      lines.back() += headerLine(";", name);
    else
      lines.push_back(headerLine(kUnseenListKey, name));
  }
}

}  // namespace

void readMatrixHeader(const std::vector<std::string>& lines, SubstitutionMatrix& matrix) {
  std::optional<double> expectedInUnits, scoreUnit;
  for (const std::string& text : lines) {
    if (readKeyedLine(trimmed(text), matrix)) continue;
    const std::string line = upperCased(text);
    std::string_view rest;
    std::optional<double>& unit = trimmed(text).starts_with(kScoreUnitKey) ? scoreUnit : matrix.scale;
    if (const auto k = statedScale(line); k && *k >= 0.01 && *k <= 10'000 && !unit) unit = k;
    for (const char* key : {"ENTROPY", "ENTROPY H"})
      if (const auto entropy = numberAfter(line, key, rest); entropy > 0) matrix.entropy = entropy;
    if (const auto expected = numberAfter(line, "EXPECTED", rest)) matrix.expected = expected;
    if (const auto expected = numberAfter(line, "EXPECTED SCORE", rest))
      (trimmed(rest).starts_with("BIT") ? matrix.expected : expectedInUnits) = expected;
    for (const char* key : {"CLUSTER PERCENTAGE", "THRESHOLD"})
      if (const auto threshold = numberAfter(line, key, rest); threshold >= 0 && threshold <= 1000)
        matrix.threshold = static_cast<int>(*threshold);
  }
  if (expectedInUnits && matrix.scale) matrix.expected = *expectedInUnits / *matrix.scale;
  if (scoreUnit && matrix.scale == 1 && !matrix.scores.empty()) {
    const int size = matrix.alphabet.residueCount();
    matrix.unroundedBits.emplace(size);
    for (int row = 0; row < size; ++row)
      for (int column = 0; column < size; ++column)
        (*matrix.unroundedBits)[row][column] = matrix.at(row, column);
    for (double& score : matrix.scores) score *= *scoreUnit;
  }
  if (matrix.unroundedBits || matrix.targetFrequencies) matrix.scale = scoreUnit;
}

std::vector<std::string> matrixHeader(const SubstitutionMatrix& matrix) {
  std::vector<std::string> lines;
  const auto add = [&](std::string_view key, const std::string& value) {
    if (!value.empty()) lines.push_back(headerLine(key, value));
  };
  add("Name:", matrix.name);
  std::ranges::move(alphabetComments(matrix.alphabet), std::back_inserter(lines));
  add("Method:", matrix.method);
  if (matrix.threshold) lines.push_back(fmt::format("Threshold: {}", *matrix.threshold));
  add("Source:", matrix.source);
  for (const DataFile& file : matrix.training.files)
    add(kTrainingFileKey, file.checksum + " " + file.path.string());
  for (const std::string& family : matrix.training.leftOut) add(kLeftOutKey, family);
  for (const TrainingLibrary& library : matrix.training.libraries) addTuningLines(library, lines);
  add("Citation:", matrix.citation);
  if (matrix.scale) lines.push_back(fmt::format("Units = 1/{} bit", *matrix.scale));
  if (matrix.entropy) lines.push_back(fmt::format("Entropy = {:.6g} bits", *matrix.entropy));
  if (matrix.expected) lines.push_back(fmt::format("Expected = {:.6g} bits", *matrix.expected));
  if (const auto gaps = matrix.statedGaps)
    lines.push_back(fmt::format("{} {}/{}", kGapsKey, gaps->open, gaps->extend));
  if (matrix.pseudocounts) lines.push_back(fmt::format("{} {}", kPseudocountsKey, *matrix.pseudocounts));
  constexpr size_t kPairsALine = 24;
  for (size_t at = 0; at < matrix.unobserved.size(); ++at) {
    if (at % kPairsALine == 0)
      lines.emplace_back(matrix.alphabet.isProtein() && !matrix.pseudocounts ? kUnobservedKey
                                                                             : kUnobservedOwnKey);
    const auto [first, second] = matrix.unobserved[at];
    lines.back() += {' ', matrix.alphabet.letterOf(first), matrix.alphabet.letterOf(second)};
  }
  return lines;
}

std::vector<std::string> henikoffHeader(const SubstitutionMatrix& matrix, bool withUnit) {
  std::vector<std::string> lines;
  if (!matrix.source.empty()) lines.push_back(headerLine("Blocks Database =", matrix.source));
  if (matrix.threshold) lines.push_back(fmt::format("Cluster Percentage: >= {}", *matrix.threshold));
  if (matrix.entropy) {
    lines.push_back(fmt::format("Entropy = {: 8.4f}", *matrix.entropy));
    if (matrix.expected) lines.back() += fmt::format(", Expected = {: 8.4f}", *matrix.expected);
  }
  if (withUnit && matrix.scale) lines.push_back(fmt::format("{} 1/{} bit", kScoreUnitKey, *matrix.scale));
  for (std::string& line : matrixHeader({.name = matrix.name,
                           .alphabet = matrix.alphabet,
                           .unobserved = matrix.unobserved,
                           .pseudocounts = matrix.pseudocounts,
                           .statedGaps = matrix.statedGaps,
                           .method = matrix.method,
                           .citation = matrix.citation,
                           .training = matrix.training}))
    lines.push_back(std::move(line));
  return lines;
}

}  // namespace logodds
