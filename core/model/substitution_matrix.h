#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/model/data_file.h"
#include "core/model/scoring.h"

namespace logodds {

/// Scores as published, derived or typed in, with what is known about where they came from.
struct SubstitutionMatrix {
  std::string name;
  Alphabet alphabet;
  /// The residues in the alphabet's order, then whichever of its other letters, and *, it has rows for.
  std::string letters;
  /// Row after row in matrix units, whole or decimal. The row is the query's letter.
  std::vector<double> scores;

  std::optional<double> scale;     ///< k: a matrix unit is 1/k bit
  std::optional<double> entropy;   ///< relative entropy H, in bits
  std::optional<double> expected;  ///< expected score E, in bits
  std::optional<ResidueSquare> unroundedBits;
  std::optional<ResidueSquare> targetFrequencies;
  /// Residue pairs (first <= second) that the data never showed; see fillUnobserved().
  std::vector<std::pair<Code, Code>> unobserved;
  std::optional<double> pseudocounts;  ///< pairs of chance that were added to the counts
  std::optional<GapCosts> statedGaps;  ///< those that it was made for, and so its default

  std::string method;  ///< "CorBLOSUM"; empty if unknown
  std::optional<int> threshold;
  std::string source;
  std::string citation;
  TrainingData training;  ///< as its file states it

  /// By place among the letters, which for a residue is its code.
  [[nodiscard]] double at(size_t row, size_t column) const { return scores[row * letters.size() + column]; }
  double& at(size_t row, size_t column) { return scores[row * letters.size() + column]; }

  bool operator==(const SubstitutionMatrix&) const = default;
};

}  // namespace logodds
