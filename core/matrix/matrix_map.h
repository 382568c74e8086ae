#pragma once

#include <span>

#include "core/matrix/matrix_kind.h"

namespace logodds {

struct MapOptions {
  /// Each matrix's scores get a mean of 0 and a deviation of 1 first, so unit and entropy count for nothing.
  bool byShape = false;
  /// Of MatrixMap::series(), those whose matrices are left out unless they are given.
  std::vector<std::string> hidden;

  bool operator==(const MapOptions&) const = default;
};

/// Matrices as points: their scores in bits, on the two directions in which they vary most. Coordinates
/// and distances are root mean squares over the pairs. What holds no scores is turned into scores first.
class MatrixMap {
 public:
  static constexpr std::string_view kOtherSeries = "other";

  struct Place {
    std::string name;
    std::string series;  ///< one of series(); empty for a given matrix
    MatrixKind kind = MatrixKind::Scores;
    double x = 0;
    double y = 0;

    [[nodiscard]] bool isGiven() const { return series.empty(); }
  };
  struct Neighbour {
    size_t place = 0;
    double distance = 0;
  };

  /// Those of the built-in matrices, with kOtherSeries last.
  static const std::vector<std::string>& series();

  /// These matrices, in their order, and then the built-in ones of their alphabet that have other names.
  explicit MatrixMap(std::span<const SubstitutionMatrix> given, MapOptions options = {});

  [[nodiscard]] const MapOptions& options() const { return options_; }
  [[nodiscard]] const std::vector<Place>& places() const { return places_; }
  /// The share of all variance along x and along y.
  [[nodiscard]] std::array<double, 2> explained() const { return explained_; }
  /// All others, the nearest first, by every score and not only by the map's two directions.
  [[nodiscard]] std::vector<Neighbour> neighboursOf(size_t place) const;

 private:
  void add(const SubstitutionMatrix& matrix, std::string_view series);

  MapOptions options_;
  std::vector<Place> places_;
  std::vector<double> scores_;  ///< for each place and pair
  std::array<double, 2> explained_{};
};

}  // namespace logodds
