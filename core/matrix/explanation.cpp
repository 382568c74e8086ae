#include "core/matrix/explanation.h"

#include <algorithm>
#include <cmath>

#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_kind.h"
#include "core/matrix/regression.h"

namespace logodds {
namespace {

/// Over 190 pairs, the best of seven properties reaches this by chance about once in seventy times.
constexpr double kLeastTellingR2 = 0.05;

long percentOf(double share) {
  return std::lround(100 * share);
}

double squaredCorrelation(const std::vector<double>& first, const std::vector<double>& second) {
  return std::pow(correlationOf(first, second).value_or(0), 2);
}

Message whoPunishes(const ScoreExplanation& found, const ScoreExplanation::Fit& fit) {
  const bool isFirst = fit.slope < 0;
  return Message::tr("%1 punishes %2 more than %3 does.")
      .with(isFirst ? found.name : found.minus, fit.property->changes, isFirst ? found.minus : found.name);
}

void addScores(ScoreExplanation& found, const SubstitutionMatrix& matrix, double sign) {
  requireProtein(matrix.alphabet, Message::tr("Explaining scores by the chemistry of the residues"));
  const SubstitutionMatrix scores = asScores(matrix);
  for (const Message& note : {kindNote(matrix), unknownUnitNote(scores)})
    if (!note.empty()) found.notes.push_back(note);
  const ResidueSquare bits = scoresInBits(scores);
  for (size_t index = 0; index < found.pairs.size(); ++index) {
    const auto [first, second] = found.pairs[index];
    found.bits[index] += sign * (bits[first][second] + bits[second][first]) / 2;
  }
}

}  // namespace

ScoreExplanation explainScores(const SubstitutionMatrix& matrix, const SubstitutionMatrix* minus) {
  ScoreExplanation found{.name = matrix.name, .minus = minus ? minus->name : ""};
  for (Code first = 0; first < kResidueCount; ++first)
    for (Code second = first + 1; second < kResidueCount; ++second) found.pairs.emplace_back(first, second);
  found.bits.resize(found.pairs.size());
  addScores(found, matrix, 1);
  if (minus) addScores(found, *minus, -1);
  found.isFlat = !correlationOf(found.bits, found.bits);

  std::vector<std::vector<double>> differences;
  for (const ResidueProperty& property : residueProperties()) {
    differences.emplace_back();
    for (const auto& [first, second] : found.pairs)
      differences.back().push_back(property.differences[first][second]);
  }
  found.fitted = fittedBy(found.bits, differences);
  found.r2Together = squaredCorrelation(found.bits, found.fitted);
  for (size_t index = 0; index < differences.size(); ++index) {
    const std::vector<double>& own = differences[index];
    std::vector<std::vector<double>> others = differences;
    others.erase(others.begin() + static_cast<ptrdiff_t>(index));
    const std::vector<double> shape = standardised(own);
    const double slope = meanProduct(found.bits, shape) / meanProduct(own, shape);
    found.fits.push_back(
        {.property = &residueProperties()[index],
         .r2 = squaredCorrelation(found.bits, own),
         .r2Unique =
             std::max(0.0, found.r2Together - squaredCorrelation(found.bits, fittedBy(found.bits, others))),
         .slope = slope,
         .intercept = meanOf(found.bits) - slope * meanOf(own)});
  }
  std::ranges::stable_sort(found.fits, std::greater(), &ScoreExplanation::Fit::r2);
  return found;
}

Message ScoreExplanation::sentence() const {
  const Fit& best = fits.front();
  if (!minus.empty()) {
    if (isFlat) return Message::tr("%1 and %2 rank and space all substitutions alike.").with(name, minus);
    if (best.r2 >= kLeastTellingR2) return whoPunishes(*this, best);
    return Message::tr("No one property explains how %1 differs from %2.").with(name, minus);
  }
  if (isFlat) return Message::tr("%1 scores all substitutions alike.").with(name);
  if (best.r2 < kLeastTellingR2) return Message::tr("No one property explains the scores of %1.").with(name);
  return (best.slope < 0 ? Message::tr("%1 punishes %2 above all.") : Message::tr("%1 rewards %2 above all."))
      .with(name, best.property->changes);
}

std::vector<Message> ScoreExplanation::details() const {
  if (isFlat) return {};
  const Fit& best = fits.front();
  std::vector<Message> sentences{
      (minus.empty()
           ? Message::tr("%1 explains %2% of the variance among the 190 substitutions, and all seven "
                         "properties together %3%.")
           : Message::tr("%1 explains %2% of the variance among the 190 differences, and all seven "
                         "properties together %3%."))
          .with(best.property->title, percentOf(best.r2), percentOf(r2Together))};
  const auto opposed = std::ranges::find_if(
      fits, [&](const Fit& fit) { return fit.r2 >= kLeastTellingR2 && fit.slope * best.slope < 0; });
  if (!minus.empty() && opposed != fits.end()) sentences.push_back(whoPunishes(*this, *opposed));
  return sentences;
}

}  // namespace logodds
