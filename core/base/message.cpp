#include "core/base/message.h"

#include <fmt/format.h>

#include "core/base/decimal.h"

namespace logodds {

Message Message::tr(const char* pattern) {
  Message message = literal(pattern);
  message.isPattern_ = true;
  return message;
}

Message Message::literal(std::string_view text) {
  Message message;
  message.text_ = text;
  return message;
}

Message Message::from(double number) {
  return decimalMessage(fmt::format("{:g}", number));
}

std::string Message::text(const Translator& translate) const {
  if (!isPattern_) return text_;
  const std::string pattern = translate ? translate(text_) : text_;
  std::string result;
  for (size_t at = 0; at < pattern.size(); ++at) {
    const auto argument = static_cast<size_t>(pattern[at + 1] - '1');
    if (pattern[at] == '%' && argument < arguments_.size()) {
      result += arguments_[argument].text(translate);
      ++at;
    } else {
      result += pattern[at];
    }
  }
  return result;
}

}  // namespace logodds
