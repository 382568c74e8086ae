#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace logodds {

/// A letter's place in kLetters, or kGap.
using Code = uint8_t;

/// The 20 residues in the order of every matrix file, then the other six letters.
inline constexpr std::string_view kLetters = "ARNDCQEGHILKMFPSTWYVBZXJUO";
inline constexpr int kResidueCount = 20;
inline constexpr int kLetterCount = 26;
inline constexpr std::string_view kResidues = kLetters.substr(0, kResidueCount);
inline constexpr Code kB = 20, kZ = 21, kX = 22, kJ = 23, kU = 24, kO = 25, kGap = 26;

inline constexpr std::array<Code, 256> kCodes = [] {
  std::array<Code, 256> codes{};
  codes.fill(kX);
  for (Code code = 0; code < kLetterCount; ++code)
    codes[kLetters[code]] = codes[kLetters[code] - 'A' + 'a'] = code;
  codes['-'] = kGap;
  return codes;
}();

/// Either case; '-' is the gap, and any other character is X.
constexpr Code codeOf(char letter) {
  return kCodes[static_cast<uint8_t>(letter)];
}

using ResidueVector = std::array<double, kResidueCount>;
using ResidueSquare = std::array<ResidueVector, kResidueCount>;

/// Residue frequencies of Robinson and Robinson (1991), the background of BLAST and SSEARCH.
inline constexpr ResidueVector kRobinsonBackground{
    0.07805, 0.05129, 0.04487, 0.05364, 0.01925, 0.04264, 0.06295, 0.07377, 0.02199, 0.05142,
    0.09019, 0.05744, 0.02243, 0.03856, 0.05203, 0.07120, 0.05841, 0.01330, 0.03216, 0.06441};

}  // namespace logodds
