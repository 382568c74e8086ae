#include "core/study/run/search_time.h"

#include <chrono>
#include <cmath>

#include "core/align/pairwise/library_scores.h"
#include "core/base/random.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/search/statistics/checked_fit.h"

namespace logodds {
namespace {

double measureCellsPerSecond(Progress& progress) {
  // In lengths that fill the vector lanes.
  constexpr int kSequences = 512;
  Sequences library;
  Random random(1);
  double residues = 0;
  for (int index = 0; index < kSequences; ++index) {
    std::string letters(130 + 20 * (index % 8), 'A');
    for (char& letter : letters) letter = kResidues[random.weighted(kRobinsonBackground)];
    residues += static_cast<double>(letters.size());
    library.push_back({.residues = std::move(letters)});
  }
  const Scoring scoring{.table = scoreTable(loadMatrix("BLOSUM62"))};
  Progress probe(progress, 0);
  const auto start = std::chrono::steady_clock::now();
  scoreAllPairs(
      Subjects(library), scoring, AllAgainstAllOptions().memoryBytes, [](size_t, auto) {}, probe);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  // With so few batches, those on the diagonal and the last to finish cost a larger share.
  constexpr double kLargeLibraryGain = 1.3;
  return kLargeLibraryGain * residues * residues / 2 / taken.count();
}

/// Other work can only slow a probe down, so it is repeated now and then and the best counts.
double cellsPerSecond(Progress& progress) {
  using Clock = std::chrono::steady_clock;
  static std::atomic<double> best = 0;
  static std::atomic<Clock::time_point> measured;
  if (best == 0 || Clock::now() - measured.load() > std::chrono::seconds(30)) {
    best = std::max(best.load(), measureCellsPerSecond(progress));
    measured = Clock::now();
  }
  return best;
}

}  // namespace

double searchSeconds(BenchmarkLibrary::Size size, const Scoring& scoring, int rounds, Progress& progress) {
  double cells = size.residues * size.residues / (alignsPairsOnce(scoring.table) ? 2 : 1);
  if (scoring.table.alphabet.isNucleotide()) cells += size.residues * size.residues;  // the other strand
  const auto shuffles =
      static_cast<double>(CheckedFitter::usualShuffles(static_cast<size_t>(size.sequences)));
  cells += size.residues * shuffles * size.residues / size.sequences;
  // Profiles have no symmetry, and most converge early.
  if (rounds > 1) cells *= std::min(2 * rounds, 8);
  return cells / cellsPerSecond(progress);
}

}  // namespace logodds
