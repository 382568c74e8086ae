#include "core/study/run/search_tasks.h"

#include <atomic>
#include <fmt/format.h>
#include <map>

#include "core/base/error.h"
#include "core/formats/hit_table.h"
#include "core/search/gap_screen.h"
#include "core/search/hit_runs.h"
#include "core/search/profile/iterated_ranking.h"
#include "core/study/document/study_data.h"
#include "core/study/run/screen_tasks.h"
#include "core/study/run/search_verdicts.h"

namespace logodds {
namespace {

std::atomic<size_t> searchMemory = AllAgainstAllOptions().memoryBytes;

std::vector<Hit> outsideRanking(const DataFile& file, const Library& library, Progress& progress) {
  HitPool pool(library.labels);
  pool.add(readHits(file.path, library, progress));
  requireUnchanged(file);
  return pool.take();
}

RankedHits ownRanking(const SweepSubject& subject, GapCosts gaps, Progress& progress) {
  const SearchMethod& method = subject.contender.method;
  const Scoring scoring = subject.contender.scoring(gaps);
  const auto library = subject.source->load(progress);
  if (method.profile.rounds == 1)
    return rankWithinMemory(*library, scoring, {.statistics = method.statistics, .memoryBytes = searchMemory},
                            progress);
  const auto literature = method.profile.drop > 0 ? subject.source->loadTexts(progress) : nullptr;
  return iterateAllAgainstAll(*library, ProfilePrior(*subject.contender.matrix, scoring), method.iteration(),
                              literature.get(), progress);
}

/// An anchor also stores its fits.
RankedHits anchorRanking(const SweepSubject& subject, const PlannedSearch& search, const ResultStore& store,
                         Progress& progress) {
  Anchor anchor = searchAnchor(*subject.source->load(progress), subject.contender.scoring(search.gaps),
                               fitOf(subject.contender.method.statistics), searchMemory, progress);
  store.write(search.fitsKey(), encodeFits(anchor.fits));
  return std::move(anchor.hits);
}

Task searchTask(const SweepSubject& subject, const PlannedSearch& search,
                const std::optional<DataFile>& outside, bool isAnchor) {
  Task task{.key = search.figuresKey, .title = subject.titleAt(search.gaps), .companions = {search.hitsKey}};
  if (isAnchor) task.companions.push_back(search.fitsKey());
  task.seconds = [subject, gaps = search.gaps, outside](Progress& progress) {
    constexpr double kBytesReadPerSecond = 2e8;
    return outside ? storedSize(outside->path) / kBytesReadPerSecond : subject.seconds(gaps, progress);
  };
  task.compute = [=](const ResultStore& store, Progress& progress) {
    const auto library = subject.source->load(progress);
    if (!isAnchor || store.has(search.fitsKey()))
      if (auto figures = subject.judgeAgain(search, store, progress)) return std::move(*figures);
    if (outside) return subject.keep(search, outsideRanking(*outside, *library, progress), store, progress);
    if (!subject.canSearch(search.gaps)) return subject.keep(search, {}, store, progress);
    progress.begin({}, 1);
    Progress searching(progress, 1);  // so that its notes are not those of reading the library
    const RankedHits hits = isAnchor ? anchorRanking(subject, search, store, searching)
                                     : ownRanking(subject, search.gaps, searching);
    if (!searching.notes().empty()) store.write(search.notesKey(), encodeNotes(searching.notes()));
    return subject.keep(search, hits, store, progress);
  };
  return task;
}

/// A library that cannot be read is left for its searches to complain of.
bool isWorthScreening(const BenchmarkLibrary& library, const GapRace& race) {
  if (std::ranges::any_of(race.settings, [](const RacedSetting& one) { return one.screened.has_value(); }))
    return true;
  if (std::ranges::all_of(race.settings, &RacedSetting::known)) return false;
  try {
    Progress unwatched;
    const BenchmarkLibrary::Size size = library.size(unwatched);
    return size.sequences >= kFewestSequencesToScreen && size.truePairs <= kMostPairsToScreen;
  } catch (const Error&) {
    return false;
  }
}

Tasks tasksOfContender(const SearchPlan& plan, const PlannedLibrary& planned, const PlannedSweep& sweep,
                       const ResultStore& store) {
  const SweepSubject subject{planned.library, plan.contenders[sweep.contender], plan.benchmark.coverage()};
  GapRace race = readRace(plan, *planned.library, sweep, store);
  std::ranges::stable_sort(race.settings, {}, [&](const RacedSetting& setting) {
    return distanceBetween(setting.search.gaps, sweep.usualGaps);
  });
  const bool screens = race.anchor && isWorthScreening(*planned.library, race);
  Tasks estimates = screens ? estimateTasks(subject, race, store) : Tasks();
  const auto needsFits = [&](const Task& task) {
    return std::ranges::count(task.needs, race.anchor->fitsKey()) > 0;
  };
  const std::vector<const RacedSetting*> winners = race.toSearch();

  Tasks tasks;
  for (const RacedSetting& setting : race.settings) {
    const bool isAnchor = screens && !setting.screening;
    const bool hasHits = store.hasFile(setting.search.hitsKey);
    if (screens && !isAnchor && !setting.searched && !hasHits && std::ranges::count(winners, &setting) == 0)
      continue;
    const bool keepsFits = isAnchor && std::ranges::any_of(estimates, needsFits);
    Task& task = tasks.emplace_back(searchTask(subject, setting.search, sweep.outsideHits, keepsFits));
    // Hits that only have to be judged again need no search, and no leave.
    task.judges = !setting.searched && hasHits && !keepsFits && store.has(setting.search.hitsKey);
  }
  std::ranges::move(estimates, std::back_inserter(tasks));
  if (screens || (plan.benchmark.gaps.grows && subject.contender.matrix))
    for (Task& task : tasks) task.strand = resultKey("grid", {sweep.searches[0].figuresKey});
  return tasks;
}

Tasks tasksOnLibrary(const SearchPlan& plan, const PlannedLibrary& planned, const ResultStore& store) {
  std::multimap<size_t, Task> byTurn;
  for (const PlannedSweep& sweep : planned.sweeps) {
    size_t turn = 0;
    for (Task& task : tasksOfContender(plan, planned, sweep, store)) byTurn.emplace(turn++, std::move(task));
  }
  Tasks tasks;
  for (auto& entry : byTurn) tasks.push_back(std::move(entry.second));
  SearchResults results = readFigures(plan, {&planned, 1}, store);
  std::ranges::move(judgeSearches(results, store), std::back_inserter(tasks));
  return tasks;
}

}  // namespace

void setSearchMemory(size_t bytes) {
  searchMemory = bytes;
}

Sweeps sweepsOf(const Study& study, const SearchBenchmark& benchmark) {
  const auto plan = std::make_shared<const SearchPlan>(planSearches(study, benchmark));
  Sweeps sweeps;
  for (const PlannedLibrary& planned : plan->libraries) {
    std::string keys = fmt::format("{} {}", benchmark.gaps.grows, benchmark.exhaustive);
    for (const PlannedSweep& sweep : planned.sweeps) {
      keys += overlapCheck(plan->contenders[sweep.contender], planned.library).key();
      for (const PlannedSearch& search : sweep.searches) keys += search.bootstrapKey;
    }
    sweeps.push_back({resultKey("sweep", {keys}), [plan, &planned](const ResultStore& store) {
                        return tasksOnLibrary(*plan, planned, store);
                      }});
  }
  return sweeps;
}

Sweep searchInFull(const SearchBenchmark& benchmark, const Contender& contender,
                   const std::shared_ptr<const BenchmarkLibrary>& library, GapCosts gaps) {
  const Task task = searchTask(
      {library, contender, benchmark.coverage()},
      plannedSearch(*library, rankingFingerprint(contender, *library), gaps, benchmark), {}, false);
  return {task.key, [task](const ResultStore&) { return Tasks{task}; }};
}

}  // namespace logodds
