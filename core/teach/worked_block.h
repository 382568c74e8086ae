#pragma once

#include "core/derive/clusters/cluster_tree.h"
#include "core/derive/counted_matrix.h"
#include "core/teach/fraction.h"

// A small block taken through the derivation, with every step kept and its numbers as exact fractions.
namespace logodds {

/// Two rows, the earlier first, or the letters of two residues.
using RowPair = std::pair<size_t, size_t>;
using ResiduePair = std::pair<char, char>;

/// A tally of which every count is known to be a whole number of parts.
struct ExactTally {
  Tally tally;
  int64_t parts = 1;  ///< in a count of 1

  [[nodiscard]] Fraction count(ResiduePair pair) const;
  [[nodiscard]] Fraction total() const;
  /// The pairs that `residue` is part of, those with another residue counting half.
  [[nodiscard]] Fraction share(char residue) const;
};

/// The pairs of `block` under the clusters that `tree` has at this threshold.
ExactTally exactTally(const Block& block, const ClusterTree& tree, Method method, int threshold);

/// "AS", in alphabetical order.
std::string pairName(ResiduePair pair);
/// Every pair of these residues, in their order.
std::vector<ResiduePair> pairsOf(std::string_view residues);

/// The columns in which two rows show a pair of residues.
struct PairSighting {
  RowPair rows;
  std::vector<size_t> columns;
};

class WorkedBlock {
 public:
  /// `rows` hold only residues of their alphabet, within the limits of typed rows.
  WorkedBlock(Alignment rows, Method method, int threshold, std::optional<int> scale = {});

  [[nodiscard]] const Alignment& rows() const { return rows_; }
  [[nodiscard]] Method method() const { return method_; }
  [[nodiscard]] int threshold() const { return threshold_; }
  /// Those that occur, in alphabetical order.
  [[nodiscard]] const std::string& residues() const { return residues_; }
  [[nodiscard]] const Clusters& clusters() const { return clusters_; }
  [[nodiscard]] const ExactTally& counts() const { return counts_; }

  [[nodiscard]] int identities(RowPair rows) const;
  [[nodiscard]] bool areLinked(RowPair rows) const;
  [[nodiscard]] Fraction weight(RowPair rows) const;
  /// In rows of different clusters, which are those that count.
  [[nodiscard]] std::vector<PairSighting> sightings(ResiduePair pair) const;

  /// Empty if the block yields none; what follows needs it.
  [[nodiscard]] const std::optional<SubstitutionMatrix>& matrix() const { return matrix_; }
  [[nodiscard]] const Message& whyNoMatrix() const { return whyNoMatrix_; }
  [[nodiscard]] Fraction frequency(char residue) const;
  [[nodiscard]] Fraction observed(ResiduePair pair) const;
  [[nodiscard]] Fraction expected(ResiduePair pair) const;
  [[nodiscard]] Fraction odds(ResiduePair pair) const;
  /// A pair that was never seen scores minus infinity.
  [[nodiscard]] CellSteps steps(ResiduePair pair) const;

 private:
  Alignment rows_;
  Method method_;
  int threshold_;
  std::string residues_;
  Block block_;
  Clusters clusters_;
  ExactTally counts_;
  std::optional<SubstitutionMatrix> matrix_;
  Message whyNoMatrix_;
};

/// What a threshold asks of two rows of one width.
struct LinkRule {
  double exactly = 0;  ///< the threshold in columns: 57.66 for 62% of 93
  int identities = 0;  ///< the fewest with which the method links the rows
  double percent = 0;  ///< those as a share of the width

  [[nodiscard]] bool links(int identical) const { return identical >= identities; }
};

LinkRule linkRule(int width, int threshold, Method method);

}  // namespace logodds
