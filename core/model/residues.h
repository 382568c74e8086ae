#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <type_traits>

namespace logodds {

/// A letter's place in its alphabet.
using Code = uint8_t;

/// Of any alphabet. With one more letter for an unknown residue and the gap, the codes fit five bits.
inline constexpr int kMostResidues = 30;
inline constexpr int kMostLetters = kMostResidues + 1;

// These constants and codeOf() are protein's, for what has a meaning only there. All else asks an Alphabet.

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

/// A number, or a row of numbers, for each residue of an alphabet. They start as 0.
template <class Value>
class ByResidue {
 public:
  constexpr ByResidue() = default;
  constexpr explicit ByResidue(size_t residues) : size_(residues) {
    if constexpr (std::is_class_v<Value>) values_.fill(Value(residues));
  }
  constexpr ByResidue(std::initializer_list<Value> values) : size_(0) {
    for (const Value& value : values) values_[size_++] = value;
  }

  [[nodiscard]] constexpr size_t size() const { return size_; }
  constexpr Value& operator[](size_t residue) { return values_[residue]; }
  constexpr const Value& operator[](size_t residue) const { return values_[residue]; }
  constexpr Value* data() { return values_.data(); }
  [[nodiscard]] constexpr const Value* data() const { return values_.data(); }
  constexpr Value* begin() { return data(); }
  constexpr Value* end() { return data() + size_; }
  [[nodiscard]] constexpr const Value* begin() const { return data(); }
  [[nodiscard]] constexpr const Value* end() const { return data() + size_; }

  bool operator==(const ByResidue&) const = default;

 private:
  std::array<Value, kMostResidues> values_{};
  size_t size_ = kResidueCount;  ///< unless said otherwise, as the alphabet is protein unless said otherwise
};

using ResidueVector = ByResidue<double>;
using ResidueSquare = ByResidue<ResidueVector>;

/// Residue frequencies of Robinson and Robinson (1991), the background of BLAST and SSEARCH.
inline constexpr ResidueVector kRobinsonBackground{
    0.07805, 0.05129, 0.04487, 0.05364, 0.01925, 0.04264, 0.06295, 0.07377, 0.02199, 0.05142,
    0.09019, 0.05744, 0.02243, 0.03856, 0.05203, 0.07120, 0.05841, 0.01330, 0.03216, 0.06441};

}  // namespace logodds
