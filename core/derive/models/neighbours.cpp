#include "core/derive/models/neighbours.h"

#include <algorithm>
#include <memory>
#include <numeric>

#include "core/base/error.h"
#include "core/derive/clusters/cluster_tree.h"
#include "core/derive/family_stream.h"
#include "core/derive/row_agreement.h"
#include "core/io/text.h"

namespace logodds {
namespace {

/// All pairs of so many rows are compared. They are enough to tell a column's rate.
constexpr size_t kMostGroupRows = 64;
constexpr uint32_t kLeastOverlap = 5;
/// A third round of pairs makes the estimate no better.
constexpr int kPairingDepth = 2;
/// Families differ in their own right, so beyond about this many pairs of residues one has little more to
/// say.
constexpr double kTellingPairs = 10'000;

Neighbours::Pair comparedRows(const Neighbours& group, uint8_t first, uint8_t second) {
  // Sums in bytes, over pieces of a fixed length, become vector code.
  constexpr size_t kLanes = 16, kPiece = 240 * kLanes;
  Neighbours::Pair pair{first, second};
  const Code *one = group.row(first), *other = group.row(second);
  for (size_t begin = 0; begin < group.width; begin += kPiece) {
    std::array<uint8_t, kLanes> columns{}, differences{};
    for (size_t at = begin; at < std::min(group.width, begin + kPiece); at += kLanes) {
      for (size_t lane = 0; lane < kLanes; ++lane) {
        const uint8_t both = std::max(one[at + lane], other[at + lane]) != kNoResidue;
        columns[lane] += both;
        differences[lane] += both & (one[at + lane] != other[at + lane]);
      }
    }
    pair.columns += std::accumulate(columns.begin(), columns.end(), 0);
    pair.differences += std::accumulate(differences.begin(), differences.end(), 0);
  }
  return pair;
}

/// Keeps the columns with two residues or more, and pads the rows to a multiple of 16.
Neighbours encodedGroup(const Alignment& family, std::span<const uint32_t> rows) {
  CodeTable codes = family.alphabet.codes();
  for (Code& code : codes)
    if (code >= family.alphabet.residueCount()) code = kNoResidue;
  std::vector<uint8_t> filled(family.width());
  for (const uint32_t row : rows) {
    const char* letters = family.row(row).data();
    for (size_t column = 0; column < family.width(); ++column) filled[column] += letters[column] != '-';
  }
  std::vector<uint32_t> columns;
  for (uint32_t column = 0; column < filled.size(); ++column)
    if (filled[column] > 1) columns.push_back(column);
  Neighbours group{.width = (columns.size() + 15) / 16 * 16};
  group.cells.assign(rows.size() * group.width, kNoResidue);
  for (size_t index = 0; index < rows.size(); ++index) {
    const char* letters = family.row(rows[index]).data();
    std::ranges::transform(columns, group.cells.data() + index * group.width,
                           [&](uint32_t column) { return codes[static_cast<uint8_t>(letters[column])]; });
  }
  return group;
}

using Candidates = std::vector<Neighbours::Pair>;

/// The most alike first.
Candidates candidatesIn(const Neighbours& group, size_t rows, Progress& progress) {
  std::vector<std::pair<float, Neighbours::Pair>> ranked;
  for (size_t second = 1; second < rows; ++second) {
    progress.check();
    for (size_t first = 0; first < second; ++first) {
      const Neighbours::Pair pair = comparedRows(group, first, second);
      // Over few columns, rows are alike by luck.
      if (pair.columns >= kLeastOverlap)
        ranked.emplace_back(static_cast<float>(pair.columns - pair.differences) / (pair.columns + 10), pair);
    }
  }
  std::ranges::stable_sort(ranked,
                           [](const auto& one, const auto& other) { return one.first > other.first; });
  Candidates candidates(ranked.size());
  std::ranges::transform(ranked, candidates.begin(), [](const auto& one) { return one.second; });
  return candidates;
}

/// Pairs off the nearest rows. Then the two halves, with one row of each pair, do the same.
void pairOff(Neighbours& group, const Candidates& candidates, int depth) {
  if (candidates.empty() || depth == 0) return;
  enum Fate : uint8_t { kFirstHalf, kSecondHalf, kDropped };
  std::array<Fate, kMostGroupRows> fates{};
  std::array<bool, kMostGroupRows> isTaken{};
  std::vector<Neighbours::Pair> layer;
  bool hasCopies = false;
  for (const Neighbours::Pair& pair : candidates) {
    if (isTaken[pair.first] || isTaken[pair.second]) continue;
    isTaken[pair.first] = isTaken[pair.second] = true;
    const auto gaps = [&](size_t row) { return std::count(group.row(row), group.row(row + 1), kNoResidue); };
    if (pair.differences == 0) {
      fates[gaps(pair.first) > gaps(pair.second) ? pair.first : pair.second] = kDropped;
      hasCopies = true;
    } else {
      fates[pair.second] = kSecondHalf;
      layer.push_back(pair);
    }
  }
  // Copies say nothing, so the rows start afresh without them.
  if (hasCopies)
    std::ranges::replace(fates, kSecondHalf, kFirstHalf);
  else
    group.layers.push_back(std::move(layer));
  for (const Fate half : {kFirstHalf, kSecondHalf}) {
    Candidates within;
    std::ranges::copy_if(candidates, std::back_inserter(within), [&](const Neighbours::Pair& pair) {
      return fates[pair.first] == half && fates[pair.second] == half;
    });
    pairOff(group, within, hasCopies ? depth : depth - 1);
  }
}

/// In an order in which near relatives are close together, if there are too many for one group.
std::vector<uint32_t> rowsByKinship(const Alignment& family, Progress& progress) {
  std::vector<uint32_t> rows;
  if (family.rowCount() <= kMostGroupRows) {
    rows.resize(family.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
  }
  for (const Block& block : blocksOf(family, Method::Pfasum, 1).blocks)
    for (const uint32_t row : clusterTreeOf(block, Method::Pfasum, progress).order)
      rows.push_back(block.familyRows[row]);
  return rows;
}

}  // namespace

std::vector<Neighbours> neighboursIn(const Alignment& family, Progress& progress) {
  const std::vector<uint32_t> rows = rowsByKinship(family, progress);
  const size_t parts = (rows.size() + kMostGroupRows - 1) / kMostGroupRows;
  std::vector<Neighbours> groups;
  for (size_t part = 0; part < parts; ++part) {
    const std::span members(rows.data() + part * rows.size() / parts,
                            rows.data() + (part + 1) * rows.size() / parts);
    Neighbours group = encodedGroup(family, members);
    pairOff(group, candidatesIn(group, members.size(), progress), kPairingDepth);
    if (!group.layers.empty()) groups.push_back(std::move(group));
  }
  double pairs = 0;
  for (const Neighbours& group : groups)
    for (const auto& layer : group.layers)
      for (const Neighbours::Pair& pair : layer) pairs += pair.columns;
  for (Neighbours& group : groups) group.weight = 1 / (1 + pairs / kTellingPairs);
  return groups;
}

NeighbourData readNeighbours(const std::vector<Path>& paths, const DerivationOptions& options,
                             Progress& progress) {
  const std::set<std::string> unwanted(options.leftOut.begin(), options.leftOut.end());
  std::set<std::string> neverMet = unwanted;
  NeighbourData all;
  RowAgreement allAgreement;
  const auto pairBatch = [&](const std::vector<Alignment>& families) -> BatchMerge {
    const auto batch = std::make_shared<NeighbourData>();
    RowAgreement agreement;
    std::vector<std::string> met;
    for (const Alignment& family : families) {
      if (const auto names = namesAmong(unwanted, family); !names.empty()) {
        met.insert(met.end(), names.begin(), names.end());
        continue;
      }
      const RowAgreement ofFamily = rowAgreementOf(family);
      ofFamily.requireAligned(family.name);
      agreement.add(ofFamily);
      std::vector<Neighbours> groups = neighboursIn(family, progress);
      batch->alphabet = family.alphabet;
      batch->families += !groups.empty();
      std::ranges::move(groups, std::back_inserter(batch->groups));
    }
    return [&, batch, agreement, met] {
      if (batch->families > 0) all.alphabet = batch->alphabet;
      all.families += batch->families;
      std::ranges::move(batch->groups, std::back_inserter(all.groups));
      allAgreement.add(agreement);
      for (const std::string& name : met) neverMet.erase(name);
    };
  };
  streamFamilies(paths, pairBatch, progress, familyLetters(options));
  if (!neverMet.empty()) refuseUnknownFamily(*neverMet.begin());
  allAgreement.requireAligned();
  double cells = 0, weighted = 0;
  for (const Neighbours& group : all.groups) {
    cells += group.cells.size();
    weighted += group.cells.size() * group.weight;
  }
  for (Neighbours& group : all.groups) group.weight *= cells / weighted;
  return all;
}

}  // namespace logodds
