#include "core/derive/models/model_estimation.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/base/decimal.h"
#include "core/base/error.h"
#include "core/derive/models/pair_distances.h"

namespace logodds {
namespace {

using Observations = std::vector<MarkovProcess::Observed>;

/// Added to the substitutions of every pair, so that none that was not seen becomes impossible.
constexpr double kPseudoChanges = 0.5;
constexpr size_t kLeastDifferencesAPair = 5;
/// Distances, rates and the model settle on about this many cells. One last round takes them all.
constexpr size_t kSampleCells = 4'000'000;
constexpr int kMostAlternations = 20;
constexpr int kMostFitSteps = 30;

/// Of the logarithms, as a root mean square.
double changeBetween(const std::vector<double>& before, const std::vector<double>& after) {
  double squares = 0;
  for (size_t at = 0; at < before.size(); ++at) squares += std::pow(std::log(after[at] / before[at]), 2);
  return std::sqrt(squares / before.size());
}

/// Expectation maximisation of the exchangeabilities. The distances are given, so their overall rate is free.
class ExchangeFit {
 public:
  ExchangeFit(SubstitutionModel model, Observations observed)
      : model_(std::move(model)), observed_(std::move(observed)) {}

  /// Two steps show the way and one leap follows it: SQUAREM, by Varadhan and Roland (2008).
  SubstitutionModel run(double tolerance, Progress& progress) {
    std::vector<double> rates = model_.exchangeabilities;
    for (int step = 0; step < kMostFitSteps; ++step) {
      progress.check();
      const std::vector<double> once = improved(rates), twice = improved(once);
      const double reached = logLikelihood_;
      std::vector<double> slope(rates.size()), bend(rates.size()), leap(rates.size());
      double slopes = 0, bends = 1e-30;
      for (size_t at = 0; at < rates.size(); ++at) {
        slope[at] = std::log(once[at] / rates[at]);
        bend[at] = std::log(twice[at] / once[at]) - slope[at];
        slopes += slope[at] * slope[at];
        bends += bend[at] * bend[at];
      }
      const double length = std::clamp(std::sqrt(slopes / bends), 1.0, 20.0);
      for (size_t at = 0; at < rates.size(); ++at)
        leap[at] = rates[at] * std::exp(std::clamp(length * (2 * slope[at] + length * bend[at]), -3.0, 3.0));
      leap = improved(leap);
      const std::vector<double> before = std::exchange(rates, logLikelihood_ >= reached ? leap : twice);
      if (changeBetween(before, rates) < tolerance) break;
    }
    model_.exchangeabilities = rates;
    return MarkovProcess(model_).model();
  }

  [[nodiscard]] size_t thinPairs() const { return thinPairs_; }

 private:
  std::vector<double> improved(std::vector<double> rates) {
    model_.exchangeabilities = rates;
    const MarkovProcess process(model_);
    const double speed = rates[0] / process.model().exchangeabilities[0];
    for (MarkovProcess::Observed& observed : observed_) observed.distance *= speed / speed_;
    speed_ = speed;
    const MarkovProcess::History history = process.historyOf(observed_);
    logLikelihood_ = history.logLikelihood;
    thinPairs_ = 0;
    const std::vector<double>& frequencies = model_.frequencies;
    for (int a = 0; a < process.size(); ++a) {
      for (int b = 0; b < a; ++b) {
        double& rate = rates[SubstitutionModel::placeOf(a, b)];
        logLikelihood_ += kPseudoChanges * (std::log(rate) - rate);
        const double exposure = (history.time[a] * frequencies[b] + history.time[b] * frequencies[a]) / speed;
        rate = (history.changes[a][b] + kPseudoChanges) / (exposure + kPseudoChanges);
        thinPairs_ += history.changes[a][b] < 10;
      }
    }
    return rates;
  }

