#include "core/teach/writing.h"

#include <cmath>
#include <fmt/format.h>
#include <numeric>

#include "core/base/decimal.h"

namespace logodds {

Working inTurn(std::initializer_list<Working> parts) {
  Working all;
  for (const Working& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

std::string writtenNumber(double number, int decimals) {
  const std::string digits = std::isinf(number) ? "∞" : fmt::format("{:.{}f}", std::abs(number), decimals);
  return (number < 0 && digits.find_first_not_of("0.") != std::string::npos ? "−" : "") + digits;
}

Message writtenDecimal(double number, int decimals) {
  return decimalMessage(writtenNumber(number, decimals));
}

Message writtenFigures(double number, int digits) {
  if (number == 0 || !std::isfinite(number)) return writtenDecimal(number, 0);
  const std::string scientific = fmt::format("{:.{}e}", number, digits - 1);
  const size_t mark = scientific.find('e');
  const int exponent = std::stoi(scientific.substr(mark + 1));
  if (exponent >= -4 && exponent < std::max(digits, 4))
    return writtenDecimal(number, std::max(0, digits - 1 - exponent));
  std::string power = exponent < 0 ? "⁻" : "";
  for (const char digit : std::to_string(std::abs(exponent))) power += kRaisedDigits[digit - '0'];
  const std::string mantissa = scientific.substr(number < 0, mark - (number < 0));
  return decimalMessage((number < 0 ? "−" : "") + mantissa + " × 10" + power);
}

std::string writtenSumWithResult(const std::vector<int>& terms) {
  std::string sum = writtenNumber(terms.front());
  for (size_t place = 1; place < terms.size(); ++place)
    sum += fmt::format(" {} {}", terms[place] < 0 ? "−" : "+", std::abs(terms[place]));
  return terms.size() == 1 ? sum
                           : sum + " = " + writtenNumber(std::accumulate(terms.begin(), terms.end(), 0));
}

}  // namespace logodds
