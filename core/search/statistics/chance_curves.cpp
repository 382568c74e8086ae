#include "core/search/statistics/chance_curves.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <functional>

namespace logodds {
namespace {

constexpr int kKnots = LengthCurve::kKnots;
using KnotVector = Eigen::Matrix<double, kKnots, 1>;
using KnotMatrix = Eigen::Matrix<double, kKnots, kKnots>;

/// How firmly a curve is held to its usual slope and to a straight line, in scores' worth.
struct Stiffness {
  double slope = 0;
  double bend = 0;
};

/// Penalised least squares for a LengthCurve.
class CurveSmoother {
 public:
  CurveSmoother(std::span<const ScoreSample> samples, Stiffness stiffness, bool isOfSpread)
      : samples_(samples), isOfSpread_(isOfSpread), slopeCost_(stiffness.slope) {
    KnotMatrix normal = KnotMatrix::Zero();
    const Eigen::Vector2d step(-1, 1);
    const Eigen::Vector3d bend(1, -2, 1);
    for (int knot = 0; knot + 1 < kKnots; ++knot) {
      normal.block<2, 2>(knot, knot) += stiffness.slope * step * step.transpose();
      if (knot + 2 < kKnots) normal.block<3, 3>(knot, knot) += stiffness.bend * bend * bend.transpose();
    }
    for (const ScoreSample& sample : samples) {
      const auto [knot, shares] = sharesOf(sample);
      normal.block<2, 2>(knot, knot) += weightOf(sample) * shares * shares.transpose();
    }
    solver_.compute(normal);
  }

  LengthCurve through(double usualSlope, const auto& valueOf) const {
    KnotVector sums = KnotVector::Zero();
    sums[0] = -slopeCost_ * usualSlope;
    sums[kKnots - 1] = slopeCost_ * usualSlope;
    for (const ScoreSample& sample : samples_) {
      const auto [knot, shares] = sharesOf(sample);
      sums.segment<2>(knot) += weightOf(sample) * valueOf(sample) * shares;
    }
    LengthCurve curve;
    KnotVector::Map(curve.knots.data()) = solver_.solve(sums);
    return curve;
  }

 private:
  [[nodiscard]] double weightOf(const ScoreSample& sample) const {
    return isOfSpread_ ? sample.spreadWeight() : sample.weight;
  }

  static std::pair<int, Eigen::Vector2d> sharesOf(const ScoreSample& sample) {
    const int knot = std::min(static_cast<int>(sample.logLength), kKnots - 2);
    return {knot, {knot + 1 - sample.logLength, sample.logLength - knot}};
  }

  std::span<const ScoreSample> samples_;
  bool isOfSpread_;
  double slopeCost_;
  Eigen::LLT<KnotMatrix> solver_;
};

}  // namespace

ScoreFit fitChanceCurves(std::span<const ScoreSample> samples) {
  // Whole numbers that hardly vary are still uncertain by their rounding.
  constexpr double kLeastVariance = 0.25;
  double weight = 0, pooled = 0;
  for (const ScoreSample& sample : samples) {
    weight += sample.spreadWeight();
    pooled += sample.spreadWeight() * sample.variance;
  }
  pooled = std::max(pooled / weight, kLeastVariance);

  constexpr Stiffness kOfMean{.slope = 0.1, .bend = 3}, kOfVariance{.slope = 20, .bend = 200};
  ScoreFit fit;
  fit.mean = CurveSmoother(samples, kOfMean, false)
                 .through(std::sqrt(pooled) / kGumbelScale, std::mem_fn(&ScoreSample::mean));
  // Scoring steps on the logarithm of the variance, which small samples would bias if it were taken directly.
  const CurveSmoother smoother(samples, kOfVariance, true);
  LengthCurve logVariance = LengthCurve::line(std::log(pooled), 0);
  for (int step = 0; step < 3; ++step) {
    logVariance = smoother.through(0, [&](const ScoreSample& sample) {
      const double now = logVariance.at(sample.logLength);
      const double squares = sample.variance + std::pow(sample.mean - fit.mean.at(sample.logLength), 2);
      return now + std::min(std::max(squares, kLeastVariance) * std::exp(-now) - 1, 8.0);
    });
  }
  for (int knot = 0; knot < kKnots; ++knot) fit.deviation.knots[knot] = std::exp(logVariance.knots[knot] / 2);
  return fit;
}

}  // namespace logodds
