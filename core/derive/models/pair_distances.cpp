#include "core/derive/models/pair_distances.h"

#include <Eigen/Core>
#include <algorithm>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/base/parallel.h"
#include "core/model/residue_pairs.h"

// Distances and rates lie on one logarithmic ladder, so that their product is a sum of rungs, and the pairs
// of any amount of data fit one table of counts a rung.
namespace logodds {
namespace {

constexpr int kRungsPerDoubling = 4;
constexpr double kShortestRung = 1.0 / 512;
constexpr int kRowRungs = 47;  // up to 5.7 substitutions a site
constexpr std::array kRateRungs{-16, -10, -6, -3, 0, 3, 5, 8};
constexpr int kAllRungs = kRowRungs + kRateRungs.back() - kRateRungs.front();

using ByRate = Eigen::Array<float, kRateRungs.size(), 1>;

double factorOf(double rungs) {
  return std::exp2(rungs / kRungsPerDoubling);
}

/// The rung of a pair of residues, counted from the slowest rate at the shortest distance.
int rungOf(int rowRung, size_t rate) {
  return rowRung + kRateRungs[rate] - kRateRungs.front();
}

double distanceOf(int rung) {
  return kShortestRung * factorOf(rung + kRateRungs.front());
}

/// The share of the columns that is nearest to each rate.
ByRate ratePrior(double shape) {
  ByRate prior;
  double below = 0;
  for (size_t rate = 0; rate < kRateRungs.size(); ++rate) {
    const double upTo =
        rate + 1 == kRateRungs.size()
            ? 1
            : boost::math::gamma_p(shape, shape * factorOf((kRateRungs[rate] + kRateRungs[rate + 1]) / 2.0));
    prior[rate] = static_cast<float>(upTo - std::exchange(below, upTo));
  }
  return prior;
}

/// The model at each distance of two rows, by pair of residues. The last pair stands for none, and is 0.
struct Ladder {
  Ladder(const MarkovProcess& process, size_t shape) : slots(pairIndex(process.size(), 0) + 1) {
    std::ranges::transform(kRateShapes, priors.begin(), ratePrior);
    prior = priors[shape];
    logs.assign(kRowRungs * slots, ByRate::Zero());
    slopes = logs;
    slotOf.fill(slots - 1);
    for (int rung = 0; rung < kAllRungs; ++rung) {
      const double distance = distanceOf(rung);
      const ResidueSquare pairs = process.pairsAt(distance), rises = process.slopesAt(distance);
      for (int a = 0; a < process.size(); ++a) {
        for (int b = 0; b <= a; ++b) {
          const int slot = slotOf[a * 32 + b] = slotOf[b * 32 + a] = pairIndex(a, b);
          const auto log = static_cast<float>(std::log(pairs[a][b]));
          for (size_t rate = 0; rate < kRateRungs.size(); ++rate) {
            const int rowRung = rung - rungOf(0, rate);
            if (rowRung < 0 || rowRung >= kRowRungs) continue;
            logs[rowRung * slots + slot][rate] = log;
            slopes[rowRung * slots + slot][rate] = static_cast<float>(distance * rises[a][b] / pairs[a][b]);
            if (a == b) identities[rowRung] += prior[rate] * pairs[a][b];
          }
        }
      }
    }
  }

  [[nodiscard]] int rungAt(double identity) const {
    return std::ranges::min_element(identities, {}, [&](double one) { return std::abs(one - identity); }) -
           identities.begin();
  }

  int slots;
  std::array<uint16_t, 32 * 32> slotOf{};
  std::array<ByRate, kRateShapes.size()> priors;
  ByRate prior;
  std::vector<ByRate> logs;
  std::vector<ByRate> slopes;  ///< of the logs, by the logarithm of the distance
  std::array<double, kRowRungs> identities{};
};

/// What one share of the groups adds up to.
struct RungSums {
  std::vector<double> counts;  ///< by rung and pair
  std::array<double, kRateShapes.size()> logLikelihoods{};
};

class LayerSorter {
 public:
  LayerSorter(const Ladder& ladder, RungSums& sums, Progress& progress)
      : ladder_(ladder),
        sums_(sums),
        progress_(progress),
        counts_(kRowRungs * ladder.slots, ByRate::Zero()) {}

  void add(const Neighbours& group, const std::vector<Neighbours::Pair>& layer) {
    width_ = group.width;
    slots_.resize(layer.size() * width_);
    rungs_.clear();
    for (const Neighbours::Pair& pair : layer) {
      uint16_t* slots = &slots_[rungs_.size() * width_];
      const Code *first = group.row(pair.first), *second = group.row(pair.second);
      for (size_t column = 0; column < width_; ++column)
        slots[column] = ladder_.slotOf[first[column] * 32 + second[column]];
      rungs_.push_back(ladder_.rungAt(1 - static_cast<double>(pair.differences) / pair.columns));
    }
    weighRates(false);
    for (size_t pair = 0; pair < rungs_.size(); ++pair) improveDistance(pair);
    weighRates(true);
    for (ByRate& weights : weights_) weights *= static_cast<float>(group.weight);
    for (size_t pair = 0; pair < rungs_.size(); ++pair) {
      ByRate* counts = &counts_[rungs_[pair] * ladder_.slots];
      const uint16_t* slots = &slots_[pair * width_];
      for (size_t column = 0; column < width_; ++column) counts[slots[column]] += weights_[column];
      pending_ += width_;
      if (pending_ > kMostPending) flush();
    }
  }

