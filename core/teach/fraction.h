#pragma once

#include <cstdint>
#include <numeric>
#include <string>

namespace logodds {

/// An exact ratio in lowest terms. The limits on typed blocks keep every one of them within 64 bits.
class Fraction {
 public:
  Fraction() = default;
  /// The denominator is positive.
  Fraction(int64_t numerator, int64_t denominator = 1)
      : numerator_(numerator / std::gcd(numerator, denominator)),
        denominator_(denominator / std::gcd(numerator, denominator)) {}

  [[nodiscard]] int64_t denominator() const { return denominator_; }
  [[nodiscard]] double value() const {
    return static_cast<double>(numerator_) / static_cast<double>(denominator_);
  }
  /// "11/3", or "5".
  [[nodiscard]] std::string text() const {
    return std::to_string(numerator_) + (denominator_ == 1 ? "" : "/" + std::to_string(denominator_));
  }

  Fraction operator*(Fraction other) const {
    const Fraction first(numerator_, other.denominator_);
    const Fraction second(other.numerator_, denominator_);
    return {first.numerator_ * second.numerator_, first.denominator_ * second.denominator_};
  }
  /// The divisor is positive.
  Fraction operator/(Fraction other) const { return *this * Fraction(other.denominator_, other.numerator_); }
  bool operator==(const Fraction&) const = default;

 private:
  int64_t numerator_ = 0;
  int64_t denominator_ = 1;
};

}  // namespace logodds
