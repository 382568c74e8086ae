#include "app/cli/scoring_arguments.h"

#include <charconv>
#include <fmt/format.h>
#include <set>

#include "core/align/query.h"
#include "core/base/error.h"
#include "core/formats/csv.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"

namespace logodds {
namespace {

/// The whole numbers on both sides of the separator, and nothing else.
std::optional<std::pair<int, int>> parseCostPair(std::string_view text, std::string_view separator) {
  const auto parse = [](std::string_view digits, int& value) {
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
    return error == std::errc() && end == digits.end() && value >= 0;
  };
  const size_t at = text.find(separator);
  std::pair<int, int> pair;
  if (at == std::string_view::npos || !parse(text.substr(0, at), pair.first) ||
      !parse(text.substr(at + separator.size()), pair.second))
    return std::nullopt;
  return pair;
}

}  // namespace

GapCosts parseGapCosts(std::string_view text) {
  const auto pair = parseCostPair(text, "/");
  if (!pair)
    throw UsageError(Message::tr("--gap takes the costs to open and to extend as whole numbers without a "
                                 "sign, such as 11/1, and not \"%1\"")
                         .with(text));
  const GapCosts gaps{pair->first, pair->second};
  checkGapCosts(gaps);
  return gaps;
}

std::vector<int> parseIntegerRange(std::string_view text, std::string_view option) {
  constexpr int kLongestRange = 1000;
  const auto refusal = [&] {
    return UsageError(
        Message::tr("%1 takes whole numbers or rising ranges, such as 5..20 or 9,11,13, and not \"%2\"")
            .with(option, text));
  };
  std::set<int> numbers;
  for (const std::string& part : splitCells(text, ',')) {
    const auto range =
        parseCostPair(part.find("..") == std::string::npos ? fmt::format("{0}..{0}", part) : part, "..");
    if (!range || range->second < range->first || range->second - range->first > kLongestRange)
      throw refusal();
    for (int step = 0; step <= range->second - range->first; ++step) numbers.insert(range->first + step);
  }
  if (numbers.empty()) throw refusal();
  return {numbers.begin(), numbers.end()};
}

void ScoringArguments::addTo(Arguments& arguments) {
  arguments.push_back({"--matrix", &matrixName_, "A built-in name or a file (default: BLOSUM62)", "MATRIX"});
  arguments.push_back(
      {"--gap", &gap_, "A gap of length k costs O + k*E (default: to suit the matrix)", "O/E"});
  arguments.push_back({"--scale", &scale_, "Round the matrix in units of 1/K bit, not in its own", "K"});
}

const SubstitutionMatrix& ScoringArguments::matrix(Progress& progress) {
  if (!matrix_) matrix_ = loadMatrix(matrixName_.empty() ? "BLOSUM62" : matrixName_, progress);
  return *matrix_;
}

Scoring ScoringArguments::scoring(Progress& progress) {
  if (scale_ && !(*scale_ > 0 && *scale_ <= 1000))
    throw UsageError(Message::tr("--scale must be above 0 and at most 1000"));
  const GapCosts gaps = gap_.empty() ? defaultGaps(matrix(progress), scale_) : parseGapCosts(gap_);
  if (gap_.empty())
    progress.note(
        Message::tr("Using %1 with gap costs %2/%3").with(matrix(progress).name, gaps.open, gaps.extend));
  return {scoreTable(matrix(progress), scale_), gaps};
}

}  // namespace logodds
