#pragma once

#include <atomic>
#include <functional>
#include <limits>
#include <mutex>
#include <span>

#include "core/model/hit.h"
#include "core/model/library.h"

namespace logodds {

class HitRuns;
class SpilledHomologs;

/// The deepest point of a coverage curve.
inline constexpr double kDeepestErrorsPerQuery = 10;

/// Best first; ties by query, then subject.
void sortHits(std::span<Hit> hits);

/// Collects the hits of a library against itself, and keeps only as many as a coverage curve can use,
/// and each query's down to its first few wrong superfamilies, for sensitivity.
/// Labels decide how deep to keep, never the order. Self-hits and unlabelled sequences are dropped.
/// Thread-safe, and the result does not depend on the order of adding.
class HitPool {
 public:
  /// With `spilled` the hits are for these labels alone, and not for a bootstrap. It then takes the true hits
  /// of large superfamilies, and hits within a fold are kept no deeper than errors. Each add() must be of one
  /// query. `runs` take all but the errors whenever those are too many, and take() then gives the rest.
  explicit HitPool(const Labels& labels, double errorsPerQuery = kDeepestErrorsPerQuery,
                   SpilledHomologs* spilled = nullptr, HitRuns* runs = nullptr);

  /// Gives one query's hits of at least this strength. It may give weaker ones too.
  using HitSource = std::function<std::vector<Hit>(float weakest)>;

  /// Asks for no more of the query's hits than may be kept.
  void addQuery(uint32_t query, const HitSource& source);
  /// At most one hit for each ordered pair.
  void add(std::span<const Hit> hits);
  /// Sorted as by sortHits().
  std::vector<Hit> take();

 private:
  /// A query's best hits in superfamilies of other folds. Those after the first stand in for it if the user
  /// marks superfamilies as related.
  struct FirstErrors {
    static constexpr size_t kMost = 3;

    size_t wanted = 0;
    std::vector<std::pair<float, int>> found;  ///< strength and superfamily, best first

    [[nodiscard]] float weakestWanted() const;
    void offer(float strength, int superfamily);
  };

  [[nodiscard]] bool isWrongFold(const Hit& hit) const;
  [[nodiscard]] float weakestWantedOf(uint32_t query) const;
  [[nodiscard]] std::vector<Hit> withoutSpilled(std::span<const Hit> hits) const;
  void pruneWithinFolds();
  void prune();

  const Labels& labels_;
  SpilledHomologs* spilled_;
  HitRuns* runs_;
  std::vector<FirstErrors> firstErrors_;  ///< by query
  size_t errorsWanted_;
  size_t pruneAt_;
  std::atomic<float> weakestWanted_ = -std::numeric_limits<float>::infinity();
  std::mutex mutex_;
  std::vector<Hit> hits_;
};

}  // namespace logodds
