#include "core/align/multiple/column_profile.h"

namespace logodds {
namespace {

ColumnProfile::Column columnOfLetter(std::span<const Code> meanings) {
  ColumnProfile::Column column{.filled = 1, .continuing = 1};
  for (const Code residue : meanings) {
    column.residues[residue] = 1 / static_cast<float>(meanings.size());
    column.present |= 1U << residue;
  }
  return column;
}

/// Walks along one of two profiles that are being merged.
class MergeSource {
 public:
  MergeSource(const ColumnProfile& profile, double wholeWeight)
      : next_(profile.columns.data()), share_(static_cast<float>(profile.weight / wholeWeight)) {}

  void addTo(ColumnProfile::Column& sum, bool takesPart) {
    if (takesPart) {
      const ColumnProfile::Column column = *next_++;
      for (int residue = 0; residue < kMostResidues; ++residue)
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

ColumnProfile ColumnProfile::of(std::span<const Code> sequence, float weight, Alphabet alphabet) {
  std::array<Column, kMostLetters> ofLetter;
  for (Code code = 0; code < alphabet.letterCount(); ++code)
    ofLetter[code] = columnOfLetter(alphabet.residuesOf(code));
  ColumnProfile profile{.weight = weight};
  profile.columns.reserve(sequence.size());
  for (const Code code : sequence) profile.columns.push_back(ofLetter[code]);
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
