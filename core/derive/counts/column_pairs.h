#pragma once

#include "core/derive/block.h"
#include "core/derive/counts/tally.h"

// The vector arithmetic of counting. Every instruction set adds in the same order, and so rounds alike.
namespace logodds {

/// How much of each symbol some rows have in one column.
struct alignas(64) SymbolCounts : std::array<double, kSymbolCount> {};
/// By two symbols. Only [x][y] with y <= x is meaningful, unless said otherwise.
using SymbolSquare = std::array<SymbolCounts, kSymbolCount>;

/// Sets products[x][y] to the sum over columns of column[x] * column[y], and sums[x] to that of column[x].
void multiplyColumns(std::span<const SymbolCounts> columns, SymbolSquare& products, SymbolCounts& sums);

/// target[i] += factor * source[i]
void addScaled(SymbolCounts* target, std::span<const SymbolCounts> source, double factor);

/// sums[i] += times[i] * counts
void addMultiples(PairValues* sums, std::span<const double> times, const PairValues& counts);

/// For each symbol x of a gap-free row, adds that column's counts to the whole of pairs[x].
void pairRowWithColumns(std::span<const Code> row, const SymbolCounts* columns, SymbolSquare& pairs);

}  // namespace logodds
