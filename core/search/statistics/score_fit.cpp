#include "core/search/statistics/score_fit.h"

#include <algorithm>
#include <limits>

namespace logodds {
namespace {

using std::numbers::egamma;
/// Below this expectation SSEARCH takes it for the probability.
constexpr double kSmallExpectation = 0.01;
constexpr double kLowestChanceZ = -3;

}  // namespace

LengthCurve LengthCurve::line(double start, double slope) {
  LengthCurve curve;
  for (int knot = 0; knot < kKnots; ++knot) curve.knots[knot] = start + slope * knot;
  return curve;
}

double LengthCurve::at(double logLength) const {
  const int knot = std::min(static_cast<int>(logLength), kKnots - 2);
  return knots[knot] + (logLength - knot) * (knots[knot + 1] - knots[knot]);
}

double logOfLength(size_t length) {
  return std::log(std::max<size_t>(length, 1));
}

double lengthLikeness(double logLength, double otherLogLength) {
  constexpr double kWidth = 0.2;
  const double distance = (logLength - otherLogLength) / kWidth;
  return std::exp(-distance * distance / 2);
}

ScoreFit::AtLength ScoreFit::at(size_t subjectLength) const {
  const double logLength = logOfLength(subjectLength);
  return {subjectLength, subjectLength < shortestSubject, mean.at(logLength), deviation.at(logLength),
          gainOfWeight(subjectLength)};
}

double ScoreFit::z(double score, size_t subjectLength) const {
  return at(subjectLength).z(score);
}

double ScoreFit::zOfHit(double score, size_t subjectLength) const {
  return at(subjectLength).zOfHit(score);
}

double ScoreFit::gainOfWeight(size_t subjectLength) const {
  if (!usualLikeness) return 0;
  // Where few subjects are like the query, this keeps their weight under 18.
  constexpr double kFloor = 0.03;
  const double likeness = lengthLikeness(logOfLength(queryLength), logOfLength(subjectLength));
  return std::log((1 + (likeness + kFloor) / (*usualLikeness + kFloor)) / 2) / kGumbelScale;
}

double ScoreFit::scoreAt(double z, size_t subjectLength) const {
  const double logLength = logOfLength(subjectLength);
  return mean.at(logLength) + z * deviation.at(logLength);
}

double ScoreFit::bits(double z, size_t subjectLength) const {
  return (kGumbelScale * (z - gainOfWeight(subjectLength)) + egamma + std::log(queryLength) +
          std::log(subjectLength)) /
         std::numbers::ln2;
}

double chanceOfZ(double z) {
  return -std::expm1(-std::exp(-kGumbelScale * z - egamma));
}

double evalueOfZ(double z, size_t librarySize) {
  const double expectation = std::exp(-kGumbelScale * z - egamma);
  return static_cast<double>(librarySize) * (expectation <= kSmallExpectation ? expectation : chanceOfZ(z));
}

double zOfEvalue(double evalue, size_t librarySize) {
  const double chance = evalue / static_cast<double>(librarySize);
  if (chance >= 1) return -std::numeric_limits<double>::infinity();
  const double expectation = chance <= kSmallExpectation ? chance : -std::log1p(-chance);
  return (-std::log(expectation) - egamma) / kGumbelScale;
}

std::pair<double, double> chanceRangeOfZ(size_t librarySize) {
  return {kLowestChanceZ, (std::log(librarySize) - egamma) / kGumbelScale};
}

}  // namespace logodds
