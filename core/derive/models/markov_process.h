#pragma once

#include "core/model/substitution_model.h"

namespace logodds {

/// Throws an Error unless the model has all its numbers, and leads from every residue to every other.
void requireWhole(const SubstitutionModel& model);

/// A model at any distance, in substitutions a site.
class MarkovProcess {
 public:
  /// Throws as requireWhole() does.
  explicit MarkovProcess(SubstitutionModel model);

  /// Its exchangeabilities are scaled to one substitution a site in a distance of 1.
  [[nodiscard]] const SubstitutionModel& model() const { return model_; }
  [[nodiscard]] int size() const { return static_cast<int>(model_.frequencies.size()); }
  /// Q. On the diagonal it is less than 0 by the rate at which the residue changes.
  [[nodiscard]] double rate(int from, int to) const;

  /// The frequencies of the pairs in two sequences this far apart. They are symmetric and above 0.
  [[nodiscard]] ResidueSquare pairsAt(double distance) const;
  /// Their derivative by the distance.
  [[nodiscard]] ResidueSquare slopesAt(double distance) const;
  /// The share of the pairs that are identical.
  [[nodiscard]] double identityAt(double distance) const;

  /// Pairs of residues that were seen at one distance, half in each order.
  struct Observed {
    double distance = 0;
    ResidueSquare counts;
  };
  /// What is expected to have happened between the two ends of such pairs.
  struct History {
    ResidueSquare changes;  ///< between two residues, in either direction
    ResidueVector time;     ///< spent as each residue
    double logLikelihood = 0;
  };
  [[nodiscard]] History historyOf(const std::vector<Observed>& observed) const;

 private:
  /// The sum over the modes, each with its weight.
  [[nodiscard]] ResidueSquare combined(const ResidueVector& weights) const;

  SubstitutionModel model_;
  ResidueVector eigenvalues_;
  ResidueSquare modes_;  ///< by residue: the eigenvectors, times the root of its frequency
};

}  // namespace logodds
