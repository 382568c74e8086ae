#include "tests/support/plain_profiles.h"

#include <algorithm>
#include <numeric>

namespace logodds::test {
namespace {

struct PlainColumn {
  std::vector<std::pair<Code, double>> residues;
  double opening = 0;
  double closing = 0;
};

std::vector<PlainColumn> plainColumns(const WeightedRows& group, double open) {
  const double total = std::accumulate(group.weights.begin(), group.weights.end(), 0.0);
  const size_t width = group.rows.front().size();
  std::vector<PlainColumn> columns(width, {.opening = open / 2, .closing = open / 2});
  for (size_t index = 0; index < group.rows.size(); ++index) {
    const std::string& row = group.rows[index];
    const double weight = group.weights[index] / total;
    for (size_t at = 0; at < width; ++at) {
      if (row[at] == '-') {
        if (at == 0 || row[at - 1] != '-') columns[at].opening -= weight * open / 2;
        if (at + 1 == width || row[at + 1] != '-') columns[at].closing -= weight * open / 2;
        continue;
      }
      const std::string_view meanings = row[at] == 'B'   ? "DN"
                                        : row[at] == 'Z' ? "EQ"
                                        : row[at] == 'X' ? kResidues
                                                         : std::string_view(&row[at], 1);
      for (const char letter : meanings)
        columns[at].residues.emplace_back(codeOf(letter), weight / static_cast<double>(meanings.size()));
    }
  }
  columns.front().opening = columns.back().closing = 0;
  return columns;
}

double plainMatch(const PlainColumn& first, const PlainColumn& second, const ResidueSquare& scores) {
  double sum = 0;
  for (const auto& [one, weight] : first.residues)
    for (const auto& [other, otherWeight] : second.residues) sum += weight * otherWeight * scores[one][other];
  return sum;
}

struct PlainCell {
  double score = -1e100;
  Take from = Take::Both;

  void offer(double other, Take state) {
    if (other > score) *this = {other, state};
  }
};

}  // namespace

WeightedRows plainMerge(const WeightedRows& first, const WeightedRows& second, const MergePath& path) {
  WeightedRows merged;
  for (const auto& [group, absent] : {std::pair(&first, Take::Second), std::pair(&second, Take::First)}) {
    for (const std::string& row : group->rows) {
      std::string& spread = merged.rows.emplace_back();
      for (size_t at = 0; const Take take : path) spread += take == absent ? '-' : row.at(at++);
    }
    merged.weights.insert(merged.weights.end(), group->weights.begin(), group->weights.end());
  }
  return merged;
}

MergePath plainBestPath(const WeightedRows& first, const WeightedRows& second,
                        const MultipleScoring& scoring) {
  const auto a = plainColumns(first, scoring.gaps.open);
  const auto b = plainColumns(second, scoring.gaps.open);
  using Table = std::vector<std::vector<PlainCell>>;
  Table both(a.size() + 1, std::vector<PlainCell>(b.size() + 1));
  Table onlyA = both;
  Table onlyB = both;
  const auto bestAt = [&](size_t i, size_t j) {
    PlainCell best{both[i][j].score, Take::Both};
    if (i > 0) best.offer(onlyA[i][j].score - a[i - 1].closing, Take::First);
    if (j > 0) best.offer(onlyB[i][j].score - b[j - 1].closing, Take::Second);
    return best;
  };
  both[0][0].score = 0;
  for (size_t i = 0; i <= a.size(); ++i)
    for (size_t j = 0; j <= b.size(); ++j) {
      if (i > 0 && j > 0) {
        both[i][j] = bestAt(i - 1, j - 1);
        both[i][j].score += plainMatch(a[i - 1], b[j - 1], scoring.scores);
      }
      if (i > 0) {
        onlyA[i][j].offer(both[i - 1][j].score - a[i - 1].opening, Take::Both);
        onlyA[i][j].offer(onlyA[i - 1][j].score - scoring.gaps.extend, Take::First);
      }
      if (j > 0) {
        onlyB[i][j].offer(both[i][j - 1].score - b[j - 1].opening, Take::Both);
        onlyB[i][j].offer(onlyB[i][j - 1].score - scoring.gaps.extend, Take::Second);
      }
    }

  MergePath path;
  size_t i = a.size();
  size_t j = b.size();
  for (Take state = bestAt(i, j).from; i + j > 0;) {
    path.push_back(state);
    state = state == Take::Both    ? both[i--][j--].from
            : state == Take::First ? onlyA[i--][j].from
                                   : onlyB[i][j--].from;
  }
  std::ranges::reverse(path);
  return path;
}

double plainPathScore(const WeightedRows& first, const WeightedRows& second, const MultipleScoring& scoring,
                      const MergePath& path) {
  const auto a = plainColumns(first, scoring.gaps.open);
  const auto b = plainColumns(second, scoring.gaps.open);
  double score = 0;
  for (size_t step = 0, i = 0, j = 0; step < path.size(); ++step) {
    if (path[step] == Take::Both) {
      score += plainMatch(a.at(i++), b.at(j++), scoring.scores);
      continue;
    }
    const PlainColumn& column = path[step] == Take::First ? a.at(i++) : b.at(j++);
    score -= step > 0 && path[step - 1] == path[step] ? scoring.gaps.extend : column.opening;
    if (step + 1 == path.size() || path[step + 1] != path[step]) score -= column.closing;
  }
  return score;
}

}  // namespace logodds::test