  void flush() {
    for (int rowRung = 0; rowRung < kRowRungs; ++rowRung)
      for (int slot = 0; slot < ladder_.slots; ++slot)
        for (size_t rate = 0; rate < kRateRungs.size(); ++rate)
          sums_.counts[rungOf(rowRung, rate) * ladder_.slots + slot] +=
              counts_[rowRung * ladder_.slots + slot][rate];
    std::ranges::fill(counts_, ByRate::Zero());
    pending_ = 0;
  }

 private:
  /// Sums of more would lose their small terms in single precision.
  static constexpr size_t kMostPending = 1 << 20;

  void weighRates(bool judgesShapes) {
    weights_.assign(width_, ByRate::Zero());
    for (size_t pair = 0; pair < rungs_.size(); ++pair) {
      progress_.check();
      const ByRate* logs = &ladder_.logs[rungs_[pair] * ladder_.slots];
      const uint16_t* slots = &slots_[pair * width_];
      for (size_t column = 0; column < width_; ++column) weights_[column] += logs[slots[column]];
    }
    // One pair alone cannot tell a fast column from a change that the model makes too rare.
    judgesShapes = judgesShapes && rungs_.size() > 1;
    std::array<double, kRateShapes.size()> products;
    products.fill(1);
    for (size_t column = 0; column < width_; ++column) {
      ByRate& weights = weights_[column];
      weights = (weights - weights.maxCoeff()).max(-40).exp();
      for (size_t shape = 0; judgesShapes && shape < products.size(); ++shape) {
        products[shape] *= (weights * ladder_.priors[shape]).sum();
        if (column % 16 == 15) sums_.logLikelihoods[shape] += std::log(std::exchange(products[shape], 1));
      }
      weights *= ladder_.prior;
      weights /= weights.sum();
    }
  }

  /// One step of Fisher's scoring, from a start that is near already.
  void improveDistance(size_t pair) {
    const ByRate* slopes = &ladder_.slopes[rungs_[pair] * ladder_.slots];
    const uint16_t* slots = &slots_[pair * width_];
    ByRate score = ByRate::Zero(), information = ByRate::Zero();
    for (size_t column = 0; column < width_; ++column) {
      const ByRate weighted = weights_[column] * slopes[slots[column]];
      score += weighted;
      information += weighted * slopes[slots[column]];
    }
    const double rungs = kRungsPerDoubling / std::numbers::ln2 * score.sum() / (information.sum() + 1e-6);
    rungs_[pair] = std::clamp(rungs_[pair] + static_cast<int>(std::lround(std::clamp(rungs, -3.0, 3.0))), 0,
                              kRowRungs - 1);
  }

  const Ladder& ladder_;
  RungSums& sums_;
  Progress& progress_;
  std::vector<ByRate> counts_;
  size_t pending_ = 0;
  size_t width_ = 0;
  std::vector<uint16_t> slots_;
  std::vector<int> rungs_;
  std::vector<ByRate> weights_;
};

}  // namespace

PairsByDistance sortByDistance(const std::vector<Neighbours>& groups, size_t stride,
                               const MarkovProcess& process, size_t shape, Progress& progress) {
  const Ladder ladder(process, shape);
  // The shares depend on the data alone, so that sums do not depend on the threads.
  constexpr size_t kGroupsAShare = 32, kMostShares = 128;
  std::vector<RungSums> shares(std::min(kMostShares, groups.size() / stride / kGroupsAShare + 1));
  progress.begin(Message::tr("Finding distances and rates"), static_cast<double>(shares.size()));
  parallelFor(shares.size(), progress, [&](size_t share) {
    shares[share].counts.resize(kAllRungs * ladder.slots);
    LayerSorter sorter(ladder, shares[share], progress);
    for (size_t group = share * stride; group < groups.size(); group += shares.size() * stride)
      for (const auto& layer : groups[group].layers) sorter.add(groups[group], layer);
    sorter.flush();
    progress.advance();
  });

  RungSums& all = shares.front();
  for (const RungSums& share : std::span(shares).subspan(1)) {
    std::ranges::transform(all.counts, share.counts, all.counts.begin(), std::plus());
    std::ranges::transform(all.logLikelihoods, share.logLikelihoods, all.logLikelihoods.begin(), std::plus());
  }
  PairsByDistance sorted{.likeliestShape = shape};
  for (size_t other = 0; other < kRateShapes.size(); ++other)
    if (all.logLikelihoods[other] > all.logLikelihoods[sorted.likeliestShape]) sorted.likeliestShape = other;
  for (int rung = 0; rung < kAllRungs; ++rung) {
    MarkovProcess::Observed observed{distanceOf(rung), ResidueSquare(process.size())};
    double sum = 0;
    for (int a = 0; a < process.size(); ++a)
      for (int b = 0; b < process.size(); ++b)
        sum += observed.counts[a][b] = all.counts[rung * ladder.slots + pairIndex(a, b)] / (a == b ? 1 : 2);
    if (sum > 0.01) sorted.observed.push_back(observed);
  }
  return sorted;
}

}  // namespace logodds