  SubstitutionModel model_;
  Observations observed_;
  double speed_ = 1;          ///< by which the observed distances are stretched at present
  double logLikelihood_ = 0;  ///< of the rates that were last improved on
  size_t thinPairs_ = 0;
};

/// Sums up the pairs, and starts the model with their residue frequencies and equal exchangeabilities.
ModelEstimate firstEstimate(const NeighbourData& data, const std::string& source, Progress& progress) {
  const size_t size = data.alphabet.residueCount();
  ModelEstimate estimate{.model = {.name = source, .alphabet = data.alphabet, .source = source},
                         .families = data.families};
  std::array<double, kNoResidue + 1> counts{};
  for (const Neighbours& group : data.groups) {
    progress.check();
    for (const auto& layer : group.layers) {
      for (const Neighbours::Pair& pair : layer) {
        ++estimate.pairs;
        estimate.columns += pair.columns;
        estimate.differences += pair.differences;
      }
    }
    for (const Code code : group.cells) counts[code] += group.weight;
  }
  estimate.model.exchangeabilities.assign(size * (size - 1) / 2, 1);
  if (const size_t needed = kLeastDifferencesAPair * std::max<size_t>(20, size * (size - 1) / 2);
      estimate.differences < needed)
    throw Error(
        Message::tr("Too little data for a model: neighbouring rows differ in %1 places, and it needs "
                    "at least %2. Add families or more varied rows, or use a built-in model")
            .with(countMessage(estimate.differences), countMessage(needed)));
  const double all = std::accumulate(counts.begin(), counts.begin() + size, 0.0);
  for (Code residue = 0; residue < size; ++residue) {
    if (counts[residue] == 0)
      throw Error(
          Message::tr("Too little data for a model: it needs every residue, and no aligned column has %1")
              .with(data.alphabet.letterOf(residue)));
    estimate.model.frequencies.push_back(counts[residue] / all);
  }
  estimate.model = MarkovProcess(estimate.model).model();
  return estimate;
}

}  // namespace

Message ModelEstimate::summary() const {
  return Message::tr("Estimated from %1 differences in %2 pairs of rows. Families: %3. %4")
      .with(countMessage(differences), countMessage(pairs), countMessage(families),
            shape ? Message::tr("The rates of columns differ, with a gamma shape of about %1.").with(*shape)
                  : Message::tr("One rate fits all columns."));
}

ModelEstimate estimateModel(const NeighbourData& data, const std::string& source, Progress& progress) {
  ModelEstimate estimate = firstEstimate(data, source, progress);
  SubstitutionModel& model = estimate.model;
  const size_t stride = estimate.columns / kSampleCells + 1;
  size_t shape = kRateShapes.size() - 1;
  // True once neither the model nor the shape moves.
  const auto alternate = [&](size_t every, double tolerance, double share) {
    Progress step(progress, share);
    PairsByDistance sorted = sortByDistance(data.groups, every, MarkovProcess(model), shape, step);
    ExchangeFit fit(model, std::move(sorted.observed));
    const SubstitutionModel before = std::exchange(model, fit.run(tolerance, progress));
    estimate.thinPairs = fit.thinPairs();
    return std::exchange(shape, sorted.likeliestShape) == sorted.likeliestShape &&
           changeBetween(before.exchangeabilities, model.exchangeabilities) < 0.01;
  };
  constexpr int kUsualAlternations = 8;
  progress.begin(Message::tr("Estimating the model"), static_cast<double>(kUsualAlternations + stride));
  for (int round = 0; round < kMostAlternations; ++round)
    if (alternate(stride, 0.02, round < kUsualAlternations ? 1 : 0)) break;
  if (shape + 1 < kRateShapes.size()) estimate.shape = kRateShapes[shape];
  alternate(1, 0.002, static_cast<double>(stride));
  if (estimate.thinPairs > 0)
    progress.note(
        Message::tr("Exchangeabilities that rest on fewer than ten substitutions, and are rough: %1 of %2.")
            .with(estimate.thinPairs, model.exchangeabilities.size()));
  return estimate;
}

}  // namespace logodds
