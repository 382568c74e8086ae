#include <cmath>
#include <numbers>

#include "core/base/decimal.h"
#include "core/base/random.h"
#include "core/matrix/lambda.h"
#include "core/teach/exercises/exercise.h"
#include "core/teach/matrix_choice.h"
#include "core/teach/worked_evalue.h"

namespace logodds {
namespace {

/// Of DNA with equal frequencies.
constexpr double kChanceOfMatch = 0.25;

Question logOddsQuestion(Message text, double observed, double expected) {
  const double odds = observed / expected;
  const Message base = Message::tr("Take the logarithm to base 2.");
  return {std::move(text),
          AnswerForm::TwoDecimals,
          std::log2(odds),
          {Message::tr("log₂(%1 ÷ %2) = %3 bits")
               .with(writtenDecimal(observed, 2), writtenDecimal(expected, 2),
                     writtenDecimal(std::log2(odds), 2))},
          {{std::log(odds), base},
           {std::log10(odds), base},
           {odds, Message::tr("Those are the odds. The score is their logarithm.")},
           {std::log2(observed / (1 - expected)),
            Message::tr("By chance 1/4 of the pairs match, and 3/4 do not.")}}};
}

Question columnsQuestion(Message text, double bits) {
  const double columns = kBitsToStandOut / bits;
  return {std::move(text),
          AnswerForm::TwoFigures,
          columns,
          {Message::tr("30 ÷ %1 = %2 columns").with(writtenDecimal(bits, 3), writtenFigures(columns, 2))},
          {{kBitsToStandOut * bits, Message::tr("Divide the 30 bits by the bits of one column.")}}};
}

/// For +1 and minus this penalty, to the two decimals that the task gives.
double lambdaOfPenalty(int penalty) {
  const std::array<WeightedScore, 2> scores{{{1, kChanceOfMatch}, {-1.0 * penalty, 1 - kChanceOfMatch}}};
  return std::round(100 * *ungappedLambda(scores)) / 100;
}

Question yieldQuestion(int penalty, double identity) {
  const double lambda = lambdaOfPenalty(penalty), mean = identity - penalty * (1 - identity);
  const double bits = lambda * mean / std::numbers::ln2;
  return {Message::tr("How many bits does a column earn on average under +1/−%1?").with(penalty),
          AnswerForm::TwoDecimals,
          bits,
          {Message::tr("Mean score: %1 − %2 × %3 = %4")
               .with(writtenDecimal(identity, 2), penalty, writtenDecimal(1 - identity, 2),
                     writtenDecimal(mean, 2)),
           Message::tr("%1 × %2 ÷ ln 2 = %3 bits")
               .with(writtenDecimal(lambda, 2), writtenDecimal(mean, 2), writtenDecimal(bits, 2))},
          {{mean, Message::tr("That is the raw score. Multiply by λ and divide by ln 2.")},
           {lambda * mean, Message::tr("Divide by ln 2 to get bits.")}}};
}

}  // namespace

Exercise entropyExercise(uint64_t seed) {
  const int percent = Random(seed, 7).between(60, 95);
  const double identity = percent / 100.0;
  const Question match =
      logOddsQuestion(Message::tr("What should a match score, in bits?"), identity, kChanceOfMatch);
  const Question mismatch = logOddsQuestion(Message::tr("What should a mismatch score, in bits?"),
                                            1 - identity, 1 - kChanceOfMatch);
  const auto meanAt = [&](double matches) { return matches * match.value + (1 - matches) * mismatch.value; };
  const auto meanQuestion = [&](Message text, double matches, double confused) {
    return Question{
        std::move(text),
        AnswerForm::TwoDecimals,
        meanAt(matches),
        {Message::tr("%1 × %2 − %3 × %4 = %5 bits")
             .with(writtenDecimal(matches, 2), writtenDecimal(match.value, 3), writtenDecimal(1 - matches, 2),
                   writtenDecimal(-mismatch.value, 3), writtenDecimal(meanAt(matches), 2))},
        {{meanAt(confused),
          Message::tr(
              "The entropy weighs by the relatives' pairs, and the expected score by those of chance.")},
         {matches * match.value, Message::tr("The mismatches count too.")}}};
  };
  return {.task = Message::tr("Two DNA sequences are %1% identical. The four bases are equally frequent, and "
                              "all mismatches are alike. Work out their log-odds scores.")
                      .with(percent),
          .questions = {
              match, mismatch,
              meanQuestion(Message::tr("What is the relative entropy H, in bits?"), identity, kChanceOfMatch),
              meanQuestion(Message::tr("What does a random pair score on average, in bits?"), kChanceOfMatch,
                           identity),
              columnsQuestion(Message::tr("How many columns give 30 bits?"), meanAt(identity))}};
}

Exercise evalueExercise(uint64_t seed) {
  Random random(seed, 8);
  WorkedEvalue search{random.between(24, 32) / 100.0, random.between(3, 13) / 100.0,
                      10.0 * random.between(10, 60), 1e6 * random.between(2, 90)};
  // The last answer must not hang on rounding.
  while (std::abs(std::remainder(search.scoreFor(0.001), 1)) < 0.2) search.queryLength += 10;
  search.score = std::round(search.scoreFor(1)) + random.between(-2, 8);
  const double evalue = search.evalue(), needed = search.scoreFor(0.001);
  const int times = random.between(2, 9), moreBits = random.between(2, 6);
  const double later = evalue * times / std::exp2(moreBits);
  return {
      .task = Message::tr("A query of m = %1 residues is searched against n = %2 residues, with λ = %3 and K "
                          "= %4. A hit scores S = %5. Make no correction for the ends of sequences.")
                  .with(writtenNumber(search.queryLength), countMessage(std::llround(search.libraryLength)),
                        search.lambda, search.k, writtenNumber(search.score)),
      .questions = {
          {Message::tr("What is its E-value?"),
           AnswerForm::TwoFigures,
           evalue,
           workEvalue(search),
           {{evalue / search.k, Message::tr("K is missing from the product.")},
            {evalue / search.queryLength, Message::tr("Multiply by both lengths.")},
            {evalue / search.libraryLength, Message::tr("Multiply by both lengths.")}}},
          {Message::tr("How likely is at least one such hit by chance?"),
           AnswerForm::TwoFigures,
           search.chance(),
           {Message::tr("P = 1 − exp(−%1) = %2")
                .with(writtenFigures(evalue), writtenFigures(search.chance(), 2))},
           {{evalue, Message::tr("That is the expected number. The two agree only when they are small.")},
            {1 - search.chance(), Message::tr("That is the chance of none.")}}},
          {Message::tr("What is its bit score?"),
           AnswerForm::Score,
           search.bits(),
           workBits(search),
           {{search.bits() * std::numbers::ln2, Message::tr("Divide by ln 2 to get bits.")},
            {search.bits() + std::log2(search.k), Message::tr("Subtract ln K, which is negative.")},
            {search.bits() + 2 * std::log2(search.k), Message::tr("Subtract ln K, which is negative.")}}},
          {Message::tr("What is the E-value of a hit with %1 more bits, in a library %2 times as large?")
               .with(moreBits, times),
           AnswerForm::TwoFigures,
           later,
           {Message::tr("%1 × %2 ÷ %3 = %4")
                .with(writtenFigures(evalue), times, 1 << moreBits, writtenFigures(later, 2))},
           {{later * std::exp2(2 * moreBits), Message::tr("Each bit more halves the E-value.")},
            {evalue * times / moreBits, Message::tr("Each bit more halves the E-value.")},
            {later / times, Message::tr("The E-value grows with the library.")},
            {later / times / times, Message::tr("The E-value grows with the library.")}}},
          {Message::tr("What is the lowest raw score with E ≤ 0.001 in the first library?"),
           AnswerForm::Whole,
           std::ceil(needed),
           {Message::tr("ln(K m n ÷ 0.001) ÷ λ = %1, so it takes %2.")
                .with(writtenDecimal(needed, 2), writtenNumber(std::ceil(needed)))},
           {{std::floor(needed), Message::tr("That falls just short. Round up.")}}}}};
}

Exercise choiceExercise(uint64_t seed) {
  Random random(seed, 9);
  const int penalty = random.between(2, 3), percent = random.between(80, 98);
  const Question mild = yieldQuestion(1, percent / 100.0), harsh = yieldQuestion(penalty, percent / 100.0);
  const double lambda = lambdaOfPenalty(penalty), ideal = kChanceOfMatch * std::exp(lambda);
  Question columns =
      columnsQuestion(Message::tr("How many columns give 30 bits under the better of the two?"),
                      std::max(mild.value, harsh.value));
  columns.slips.push_back({kBitsToStandOut / std::min(mild.value, harsh.value),
                           Message::tr("The better scores earn more bits a column.")});
  return {
      .task = Message::tr("You look for DNA relatives of %1% identity. With equal frequencies, the scores "
                          "+1/−1 have λ = %2, and +1/−%3 have λ = %4. A score S is worth λS ÷ ln 2 bits.")
                  .with(percent, writtenDecimal(lambdaOfPenalty(1), 2), penalty, writtenDecimal(lambda, 2)),
      .questions = {
          mild,
          harsh,
          columns,
          {Message::tr("For what share of identical pairs are +1/−%1 the ideal scores?").with(penalty),
           AnswerForm::TwoDecimals,
           ideal,
           {Message::tr("Matches have the odds exp(λ × 1), so 1/4 × exp(%1) = %2.")
                .with(writtenDecimal(lambda, 2), writtenDecimal(ideal, 2))},
           {{ideal / kChanceOfMatch, Message::tr("Those are the odds. Multiply by the chance of a match.")},
            {ideal / 4, Message::tr("There are four kinds of match.")}}}}};
}

}  // namespace logodds
