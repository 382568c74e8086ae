#include "core/base/integer_range.h"

#include <set>
#include <sstream>

#include "core/base/error.h"

namespace logodds {
namespace {

std::optional<int> parseCount(std::string_view text) {
  std::istringstream stream{std::string(text)};
  int value = 0;
  return stream >> value && value >= 0 && (stream >> std::ws).eof() ? std::optional(value) : std::nullopt;
}

}  // namespace

std::optional<std::pair<int, int>> parseIntegerPair(std::string_view text, std::string_view separator) {
  const size_t at = text.find(separator);
  if (at == std::string_view::npos) return std::nullopt;
  const std::optional<int> first = parseCount(text.substr(0, at));
  const std::optional<int> second = parseCount(text.substr(at + separator.size()));
  return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

std::vector<int> parseIntegerRange(std::string_view text, std::string_view option) {
  constexpr int kLongestRange = 1000;
  std::set<int> numbers;
  std::istringstream parts(std::string(text) + ',');
  for (std::string part; std::getline(parts, part, ',');) {
    const std::optional<int> single = parseCount(part);
    const auto range = single ? std::pair(*single, *single) : parseIntegerPair(part, "..");
    if (!range || range->second < range->first || range->second - range->first > kLongestRange)
      throw UsageError(
          Message::tr("%1 takes whole numbers or rising ranges, such as 5..20 or 9,11,13, and not \"%2\"")
              .with(option, text));
    for (int step = 0; step <= range->second - range->first; ++step) numbers.insert(range->first + step);
  }
  return {numbers.begin(), numbers.end()};
}

}  // namespace logodds
