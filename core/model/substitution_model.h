#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/alphabet.h"
#include "core/model/data_file.h"

namespace logodds {

/// A reversible Markov model of substitution: a turns into b at a rate of exchangeability × frequency of b.
struct SubstitutionModel {
  std::string name;
  Alphabet alphabet;
  /// Below the diagonal, row after row, in any unit.
  std::vector<double> exchangeabilities;
  std::vector<double> frequencies;

  std::string source;  ///< the alignments that it was estimated from, if LogOdds did that
  TrainingData training;
  std::string citation;

  /// Of two different residues, among the exchangeabilities.
  static constexpr size_t placeOf(size_t first, size_t second) {
    return first > second ? first * (first - 1) / 2 + second : second * (second - 1) / 2 + first;
  }
  [[nodiscard]] double exchangeability(size_t first, size_t second) const {
    return exchangeabilities[placeOf(first, second)];
  }

  bool operator==(const SubstitutionModel&) const = default;
};

}  // namespace logodds
