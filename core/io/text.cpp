#include "core/io/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

namespace logodds {
namespace {

template <class Number>
std::optional<Number> parseWhole(std::string_view text) {
  Number number{};
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  return failure == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace

std::string upperCased(std::string_view text) {
  std::string upper(text);
  for (char& letter : upper) letter = upperCase(letter);
  return upper;
}

std::optional<double> parseNumber(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  const auto number = parseWhole<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<size_t> parseCount(std::string_view text) {
  return parseWhole<size_t>(text);
}

std::string validUtf8(std::string_view text) {
  unsigned char bits = 0;
  for (const char byte : text) bits |= byte;
  if (bits < 0x80) return std::string(text);
  return utf8::replace_invalid(text);
}

std::string excerpt(std::string_view text) {
  constexpr size_t kLongest = 60;
  std::string shown(text.substr(0, kLongest));
  std::ranges::replace_if(
      shown, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  return validUtf8(text.size() > kLongest ? shown + "..." : shown);
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  return fmt::to_string(fmt::join(parts, separator));
}

}  // namespace logodds
