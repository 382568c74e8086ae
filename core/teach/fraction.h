#pragma once

#include <boost/rational.hpp>
#include <cstdint>
#include <string>

namespace logodds {

/// The limits on typed blocks keep every fraction within 64 bits. Compare one only with another: before Boost
/// 1.75, `==` with a whole number never returns in C++20.
using Fraction = boost::rational<int64_t>;

inline double decimalOf(Fraction fraction) {
  return boost::rational_cast<double>(fraction);
}

/// "11/3", or "5".
inline std::string textOf(Fraction fraction) {
  const std::string above = std::to_string(fraction.numerator());
  return fraction.denominator() == 1 ? above : above + '/' + std::to_string(fraction.denominator());
}

}  // namespace logodds
