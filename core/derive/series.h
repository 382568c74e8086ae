#pragma once

#include "core/derive/derivation.h"

namespace logodds {

struct EntropyMatch {
  int threshold = 0;
  Message verdict;  ///< how near it comes
};

/// One method's counts at every threshold, from which any of its matrices follows in microseconds.
class Series {
 public:
  /// 0 to 100, then kNoClustering.
  static std::vector<int> allThresholds();

  /// `tallies` has one entry for each of allThresholds().
  Series(Method method, std::string source, std::vector<Tally> tallies);

  [[nodiscard]] Alphabet alphabet() const { return tallies_.front().alphabet; }
  [[nodiscard]] const Tally& tallyAt(int threshold) const { return tallies_.at(threshold); }
  /// In bits; empty where the threshold yields no matrix.
  [[nodiscard]] std::optional<double> entropyAt(int threshold) const { return entropies_.at(threshold); }
  /// Throws an Error that names the cause where the threshold yields no matrix.
  [[nodiscard]] SubstitutionMatrix matrixAt(int threshold, std::optional<int> scale = {},
                                            std::optional<double> pseudocounts = {}) const;
  /// At the lowest thresholds so few pairs are left that chance drives the entropy up again. This holds below
  /// the entropy's minimum, wherever pairs are missing although the data as a whole show them all.
  [[nodiscard]] bool isTooSparse(int threshold) const;
  /// The threshold from 0 to 100, and not too sparse, whose relative entropy is nearest to that of `other`.
  [[nodiscard]] EntropyMatch match(const SubstitutionMatrix& other) const;

 private:
  Method method_;
  std::string source_;
  std::vector<Tally> tallies_;
  std::vector<std::optional<double>> entropies_;
  int leastEntropyAt_ = 0;
};

/// All thresholds in one pass over the files. The threshold and scale in `options` are not used.
Series deriveSeries(const std::vector<Path>& paths, const DerivationOptions& options, Progress& progress,
                    Intake* counted = nullptr);

}  // namespace logodds
