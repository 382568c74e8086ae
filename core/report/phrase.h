#pragma once

#include <ranges>

#include "core/base/message.h"

namespace logodds {

/// The text of a table or a figure: a Message, or plain text, which is never translated.
class Phrase : public Message {
 public:
  Phrase() = default;
  Phrase(Message message);
  Phrase(std::string_view text);
  Phrase(const std::string& text);
  Phrase(const char* text);
  /// The window's own text, which it has translated already.
  template <class String>
    requires requires(const String& text) { text.toStdString(); }
  Phrase(const String& text) : Phrase(text.toStdString()) {}

  bool operator==(const Phrase& other) const { return text() == other.text(); }
};

using Phrases = std::vector<Phrase>;

Phrases phrasesOf(const std::ranges::range auto& texts) {
  return Phrases(std::ranges::begin(texts), std::ranges::end(texts));
}

/// Those that are not empty.
Phrase joinPhrases(const Phrases& parts, std::string_view separator);

/// A number as C writes it in the format 'f', 'g' or 'e', but never "-0"; nothing for NaN.
std::string plainNumber(double value, int precision, char format = 'f');
/// The same for a figure: with the reader's decimal point and a true minus sign.
Message numberMessage(double value, int precision, char format = 'f');

}  // namespace logodds
