#include "core/derive/counts/column_pairs.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/derive/counts/column_pairs_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace logodds::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// As many rows of a square as are summed in registers at once.
constexpr size_t kBand = 8;
constexpr hn::CappedTag<double, kBand> kDoubles;

HWY_INLINE void addScaledCounts(double* target, const double* source, double factor) {
  for (size_t symbol = 0; symbol < kSymbolCount; symbol += hn::Lanes(kDoubles)) {
    const auto scaled = hn::Mul(hn::Load(kDoubles, source + symbol), hn::Set(kDoubles, factor));
    hn::Store(hn::Add(hn::Load(kDoubles, target + symbol), scaled), kDoubles, target + symbol);
  }
}

}  // namespace

void multiplyColumnsKernel(std::span<const SymbolCounts> columns, SymbolSquare& products,
                           SymbolCounts& sums) {
  for (size_t x = 0; x < kSymbolCount; x += kBand) {
    for (size_t y = 0; y < x + kBand; y += hn::Lanes(kDoubles)) {
      auto sum = hn::Zero(kDoubles);
      auto p0 = sum, p1 = sum, p2 = sum, p3 = sum, p4 = sum, p5 = sum, p6 = sum, p7 = sum;
      for (const SymbolCounts& column : columns) {
        const auto counts = hn::Load(kDoubles, &column[y]);
        const auto times = [&](size_t row)
                               HWY_ATTR { return hn::Mul(counts, hn::Set(kDoubles, column[x + row])); };
        sum += counts;
        p0 += times(0), p1 += times(1), p2 += times(2), p3 += times(3);
        p4 += times(4), p5 += times(5), p6 += times(6), p7 += times(7);
      }
      const auto store = [&](size_t row, auto total)
                             HWY_ATTR { hn::Store(total, kDoubles, &products[x + row][y]); };
      store(0, p0), store(1, p1), store(2, p2), store(3, p3);
      store(4, p4), store(5, p5), store(6, p6), store(7, p7);
      hn::Store(sum, kDoubles, &sums[y]);
    }
  }
}

void addScaledKernel(SymbolCounts* target, std::span<const SymbolCounts> source, double factor) {
  for (const SymbolCounts& counts : source) addScaledCounts((target++)->data(), counts.data(), factor);
}

void addMultiplesKernel(PairValues* sums, std::span<const double> times, const PairValues& counts) {
  const size_t size = counts.size();
  const double* source = counts.data();
  for (const double factor : times) {
    double* sum = (sums++)->data();
    if (factor == 0) continue;
    size_t pair = 0;
    for (; pair + hn::Lanes(kDoubles) <= size; pair += hn::Lanes(kDoubles)) {
      const auto added = hn::Mul(hn::LoadU(kDoubles, source + pair), hn::Set(kDoubles, factor));
      hn::StoreU(hn::Add(hn::LoadU(kDoubles, sum + pair), added), kDoubles, sum + pair);
    }
    for (; pair < size; ++pair) sum[pair] += factor * source[pair];
  }
}

void pairRowKernel(std::span<const Code> row, const SymbolCounts* columns, SymbolSquare& pairs) {
  for (const Code symbol : row) addScaledCounts(pairs[symbol].data(), (columns++)->data(), 1);
}

}  // namespace logodds::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace logodds {

HWY_EXPORT(multiplyColumnsKernel);
HWY_EXPORT(addScaledKernel);
HWY_EXPORT(addMultiplesKernel);
HWY_EXPORT(pairRowKernel);

void multiplyColumns(std::span<const SymbolCounts> columns, SymbolSquare& products, SymbolCounts& sums) {
  HWY_DYNAMIC_DISPATCH(multiplyColumnsKernel)(columns, products, sums);
}

void addScaled(SymbolCounts* target, std::span<const SymbolCounts> source, double factor) {
  HWY_DYNAMIC_DISPATCH(addScaledKernel)(target, source, factor);
}

void addMultiples(PairValues* sums, std::span<const double> times, const PairValues& counts) {
  HWY_DYNAMIC_DISPATCH(addMultiplesKernel)(sums, times, counts);
}

void pairRowWithColumns(std::span<const Code> row, const SymbolCounts* columns, SymbolSquare& pairs) {
  HWY_DYNAMIC_DISPATCH(pairRowKernel)(row, columns, pairs);
}

}  // namespace logodds
#endif
