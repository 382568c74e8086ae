#pragma once

#include <array>
#include <cmath>
#include <numbers>
#include <optional>
#include <utility>

namespace logodds {

/// The extreme-value distribution's scale at a variance of 1.
inline const double kGumbelScale = std::numbers::pi / std::sqrt(6.0);

/// A function of a length's logarithm, straight between its values at 0, 1, 2 and so on.
struct LengthCurve {
  static constexpr int kKnots = 13;

  std::array<double, kKnots> knots{};

  static LengthCurve line(double start, double slope);
  [[nodiscard]] double at(double logLength) const;
};

double logOfLength(size_t length);
/// 1 for equal lengths, and a half where one is a quarter longer.
double lengthLikeness(double logLength, double otherLogLength);

/// What one query scores by chance: an extreme-value distribution for each length of subject.
struct ScoreFit {
  LengthCurve mean;
  LengthCurve deviation;
  size_t shortestSubject = 0;  ///< shorter ones are never significant
  bool fromShuffles = false;   ///< fitted mainly to shuffled sequences, not to the library's own scores
  size_t queryLength = 0;
  size_t librarySize = 0;
  /// The library's mean lengthLikeness() with the query, if subjects of the query's length are favoured.
  std::optional<double> usualLikeness;

  /// Of a score of 0, and of a subject that is too short.
  static constexpr double kUnfitZ = -5;

  /// What all subjects of one length share.
  struct AtLength {
    size_t length = 0;
    bool isTooShort = false;
    double mean = 0;
    double deviation = 1;
    double gainOfWeight = 0;

    [[nodiscard]] double z(double score) const {
      return score == 0 || isTooShort ? kUnfitZ : (score - mean) / deviation;
    }
    [[nodiscard]] double zOfHit(double score) const { return score == 0 ? kUnfitZ : z(score) + gainOfWeight; }
  };

  [[nodiscard]] AtLength at(size_t subjectLength) const;
  [[nodiscard]] double z(double score, size_t subjectLength) const;
  /// z with the subject's weight, from which its E-value follows.
  [[nodiscard]] double zOfHit(double score, size_t subjectLength) const;
  /// What its weight adds to a subject's z. Relatives tend to be of one length, so half of the chance hits
  /// that an E-value allows are shared out by likeness of length, and the rest evenly. Weights average 1.
  [[nodiscard]] double gainOfWeight(size_t subjectLength) const;
  [[nodiscard]] double scoreAt(double z, size_t subjectLength) const;
  /// From the z of a hit.
  [[nodiscard]] double bits(double z, size_t subjectLength) const;
};

/// The chance that an unrelated subject reaches z.
double chanceOfZ(double z);
/// Underflows to 0 near z = 580; rank by z.
double evalueOfZ(double z, size_t librarySize);
/// Negative infinity if every subject is within this E-value.
double zOfEvalue(double evalue, size_t librarySize);
/// A z outside this range is taken for no chance score: a homolog, or a degenerate sequence.
std::pair<double, double> chanceRangeOfZ(size_t librarySize);

}  // namespace logodds
