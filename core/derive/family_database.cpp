#include "core/derive/family_database.h"

#include <map>
#include <mutex>
#include <set>

#include "core/base/parallel.h"
#include "core/derive/counts/pair_counts.h"
#include "core/formats/alignments/alignment_reader.h"

namespace logodds {
namespace {

// Threads share out this many parts of a database, whatever their own number, so that sums stay the same.
constexpr size_t kDatabaseParts = 64;
// A smaller part is counted again in a moment, and its sums would need much more memory than it does.
constexpr size_t kFewestCellsKept = 50'000;

Spread spreadOf(std::vector<size_t> values) {
  if (values.empty()) return {};
  std::ranges::sort(values);
  return {values.front(), values[values.size() / 2], values.back()};
}

void countFamily(const ClusteredDatabase& clustered, size_t family, PairCounter& counter,
                 Progress& progress) {
  const std::vector<Block> blocks = clustered.blocksOfFamily(family).blocks;
  for (size_t block = 0; block < blocks.size(); ++block)
    counter.add(blocks[block], clustered.treesOf(family)[block], progress);
}

}  // namespace

/// What each part last yielded under each method. Adding these up again, unlike subtracting a family, gives
/// just the sums of a fresh count: a pair that only this family had is back at exactly 0.
class ClusteredDatabase::CountedParts {
 public:
  using Tallies = std::shared_ptr<const std::vector<Tally>>;

  /// Null unless these of its families were counted.
  Tallies find(Method method, size_t part, const std::vector<bool>& included) {
    const std::lock_guard lock(mutex_);
    const auto& [counted, tallies] = parts_[{method, part}];
    return counted == included ? tallies : nullptr;
  }
  void keep(Method method, size_t part, const std::vector<bool>& included, const Tallies& tallies) {
    const std::lock_guard lock(mutex_);
    parts_[{method, part}] = {included, tallies};
  }

