#pragma once

#include <cstddef>
#include <vector>

namespace logodds {

/// Things as points in a plane, whose inner products come nearest to the given ones.
struct PlaneProjection {
  /// Along each of the two leading eigenvectors, times the root of its eigenvalue. The farthest point is on
  /// the positive side.
  std::vector<double> along[2];
  /// Each eigenvalue's share of all that are positive.
  double share[2] = {};
};

/// `products` is a symmetric square, row after row. It is centred first, so the points' mean is the origin.
PlaneProjection projectOnPlane(const std::vector<double>& products, size_t count);
/// The same for `count` vectors of one length, one after the other: their principal components.
PlaneProjection principalPlane(const std::vector<double>& vectors, size_t count);

}  // namespace logodds
