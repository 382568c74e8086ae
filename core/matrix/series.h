#pragma once

#include "core/matrix/derivation.h"

namespace logodds {

/// One method's counts at every threshold, from which any of its matrices follows in microseconds.
class Series {
 public:
  /// 0 to 100, then kNoClustering.
  static std::vector<int> allThresholds();

  /// `tallies` has one entry for each of allThresholds().
  Series(Method method, std::string source, std::vector<Tally> tallies);

  [[nodiscard]] const Tally& tallyAt(int threshold) const { return tallies_.at(threshold); }
  /// In bits; empty where the threshold yields no matrix.
  [[nodiscard]] std::optional<double> entropyAt(int threshold) const { return entropies_.at(threshold); }
  /// Throws an Error that names the cause where the threshold yields no matrix.
  [[nodiscard]] SubstitutionMatrix matrixAt(int threshold, std::optional<int> scale = {}) const;
  /// The threshold from 0 to 100 whose relative entropy is nearest to that of `other`.
  [[nodiscard]] int thresholdMatching(const SubstitutionMatrix& other, Progress& progress) const;

 private:
  Method method_;
  std::string source_;
  std::vector<Tally> tallies_;
  std::vector<std::optional<double>> entropies_;
};

/// All thresholds in one pass over the files. The threshold and scale in `options` are not used.
Series deriveSeries(const std::vector<Path>& paths, const DerivationOptions& options, Progress& progress);

}  // namespace logodds
