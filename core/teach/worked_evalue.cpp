#include "core/teach/worked_evalue.h"

#include <cmath>
#include <numbers>

#include "core/base/decimal.h"

namespace logodds {
namespace {

double meanOverPairs(const ScoreTable& scores, const auto& valueOf) {
  double sum = 0, weights = 0;
  for (int row = 0; row < scores.alphabet.residueCount(); ++row) {
    for (int column = 0; column < scores.alphabet.residueCount(); ++column) {
      const double weight = scores.background[row] * scores.background[column];
      sum += weight * valueOf(scores[row][column]);
      weights += weight;
    }
  }
  return sum / weights;
}

}  // namespace

double WorkedEvalue::evalue() const {
  return k * queryLength * libraryLength * std::exp(-lambda * score);
}

double WorkedEvalue::chance() const {
  return -std::expm1(-evalue());
}

double WorkedEvalue::bits() const {
  return (lambda * score - std::log(k)) / std::numbers::ln2;
}

double WorkedEvalue::scoreFor(double evalue) const {
  return std::log(k * queryLength * libraryLength / evalue) / lambda;
}

double meanOdds(const ScoreTable& scores, double lambda) {
  return meanOverPairs(scores, [&](int score) { return std::exp(lambda * score); });
}

double meanPairScore(const ScoreTable& scores) {
  return meanOverPairs(scores, [](int score) { return score; });
}

Working workEvalue(const WorkedEvalue& search) {
  return {Message::tr("E = %1 × %2 × %3 × exp(−%4 × %5) = %6")
              .with(search.k, writtenNumber(search.queryLength),
                    countMessage(std::llround(search.libraryLength)), search.lambda,
                    writtenNumber(search.score), writtenFigures(search.evalue()))};
}

Working workBits(const WorkedEvalue& search) {
  return {Message::tr("S′ = (%1 × %2 − ln %3) ÷ ln 2 = %4 bits")
              .with(search.lambda, writtenNumber(search.score), search.k, writtenDecimal(search.bits(), 2))};
}

Working workEvalueFromBits(const WorkedEvalue& search) {
  return {Message::tr("E = %1 × %2 ÷ 2 to the power of %3 = %4")
              .with(writtenNumber(search.queryLength), countMessage(std::llround(search.libraryLength)),
                    writtenDecimal(search.bits(), 2), writtenFigures(search.evalue()))};
}

}  // namespace logodds
