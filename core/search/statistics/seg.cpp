#include "core/search/statistics/seg.h"

#include <algorithm>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>

#include "core/base/parallel.h"

namespace logodds {
namespace {

/// Entropies such as 2 bits occur exactly, and rounding must not decide them.
constexpr double kEntropySlack = 1e-7;

using LetterCounts = std::array<int, kLetterCount>;

double logFactorial(size_t count) {
  const auto compute = [](size_t value) { return boost::math::lgamma(static_cast<double>(value) + 1); };
  static const auto kSmall = [&] {
    std::array<double, 256> table{};
    for (size_t value = 0; value < table.size(); ++value) table[value] = compute(value);
    return table;
  }();
  return count < kSmall.size() ? kSmall[count] : compute(count);
}

enum class Window : uint8_t { Triggers, Extends, Complex };

/// By the window's first position. A window with more than two unusual letters never counts as simple.
std::vector<Window> judgeWindows(CodeSpan residues, const SegOptions& options) {
  // n letters have n times their entropy in n log n, less that of each residue's count. Sums are fixed-point.
  constexpr double kUnit = 0x1p40;
  static const auto kCountLogCount = [] {
    std::array<int64_t, SegOptions::kLongestWindow + 1> table{};
    for (size_t count = 2; count < table.size(); ++count)
      table[count] = std::llround(kUnit * count * std::log2(count));
    return table;
  }();
  const size_t window = options.window;
  const auto leastSumsFor = [&](double entropy) {
    std::array<int64_t, SegOptions::kLongestWindow + 1> least{};
    for (size_t standard = 0; standard <= window; ++standard)
      least[standard] =
          standard + 2 < window
              ? INT64_MAX
              : kCountLogCount[standard] - static_cast<int64_t>(kUnit * standard * (entropy + kEntropySlack));
    return least;
  };
  const auto toTrigger = leastSumsFor(options.trigger);
  const auto toExtend = leastSumsFor(options.extension);

  std::vector<Window> windows(residues.size() - window + 1);
  LetterCounts counts{};
  size_t standard = 0;
  int64_t sum = 0;
  const auto change = [&](Code code, int by) {
    if (code >= kResidueCount) return;
    sum += kCountLogCount[counts[code] + by] - kCountLogCount[counts[code]];
    counts[code] += by;
    standard += by;
  };
  for (const Code code : residues.first(window - 1)) change(code, 1);
  for (size_t first = 0; first < windows.size(); ++first) {
    change(residues[first + window - 1], 1);
    windows[first] = sum < toExtend[standard]    ? Window::Complex
                     : sum < toTrigger[standard] ? Window::Extends
                                                 : Window::Triggers;
    change(residues[first], -1);
  }
  return windows;
}

/// The chance of this pattern of counts, whichever residues have them, among equally likely residues.
double logChanceOfCounts(LetterCounts counts, size_t length) {
  std::sort(counts.begin(), counts.begin() + kResidueCount);
  double logChance = logFactorial(kResidueCount) + logFactorial(length) - length * std::log(kResidueCount);
  for (int first = 0, end = 0; first < kResidueCount; first = end) {
    while (end < kResidueCount && counts[end] == counts[first]) ++end;
    logChance -= logFactorial(end - first) + (end - first) * logFactorial(counts[first]);
  }
  return logChance;
}

CodeSpan leastLikelyPart(CodeSpan segment) {
  constexpr size_t kMostTrimmed = 50;
  CodeSpan best = segment;
  double lowest = 1;
  for (size_t length = segment.size(); length > 1 && length + kMostTrimmed > segment.size(); --length) {
    LetterCounts counts{};
    for (const Code code : segment.first(length - 1)) ++counts[code];
    for (size_t start = 0; start + length <= segment.size(); ++start) {
      ++counts[segment[start + length - 1]];
      if (const double logChance = logChanceOfCounts(counts, length); logChance < lowest) {
        lowest = logChance;
        best = segment.subspan(start, length);
      }
      --counts[segment[start]];
    }
  }
  return best;
}

void maskInto(CodeSpan residues, const SegOptions& options, Code* masked) {
  if (residues.size() < options.window) return;
  const std::vector<Window> windows = judgeWindows(residues, options);
  const auto extends = [&](size_t window) { return windows[window] != Window::Complex; };
  for (size_t trigger = 0, limit = 0; trigger < windows.size(); ++trigger) {
    if (windows[trigger] != Window::Triggers) continue;
    size_t first = trigger;
    size_t last = trigger;
    while (first > limit && extends(first - 1)) --first;
    while (last + 1 < windows.size() && extends(last + 1)) ++last;
    const CodeSpan part = leastLikelyPart(residues.subspan(first, last - first + options.window));
    const size_t start = part.data() - residues.data();
    std::fill_n(masked + start, part.size(), kX);
    // Trimming cut off the very window that triggered, which may hold a segment of its own.
    if (trigger + options.window <= start)
      maskInto(residues.subspan(first, start - first), options, masked + first);
    trigger = std::min(last, start + part.size() - 1);
    limit = trigger + 1;
  }
}

}  // namespace

Codes maskLowComplexity(CodeSpan residues, const SegOptions& options) {
  Codes masked(residues.begin(), residues.end());
  maskInto(residues, options, masked.data());
  return masked;
}

Sequences maskSequences(const Sequences& sequences, Progress& progress) {
  Sequences masked(sequences.size());
  parallelFor(sequences.size(), progress, [&](size_t index) {
    masked[index].residues = lettersOf(maskLowComplexity(encodeResidues(sequences[index].residues)));
  });
  return masked;
}

}  // namespace logodds
