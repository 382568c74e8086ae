#include "core/teach/evolution.h"

#include <cmath>

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/derive/counts/pair_counts.h"

namespace logodds {
namespace {

constexpr Method kEvolvedMethod = Method::Corblosum;

class FamilyEvolver {
 public:
  FamilyEvolver(const SubstitutionProcess& process, uint64_t seed)
      : background_(process.background()),
        lineage_(process.changesOver(kBranch)),
        stem_(process.changesOver(kBranch - kTwig)),
        twig_(process.changesOver(kTwig)),
        seed_(seed) {}

  /// The clade branches late, so its members are as far from the other lineages as those are from each other.
  void count(int family, int cladeSize, PairCounter& counter, Progress& progress) const {
    Random random(seed_, family + 1);
    std::string ancestor(kEvolvedWidth, 'A');
    for (char& residue : ancestor) residue = kResidues[random.weighted(background_)];
    const auto evolved = [&](std::string residues, const ResidueSquare& changes) {
      for (char& residue : residues) residue = kResidues[random.weighted(changes[codeOf(residue)])];
      return residues;
    };
    Alignment rows;
    for (int lineage = 1; lineage < kLineages; ++lineage) rows.addRow({}, evolved(ancestor, lineage_));
    const std::string founder = evolved(ancestor, stem_);
    for (int member = 0; member < cladeSize; ++member) rows.addRow({}, evolved(founder, twig_));
    const Block block = blocksOf(rows, kEvolvedMethod, 1).blocks.front();
    counter.add(block, clusterTreeOf(block, kEvolvedMethod, progress), progress);
  }

 private:
  static constexpr double kBranch = 0.5;
  static constexpr double kTwig = 0.05;

  ResidueVector background_;
  ResidueSquare lineage_;
  ResidueSquare stem_;
  ResidueSquare twig_;
  uint64_t seed_;
};

Rederivation recoveryOf(const Tally& tally, const LogOdds& truth) {
  Rederivation recovery{.derived = logOddsOf(tally.counts)};
  double squares = 0;
  for (int x = 0; x < kResidueCount; ++x) {
    for (int y = 0; y <= x; ++y) {
      if (recovery.derived.target[x][y] > 0)
        squares += std::pow(recovery.derived.bits[x][y] - truth.bits[x][y], 2);
      else
        ++recovery.unseenPairs;
    }
  }
  const int seen = kPairCount - recovery.unseenPairs;
  recovery.error = seen > 0 ? std::sqrt(squares / seen) : std::nan("");
  return recovery;
}

}  // namespace

std::vector<Rederivation> recoverFromMoreData(const SubstitutionProcess& process, uint64_t seed,
                                              Progress& progress) {
  const FamilyEvolver evolver(process, seed);
  const LogOdds truth = process.oddsAt(1);
  PairCounter counter(kEvolvedMethod, {kNoClustering});
  Tally tally;
  std::vector<Rederivation> recoveries;
  int family = 0;
  for (const int families : kFamilyCounts) {
    progress.check();
    for (; family < families; ++family) evolver.count(family, 1, counter, progress);
    tally.add(counter.take().front());
    recoveries.push_back(recoveryOf(tally, truth));
  }
  return recoveries;
}

std::vector<CladeRederivation> recoverFromOversampledClade(const SubstitutionProcess& process, int threshold,
                                                           uint64_t seed, Progress& progress) {
  const FamilyEvolver evolver(process, seed);
  const LogOdds truth = process.oddsAt(1);
  std::vector<CladeRederivation> recoveries(kCladeSizes.size());
  parallelFor(recoveries.size(), progress, [&](size_t size) {
    PairCounter counter(kEvolvedMethod, {threshold, kNoClustering});
    for (int family = 0; family < kCladeFamilies; ++family)
      evolver.count(family, kCladeSizes[size], counter, progress);
    const std::vector<Tally> tallies = counter.take();
    recoveries[size] = {recoveryOf(tallies[0], truth), recoveryOf(tallies[1], truth)};
  });
  return recoveries;
}

}  // namespace logodds
