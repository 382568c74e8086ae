#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

// Tells lupdate that a class has a tr() of its own.
#define LOGODDS_DECLARE_TR_FUNCTIONS(context)

namespace logodds {

/// Text for people, kept as a pattern and its arguments so that the window can translate it:
///   Message::tr("Row %1 has %2 columns").with(name, width)
class Message {
  LOGODDS_DECLARE_TR_FUNCTIONS(Message)

 public:
  /// Maps an English pattern to one in the reader's language.
  using Translator = std::function<std::string(const std::string&)>;

  Message() = default;
  static Message tr(const char* pattern);
  /// A user's text or a number: never translated, and a % in it means nothing.
  static Message literal(std::string_view text);

  /// Fills %1 to %9 with strings, numbers or other messages.
  template <class... Arguments>
  [[nodiscard]] Message with(const Arguments&... arguments) const {
    Message filled = *this;
    (filled.arguments_.push_back(from(arguments)), ...);
    return filled;
  }

  /// The finished text, in English unless a translator is given.
  [[nodiscard]] std::string text(const Translator& translate = {}) const;
  [[nodiscard]] bool empty() const { return text_.empty(); }

 private:
  static Message from(const Message& message) { return message; }
  static Message from(std::string_view text) { return literal(text); }
  static Message from(char letter) { return literal({&letter, 1}); }
  static Message from(double number);
  static Message from(std::integral auto number) { return literal(std::to_string(number)); }

  std::string text_;
  bool isPattern_ = false;
  std::vector<Message> arguments_;
};

}  // namespace logodds
