#pragma once

#include "core/base/message.h"
#include "core/model/scoring.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

/// The positive root of sum(rows[a] * columns[b] * exp(lambda * scores[a][b])) = 1, with the products
/// normalised to sum to 1. There is none unless the expected score is negative and some score is positive.
std::optional<double> ungappedLambda(const ResidueSquare& scores, const ResidueVector& rows,
                                     const ResidueVector& columns);
std::optional<double> ungappedLambda(const ScoreTable& table,
                                     const std::optional<ResidueVector>& background = {});

/// The residues' scores in matrix units, as they stand.
ResidueSquare residueScores(const SubstitutionMatrix& matrix);
/// The lowest and the highest of them.
std::pair<double, double> scoreRange(const SubstitutionMatrix& matrix);
bool hasWholeScores(const SubstitutionMatrix& matrix);
/// The sums of the rows of target frequencies.
ResidueVector backgroundOf(const ResidueSquare& target);
/// The residue frequencies of the data behind the matrix, if it has target frequencies.
std::optional<ResidueVector> knownBackground(const SubstitutionMatrix& matrix);
/// What unrelated sequences are taken to be made of. For protein always Robinson's frequencies, as in BLAST;
/// else the matrix's own, the alphabet's, those that the scores imply, or equal ones.
ResidueVector chanceBackground(const SubstitutionMatrix& matrix);
/// Of the score of two residues that meet by chance, under frequencies in any unit.
struct ChanceScore {
  double mean = 0;
  double deviation = 0;
};
ChanceScore chanceScore(const SubstitutionMatrix& matrix, const ResidueVector& background);

/// k as stated, or else as estimated; nothing if the scores do not tell it.
std::optional<double> knownScale(const SubstitutionMatrix& matrix);
/// knownScale(), or else the k at which the scores would spread as most matrices' do. That will do for sizing
/// gap costs and for placing the matrix beside others, but is no fact about it.
double matrixScale(const SubstitutionMatrix& matrix);
/// Says what stands in for an unknown unit, and how to set it. Empty if the unit is known.
Message unknownUnitNote(const SubstitutionMatrix& matrix);
/// knownScale(), for what has no meaning without it. Throws an Error that says how to set it.
double requiredScale(const SubstitutionMatrix& matrix);
/// The residues' scores as they stand, divided by matrixScale().
ResidueSquare scoresInBits(const SubstitutionMatrix& matrix);

/// What a matrix's scores alone say about the frequencies behind them (Yu, Wootton and Altschul 2003).
struct ImpliedFrequencies {
  double lambda = 0;    ///< per matrix unit, in nats
  double entropy = 0;   ///< in bits
  double expected = 0;  ///< in bits
  ResidueVector background{};
  ResidueSquare target{};
  /// The scores imply no valid background, so the alphabet's stands in.
  bool usesStandIn = false;
};

/// Nothing if the scores are no log-odds under any of the two backgrounds.
std::optional<ImpliedFrequencies> impliedFrequencies(const SubstitutionMatrix& matrix);
/// The same, but nothing if the scores are too nearly flat to tell, and no stated unit bears the result out.
std::optional<ImpliedFrequencies> reliableFrequencies(const SubstitutionMatrix& matrix);
/// The same under a given background.
std::optional<ImpliedFrequencies> frequenciesWith(const SubstitutionMatrix& matrix,
                                                  const ResidueVector& background);
/// The same under the alphabet's background, whatever the scores imply.
std::optional<ImpliedFrequencies> standInFrequencies(const SubstitutionMatrix& matrix);

/// Residue pairs, first < second, that score differently the other way round.
std::vector<std::pair<Code, Code>> asymmetricPairs(const SubstitutionMatrix& matrix);
/// "A-R, N-D", cut short after a dozen.
std::string pairNames(const std::vector<std::pair<Code, Code>>& pairs, Alphabet alphabet);

/// The numbers of the fact sheet.
struct MatrixFacts {
  std::optional<double> scale;
  bool scaleIsEstimated = false;
  std::optional<double> entropy;  ///< in bits
  bool entropyIsEstimated = false;
  std::optional<double> expected;  ///< in bits
  bool expectedIsEstimated = false;
  /// Of the rounded scores under chanceBackground().
  std::optional<double> lambda;
  /// Nothing if they cannot be relied on.
  std::optional<ImpliedFrequencies> implied;
  /// From the target frequencies where the matrix has them, else as published, else implied, else the
  /// alphabet's.
  ResidueVector background{};
  bool backgroundIsEstimated = false;
  /// The matrix's own, or else estimated from the scores, under the published background if there is one.
  std::optional<ResidueSquare> target;
  /// The share of identical pairs among the target frequencies: the divergence that the matrix suits.
  std::optional<double> identity;
  double lowest = 0;   ///< of the residues' scores
  double highest = 0;  ///< of the residues' scores
  bool wholeNumbers = true;
  std::vector<std::pair<Code, Code>> asymmetric;  ///< empty for a symmetric matrix
  GapCosts gaps;                                  ///< the default
  bool fitForLocalAlignment = false;
  Message fitness;  ///< a sentence that says why, or why not
};

MatrixFacts matrixFacts(const SubstitutionMatrix& matrix);

/// One line of the fact sheet, as the command and the window show it.
struct Fact {
  Message label;
  Message value;
  Message meaning;  ///< for a tooltip
};

/// The statistics of gapped scores, which take searches to find; see core/search/statistics/gapped_facts.h.
struct GappedFacts {
  GapCosts gaps;
  std::optional<double> lambda;  ///< nothing where alignments are not local
  std::optional<double> k;

  /// "0.267 and 0.041 at gap costs 11/1"
  [[nodiscard]] Message text() const;
};

/// Without `gapped`, their line says that they are being worked out.
std::vector<Fact> factSheet(const SubstitutionMatrix& matrix, const std::optional<GappedFacts>& gapped);

}  // namespace logodds
