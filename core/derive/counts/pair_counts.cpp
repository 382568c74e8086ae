#include "core/derive/counts/pair_counts.h"

#include <algorithm>
#include <utility>

#include "core/derive/counts/column_pairs.h"

// A stage is a run of thresholds over which a block's clusters stay the same. Counting starts from "every
// row is its own cluster", and each larger cluster corrects that for the stages that it lasts: it adds its
// correction to the change at its first stage, and takes it back after its last. Squares count each pair
// of rows in both orders.
//
// With n a cluster's counts in a column and s its size, the symmetric weights give V V' - sum(n n' / s^2),
// where V = sum(n / s). The 1992 weights give sum(e / s), where e counts the pairs of a cluster's rows with
// earlier rows of other clusters.
namespace logodds {
namespace {

// Columns are worked on this many at a time, which keeps the counts of all stages in the cache.
constexpr size_t kTileColumns = 96;
// The 1992 weights need a square for each group, so a huge block is passed over once for this many.
constexpr size_t kGroupsAtOnce = 8192;

/// A cluster of two or more rows, or the whole block.
struct Group {
  double size = 0;
  int firstStage = 0;
  int endStage = 0;  ///< where it falls apart
  int depth = 0;
  size_t ownRowsEnd = 0;  ///< its rows that are in no smaller group end here in ownRows_
};

void addDiagonal(SymbolSquare& square, const SymbolCounts& counts, double factor) {
  for (int symbol = 0; symbol < kSymbolCount; ++symbol) square[symbol][symbol] += factor * counts[symbol];
}

void countSymbols(std::span<const Code> row, SymbolCounts* columns) {
  // A gap adds 0 to some count, which is quicker than a branch.
  static constexpr auto kAmounts = [] {
    std::array<double, kGapSymbol + 1> amounts{};
    std::fill_n(amounts.begin(), kSymbolCount, 1);
    return amounts;
  }();
  for (const Code symbol : row) (*columns++)[std::min<Code>(symbol, kSymbolCount - 1)] += kAmounts[symbol];
}

void shareAmongResidues(Code first, Code second, double count, PairValues& counts) {
  const auto rows = Alphabet().residuesOf(first);
  const auto columns = Alphabet().residuesOf(second);
  const double share = count / (rows.size() * columns.size());
  for (const Code row : rows)
    for (const Code column : columns) counts[pairIndex(row, column)] += share;
}

/// An alphabet with more symbols than are counted at once is cut in thirds. Each of three passes sees two of
/// them, and takes the pairs that have a residue of its first.
struct AlphabetPart {
  AlphabetPart(int residueCount, int pass) {
    symbolOf.fill(kSymbolCount - 1);
    symbolOf[kGapSymbol] = kGapSymbol;
    for (const int third : {pass, (pass + 1) % 3}) {
      own = residues.size();
      for (int residue = third; residue < residueCount; residue += 3) {
        symbolOf[residue] = residues.size();
        residues.push_back(residue);
      }
    }
  }

  std::array<Code, kGapSymbol + 1> symbolOf{};
  std::vector<Code> residues;  ///< by symbol
  size_t own = 0;              ///< so many are of the first third
};

}  // namespace

class PairCounter::Work {
 public:
  Work(Method method, const std::vector<int>& thresholds)
      : rules_(rulesOf(method)), thresholdCount_(thresholds.size()) {
    for (int link = 0; link <= 100; ++link)
      thresholdsLinked_[link] = std::ranges::upper_bound(thresholds, link) - thresholds.begin();
  }

  void count(const Block& block, const ClusterTree& tree, std::vector<Tally>& changes, Progress& progress) {
    findStages(tree);
    groups_.clear();
    ownRows_.clear();
    groupOfRow_.resize(block.rowCount());
    findGroups(tree, 0, block.rowCount(), 0, 0);

    alphabet_ = block.alphabet;
    if (alphabet_.residueCount() >= kSymbolCount) return countInParts(block, changes, progress);
    residueCount_ = alphabet_.residueCount();
    Tally before = Tally::of(alphabet_);
    countStages(block, progress,
                [&](size_t stage, const Tally& now) { addStage(stage, now, before, changes); });
  }

