#include "core/align/multiple/column_profile.h"

namespace logodds {
namespace {

constexpr std::array<ColumnProfile::Column, kX + 1> kColumnOfLetter = [] {
  std::array<ColumnProfile::Column, kX + 1> columns{};
  for (Code code = 0; code <= kX; ++code) {
    const std::string_view meanings = code == kB   ? "DN"
                                      : code == kZ ? "EQ"
                                      : code == kX ? kResidues
                                                   : kResidues.substr(code, 1);
    columns[code].filled = columns[code].continuing = 1;
    for (const char letter : meanings) {
      columns[code].residues[codeOf(letter)] = 1 / static_cast<float>(meanings.size());
      columns[code].present |= 1U << codeOf(letter);
    }
  }
  return columns;
}();

/// Walks along one of two profiles that are being merged.
class MergeSource {
 public:
  MergeSource(const ColumnProfile& profile, double wholeWeight)
      : next_(profile.columns.data()), share_(static_cast<float>(profile.weight / wholeWeight)) {}

  void addTo(ColumnProfile::Column& sum, bool takesPart) {
    if (takesPart) {
      const ColumnProfile::Column column = *next_++;
      for (int residue = 0; residue < kResidueCount; ++residue)
        sum.residues[residue] += share_ * column.residues[residue];
      sum.filled += share_ * column.filled;
      if (tookPart_) sum.continuing += share_ * column.continuing;
      sum.present |= column.present;
    }
    tookPart_ = takesPart;
  }

 private:
  const ColumnProfile::Column* next_;
  float share_;
  bool tookPart_ = false;
};

}  // namespace

ColumnProfile ColumnProfile::of(std::span<const Code> sequence, float weight) {
  ColumnProfile profile{.weight = weight};
  profile.columns.reserve(sequence.size());
  for (const Code code : sequence) profile.columns.push_back(kColumnOfLetter[code]);
  return profile;
}

ColumnProfile ColumnProfile::merged(const ColumnProfile& first, const ColumnProfile& second,
                                    const MergePath& path) {
  ColumnProfile profile{.columns = std::vector<Column>(path.size()), .weight = first.weight + second.weight};
  MergeSource fromFirst(first, profile.weight);
  MergeSource fromSecond(second, profile.weight);
  for (size_t column = 0; column < path.size(); ++column) {
    fromFirst.addTo(profile.columns[column], path[column] != Take::Second);
    fromSecond.addTo(profile.columns[column], path[column] != Take::First);
  }
  return profile;
}

}  // namespace logodds
