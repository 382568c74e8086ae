#pragma once

#include <cmath>
#include <cstdint>
#include <random>
#include <span>
#include <utility>

namespace logodds {

/// Seeded random numbers that are the same with every standard library, which std's distributions are not.
/// Give each round or item its own `stream`, and results cannot depend on the thread count.
class Random {
 public:
  explicit Random(uint64_t seed, uint64_t stream = 0) : engine_(seed ^ (stream * 0x9E3779B97F4A7C15)) {}

  /// Strictly between 0 and 1.
  double uniform() { return (static_cast<double>(engine_() >> 12) + 0.5) * 0x1p-52; }
  double exponential() { return -std::log(uniform()); }
  size_t below(size_t bound) { return static_cast<size_t>(uniform() * static_cast<double>(bound)); }
  int between(int lowest, int highest) { return lowest + static_cast<int>(below(highest - lowest + 1)); }

  /// An index, drawn in proportion to weights that sum to 1.
  size_t weighted(std::span<const double> weights) {
    double left = uniform();
    size_t index = 0;
    while (index + 1 < weights.size() && (left -= weights[index]) > 0) ++index;
    return index;
  }

  void shuffle(auto& items) {
    for (size_t count = items.size(); count > 1; --count) std::swap(items[count - 1], items[below(count)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace logodds
