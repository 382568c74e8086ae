#include "core/teach/exercises/question.h"

#include <cmath>
#include <regex>

#include "core/io/text.h"

namespace logodds {
namespace {

struct TypedNumber {
  double value = 0;
  double lastDigit = 0;  ///< its unit; 0 in a fraction
};

std::string inPlainSigns(std::string text) {
  const auto replace = [&](std::string_view from, std::string_view to) {
    for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
      text.replace(at, from.size(), to);
  };
  constexpr std::pair<const char*, const char*> kSigns[]{
      {"−", "-"},    {"–", "-"},    {"—", "-"},      {"‐", "-"},      {"‑", "-"},
      {"－", "-"},   {",", "."},    {"，", "."},     {"。", "."},     {"％", "%"},
      {"／", "/"},   {"⁄", "/"},    {"÷", "/"},      {"×", "*"},      {"·", "*"},
      {"⁻", "^-"},   {"≈", "="},    {"\u00A0", " "}, {"\u2009", " "}, {"\u202F", " "},
      {"½", " 1/2"}, {"⅓", " 1/3"}, {"⅔", " 2/3"},   {"¼", " 1/4"},   {"¾", " 3/4"}};
  for (const auto& [from, to] : kSigns) replace(from, to);
  for (size_t digit = 0; digit < kRaisedDigits.size(); ++digit)
    replace(kRaisedDigits[digit], std::string{'^', static_cast<char>('0' + digit)});
  text = trimmed(text);
  return text.starts_with("10^") ? "1*" + text : text;
}

std::optional<TypedNumber> readTypedNumber(std::string_view answer) {
  constexpr size_t kLongest = 80;
  enum Part { Sign = 1, Wholes, Above, Below, Power, Percent };
  static const std::regex kForm(
      R"(=? *([-+]?) *(?:(\d+) +(?=\d+ */))?(\d+\.?\d*|\.\d+)(?: */ *(\d+\.?\d*))?)"
      R"((?: *(?:e|[x*] *10 *\^) *[({]?([-+]?[\d^]+)[)}]?)? *(%)? *(?:[^ -@^][^\d/]*)?)",
      std::regex::icase);
  const std::string text = inPlainSigns(std::string(answer));
  std::smatch parts;
  if (text.size() > kLongest || !std::regex_match(text, parts, kForm)) return std::nullopt;
  const auto numberIn = [&](Part part, double otherwise) {
    std::string digits = parts[part];
    std::erase_if(digits, [](char sign) { return sign == '^' || sign == '+'; });
    return parts[part].matched ? parseNumber(digits).value_or(std::nan("")) : otherwise;
  };
  const double unit = std::pow(10, numberIn(Power, 0) - (parts[Percent].matched ? 2 : 0));
  const double size = (numberIn(Wholes, 0) + numberIn(Above, 0) / numberIn(Below, 1)) * unit;
  if (!std::isfinite(size)) return std::nullopt;
  const std::string above = parts[Above];
  const auto decimals = static_cast<double>(above.size() - std::min(above.size() - 1, above.find('.')) - 1);
  return TypedNumber{parts[Sign] == "-" ? -size : size,
                     parts[Below].matched ? 0 : unit / std::pow(10, decimals)};
}

double toleranceAt(AnswerForm form, double value) {
  if (form == AnswerForm::Whole || value == 0) return 0;
  if (form == AnswerForm::TwoDecimals || form == AnswerForm::Score) return 0.01;
  return std::pow(10, std::floor(std::log10(std::abs(value))) - (form == AnswerForm::Exact ? 2 : 1));
}

bool agrees(TypedNumber typed, AnswerForm form, double value) {
  if (form == AnswerForm::Score && typed.value == std::round(value)) return true;
  // A fraction claims to be exact.
  const double tolerance = form == AnswerForm::Exact && typed.lastDigit == 0 ? 0 : toleranceAt(form, value);
  return std::abs(typed.value - value) <= 0.999 * tolerance + 1e-12 * std::abs(value);
}

Message hintFor(const Question& question, TypedNumber typed) {
  const auto isAt = [&](double value) { return std::isfinite(value) && agrees(typed, question.form, value); };
  for (const Slip& slip : question.slips)
    if (isAt(slip.value)) return slip.hint;
  if (isAt(-question.value)) return Message::tr("Look at the sign.");
  if (question.form == AnswerForm::Whole)
    return typed.value == std::round(typed.value) ? Message() : Message::tr("The answer is a whole number.");
  if (typed.value != 0 && std::abs(typed.value - question.value) < typed.lastDigit)
    return Message::tr("That is close, but rounded too far. Give more digits.");
  if (question.form != AnswerForm::Exact) return {};
  if (isAt(100 * question.value)) return Message::tr("If that is a percentage, write the percent sign.");
  return isAt(1 / question.value) ? Message::tr("The fraction is upside down.") : Message();
}

}  // namespace

Question Question::exact(Message text, Fraction answer, Working working, std::vector<Slip> slips) {
  return {std::move(text),    AnswerForm::Exact, decimalOf(answer),
          std::move(working), std::move(slips),  answer};
}

Message Question::inFull() const {
  const std::array forms{Message::tr("%1 (a whole number)"),
                         Message::tr("%1 (a fraction, or 3 significant digits)"),
                         Message::tr("%1 (2 decimals)"), Message::tr("%1 (2 significant digits)"),
                         Message::tr("%1 (2 decimals, or rounded to a whole number)")};
  return forms[static_cast<size_t>(form)].with(text);
}

Message Question::answer() const {
  if (form == AnswerForm::Exact) return Message::literal(textOf(fraction));
  if (form == AnswerForm::TwoFigures) return writtenFigures(value, 2);
  return writtenDecimal(value, form == AnswerForm::Whole ? 0 : 2);
}

Message Question::key() const {
  if (form != AnswerForm::Score && fraction.denominator() == 1) return answer();
  return Message::tr("%1 or %2")
      .with(answer(), form == AnswerForm::Score ? writtenDecimal(value, 0) : writtenFigures(value));
}

double Question::tolerance() const {
  return toleranceAt(form, value);
}

Mark markAnswer(const Question& question, std::string_view answer) {
  if (trimmed(answer).empty()) return {};
  const std::optional<TypedNumber> typed = readTypedNumber(answer);
  if (!typed)
    return {Marking::Unreadable, Message::tr("That is no number. Write it like 7/3, 2.33, −4, 25% or 3e-5.")};
  if (agrees(*typed, question.form, question.value)) return {Marking::Right, Message::tr("Right.")};
  const Message hint = hintFor(question, *typed);
  return {Marking::Wrong, hint.empty() ? Message::tr("Not yet. Try again, or look at the working.")
                                       : Message::tr("Not yet. %1").with(hint)};
}

}  // namespace logodds
