#pragma once

#include <memory>

#include "core/derive/clusters/cluster_tree.h"
#include "core/derive/row_agreement.h"
#include "core/derive/series.h"

// Derivation from families that stay in memory, for those who will ask many questions of them.
namespace logodds {

struct FamilyDatabase {
  std::string source;
  std::vector<Alignment> families;

  [[nodiscard]] Alphabet alphabet() const { return families.empty() ? Alphabet() : families[0].alphabet; }
  /// By family: whether it counts, which it does unless its name is among `leftOut`.
  [[nodiscard]] std::vector<bool> included(const std::vector<std::string>& leftOut) const;
  /// The inverse: names that leave out just the families that are not included.
  [[nodiscard]] std::vector<std::string> leftOut(const std::vector<bool>& included) const;
  /// Throws unless each name is that of a family.
  void requireFamilies(const std::vector<std::string>& names) const;
};

/// Of `options`, only those that say which letters count are used.
FamilyDatabase loadFamilies(const std::vector<Path>& paths, Progress& progress,
                            const DerivationOptions& options = {});

/// The least, the median and the most.
struct Spread {
  size_t least = 0;
  size_t median = 0;
  size_t most = 0;
};

struct DatabaseSummary {
  Intake intake;
  Spread rows;
  Spread widths;
};

/// A database with the cluster tree of every block, so that no threshold repeats the identity work.
class ClusteredDatabase {
 public:
  ClusteredDatabase(std::shared_ptr<const FamilyDatabase> database, Method method, int minWidth,
                    Progress& progress);

  /// Whether its trees are also those of this method and width. Every `method` below must be one it serves.
  [[nodiscard]] bool serves(Method method, int minWidth) const;
  [[nodiscard]] const FamilyDatabase& database() const { return *database_; }
  [[nodiscard]] const Intake& intakeOf(size_t family) const { return intakes_[family]; }
  [[nodiscard]] const std::vector<ClusterTree>& treesOf(size_t family) const { return trees_[family]; }
  [[nodiscard]] FamilyBlocks blocksOfFamily(size_t family) const;

  /// Throws if rows that count are plainly not aligned.
  void requireAligned(const std::vector<bool>& included) const;
  [[nodiscard]] DatabaseSummary summary(const std::vector<bool>& included) const;
  /// Counts only the parts of the database in which other families are included than the last time.
  [[nodiscard]] Series series(Method method, const std::vector<bool>& included, Progress& progress) const;
  /// What each family yields at one threshold, whether or not it is left out.
  [[nodiscard]] std::vector<Tally> familyTallies(Method method, int threshold, Progress& progress) const;

 private:
  class CountedParts;

  std::shared_ptr<const FamilyDatabase> database_;
  Method method_;
  int minWidth_;
  std::vector<Intake> intakes_;
  std::vector<RowAgreement> agreements_;
  std::vector<std::vector<ClusterTree>> trees_;
  std::shared_ptr<CountedParts> counted_;
};

Tally sumOfFamilies(const std::vector<Tally>& families, const std::vector<bool>& included);

}  // namespace logodds
