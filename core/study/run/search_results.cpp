#include "core/study/run/search_results.h"

#include <map>
#include <numeric>

#include "core/base/error.h"
#include "core/evaluate/gap_search.h"
#include "core/study/run/search_verdicts.h"
#include "core/study/run/stored_hits.h"

namespace logodds {
namespace {

SweepResult readSweep(const SearchPlan& plan, const PlannedSweep& planned, const BenchmarkLibrary& source,
                      const ResultStore& store) {
  SweepResult sweep{.contender = planned.contender};
  const GapRace race = readRace(plan, source, planned, store);
  for (const RacedSetting& setting : race.settings) {
    sweep.grid.push_back(setting.search.gaps);
    const SettingResult* known = setting.known();
    if (!known) continue;
    if (known->figures.isLocal)
      (setting.searched ? sweep.settings : sweep.estimates).push_back(*known);
    else
      sweep.passedOver.push_back(setting.search.gaps);
  }
  sweep.undecided = race.toRefine() ? 1 : race.toSearch().size();
  if (const auto notes = sweep.settings.empty() ? std::nullopt : store.read(sweep.best().search.notesKey()))
    sweep.notes = decodeNotes(*notes);
  return sweep;
}

}  // namespace

RankedHits storedHits(const SettingResult& setting, const ResultStore& store, Progress& progress) {
  return storedHits(setting.search.hitsKey, setting.figures.sequences, store, progress);
}

const SettingResult& SweepResult::best() const {
  return *std::ranges::max_element(settings, {}, &SettingResult::coverage);
}

std::optional<double> SweepResult::figure(Measure measure) const {
  if (measure == Measure::Coverage) return best().coverage;
  return bestFigures ? std::optional(bestFigures->sensitivity) : std::nullopt;
}

bool SweepResult::bestIsOnEdge() const {
  return tried() + passedOver.size() == grid.size() && undecided == 0 && isOnEdge(best().search.gaps, grid);
}

std::optional<double> SweepResult::atOtherHalfsGaps() const {
  std::vector<HalfCoverages> halves;
  for (const SettingResult& setting : settings) {
    if (!setting.figures.halves) return {};
    halves.push_back(*setting.figures.halves);
  }
  return heldOutCoverage(halves);
}

bool LibraryResult::hasEstimates() const {
  return std::ranges::any_of(sweeps, [](const SweepResult& sweep) { return !sweep.estimates.empty(); });
}

const SweepResult* LibraryResult::sweepOf(size_t contender) const {
  const auto found = std::ranges::find(sweeps, contender, &SweepResult::contender);
  return found == sweeps.end() ? nullptr : &*found;
}

std::vector<const SweepResult*> LibraryResult::ranked(Measure measure) const {
  std::vector<const SweepResult*> order(sweeps.size());
  std::iota(order.begin(), order.end(), sweeps.data());
  const auto figureOf = [&](const SweepResult* sweep) { return sweep->figure(measure); };
  std::erase_if(order, std::not_fn(figureOf));
  std::ranges::stable_sort(order, std::greater(), figureOf);
  return order;
}

const LibraryResult* SearchResults::libraryNamed(std::string_view name) const {
  for (const LibraryResult& result : libraries)
    if (result.library->name() == name) return &result;
  return nullptr;
}

std::optional<size_t> SearchResults::plainContender(std::string_view name) const {
  for (size_t index = 0; index < contenders.size(); ++index)
    if (contenders[index].name == name && contenders[index].method == SearchMethod{Statistics::Ssearch})
      return index;
  return {};
}

SearchResults readFigures(const SearchPlan& plan, std::span<const PlannedLibrary> libraries,
                          const ResultStore& store) {
  SearchResults results{.benchmark = plan.benchmark, .contenders = plan.contenders};
  for (const PlannedLibrary& planned : libraries) {
    LibraryResult library{planned.library};
    for (const PlannedSweep& plannedSweep : planned.sweeps) {
      SweepResult sweep = readSweep(plan, plannedSweep, *planned.library, store);
      results.planned += sweep.grid.size() + sweep.undecided;
      results.finished += sweep.tried() + sweep.passedOver.size();
      if (sweep.passedOver.size() == sweep.grid.size()) results.neverLocal.insert(sweep.contender);
      if (!sweep.settings.empty()) library.sweeps.push_back(std::move(sweep));
    }
    if (!library.sweeps.empty()) results.libraries.push_back(std::move(library));
  }
  return results;
}

SearchResults readSearchResults(const SearchPlan& plan, const ResultStore& store) {
  SearchResults results = readFigures(plan, plan.libraries, store);
  judgeSearches(results, store);
  return results;
}

std::optional<PairedComparison> compareAsPublished(const SweepResult& first, const SweepResult& second) {
  if (first.bootstrap.rounds.empty() || second.bootstrap.rounds.empty()) return {};
  return comparePaired(first.bootstrap.rounds, second.bootstrap.rounds);
}

std::optional<double> LibraryShare::percent() const {
  if (libraries == 0) return {};
  return 100.0 * static_cast<double>(atLeastAsGood) / static_cast<double>(libraries);
}

LibraryShare shareOfLibraries(const SearchResults& results, size_t first, size_t second,
                              SignificanceTest test, const std::function<bool(const std::string&)>& counts) {
  constexpr double kSignificantZ = 1.96;
  LibraryShare share;
  for (const LibraryResult& library : results.libraries) {
    const SweepResult* one = library.sweepOf(first);
    const SweepResult* other = library.sweepOf(second);
    if (!one || !other || (counts && !counts(library.library->name()))) continue;
    if (test == SignificanceTest::Paired) {
      const Finding finding = library.judgement(*one, *other).finding;
      share.libraries += finding <= Finding::Level;
      share.atLeastAsGood += finding == Finding::FirstBetter || finding == Finding::Level;
      continue;
    }
    const auto comparison = compareAsPublished(*one, *other);
    if (!comparison) continue;
    ++share.libraries;
    share.atLeastAsGood += test == SignificanceTest::PairedAlone ? comparison->interval.high >= 0
                                                                 : comparison->publishedZ > -kSignificantZ;
  }
  return share;
}

SweepDifferences differencesBetween(const SweepResult& first, const SweepResult& second,
                                    const BenchmarkLibrary& source, const CoverageOptions& options,
                                    const ResultStore& store, Progress& progress) {
  const auto library = source.load(progress);
  return {library,
          superfamilyDifferences(storedHits(first.best(), store, progress),
                                 storedHits(second.best(), store, progress), library->labels, options)};
}

}  // namespace logodds
