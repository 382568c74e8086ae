#include "core/search/seg.h"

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

/// By the window's first position. A window with more than two unusual letters never counts as simple.
std::vector<double> windowEntropies(CodeSpan residues, size_t window) {
  std::vector<double> countLogCount(window + 1);
  for (size_t count = 2; count <= window; ++count) countLogCount[count] = count * std::log2(count);
  std::vector<double> entropies;
  entropies.reserve(residues.size() - window + 1);
  LetterCounts counts{};
  size_t standard = 0;
  double sum = 0;
  const auto change = [&](Code code, int by) {
    if (code >= kResidueCount) return;
    sum += countLogCount[counts[code] + by] - countLogCount[counts[code]];
    counts[code] += by;
    standard += by;
  };
  for (size_t end = 0; end < residues.size(); ++end) {
    if (end >= window) change(residues[end - window], -1);
    change(residues[end], 1);
    if (end + 1 < window) continue;
    entropies.push_back(standard + 2 < window ? HUGE_VAL : (countLogCount[standard] - sum) / standard);
  }
  return entropies;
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
  const std::vector<double> entropies = windowEntropies(residues, options.window);
  const auto extends = [&](size_t window) { return entropies[window] <= options.extension + kEntropySlack; };
  for (size_t trigger = 0, limit = 0; trigger < entropies.size(); ++trigger) {
    if (entropies[trigger] > options.trigger + kEntropySlack) continue;
    size_t first = trigger;
    size_t last = trigger;
    while (first > limit && extends(first - 1)) --first;
    while (last + 1 < entropies.size() && extends(last + 1)) ++last;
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
    const Codes codes = maskLowComplexity(encodeResidues(sequences[index].residues));
    masked[index].residues.resize(codes.size());
    std::ranges::transform(codes, masked[index].residues.begin(), [](Code code) { return kLetters[code]; });
  });
  return masked;
}

}  // namespace logodds
