#include "core/matrix/matrix_facts.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>

#include "core/base/decimal.h"
#include "core/base/error.h"
#include "core/io/text.h"
#include "core/matrix/built_in_matrices.h"
#include "core/matrix/lambda.h"
#include "core/matrix/log_odds.h"
#include "core/matrix/matrix_kind.h"
#include "core/matrix/score_table.h"

namespace logodds {
namespace {

/// Matrices are published in whole fractions of a bit, so an estimate is rounded to one.
double tidyScale(double scale) {
  return scale >= 0.75 ? std::round(scale) : std::max(0.01, std::round(100 * scale) / 100);
}

std::optional<double> estimatedScale(const std::optional<ImpliedFrequencies>& implied,
                                     const SubstitutionMatrix& matrix) {
  if (!implied) return std::nullopt;
  const double scale = std::numbers::ln2 / implied->lambda;
  // Scores such as +5/-4 were never rounded from any unit.
  return matrix.alphabet.isNucleotide() ? std::max(0.01, std::round(100 * scale) / 100) : tidyScale(scale);
}

double scaleBySpread(const SubstitutionMatrix& matrix) {
  return tidyScale(chanceScore(matrix, chanceBackground(matrix)).deviation / kUsualDeviation);
}

Message howToSetUnit() {
  return Message::tr(
      "If it is 1/K bit, add @K to the matrix's name in a command, or use Set Unit in the window's fact "
      "sheet.");
}

void addFrequencies(MatrixFacts& facts, const SubstitutionMatrix& matrix) {
  const auto background = matrix.targetFrequencies ? knownBackground(matrix) : publishedBackground(matrix);
  facts.background =
      background.value_or(facts.implied ? facts.implied->background : matrix.alphabet.background());
  facts.backgroundIsEstimated = !background;
  facts.target = matrix.targetFrequencies;
  if (!facts.target)
    if (const auto implied = background ? frequenciesWith(matrix, *background) : facts.implied)
      facts.target = implied->target;
  if (!facts.target) return;
  facts.identity = 0;
  for (size_t residue = 0; residue < facts.target->size(); ++residue)
    *facts.identity += (*facts.target)[residue][residue];
}

Message frequenciesText(const SubstitutionMatrix& matrix, const MatrixFacts& facts) {
  if (matrix.targetFrequencies) return Message::tr("from its data");
  if (!facts.backgroundIsEstimated) return Message::tr("as published");
  if (facts.implied && !facts.implied->usesStandIn) return Message::tr("estimated from the scores");
  if (matrix.alphabet.isProtein()) return Message::tr("unknown; Robinson's stand in");
  return matrix.alphabet == Alphabet::threeDi() ? Message::tr("unknown; Foldseek's stand in")
                                                : Message::tr("unknown; equal ones stand in");
}

Message fitnessOf(const MatrixFacts& facts) {
  if (facts.lambda) return Message::tr("Yes: the expected score is negative and some scores are positive.");
  if (std::round(facts.highest) <= 0) return Message::tr("No: no score is positive, so nothing ever aligns.");
  return Message::tr("No: the expected score is not negative, so unrelated sequences align from end to end.");
}

Message inBits(std::optional<double> value, bool isEstimated) {
  if (!value) return Message::tr("unknown");
  return (isEstimated ? Message::tr("%1 bit (estimated)") : Message::tr("%1 bit"))
      .with(decimalMessage(*value, 4));
}

Message significantMessage(double value) {
  return decimalMessage(value, std::max(0, 2 - static_cast<int>(std::floor(std::log10(value)))));
}

Message unitText(const MatrixFacts& facts) {
  if (!facts.scale) return Message::tr("unknown. %1").with(howToSetUnit());
  return (facts.scaleIsEstimated ? Message::tr("1/%1 bit (estimated)") : Message::tr("1/%1 bit"))
      .with(*facts.scale);
}

}  // namespace

std::optional<double> ungappedLambda(const ResidueSquare& scores, const ResidueVector& rows,
                                     const ResidueVector& columns) {
  std::vector<WeightedScore> weighted;
  for (size_t row = 0; row < scores.size(); ++row)
    for (size_t column = 0; column < scores.size(); ++column)
      weighted.push_back({scores[row][column], rows[row] * columns[column]});
  return ungappedLambda(weighted);
}

std::optional<double> ungappedLambda(const ScoreTable& table,
                                     const std::optional<ResidueVector>& background) {
  ResidueSquare scores(table.alphabet.residueCount());
  for (size_t row = 0; row < scores.size(); ++row)
    std::copy_n(table[row].begin(), scores.size(), scores[row].begin());
  const ResidueVector& frequencies = background ? *background : table.background;
  return ungappedLambda(scores, frequencies, frequencies);
}

ResidueSquare residueScores(const SubstitutionMatrix& matrix) {
  ResidueSquare scores(matrix.alphabet.residueCount());
  for (size_t row = 0; row < scores.size(); ++row)
    for (size_t column = 0; column < scores.size(); ++column) scores[row][column] = matrix.at(row, column);
  return scores;
}

std::pair<double, double> scoreRange(const SubstitutionMatrix& matrix) {
  double lowest = HUGE_VAL, highest = -HUGE_VAL;
  for (const ResidueVector& row : residueScores(matrix)) {
    lowest = std::min(lowest, std::ranges::min(row));
    highest = std::max(highest, std::ranges::max(row));
  }
  return {lowest, highest};
}

bool hasWholeScores(const SubstitutionMatrix& matrix) {
  return std::ranges::all_of(matrix.scores, [](double score) { return score == std::round(score); });
}

ResidueVector backgroundOf(const ResidueSquare& target) {
  ResidueVector background(target.size());
  std::ranges::transform(target, background.begin(), [](const ResidueVector& row) {
    return std::accumulate(row.begin(), row.end(), 0.0);
  });
  return background;
}

std::optional<ResidueVector> knownBackground(const SubstitutionMatrix& matrix) {
  return matrix.targetFrequencies ? std::optional(backgroundOf(*matrix.targetFrequencies)) : std::nullopt;
}

ResidueVector chanceBackground(const SubstitutionMatrix& matrix) {
  if (const auto known = matrix.alphabet.isProtein() ? std::nullopt : knownBackground(matrix)) return *known;
  const auto implied = matrix.alphabet.hasBackground() ? std::nullopt : impliedFrequencies(matrix);
  return implied ? implied->background : matrix.alphabet.background();
}

ChanceScore chanceScore(const SubstitutionMatrix& matrix, const ResidueVector& background) {
  const double total = std::accumulate(background.begin(), background.end(), 0.0);
  double mean = 0, meanSquare = 0;
  for (size_t row = 0; row < background.size(); ++row) {
    for (size_t column = 0; column < background.size(); ++column) {
      const double chance = background[row] * background[column] / (total * total),
                   score = matrix.at(row, column);
      mean += chance * score;
      meanSquare += chance * score * score;
    }
  }
  return {mean, std::sqrt(std::max(0.0, meanSquare - mean * mean))};
}

std::optional<double> knownScale(const SubstitutionMatrix& matrix) {
  if (matrix.scale) return matrix.scale;
  // An estimate takes a hundred times as long as a look-up, and a comparison of many asks for each often.
  constexpr size_t kMostRemembered = 1000;
  thread_local std::map<std::pair<std::vector<double>, std::string>, std::optional<double>> remembered;
  if (remembered.size() >= kMostRemembered) remembered.clear();
  const auto [place, isNew] = remembered.try_emplace({matrix.scores, matrix.alphabet.definition()});
  if (isNew) place->second = estimatedScale(reliableFrequencies(matrix), matrix);
  return place->second;
}

double matrixScale(const SubstitutionMatrix& matrix) {
  const std::optional<double> known = knownScale(matrix);
  return known ? *known : scaleBySpread(matrix);
}

Message unknownUnitNote(const SubstitutionMatrix& matrix) {
  if (knownScale(matrix)) return {};
  return Message::tr(
             "The unit of %1 is unknown, so 1/%2 bit stands in, as the spread of its scores suggests. %3")
      .with(matrix.name, scaleBySpread(matrix), howToSetUnit());
}

double requiredScale(const SubstitutionMatrix& matrix) {
  if (const auto known = knownScale(matrix)) return *known;
  throw Error(
      Message::tr("This needs the unit of %1, which is unknown. %2").with(matrix.name, howToSetUnit()));
}

ResidueSquare scoresInBits(const SubstitutionMatrix& matrix) {
  ResidueSquare bits = residueScores(matrix);
  const double scale = matrixScale(matrix);
  for (ResidueVector& row : bits)
    for (double& score : row) score /= scale;
  return bits;
}

std::vector<std::pair<Code, Code>> asymmetricPairs(const SubstitutionMatrix& matrix) {
  std::vector<std::pair<Code, Code>> pairs;
  for (Code first = 0; first < matrix.alphabet.residueCount(); ++first)
    for (Code second = first + 1; second < matrix.alphabet.residueCount(); ++second)
      if (matrix.at(first, second) != matrix.at(second, first)) pairs.emplace_back(first, second);
  return pairs;
}

std::string pairNames(const std::vector<std::pair<Code, Code>>& pairs, Alphabet alphabet) {
  constexpr size_t kMostNamed = 12;
  std::vector<std::string> names;
  for (size_t at = 0; at < std::min(pairs.size(), kMostNamed); ++at)
    names.push_back({alphabet.letterOf(pairs[at].first), '-', alphabet.letterOf(pairs[at].second)});
  if (pairs.size() > kMostNamed) names.emplace_back("...");
  return joined(names, ", ");
}

MatrixFacts matrixFacts(const SubstitutionMatrix& matrix) {
  MatrixFacts facts;
  facts.implied = reliableFrequencies(matrix);
  facts.scale = matrix.scale ? matrix.scale : estimatedScale(facts.implied, matrix);
  facts.scaleIsEstimated = facts.scale && !matrix.scale;
  facts.entropy = matrix.entropy;
  facts.expected = matrix.expected;
  if (facts.implied) {
    facts.entropy = matrix.entropy.value_or(facts.implied->entropy);
    facts.expected = matrix.expected.value_or(facts.implied->expected);
    facts.entropyIsEstimated = !matrix.entropy;
    facts.expectedIsEstimated = !matrix.expected;
  }
  facts.lambda = ungappedLambda(scoreTable(matrix));
  addFrequencies(facts, matrix);
  std::tie(facts.lowest, facts.highest) = scoreRange(matrix);
  facts.wholeNumbers = hasWholeScores(matrix);
  facts.asymmetric = asymmetricPairs(matrix);
  facts.gaps = defaultGaps(matrix, facts.scale);
  facts.fitForLocalAlignment = facts.lambda.has_value();
  facts.fitness = fitnessOf(facts);
  return facts;
}

Message GappedFacts::text() const {
  if (!lambda)
    return Message::tr("none at gap costs %1, where alignments are not local").with(gapsText(gaps));
  return Message::tr("%1 and %2 at gap costs %3")
      .with(significantMessage(*lambda), significantMessage(*k), gapsText(gaps));
}

std::vector<Fact> factSheet(const SubstitutionMatrix& matrix, const std::optional<GappedFacts>& gapped) {
  const MatrixFacts facts = matrixFacts(matrix);
  std::vector<Fact> sheet;
  const auto add = [&](Message label, Message value, Message meaning) {
    if (!value.empty()) sheet.push_back({std::move(label), std::move(value), std::move(meaning)});
  };
  add(Message::tr("Name"), Message::literal(matrix.name), {});
  add(Message::tr("Alphabet"), matrix.alphabet.title(), Message::tr("What the letters stand for."));
  add(Message::tr("Method"),
      matrix.threshold && !matrix.method.empty()
          ? Message::tr("%1, clustered at %2%").with(matrix.method, *matrix.threshold)
          : Message::literal(matrix.method),
      Message::tr("How the scores were made from the data."));
  add(Message::tr("Unit"), unitText(facts), Message::tr("What one point of score is worth."));
  add(Message::tr("Relative entropy"), inBits(facts.entropy, facts.entropyIsEstimated),
      Message::tr(
          "The mean score of a pair of residues in related sequences. The lower it is, the more distant "
          "the relatives that the matrix suits."));
  add(Message::tr("Expected score"), inBits(facts.expected, facts.expectedIsEstimated),
      Message::tr("The mean score of a pair of residues in unrelated sequences."));
  add(Message::tr("Lambda"), facts.lambda ? decimalMessage(*facts.lambda, 4) : Message::tr("none"),
      matrix.alphabet.isProtein()
          ? Message::tr(
                "How fast the chance of an ungapped score falls as the score rises, with Robinson's residue "
                "frequencies as in BLAST.")
          : Message::tr("How fast the chance of an ungapped score falls as the score rises."));
  add(Message::tr("Gapped lambda and K"), gapped ? gapped->text() : Message::tr("being worked out…"),
      Message::tr(
          "Unrelated sequences of lengths m and n have about K m n exp(−lambda S) alignments that score S or "
          "more. Estimated from random sequences."));
  add(Message::tr("Residue frequencies"), frequenciesText(matrix, facts),
      Message::tr("Where the background frequencies of the residues come from."));
  if (facts.identity)
    add(Message::tr("Target identity"),
        (matrix.targetFrequencies ? Message::tr("%1%") : Message::tr("%1% (estimated)"))
            .with(decimalMessage(100 * *facts.identity, 1)),
        Message::tr("The share of identical residues in the alignments that the matrix suits best."));
  add(Message::tr("Scores"),
      (facts.wholeNumbers ? Message::tr("%1 to %2") : Message::tr("%1 to %2, rounded for alignment"))
          .with(facts.lowest, facts.highest),
      Message::tr("The lowest and highest score among the residues."));
  if (contains(matrix.letters, "*"))
    add(Message::tr("Row *"),
        Message::tr("a stop codon in translated DNA; kept for other programs, not used here"),
        Message::tr("LogOdds drops a * that ends a sequence, and scores any other as X."));
  add(Message::tr("Symmetric"),
      facts.asymmetric.empty() ? Message::tr("Yes")
                               : Message::tr("No: %1").with(pairNames(facts.asymmetric, matrix.alphabet)),
      Message::tr("Whether each pair scores the same both ways round."));
  if (!matrix.unobserved.empty())
    add(Message::tr("Never observed"),
        Message::tr("%1 of %2: %3")
            .with(matrix.unobserved.size(), matrix.alphabet.pairCount(),
                  pairNames(matrix.unobserved, matrix.alphabet)),
        borrowsUnobserved(matrix)
            ? Message::tr("Pairs that the data never showed. They have BLOSUM62's score.")
            : Message::tr("Pairs that the data never showed. Their scores come from pseudocounts."));
  if (matrix.pseudocounts)
    add(Message::tr("Pseudocounts"), Message::tr("%1 pairs").with(*matrix.pseudocounts),
        Message::tr("Pairs of chance, with the data's own frequencies, that were added to the counts."));
  add(Message::tr("Fit for local alignment"), facts.fitness,
      Message::tr("Local alignment needs a negative expected score and at least one positive score."));
  add(Message::tr("Default gap costs"), Message::literal(gapsText(facts.gaps)),
      Message::tr("Open and extend: a gap of length k costs open + k × extend."));
  add(Message::tr("Source"), Message::literal(matrix.source),
      Message::tr("The data that the matrix was made from."));
  add(Message::tr("Citation"), Message::literal(matrix.citation), {});
  return sheet;
}

}  // namespace logodds