 private:
  std::mutex mutex_;
  std::map<std::pair<Method, size_t>, std::pair<std::vector<bool>, Tallies>> parts_;
};

std::vector<bool> FamilyDatabase::included(const std::vector<std::string>& leftOut) const {
  const std::set<std::string> names(leftOut.begin(), leftOut.end());
  std::vector<bool> counts;
  counts.reserve(families.size());
  for (const Alignment& family : families) counts.push_back(namesAmong(names, family).empty());
  return counts;
}

std::vector<std::string> FamilyDatabase::leftOut(const std::vector<bool>& included) const {
  std::set<std::string> namesakes, names;
  for (const Alignment& family : families)
    if (family.folderLength > 0) namesakes.insert(family.name.substr(family.folderLength));
  for (size_t at = 0; at < families.size(); ++at)
    if (!included[at]) names.insert((namesakes.contains(families[at].name) ? "./" : "") + families[at].name);
  return {names.begin(), names.end()};
}

void FamilyDatabase::requireFamilies(const std::vector<std::string>& names) const {
  std::set<std::string> neverMet(names.begin(), names.end());
  for (const Alignment& family : families)
    for (const std::string& name : namesAmong(neverMet, family)) neverMet.erase(name);
  if (!neverMet.empty()) refuseUnknownFamily(*neverMet.begin());
}

FamilyDatabase loadFamilies(const std::vector<Path>& paths, Progress& progress,
                            const DerivationOptions& options) {
  FamilyDatabase database{.source = sourceName(paths)};
  // A copy has none of the room to grow that the reader left in the original.
  forEachAlignedFamily(
      paths, [&](const Alignment& family) { database.families.push_back(family); }, progress,
      familyLetters(options));
  return database;
}

ClusteredDatabase::ClusteredDatabase(std::shared_ptr<const FamilyDatabase> database, Method method,
                                     int minWidth, Progress& progress)
    : database_(std::move(database)),
      method_(method),
      minWidth_(minWidth),
      intakes_(database_->families.size()),
      agreements_(intakes_.size()),
      trees_(intakes_.size()),
      counted_(std::make_shared<CountedParts>()) {
  progress.begin(Message::tr("Comparing the rows of each family"), trees_.size());
  const auto cluster = [&](size_t family) {
    const FamilyBlocks cut = blocksOfFamily(family);
    intakes_[family] = cut.intake;
    agreements_[family] = rowAgreementOf(database_->families[family]);
    trees_[family].reserve(cut.blocks.size());
    for (const Block& block : cut.blocks) trees_[family].push_back(clusterTreeOf(block, method, progress));
    progress.advance();
  };
  const std::vector<Alignment>& families = database_->families;
  parallelFor(families.size(), progress, [&](size_t family) {
    if (!needsAllThreads(families[family])) cluster(family);
  });
  for (size_t family = 0; family < families.size(); ++family)
    if (needsAllThreads(families[family])) cluster(family);
}

bool ClusteredDatabase::serves(Method method, int minWidth) const {
  const Rules& ours = rulesOf(method_);
  const Rules& theirs = rulesOf(method);
  return ours.truncatesThreshold == theirs.truncatesThreshold &&
         ours.usesWholeFamilies == theirs.usesWholeFamilies &&
         (ours.usesWholeFamilies || minWidth == minWidth_);
}

FamilyBlocks ClusteredDatabase::blocksOfFamily(size_t family) const {
  return blocksOf(database_->families[family], method_, minWidth_);
}

void ClusteredDatabase::requireAligned(const std::vector<bool>& included) const {
  RowAgreement all;
  for (size_t family = 0; family < agreements_.size(); ++family) {
    if (!included[family]) continue;
    agreements_[family].requireAligned(database_->families[family].name);
    all.add(agreements_[family]);
  }
  all.requireAligned();
}

DatabaseSummary ClusteredDatabase::summary(const std::vector<bool>& included) const {
  Intake intake;
  std::vector<size_t> rows;
  std::vector<size_t> widths;
  for (size_t family = 0; family < intakes_.size(); ++family) {
    if (!included[family]) continue;
    intake.add(intakes_[family]);
    rows.push_back(intakes_[family].rows);
    widths.push_back(intakes_[family].columns);
  }
  return {intake, spreadOf(std::move(rows)), spreadOf(std::move(widths))};
}

Series ClusteredDatabase::series(Method method, const std::vector<bool>& included, Progress& progress) const {
  const std::vector<int> thresholds = Series::allThresholds();
  std::vector<CountedParts::Tallies> parts(std::min(kDatabaseParts, trees_.size()));
  progress.begin(Message::tr("Counting %1 pairs at every threshold").with(rulesOf(method).name),
                 trees_.size());
  parallelFor(parts.size(), progress, [&](size_t part) {
    std::vector<bool> ofPart;
    size_t cells = 0;
    for (size_t family = part; family < trees_.size(); family += parts.size()) {
      ofPart.push_back(included[family]);
      cells += database_->families[family].cells().size();
    }
    parts[part] = counted_->find(method, part, ofPart);
    if (parts[part]) return progress.advance(static_cast<double>(ofPart.size()));
    PairCounter counter(method, thresholds);
    for (size_t family = part; family < trees_.size(); family += parts.size()) {
      if (included[family]) countFamily(*this, family, counter, progress);
      progress.advance();
    }
    parts[part] = std::make_shared<const std::vector<Tally>>(counter.take());
    if (cells >= kFewestCellsKept) counted_->keep(method, part, ofPart, parts[part]);
  });
  std::vector<Tally> sums(thresholds.size(), Tally::of(database_->alphabet()));
  for (const CountedParts::Tallies& part : parts) addTallies(sums, *part);
  return {method, database_->source, std::move(sums)};
}

std::vector<Tally> ClusteredDatabase::familyTallies(Method method, int threshold, Progress& progress) const {
  std::vector<Tally> tallies(trees_.size(), Tally::of(database_->alphabet()));
  progress.begin(Message::tr("Counting the pairs of each family"), trees_.size());
  parallelFor<std::optional<PairCounter>>(trees_.size(), progress,
                                          [&](size_t family, std::optional<PairCounter>& counter) {
                                            if (!counter) counter.emplace(method, std::vector{threshold});
                                            countFamily(*this, family, *counter, progress);
                                            tallies[family].add(counter->take().front());
                                            progress.advance();
                                          });
  return tallies;
}

Tally sumOfFamilies(const std::vector<Tally>& families, const std::vector<bool>& included) {
  Tally sum;
  for (size_t family = 0; family < families.size(); ++family)
    if (included[family]) sum.add(families[family]);
  return sum;
}

}  // namespace logodds
