#pragma once

#include "core/base/message.h"
#include "core/model/substitution_matrix.h"

// Published tables of residue pairs are not all log-odds scores.
namespace logodds {

/// The standard deviation of most matrices' scores in bits, as of BLOSUM50, PAM250 and VTML200.
inline constexpr double kUsualDeviation = 0.85;

enum class MatrixKind {
  Scores,
  Distances,    ///< unlike residues have the higher numbers
  Similarities  ///< in no stated unit, with a mean that is not negative or with nothing above 0
};

/// In JSON, in the order of the enum.
inline constexpr std::array<std::string_view, 3> kMatrixKindWords{"scores", "distances", "similarities"};

MatrixKind kindOf(const SubstitutionMatrix& matrix);
/// Says what the matrix holds, and that it is turned into scores here. Empty for scores.
Message kindNote(const SubstitutionMatrix& matrix);

/// Log-odds that fall with the distances, or rise with the similarities, in a straight line: they spread as
/// most matrices' do, and the odds have a mean of 1 under the alphabet's background. Throws for scores.
SubstitutionMatrix turnedIntoScores(const SubstitutionMatrix& matrix);
/// Scores as they are, and any other kind turned into unrounded ones under its own name.
SubstitutionMatrix asScores(const SubstitutionMatrix& matrix);

/// For each unordered pair by pairIndex(), the mean of its two directions.
std::vector<double> pairScores(const ResidueSquare& scores);

}  // namespace logodds
