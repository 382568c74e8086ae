#include "core/report/phrase.h"

#include <cmath>
#include <fmt/format.h>

#include "core/base/decimal.h"

namespace logodds {

Phrase::Phrase(Message message) : Message(std::move(message)) {}
Phrase::Phrase(std::string_view text) : Message(literal(text)) {}
Phrase::Phrase(const std::string& text) : Message(literal(text)) {}
Phrase::Phrase(const char* text) : Message(literal(text)) {}

Phrase joinPhrases(const Phrases& parts, std::string_view separator) {
  Phrase whole;
  for (const Phrase& part : parts)
    if (!part.empty())
      whole = whole.empty() ? part : Phrase(Message::tr("%1%2%3").with(whole, separator, part));
  return whole;
}

std::string plainNumber(double value, int precision, char format) {
  if (std::isnan(value)) return {};
  const std::string text = format == 'f'   ? fmt::format("{:.{}f}", value, precision)
                           : format == 'e' ? fmt::format("{:.{}e}", value, precision)
                                           : fmt::format("{:.{}g}", value, precision);
  return text[0] == '-' && text.find_first_not_of("-0.") == std::string::npos ? text.substr(1) : text;
}

Message numberMessage(double value, int precision, char format) {
  std::string text = plainNumber(value, precision, format);
  if (text.starts_with('-')) text.replace(0, 1, "−");
  return decimalMessage(text.empty() ? "–" : text);
}

}  // namespace logodds
