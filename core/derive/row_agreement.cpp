#include "core/derive/row_agreement.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "core/base/error.h"
#include "core/matrix/built_in_matrices.h"
#include "core/matrix/matrix_facts.h"

namespace logodds {
namespace {

/// In half bits a pair. The most distant reference alignments of SABmark and OXBench may reach 0.33 or more.
constexpr double kLeastAgreement = 0.25;
constexpr double kScoreDeviation = 2.1;
constexpr size_t kMostRowPairs = 120;

const ResidueSquare& agreementScores() {
  static const ResidueSquare kScores = residueScores(builtInMatrix("BLOSUM62"));
  return kScores;
}

/// For other alphabets than protein: 0 on average between random letters, and spread as BLOSUM62's scores
/// are.
ResidueSquare identityScores(int residues) {
  const double match = kScoreDeviation * std::sqrt(residues - 1);
  ResidueSquare scores(residues);
  for (int row = 0; row < residues; ++row)
    for (int column = 0; column < residues; ++column)
      scores[row][column] = row == column ? match : -match / (residues - 1);
  return scores;
}

/// Twice the standard error of the mean score of so many pairs of residues.
double marginOf(double pairs) {
  return 2 * kScoreDeviation / std::sqrt(pairs);
}

bool scoresAboveZero(const RowAgreement& agreement) {
  return agreement.score > agreement.pairs * marginOf(agreement.pairs);
}

/// Two different rows, for `turn` from 0. All pairs of a small family come up, and of a large one pairs near
/// and far.
std::pair<size_t, size_t> rowPairAt(size_t turn, size_t rows) {
  if (rows * (rows - 1) / 2 <= kMostRowPairs) return {turn % rows, (turn + 1 + turn / rows) % rows};
  const auto spread = [turn](double step, size_t count) {
    return static_cast<size_t>(std::fmod(static_cast<double>(turn) * step + 0.5, 1) *
                               static_cast<double>(count));
  };
  const size_t first = spread(std::numbers::phi, rows);
  return {first, (first + 1 + spread(std::numbers::sqrt2, rows - 1)) % rows};
}

/// Where both cases occur, lower case marks what the author did not align.
RowAgreement agreementOfRows(std::string_view first, std::string_view second, bool skipsLowerCase,
                             const CodeTable& codes, const ResidueSquare& scores,
                             ResidueVector& composition) {
  RowAgreement agreement;
  for (size_t column = 0; column < first.size(); ++column) {
    const Code a = codes[static_cast<uint8_t>(first[column])],
               b = codes[static_cast<uint8_t>(second[column])];
    if (std::max(a, b) >= scores.size() || (skipsLowerCase && std::max(first[column], second[column]) >= 'a'))
      continue;
    agreement.score += scores[a][b];
    ++agreement.pairs;
    ++composition[a];
    ++composition[b];
  }
  return agreement;
}

/// Anything but two residues scores as a mismatch, or as nothing where a row has not begun or has ended.
double scoreOfLetters(char first, char second) {
  const Code a = codeOf(first), b = codeOf(second);
  return std::max(a, b) < kResidueCount ? agreementScores()[a][b] : std::max(a, b) == kGap ? 0 : -1;
}

/// Whether the stretch in which two rows agree worst has a match of this E-value once one row is moved.
bool matchesElsewhere(std::string_view first, std::string_view second, double evalue) {
  constexpr double kPoorScore = -10, kLambda = 0.318, kK = 0.13;
  constexpr size_t kLongestStretch = 200, kFarthestShift = 100;
  size_t start = 0, end = 0;
  double worst = 0, sum = 0;
  for (size_t column = 0, from = 0; column < first.size(); ++column) {
    sum = std::min(0.0, sum + scoreOfLetters(first[column], second[column]));
    if (sum == 0) from = column + 1;
    if (sum < worst) std::tie(worst, start, end) = std::tuple(sum, from, column + 1);
  }
  if (worst > kPoorScore) return false;
  const std::string_view stretch = first.substr(start, std::min(end - start, kLongestStretch));
  const std::string_view around =
      second.substr(start - std::min(start, kFarthestShift), stretch.size() + 2 * kFarthestShift);
  const double sureScore =
      std::log(kK * static_cast<double>(stretch.size() * around.size()) / evalue) / kLambda;
  std::vector<double> onDiagonal(stretch.size() + around.size());
  for (size_t at = 0; at < stretch.size(); ++at) {
    for (size_t other = 0; other < around.size(); ++other) {
      double& run = onDiagonal[stretch.size() - at + other];
      run = std::max(0.0, run + scoreOfLetters(stretch[at], around[other]));
      if (run >= sureScore) return true;
    }
  }
  return false;
}

bool hasInnerGap(std::string_view row) {
  return row.find_first_not_of('-', row.find('-', row.find_first_not_of('-'))) != std::string_view::npos;
}

/// Relatives that were padded or cut to one length. An aligner would have put gaps into them, and a block is
/// narrower.
bool areOutOfStep(const Alignment& family, size_t rowPairs) {
  constexpr size_t kLeastWidth = 61, kMostTried = 24;
  constexpr double kEvaluePerTry = 0.0005;  // the fewer pairs there are, the surer each must be
  if (family.width() < kLeastWidth && family.cells().find('-') == std::string_view::npos) return false;
  for (size_t row = 0; row < family.rowCount(); ++row)
    if (hasInnerGap(family.row(row))) return false;
  const size_t tried = std::min(rowPairs, kMostTried);
  size_t matches = 0;
  for (size_t turn = 0; turn < tried; ++turn) {
    const auto [first, second] = rowPairAt(turn, family.rowCount());
    matches +=
        matchesElsewhere(family.row(first), family.row(second), kEvaluePerTry * static_cast<double>(tried));
  }
  return 4 * matches > tried;
}

}  // namespace

void RowAgreement::add(const RowAgreement& other) {
  pairs += other.pairs;
  score += other.score;
  chance += other.chance;
}

void RowAgreement::requireAligned(std::string_view family) const {
  // In repeats of a few residues chance scores as well as an alignment does.
  const bool isChance = score < 0 && (score - chance) / pairs + marginOf(pairs) < kLeastAgreement;
  if (!isChance && !isOutOfStep) return;
  const Message cause = isOutOfStep
                            ? Message::tr("they are alike, but not in the same columns")
                            : Message::tr("the residues in a column agree hardly better than by chance");
  throw Error(family.empty() ? Message::tr("The rows of these families look unaligned: %1. Align each family "
                                           "first, with MUSCLE or MAFFT")
                                   .with(cause)
                             : Message::tr("The rows of %1 look unaligned: %2. Align related sequences "
                                           "first, with MUSCLE or MAFFT, or leave the family out")
                                   .with(family, cause));
}

RowAgreement rowAgreementOf(const Alignment& family) {
  RowAgreement agreement;
  if (family.rowCount() < 2 || family.isFromPairTable) return agreement;
  const Alphabet alphabet = family.alphabet;
  std::optional<ResidueSquare> byIdentity;
  const ResidueSquare& scores =
      alphabet.isProtein() ? agreementScores() : byIdentity.emplace(identityScores(alphabet.residueCount()));
  const size_t rowPairs = std::min(kMostRowPairs, family.rowCount() * (family.rowCount() - 1) / 2);
  const std::string_view cells = family.row(0);
  const bool hasBothCases = std::ranges::any_of(cells, [](char cell) { return cell >= 'a'; }) &&
                            std::ranges::any_of(cells, [](char cell) { return cell >= 'A' && cell <= 'Z'; });
  // Most families show at once that they are aligned. One pair could be a duplicate.
  size_t clearPairs = 0;
  ResidueVector composition(scores.size());
  for (size_t turn = 0; turn < rowPairs && clearPairs < 4; ++turn) {
    const auto [first, second] = rowPairAt(turn, family.rowCount());
    const RowAgreement ofPair = agreementOfRows(family.row(first), family.row(second), hasBothCases,
                                                alphabet.codes(), scores, composition);
    agreement.add(ofPair);
    clearPairs += scoresAboveZero(ofPair) && scoresAboveZero(agreement);
  }
  for (size_t residue = 0; residue < scores.size(); ++residue)
    agreement.chance += composition[residue] * std::inner_product(composition.begin(), composition.end(),
                                                                  scores[residue].begin(), 0.0);
  agreement.chance /= std::max(1.0, 4 * agreement.pairs);
  if (!alphabet.isProtein()) {  // so that chance scores below 0, as it does in protein
    // A few letters of the user's own keep little of what distant relatives share.
    const double kept = alphabet.kind() == Alphabet::Kind::Own
                            ? std::min(1.0, std::sqrt((alphabet.residueCount() - 1.0) / (kResidueCount - 1)))
                            : 1;
    agreement.score -= kept * kLeastAgreement * agreement.pairs;
    agreement.chance -= kLeastAgreement * agreement.pairs;
  }
  agreement.isOutOfStep =
      alphabet.isProtein() && !hasBothCases && !family.hadInsertColumns && areOutOfStep(family, rowPairs);
  return agreement;
}

}  // namespace logodds
