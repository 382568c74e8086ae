#pragma once

#include "core/teach/ancestry.h"
#include "core/teach/fraction.h"
#include "core/teach/writing.h"

namespace logodds {

/// Dayhoff's construction on a small tree. Letters go by their place among letters().
class WorkedPam {
 public:
  /// The chances that one letter has become another: [from][to].
  using Chances = std::vector<std::vector<double>>;

  explicit WorkedPam(const Ancestry& tree);

  /// Those that occur, in alphabetical order.
  [[nodiscard]] const std::string& letters() const { return letters_; }
  /// Accepted point mutations between two letters, in either direction.
  [[nodiscard]] int exchanges(size_t first, size_t second) const { return exchanges_[first][second]; }
  [[nodiscard]] int changes(size_t letter) const;
  /// At both ends of all branches.
  [[nodiscard]] int occurrences(size_t letter) const { return occurrences_[letter]; }
  [[nodiscard]] Fraction mutability(size_t letter) const { return {changes(letter), occurrences(letter)}; }
  [[nodiscard]] Fraction frequency(size_t letter) const;

  // These throw an Error if the tree has too few changes.
  /// What the mutabilities are multiplied by, so that 1 letter in 100 changes.
  [[nodiscard]] Fraction factor() const;
  /// PAM1 to this power.
  [[nodiscard]] Chances chancesAt(int pam) const;
  /// The share of letters that are the same after those chances.
  [[nodiscard]] double identity(const Chances& chances) const;
  /// In Dayhoff's unit, 10 log₁₀ of the odds; minus infinity if no changes lead from one letter to the other.
  [[nodiscard]] double score(const Chances& chances, size_t from, size_t to) const;

 private:
  std::string letters_;
  std::vector<std::vector<int>> exchanges_;
  std::vector<int> occurrences_;
};

/// With four decimals, or more if it would seem to be 0.
Message writtenChance(double chance);

Working workExchanges(const WorkedPam& pam, size_t first, size_t second);
Working workMutability(const WorkedPam& pam, size_t letter);
Working workPam1(const WorkedPam& pam, size_t from, size_t to);
Working workPower(const WorkedPam& pam, int power, size_t from, size_t to);
Working workPamScore(const WorkedPam& pam, int power, size_t from, size_t to);

}  // namespace logodds
