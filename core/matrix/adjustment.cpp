#include "core/matrix/adjustment.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/decimal.h"
#include "core/base/error.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/score_table.h"

// The nearest target frequencies differ from the old ones by a factor for each row and each column. So the
// old background drops out, and each score moves by a shift for either residue.
namespace logodds {
namespace {

ResidueSquare finestBits(const SubstitutionMatrix& matrix) {
  return matrix.unroundedBits ? *matrix.unroundedBits : scoresInBits(matrix);
}

/// Iterative proportional fitting. Rows and columns take half a step at once, which keeps a symmetric matrix
/// so to the last bit.
ResidueSquare shiftsFor(const ResidueSquare& bits, const ResidueVector& composition,
                        const std::string& name) {
  constexpr int kMostSteps = 20'000;
  const size_t size = composition.size();
  ResidueSquare odds = bits;
  for (ResidueVector& row : odds)
    for (double& value : row) value = std::exp2(value);
  ResidueVector rows(size);
  std::ranges::fill(rows, 1);
  ResidueVector columns = rows;
  for (int step = 0; step < kMostSteps; ++step) {
    ResidueVector rowSums(size), columnSums(size);
    for (size_t a = 0; a < size; ++a) {
      for (size_t b = 0; b < size; ++b) {
        rowSums[a] += rows[a] * odds[a][b] * columns[b] * composition[b];
        columnSums[a] += columns[a] * odds[b][a] * rows[b] * composition[b];
      }
    }
    bool isSettled = true;
    for (size_t a = 0; a < size; ++a) {
      isSettled &= std::abs(rowSums[a] - 1) < 1e-12 && std::abs(columnSums[a] - 1) < 1e-12;
      rows[a] /= std::sqrt(rowSums[a]);
      columns[a] /= std::sqrt(columnSums[a]);
    }
    if (!isSettled) continue;
    ResidueSquare shifts(size);
    for (size_t a = 0; a < size; ++a)
      for (size_t b = 0; b < size; ++b) shifts[a][b] = std::log2(rows[a] * columns[b]);
    return shifts;
  }
  throw Error(
      Message::tr("%1 cannot be adjusted: in its unit, its scores are too extreme for log-odds").with(name));
}

}  // namespace

ResidueVector compositionOf(const Sequences& sequences, const std::string& name, Progress& progress) {
  const Alphabet alphabet = alphabetOf(sequences);
  std::array<size_t, 256> letters{};
  for (const Sequence& sequence : sequences) {
    progress.check();
    for (const unsigned char letter : sequence.residues) ++letters[letter];
  }
  ResidueVector counts(alphabet.residueCount());
  for (size_t letter = 0; letter < letters.size(); ++letter)
    if (const Code code = alphabet.codes()[letter]; code < counts.size()) counts[code] += letters[letter];
  const auto total = [&] { return std::accumulate(counts.begin(), counts.end(), 0.0); };
  if (const size_t needed = 2 * counts.size(); total() < needed)
    throw Error(
        Message::tr(
            "Too little data for a composition: %1 has %2 standard residues, and it needs at least %3")
            .with(name, total(), needed));
  std::string absent;
  for (Code residue = 0; residue < counts.size(); ++residue) {
    if (counts[residue] > 0) continue;
    absent += alphabet.letterOf(residue);
    counts[residue] = 0.5;
  }
  if (!absent.empty())
    progress.note(Message::tr("Residues that %1 lacks, and that count half each: %2").with(name, absent));
  const double sum = total();
  for (double& count : counts) count /= sum;
  return counts;
}

SubstitutionMatrix adjustedMatrix(const SubstitutionMatrix& matrix, const ResidueVector& composition,
                                  const std::string& name) {
  const double scale = matrixScale(matrix);
  const size_t size = composition.size();
  ResidueSquare bits = finestBits(matrix), target(size);
  const ResidueSquare shifts = shiftsFor(bits, composition, matrix.name);
  SubstitutionMatrix adjusted = matrix;
  adjusted.entropy = adjusted.expected = 0;
  for (size_t a = 0; a < size; ++a) {
    for (size_t b = 0; b < size; ++b) {
      const double chance = composition[a] * composition[b];
      bits[a][b] += shifts[a][b];
      target[a][b] = chance * std::exp2(bits[a][b]);
      *adjusted.entropy += target[a][b] * bits[a][b];
      *adjusted.expected += chance * bits[a][b];
    }
  }
  const double steps = hasWholeScores(matrix) ? 1 : 10'000;  // a unit
  for (size_t row = 0; row < matrix.letters.size(); ++row) {
    for (size_t column = 0; column < matrix.letters.size(); ++column) {
      const char first = matrix.letters[row], second = matrix.letters[column];
      if (first == '*' || second == '*') continue;
      double& score = adjusted.at(row, column);
      score = std::max(row, column) < size
                  ? scale * bits[row][column]
                  : score + scale * meanScore(matrix.alphabet, shifts, composition, first, second);
      score = std::round(score * steps) / steps + 0.0;
    }
  }
  adjusted.name = matrix.name + " for " + name;
  adjusted.scale = scale;
  adjusted.unroundedBits = bits;
  adjusted.targetFrequencies = target;
  adjusted.statedGaps = defaultGaps(matrix);
  adjusted.threshold.reset();
  requireScoreLimit(adjusted);
  return adjusted;
}

SubstitutionMatrix adjustedToFile(const SubstitutionMatrix& matrix, const Path& file, const std::string& name,
                                  Progress& progress, std::optional<Alphabet> stated) {
  const Sequences sequences = readSequences(file, progress, {stated, matrix.alphabet});
  requireSameAlphabet(matrix.alphabet, Message::literal(matrix.name), alphabetOf(sequences),
                      Message::literal(name));
  if (const Message note = unknownUnitNote(matrix); !note.empty()) progress.note(note);
  return adjustedMatrix(matrix, compositionOf(sequences, name, progress), name);
}

Adjustment adjustmentBetween(const SubstitutionMatrix& matrix, const SubstitutionMatrix& adjusted) {
  const ResidueVector before = matrixFacts(matrix).background, after = *knownBackground(adjusted);
  const ResidueSquare bits = finestBits(matrix);
  Adjustment adjustment;
  for (Code a = 0; a < after.size(); ++a) {
    adjustment.residues.push_back(
        {matrix.letters[a], before[a], after[a], ((*adjusted.unroundedBits)[a][a] - bits[a][a]) / 2});
    for (Code b = 0; b <= a; ++b) {
      adjustment.raised += std::round(adjusted.at(a, b)) > std::round(matrix.at(a, b));
      adjustment.lowered += std::round(adjusted.at(a, b)) < std::round(matrix.at(a, b));
    }
  }
  std::ranges::stable_sort(adjustment.residues, std::greater(),
                           [](const Adjustment::Residue& residue) { return std::abs(residue.shift); });
  return adjustment;
}

Message Adjustment::cause() const {
  const auto [loser, gainer] = std::ranges::minmax(residues, {}, &Residue::shift);
  const auto percent = [](double share) { return decimalMessage(100 * share, 1); };
  return Message::tr(
             "Pairs with %1 fall most (%2% of the residues, against the matrix's %3%), and pairs with "
             "%4 rise most (%5%, against %6%).")
      .with(loser.letter, percent(loser.after), percent(loser.before), gainer.letter, percent(gainer.after),
            percent(gainer.before));
}

}  // namespace logodds