 private:
  void countInParts(const Block& block, std::vector<Tally>& changes, Progress& progress) {
    std::vector<Tally> stages(stageStarts_.size(), Tally::of(alphabet_));
    Block seen = block;
    for (int pass = 0; pass < 3; ++pass) {
      const AlphabetPart part(alphabet_.residueCount(), pass);
      std::ranges::transform(block.symbols, seen.symbols.begin(),
                             [&](Code symbol) { return part.symbolOf[symbol]; });
      residueCount_ = part.residues.size();
      countStages(seen, progress, [&](size_t stage, const Tally& ofPart) {
        Tally& whole = stages[stage];
        whole.blocks = ofPart.blocks;
        whole.clusters = ofPart.clusters;
        whole.blocksWithPairs |= ofPart.blocksWithPairs;
        for (size_t x = 0; x < part.own; ++x) {
          whole.composition[part.residues[x]] = ofPart.composition[x];
          for (size_t y = 0; y < part.residues.size(); ++y)
            whole.counts[pairIndex(part.residues[x], part.residues[y])] = ofPart.counts[pairIndex(x, y)];
        }
      });
    }
    Tally before = Tally::of(alphabet_);
    for (size_t stage = 0; stage < stages.size(); ++stage) addStage(stage, stages[stage], before, changes);
  }

  void findStages(const ClusterTree& tree) {
    std::array<int64_t, kNoClustering + 2> breaks{};
    for (size_t place = 1; place < tree.links.size(); ++place) ++breaks[thresholdsLinked_[tree.links[place]]];
    std::array<uint8_t, kNoClustering + 2> stageOf{};
    stageStarts_.clear();
    stageClusters_.clear();
    int64_t clusters = 1;
    for (size_t threshold = 0; threshold < thresholdCount_; ++threshold) {
      if (threshold > 0 && breaks[threshold] == 0) continue;
      stageOf[threshold] = stageStarts_.size();
      stageStarts_.push_back(threshold);
      stageClusters_.push_back(clusters += breaks[threshold]);
    }
    stageOf[thresholdCount_] = stageStarts_.size();
    breakStages_.clear();
    for (const uint8_t link : tree.links) breakStages_.push_back(stageOf[thresholdsLinked_[link]]);
  }

  /// Lists the group at these places of the tree after all the groups within it.
  void findGroups(const ClusterTree& tree, size_t begin, size_t end, int firstStage, int depth) {
    const int stages = stageStarts_.size();
    int endStage = stages;
    for (size_t place = begin + 1; place < end; ++place)
      endStage = std::min<int>(endStage, breakStages_[place]);
    const auto breaksBefore = [&](size_t place) {
      return place == begin || place == end || breakStages_[place] == endStage;
    };
    for (size_t start = begin, place = begin + 1; place <= end; ++place) {
      if (!breaksBefore(place)) continue;
      if (place - start > 1) findGroups(tree, start, place, endStage, depth + 1);
      start = place;
    }
    for (size_t place = begin; place < end; ++place) {
      if (!breaksBefore(place) || !breaksBefore(place + 1)) continue;
      ownRows_.push_back(tree.order[place]);
      groupOfRow_[tree.order[place]] = groups_.size();
    }
    groups_.push_back({.size = static_cast<double>(end - begin),
                       .firstStage = firstStage,
                       .endStage = endStage,
                       .depth = depth,
                       .ownRowsEnd = ownRows_.size()});
    profiles_.resize(std::max(profiles_.size(), (depth + 1) * kTileColumns));
  }

  [[nodiscard]] std::span<const Code> tileOf(const Block& block, size_t row) const {
    return block.row(row).subspan(firstColumn_, columns_);
  }
  /// The column counts of the group that is being gathered at this depth. They are 0 between uses.
  std::span<SymbolCounts> profileAt(int depth) { return {&profiles_[depth * kTileColumns], columns_}; }

  static void addDuring(const Group& group, std::vector<SymbolSquare>& changes, const SymbolSquare& square,
                        double factor) {
    addScaled(changes[group.firstStage].data(), square, factor);
    addScaled(changes[group.endStage].data(), square, -factor);
  }

