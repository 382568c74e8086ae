#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the parsers share for taking a line apart. None of it depends on the locale.
namespace logodds {

constexpr bool isBlank(char letter) {
  return letter == ' ' || letter == '\t';
}
constexpr bool isDigit(char letter) {
  return letter >= '0' && letter <= '9';
}
constexpr bool isLetter(char letter) {
  return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z';
}
constexpr char upperCase(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}
constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

constexpr std::string_view trimmed(std::string_view text) {
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  return text;
}

/// Removes the first word from `text`, with the blanks before it, and returns it; empty if there is none.
constexpr std::string_view takeWord(std::string_view& text) {
  size_t start = 0;
  while (start < text.size() && isBlank(text[start])) ++start;
  size_t end = start;
  while (end < text.size() && !isBlank(text[end])) ++end;
  const std::string_view word = text.substr(start, end - start);
  text.remove_prefix(end);
  return word;
}

constexpr std::string_view firstWord(std::string_view text) {
  return takeWord(text);
}

/// Whether `word` is one of those that blanks part in `words`.
constexpr bool isAmong(std::string_view word, std::string_view words) {
  while (!words.empty())
    if (takeWord(words) == word) return true;
  return false;
}

/// Removes the text up to the first `separator`, and that too, and returns it.
constexpr std::string_view takeField(std::string_view& text, char separator) {
  const std::string_view field = text.substr(0, text.find(separator));
  text.remove_prefix(field.size() < text.size() ? field.size() + 1 : field.size());
  return field;
}

/// std::count_if for bytes. Summing in bytes lets the compiler count a whole vector of them at once.
size_t countWhere(const auto& bytes, auto matches) {
  constexpr size_t kPiece = 240;
  size_t count = 0;
  for (size_t begin = 0; begin < bytes.size(); begin += kPiece) {
    unsigned char inPiece = 0;
    for (size_t at = begin, end = std::min(bytes.size(), begin + kPiece); at < end; ++at)
      inPiece += matches(bytes[at]);
    count += inPiece;
  }
  return count;
}

/// Of the ASCII letters only.
std::string upperCased(std::string_view text);
/// The whole text as a finite number, or nothing.
std::optional<double> parseNumber(std::string_view text);
/// The whole text as digits, or nothing.
std::optional<size_t> parseCount(std::string_view text);
/// Valid UTF-8 for JSON and the window: a byte that is none becomes U+FFFD.
std::string validUtf8(std::string_view text);
/// A piece of a user's file, fit for a message: short, and without control characters.
std::string excerpt(std::string_view text);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

}  // namespace logodds
