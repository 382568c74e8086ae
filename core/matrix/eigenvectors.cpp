#include "core/matrix/eigenvectors.h"

#include <Eigen/Eigenvalues>
#include <cmath>

namespace logodds {
namespace {

/// `pointsOf` turns an eigenvector and its eigenvalue into a place for each point.
PlaneProjection leadingPlane(const Eigen::MatrixXd& products, size_t count, const auto& pointsOf) {
  PlaneProjection plane{.along = {std::vector<double>(count), std::vector<double>(count)}};
  if (count == 0) return plane;
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(products);
  for (const int axis : {0, 1}) {
    const Eigen::Index index = products.rows() - 1 - axis;
    const double variance = index < 0 ? 0 : solver.eigenvalues()[index];
    if (variance < 1e-12) continue;  // the points lie on a line, or at one place
    plane.share[axis] = variance / solver.eigenvalues().cwiseMax(0).sum();
    Eigen::VectorXd along = pointsOf(solver.eigenvectors().col(index), variance);
    // An axis has no sign of its own, and this one keeps a map steady.
    if (-along.minCoeff() > along.maxCoeff()) along = -along;
    plane.along[axis].assign(along.begin(), along.end());
  }
  return plane;
}

Eigen::VectorXd stretched(const Eigen::VectorXd& eigenvector, double eigenvalue) {
  return eigenvector * std::sqrt(eigenvalue);
}

}  // namespace

PlaneProjection projectOnPlane(const std::vector<double>& products, size_t count) {
  Eigen::MatrixXd centred = Eigen::Map<const Eigen::MatrixXd>(products.data(), count, count);
  centred.colwise() -= centred.rowwise().mean().eval();
  centred.rowwise() -= centred.colwise().mean().eval();
  return leadingPlane(centred, count, stretched);
}

PlaneProjection principalPlane(const std::vector<double>& vectors, size_t count) {
  if (count == 0) return {};
  const size_t length = vectors.size() / count;
  Eigen::MatrixXd centred = Eigen::Map<const Eigen::MatrixXd>(vectors.data(), length, count);
  centred.colwise() -= centred.rowwise().mean().eval();
  // Both products have the same variances, and solving takes time in the cube of the size.
  if (count <= length) return leadingPlane(centred.transpose().lazyProduct(centred), count, stretched);
  const Eigen::MatrixXd points = centred.transpose();
  return leadingPlane(points.transpose().lazyProduct(points), count,
                      [&](const Eigen::VectorXd& direction, double) {
                        return Eigen::VectorXd(points.lazyProduct(direction));
                      });
}

}  // namespace logodds
