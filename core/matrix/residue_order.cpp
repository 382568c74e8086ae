#include "core/matrix/residue_order.h"

#include <algorithm>
#include <cmath>

#include "core/io/text.h"

namespace logodds {
namespace {

/// One minus the correlation of two rows. Unlike a plain distance, it does not set a rare residue apart for
/// its larger scores.
double rowDistance(const SubstitutionMatrix& matrix, char first, char second) {
  const Alphabet alphabet = matrix.alphabet;
  const auto covariance = [&](char one, char other) {
    double products = 0, sumOne = 0, sumOther = 0;
    for (Code column = 0; column < alphabet.residueCount(); ++column) {
      products += matrix.at(alphabet.codeOf(one), column) * matrix.at(alphabet.codeOf(other), column);
      sumOne += matrix.at(alphabet.codeOf(one), column);
      sumOther += matrix.at(alphabet.codeOf(other), column);
    }
    return products - sumOne * sumOther / alphabet.residueCount();
  };
  const double spread = covariance(first, first) * covariance(second, second);
  return spread > 0 ? 1 - covariance(first, second) / std::sqrt(spread) : 1;
}

double groupDistance(const SubstitutionMatrix& matrix, const std::string& first, const std::string& second) {
  double sum = 0;
  for (const char one : first)
    for (const char other : second) sum += rowDistance(matrix, one, other);
  return sum / static_cast<double>(first.size() * second.size());
}

/// Turns each group so that the two ends that meet are the most alike.
std::string joinGroups(const SubstitutionMatrix& matrix, const std::string& left, const std::string& right) {
  std::string best;
  double least = HUGE_VAL;
  for (const std::string& first : {left, std::string(left.rbegin(), left.rend())}) {
    for (const std::string& second : {right, std::string(right.rbegin(), right.rend())}) {
      if (const double distance = rowDistance(matrix, first.back(), second.front()); distance < least) {
        least = distance;
        best = first + second;
      }
    }
  }
  return best;
}

std::string clusteredResidues(const SubstitutionMatrix& matrix) {
  std::vector<std::string> groups;
  for (const char residue : matrix.alphabet.residues()) groups.emplace_back(1, residue);
  while (groups.size() > 1) {
    std::tuple<double, size_t, size_t> nearest{HUGE_VAL, 0, 1};
    for (size_t first = 0; first < groups.size(); ++first)
      for (size_t second = first + 1; second < groups.size(); ++second)
        nearest = std::min(nearest, {groupDistance(matrix, groups[first], groups[second]), first, second});
    const auto [distance, first, second] = nearest;
    groups[first] = joinGroups(matrix, groups[first], groups[second]);
    groups.erase(groups.begin() + static_cast<ptrdiff_t>(second));
  }
  return groups.front();
}

}  // namespace

std::string orderedResidues(ResidueOrder order, const SubstitutionMatrix& matrix) {
  if (order == ResidueOrder::Chemistry && !matrix.alphabet.groups().empty())
    return joined(matrix.alphabet.groups(), "");
  if (order == ResidueOrder::Clustered) return clusteredResidues(matrix);
  std::string residues(matrix.alphabet.residues());
  if (order == ResidueOrder::Alphabetical) std::ranges::sort(residues);
  return residues;
}

}  // namespace logodds
