#include <set>

#include "core/align/pairwise/query.h"
#include "core/base/error.h"
#include "core/derive/models/markov_process.h"
#include "core/search/profile/iteration_options.h"
#include "core/study/document/study_file.h"

namespace logodds {
namespace {

void requireUniqueNames(const auto& items) {
  std::set<std::string_view> seen;
  for (const auto& item : items) {
    if (item.name.empty()) throw UsageError(Message::tr("A name cannot be empty"));
    if (!seen.insert(item.name).second) throw UsageError(Message::tr("%1 is listed twice").with(item.name));
  }
}

void requireHeld(const auto& items, const Names& names) {
  for (const std::string& name : names) {
    if (!findNamed(items, name)) throw UsageError(Message::tr("The study holds nothing named %1").with(name));
    if (std::ranges::count(names, name) > 1) throw UsageError(Message::tr("%1 is listed twice").with(name));
  }
}

void requireBetween(const Message& what, double value, double lowest, double highest) {
  if (!(value >= lowest && value <= highest))
    throw UsageError(Message::tr("%1 must be from %2 to %3, not %4").with(what, lowest, highest, value));
}

void validateGrid(const GapGrid& grid) {
  if (grid.grows && !(grid.opens.empty() && grid.extends.empty()))
    throw UsageError(Message::tr("A gap grid either has costs or finds them, not both"));
  if (grid.opens.empty() != grid.extends.empty())
    throw UsageError(Message::tr("A gap grid needs both opening and extension costs"));
  for (const GapCosts gaps : grid.settings({})) checkGapCosts(gaps);
  for (const auto* costs : {&grid.opens, &grid.extends})
    if (std::ranges::adjacent_find(*costs, std::greater_equal()) != costs->end())
      throw UsageError(Message::tr("The costs of a gap grid must rise"));
}

void validateBootstrap(const BootstrapOptions& options) {
  requireBetween(Message::tr("The number of bootstrap rounds"), options.rounds, 20, 100000);
}

void validateMatrix(const StudyMatrix& matrix) {
  const size_t size = matrix.letters.size();
  const size_t residues = matrix.alphabet.residueCount();
  const auto isSquare = [&](const std::optional<ResidueSquare>& square) {
    return !square ||
           (square->size() == residues &&
            std::ranges::all_of(*square, [&](const ResidueVector& row) { return row.size() == residues; }));
  };
  const auto isResiduePair = [&](const auto& pair) { return std::max(pair.first, pair.second) < residues; };
  if (!matrix.letters.starts_with(matrix.alphabet.residues()) || size > kMostLetters + 1 ||
      !isSquare(matrix.unroundedBits) || !isSquare(matrix.targetFrequencies) ||
      matrix.scores.size() != size * size || !std::ranges::all_of(matrix.unobserved, isResiduePair) ||
      matrix.scale.value_or(1) <= 0)
    throw UsageError(Message::tr("The matrix %1 is damaged").with(matrix.name));
  if (const auto* recipe = std::get_if<FromModel>(&matrix.recipe)) requireWhole(recipe->model);
  if (matrix.gaps) checkGapCosts(*matrix.gaps);
}

}  // namespace

void validateSettings(const SearchBenchmark& benchmark) {
  if (benchmark.methods.empty())
    throw UsageError(Message::tr("A benchmark needs at least one way of searching"));
  validateGrid(benchmark.gaps);
  for (const SearchMethod& method : benchmark.methods) checkIterationOptions(method.profile);
  requireBetween(Message::tr("Errors per query"), benchmark.errorsPerQuery, 0, kDeepestErrorsPerQuery);
  validateBootstrap(benchmark.bootstrap);
  if (benchmark.previewSize)
    requireBetween(Message::tr("The size of a preview"), *benchmark.previewSize, 10, 1e6);
}

void validate(const Study& study) {
  requireUniqueNames(study.alignments);
  requireUniqueNames(study.libraries);
  requireUniqueNames(study.references);
  requireUniqueNames(study.outsideHits);
  requireUniqueNames(study.matrices);
  forEachBenchmarkKind(study, [&](const auto& benchmarks) {
    requireUniqueNames(benchmarks);
    for (const auto& benchmark : benchmarks) requireHeld(study.matrices, benchmark.matrices);
  });
  for (const AlignmentSource& source : study.alignments)
    requireBetween(Message::tr("The threshold"), source.options.threshold, 0, kNoClustering);
  for (const StudyMatrix& matrix : study.matrices) validateMatrix(matrix);
  for (const OutsideHits& hits : study.outsideHits) requireHeld(study.libraries, {hits.library});
  for (const SearchBenchmark& benchmark : study.searchBenchmarks) {
    requireHeld(study.libraries, benchmark.libraries);
    validateSettings(benchmark);
  }
  for (const AlignmentBenchmark& benchmark : study.alignmentBenchmarks) {
    requireHeld(study.references, benchmark.references);
    validateGrid(benchmark.gaps);
    validateBootstrap(benchmark.bootstrap);
  }
  for (const LiteratureBenchmark& benchmark : study.literatureBenchmarks) {
    requireHeld(study.libraries, benchmark.libraries);
    if (benchmark.gaps) checkGapCosts(*benchmark.gaps);
    checkIterationOptions(benchmark.options.iteration);
    for (const double drop : benchmark.options.drops) checkIterationOptions({.drop = drop});
  }
}

}  // namespace logodds
