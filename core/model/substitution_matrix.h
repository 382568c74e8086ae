#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/model/data_file.h"
#include "core/model/residues.h"

namespace logodds {

/// Scores as published, derived or typed in, with what is known about where they came from.
struct SubstitutionMatrix {
  std::string name;
  /// The 20 residues in standard order, then whichever of B, Z, J, X and * it has rows for.
  std::string alphabet;
  /// Row after row in matrix units, whole or decimal. The row is the query's letter.
  std::vector<double> scores;

  std::optional<double> scale;     ///< k: a matrix unit is 1/k bit
  std::optional<double> entropy;   ///< relative entropy H, in bits
  std::optional<double> expected;  ///< expected score E, in bits
  std::optional<ResidueSquare> unroundedBits;
  std::optional<ResidueSquare> targetFrequencies;
  /// Residue pairs (first <= second) that the data never showed, and that took BLOSUM62's score.
  std::vector<std::pair<Code, Code>> unobserved;

  std::string method;  ///< "CorBLOSUM"; empty if unknown
  std::optional<int> threshold;
  std::string source;
  std::string citation;
  TrainingData training;  ///< as its file states it

  /// By place in the alphabet, which for the 20 residues is their code.
  [[nodiscard]] double at(size_t row, size_t column) const { return scores[row * alphabet.size() + column]; }
  double& at(size_t row, size_t column) { return scores[row * alphabet.size() + column]; }

  bool operator==(const SubstitutionMatrix&) const = default;
};

}  // namespace logodds
