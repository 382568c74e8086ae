#include "core/model/ambiguity.h"

#include <numeric>

namespace logodds {

std::span<const Code> residuesOfSymbol(Code symbol) {
  static constexpr auto kAll = [] {
    std::array<Code, kResidueCount> codes{};
    std::iota(codes.begin(), codes.end(), 0);
    return codes;
  }();
  static constexpr std::array kOfB{codeOf('N'), codeOf('D')};
  static constexpr std::array kOfZ{codeOf('Q'), codeOf('E')};
  static constexpr std::array kOfJ{codeOf('I'), codeOf('L')};
  if (symbol < kResidueCount) return {&kAll[symbol], 1};
  if (symbol == kX) return kAll;
  return symbol == kB ? kOfB : symbol == kZ ? kOfZ : kOfJ;
}

}  // namespace logodds
