#include "core/search/profile/profile_rows.h"

#include <algorithm>
#include <numeric>

namespace logodds {
namespace {

constexpr double kRedundantIdentity = 0.94;

Code standardOrX(Code code) {
  return code < kResidueCount ? code : kX;
}

ProfileRow rowOf(const ProfileMember& member) {
  ProfileRow row{.start = member.alignment->queryStart};
  size_t position = member.alignment->subjectStart;
  for (const Step step : member.alignment->steps) {
    if (step == Step::Pair) row.cells.push_back(standardOrX(member.residues[position]));
    if (step == Step::QueryOnly) row.cells.push_back(kGap);
    position += step != Step::QueryOnly;
  }
  return row;
}

bool repeatsQuery(const ProfileRow& row, const ProfileRow& query) {
  for (size_t column = row.start; column < row.end(); ++column)
    if (row.at(column) != query.at(column) && row.at(column) != kX && query.at(column) != kX) return false;
  return true;
}

/// Identity counts over every column where either row is present and neither has an X.
bool areRedundant(const ProfileRow& first, const ProfileRow& second, size_t unknownCells) {
  const size_t start = std::max(first.start, second.start);
  const size_t end = std::min(first.end(), second.end());
  if (start >= end) return false;
  const size_t overlap = end - start;
  const size_t spanned = first.cells.size() + second.cells.size() - overlap;
  if (overlap + unknownCells < kRedundantIdentity * spanned) return false;
  const Code* left = &first.cells[start - first.start];
  const Code* right = &second.cells[start - second.start];
  // Most pairs differ enough within their first columns.
  constexpr size_t kColumnsAtOnce = 32;
  const double mostMismatches = (1 - kRedundantIdentity) * spanned + 1;
  size_t mismatches = 0;
  for (size_t block = 0; block + kColumnsAtOnce <= overlap; block += kColumnsAtOnce) {
    uint8_t found = 0;
    for (size_t column = block; column < block + kColumnsAtOnce; ++column)
      found += (left[column] != right[column]) & (left[column] != kX) & (right[column] != kX);
    mismatches += found;
    if (mismatches > mostMismatches) return false;
  }
  unsigned equal = 0;
  unsigned bothUnknown = 0;
  for (size_t column = 0; column < overlap; ++column) {
    equal += left[column] == right[column];
    bothUnknown += (left[column] == kX) & (right[column] == kX);
  }
  const size_t compared = spanned + bothUnknown - unknownCells;
  return compared > 0 && static_cast<double>(equal - bothUnknown) / compared >= kRedundantIdentity;
}

/// The number of draws that would show as many different residues as the more diverse half of the columns.
double independentDraws(std::vector<int> distinctByColumn, const ProfilePrior& prior) {
  const auto half = distinctByColumn.begin() + (distinctByColumn.size() + 1) / 2;
  std::nth_element(distinctByColumn.begin(), half, distinctByColumn.end(), std::greater());
  const double distinct =
      std::accumulate(distinctByColumn.begin(), half, 0.0) / (half - distinctByColumn.begin());
  const auto& expected = prior.distinctAfter;
  const auto above = std::upper_bound(expected.begin() + 1, expected.end(), distinct);
  if (above == expected.end()) return static_cast<double>(expected.size() - 1);
  return (above - expected.begin()) - (*above - distinct) / (*above - above[-1]);
}

}  // namespace

std::vector<ProfileRow> profileRows(CodeSpan query, std::span<const ProfileMember> members,
                                    Progress& progress) {
  ProfileRow queryRow;
  std::ranges::transform(query, std::back_inserter(queryRow.cells), standardOrX);
  std::vector<ProfileRow> rows{queryRow};

  // PSI-BLAST compares all neighbours in rank, then all that are two apart, and so on, and a removed row
  // removes no other. So a row that goes at some distance still counts for the rows nearer than that.
  struct Rival {
    size_t rank;
    size_t reach;
    size_t unknownCells;
    ProfileRow row;
  };
  std::vector<Rival> rivals;
  for (size_t rank = 0; rank < members.size(); ++rank) {
    progress.check();
    ProfileRow row = rowOf(members[rank]);
    if (repeatsQuery(row, queryRow)) continue;
    std::erase_if(rivals, [&](const Rival& rival) { return rank - rival.rank >= rival.reach; });
    const size_t unknownCells = std::ranges::count(row.cells, kX);
    const auto nearest = std::find_if(rivals.rbegin(), rivals.rend(), [&](const Rival& rival) {
      return areRedundant(rival.row, row, rival.unknownCells + unknownCells);
    });
    const bool stays = nearest == rivals.rend();
    if (stays) rows.push_back(row);
    rivals.push_back({rank, stays ? SIZE_MAX : rank - nearest->rank, unknownCells, std::move(row)});
  }
  return rows;
}

WeightedBlock weighBlock(std::vector<const ProfileRow*> rows, const ProfilePrior& prior) {
  size_t start = 0;
  size_t end = SIZE_MAX;
  for (const ProfileRow* row : rows) {
    start = std::max(start, row->start);
    end = std::min(end, row->end());
  }
  // Each symbol's count in a column, and then the weight that the column gives a row with that symbol.
  std::vector<std::array<double, kGap + 1>> shares(end - start);
  for (const ProfileRow* row : rows)
    for (size_t column = start; column < end; ++column) ++shares[column - start][row->at(column)];
  std::vector<int> distinctResidues;
  for (auto& column : shares) {
    const auto residues = std::count_if(column.begin(), column.begin() + kResidueCount, std::identity());
    distinctResidues.push_back(static_cast<int>(residues));
    const double symbols = residues + (column[kX] > 0) + (column[kGap] > 0);
    for (double& share : column) share = 1 / (symbols * std::max(share, 1.0));
  }
  WeightedBlock block;
  for (const ProfileRow* row : rows) {
    double weight = 0;
    for (size_t column = start; column < end; ++column) weight += shares[column - start][row->at(column)];
    block.weights.push_back(weight / shares.size());
  }
  const double draws = independentDraws(std::move(distinctResidues), prior);
  block.observations = std::max(0.0, std::min<double>(draws, rows.size()) - 1);
  block.rows = std::move(rows);
  return block;
}

}  // namespace logodds
