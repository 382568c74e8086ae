#pragma once

#include <array>

#include "core/base/message.h"

// Numbers and sums as they stand on a blackboard, for the lessons, the exercises and their keys alike.
namespace logodds {

/// The lines that lead to a result.
using Working = std::vector<Message>;

/// One after the other.
Working inTurn(std::initializer_list<Working> parts);

/// With a true minus sign.
std::string writtenNumber(double number, int decimals = 0);
/// The same with the reader's decimal sign.
Message writtenDecimal(double number, int decimals);
/// To so many significant digits: "0.0123", "4.5 × 10⁻⁷".
Message writtenFigures(double number, int digits = 3);
/// "5 + 15 − 12 = 8", or "5" alone.
std::string writtenSumWithResult(const std::vector<int>& terms);

inline constexpr std::array<std::string_view, 10> kRaisedDigits{"⁰", "¹", "²", "³", "⁴",
                                                                "⁵", "⁶", "⁷", "⁸", "⁹"};

}  // namespace logodds