  void countTile(const Block& block, Progress& progress) {
    if (rules_.weighsLaterRowOnly)
      earlierWithin_.assign(profiles_.size() / kTileColumns, {});
    else
      profileChanges_.assign((stageStarts_.size() + 1) * columns_, {});
    size_t next = 0;
    for (size_t index = 0; index < groups_.size(); ++index) {
      progress.check();
      if (rules_.weighsLaterRowOnly && index % kGroupsAtOnce == 0) pairWithEarlierRows(block, index);
      const Group& group = groups_[index];
      const auto profile = profileAt(group.depth);
      for (; next < group.ownRowsEnd; ++next) countSymbols(tileOf(block, ownRows_[next]), profile.data());
      multiplyColumns(profile, within_, sums_);
      addDiagonal(within_, sums_, -1);
      if (group.depth == 0) {
        addWholeBlock(profile);
      } else {
        addDuring(group, plainChanges_, within_, -1);
        if (rules_.weighsLaterRowOnly)
          weighByLaterRow(group, earlier_[index % kGroupsAtOnce]);
        else
          weighByBothRows(group, profile);
        addScaled(profileAt(group.depth - 1).data(), profile, 1);
      }
      std::ranges::fill(profile, SymbolCounts{});
    }
  }

  void pairWithEarlierRows(const Block& block, size_t firstGroup) {
    earlier_.assign(std::min(kGroupsAtOnce, groups_.size() - 1 - firstGroup), {});
    countsSoFar_.assign(columns_, {});
    for (size_t row = 0; row < block.rowCount() && !earlier_.empty(); ++row) {
      if (const size_t group = groupOfRow_[row]; group >= firstGroup && group - firstGroup < earlier_.size())
        pairRowWithColumns(tileOf(block, row), countsSoFar_.data(), earlier_[group - firstGroup]);
      countSymbols(tileOf(block, row), countsSoFar_.data());
    }
  }

  void weighByLaterRow(const Group& group, SymbolSquare& earlier) {
    addScaled(earlier.data(), earlierWithin_[group.depth], 1);
    earlierWithin_[group.depth] = {};
    addScaled(earlierWithin_[group.depth - 1].data(), earlier, 1);
    SymbolSquare& outside = within_;
    for (int x = 0; x < residueCount_; ++x)
      for (int y = 0; y <= x; ++y) outside[x][y] = earlier[x][y] + earlier[y][x] - within_[x][y];
    addDuring(group, weightedChanges_, outside, 1 / group.size - 1);
  }

  void weighByBothRows(const Group& group, std::span<const SymbolCounts> profile) {
    addScaled(&profileChanges_[group.firstStage * columns_], profile, 1 / group.size - 1);
    addScaled(&profileChanges_[group.endStage * columns_], profile, 1 - 1 / group.size);
    // Its n n' / s^2 replaces what its rows, each alone, had on the diagonal.
    const double squaredSize = group.size * group.size;
    addDiagonal(within_, sums_, 1 - squaredSize);
    addDuring(group, weightedChanges_, within_, -1 / squaredSize);
  }

  void addWholeBlock(std::span<SymbolCounts> profile) {
    addScaled(plainChanges_[0].data(), within_, 1);
    addScaled(&composition_, {&sums_, 1}, 1);
    if (rules_.weighsLaterRowOnly) return;
    addDiagonal(weightedChanges_[0], sums_, -1);
    for (int stage = groups_.back().endStage; stage < std::ssize(stageStarts_); ++stage) {
      addScaled(profile.data(), {&profileChanges_[stage * columns_], columns_}, 1);
      multiplyColumns(profile, within_, sums_);
      addDuring({.firstStage = stage, .endStage = stage + 1}, weightedChanges_, within_, 1);
    }
  }

  /// Calls take(stage, tally) for each stage in turn.
  void countStages(const Block& block, Progress& progress, const auto& take) {
    plainChanges_.assign(stageStarts_.size() + 1, {});
    weightedChanges_.assign(stageStarts_.size() + 1, {});
    composition_ = {};
    for (firstColumn_ = 0; firstColumn_ < block.width; firstColumn_ += kTileColumns) {
      columns_ = std::min(kTileColumns, block.width - firstColumn_);
      countTile(block, progress);
    }
    Tally now = Tally::of(alphabet_);
    now.blocks = 1;
    std::copy_n(composition_.begin(), residueCount_, now.composition.begin());
    for (size_t stage = 0; stage < stageStarts_.size(); ++stage) {
      if (stage > 0) {
        addScaled(plainChanges_[0].data(), plainChanges_[stage], 1);
        addScaled(weightedChanges_[0].data(), weightedChanges_[stage], 1);
      }
      now.clusters = stageClusters_[stage];
      if (now.clusters > 1) foldCounts(plainChanges_[0], weightedChanges_[0], block.rowCount(), now.counts);
      now.blocksWithPairs = std::ranges::any_of(now.counts, [](double count) { return count > 0; });
      take(stage, now);
    }
  }

