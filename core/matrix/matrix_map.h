#pragma once

#include <span>

#include "core/model/substitution_matrix.h"

namespace logodds {

/// Matrices as points: their scores in bits, on the two directions in which they vary most. Coordinates
/// and distances are root mean squares over the pairs, in bits.
class MatrixMap {
 public:
  struct Place {
    std::string name;
    std::string series;  ///< "BLOSUM"; empty if unknown
    bool isGiven = false;
    double x = 0;
    double y = 0;
  };
  struct Neighbour {
    size_t place = 0;
    double distance = 0;
  };

  /// These matrices, in their order, and then the built-in ones of their alphabet that have other names.
  explicit MatrixMap(std::span<const SubstitutionMatrix> given);

  [[nodiscard]] const std::vector<Place>& places() const { return places_; }
  /// The share of all variance along x and along y.
  [[nodiscard]] std::array<double, 2> explained() const { return explained_; }
  /// All others, the nearest first, by every score and not only by the map's two directions.
  [[nodiscard]] std::vector<Neighbour> neighboursOf(size_t place) const;

 private:
  void add(const SubstitutionMatrix& matrix, bool isGiven);
  void project();

  Alphabet alphabet_;
  std::vector<Place> places_;
  std::vector<double> bits_;  ///< for each place and pair
  std::array<double, 2> explained_{};
};

}  // namespace logodds