  void addStage(size_t stage, const Tally& now, Tally& before, std::vector<Tally>& changes) const {
    changes[stageStarts_[stage]].add(now);
    if (stage > 0) changes[stageStarts_[stage]].add(before, -1);
    if (stage + 1 < stageStarts_.size()) before = now;
  }

  void foldCounts(const SymbolSquare& plain, const SymbolSquare& weighted, double rows,
                  PairValues& counts) const {
    const double share = rules_.usesWholeFamilies ? 1 / rows : 1;
    const double plainPart = rules_.weighsLaterRowOnly ? 1 : 0;
    const double leastWeight = 1 / (rows * rows);
    // The plain count is exact, so holding the weighted one to its bounds leaves no rounding noise in a
    // cell that was never seen.
    const auto countOf = [&](int x, int y) {
      const double count = weighted[x][y] + plainPart * plain[x][y];
      return share * std::min(std::max(plain[x][y] * leastWeight, count), plain[x][y]);
    };
    for (int x = 0; x < residueCount_; ++x) {
      double* row = &counts[pairIndex(x, 0)];
      for (int y = 0; y <= x; ++y) row[y] = countOf(x, y);
      row[x] /= 2;
    }
    for (int x = kResidueCount; rules_.usesWholeFamilies && alphabet_.isProtein() && x < kSymbolCount; ++x)
      for (int y = 0; y <= x; ++y)
        if (plain[x][y] > 0) shareAmongResidues(x, y, countOf(x, y) / (x == y ? 2 : 1), counts);
  }

  const Rules& rules_;
  size_t thresholdCount_;
  Alphabet alphabet_;
  int residueCount_ = 0;                         ///< the symbols that yield pairs
  std::array<uint8_t, 101> thresholdsLinked_{};  ///< by link: how many of the thresholds it reaches

  std::vector<size_t> stageStarts_;  ///< each stage's first threshold, by its place among them
  std::vector<int64_t> stageClusters_;
  std::vector<uint8_t> breakStages_;  ///< by place in the tree: where the row parts from the one before
  std::vector<Group> groups_;
  std::vector<uint32_t> ownRows_;
  std::vector<uint32_t> groupOfRow_;

  size_t firstColumn_ = 0;
  size_t columns_ = 0;
  std::vector<SymbolCounts> profiles_;
  std::vector<SymbolCounts> profileChanges_;  ///< of V, by stage and column
  std::vector<SymbolCounts> countsSoFar_;
  std::vector<SymbolSquare> earlier_;        ///< by group: its own rows' pairs with all earlier rows, in full
  std::vector<SymbolSquare> earlierWithin_;  ///< by depth: the same of the groups within the one there
  std::vector<SymbolSquare> plainChanges_;   ///< by stage, of the unweighted pairs between clusters
  std::vector<SymbolSquare> weightedChanges_;
  SymbolSquare within_{};  ///< the pairs of two different rows of the current group
  SymbolCounts sums_{};
  SymbolCounts composition_{};
};

PairCounter::PairCounter(Method method, const std::vector<int>& thresholds)
    : work_(std::make_unique<Work>(method, thresholds)), changes_(thresholds.size()) {}

PairCounter::~PairCounter() = default;

void PairCounter::add(const Block& block, const ClusterTree& tree, Progress& progress) {
  work_->count(block, tree, changes_, progress);
}

std::vector<Tally> PairCounter::take() {
  for (size_t index = 1; index < changes_.size(); ++index) changes_[index].add(changes_[index - 1]);
  return std::exchange(changes_, std::vector<Tally>(changes_.size()));
}

Tally countPairs(const Block& block, const ClusterTree& tree, Method method, int threshold,
                 Progress& progress) {
  PairCounter counter(method, {threshold});
  counter.add(block, tree, progress);
  return counter.take().front();
}

}  // namespace logodds
