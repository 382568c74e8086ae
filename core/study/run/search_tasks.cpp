#include "core/study/run/search_tasks.h"

#include <map>

#include "core/formats/hit_table.h"
#include "core/matrix/matrix_fitness.h"
#include "core/search/profile/iterated_ranking.h"
#include "core/search/statistics/gapped_statistics.h"
#include "core/study/document/study_data.h"
#include "core/study/run/search_time.h"
#include "core/study/run/search_verdicts.h"

namespace logodds {
namespace {

std::vector<Hit> outsideRanking(const DataFile& file, const Library& library, Progress& progress) {
  HitPool pool(library.labels);
  pool.add(readHits(file.path, library, progress));
  requireUnchanged(file);
  return pool.take();
}

std::vector<Hit> ownRanking(const Contender& contender, GapCosts gaps, const BenchmarkLibrary& source,
                            Progress& progress) {
  const SearchMethod& method = contender.method;
  if (fitOf(method.statistics) == Fit::Checked) requireFitForSearch(*contender.matrix);
  const Scoring scoring = contender.scoring(gaps);
  const auto library = source.load(progress);
  if (method.profile.rounds == 1)
    return searchAllAgainstAll(*library, scoring, {.statistics = method.statistics}, progress);
  const auto literature = method.profile.drop > 0 ? source.loadTexts(progress) : nullptr;
  return iterateAllAgainstAll(*library, ProfilePrior(*contender.matrix, scoring), method.iteration(),
                              literature.get(), progress);
}

bool canSearch(const Contender& contender, GapCosts gaps) {
  if (fitOf(contender.method.statistics) == Fit::Ssearch) return true;
  requireFitForSearch(*contender.matrix);
  return alignmentsAreLocal(contender.scoring(gaps));
}

Task searchTask(const SearchPlan& plan, const std::shared_ptr<const BenchmarkLibrary>& source,
                const PlannedSweep& sweep, const PlannedSearch& search) {
  const Contender& contender = plan.contenders[sweep.contender];
  Task task{.key = search.figuresKey,
            .title = Message::tr("%1 on %2").with(contender.titleAt(search.gaps), source->name()),
            .companions = {search.hitsKey}};
  task.seconds = [source, contender, gaps = search.gaps, outside = sweep.outsideHits](Progress& progress) {
    constexpr double kBytesReadPerSecond = 2e8;
    if (outside) return storedSize(outside->path) / kBytesReadPerSecond;
    return searchSeconds(source->size(progress), contender.scoring(gaps), contender.method.profile.rounds,
                         progress);
  };
  task.compute = [source, contender, search, outside = sweep.outsideHits,
                  options = plan.benchmark.coverage()](const ResultStore& store, Progress& progress) {
    const auto library = source->load(progress);
    const size_t sequences = library->sequences.size();
    // The hits outlast a change of how they are judged.
    if (const auto stored = store.read(search.hitsKey); stored && !stored->empty())
      return encodeFigures(figuresOf(decodeHits(*stored, sequences), library->labels, options));
    if (!outside && !canSearch(contender, search.gaps)) {
      store.write(search.hitsKey, {});
      return encodeFigures({.sequences = sequences, .isLocal = false});
    }
    progress.begin({}, 1);
    Progress searching(progress, 1);  // so that its notes are not those of reading the library
    const std::vector<Hit> hits = outside ? outsideRanking(*outside, *library, searching)
                                          : ownRanking(contender, search.gaps, *source, searching);
    if (!outside && !searching.notes().empty())
      store.write(search.notesKey(), encodeNotes(searching.notes()));
    store.write(search.hitsKey, encodeHits(hits, sequences));
    return encodeFigures(figuresOf(hits, library->labels, options));
  };
  return task;
}

Tasks tasksOnLibrary(const SearchPlan& plan, const PlannedLibrary& planned, const ResultStore& store) {
  std::multimap<size_t, Task> byTurn;
  for (const PlannedSweep& sweep : planned.sweeps) {
    const auto& matrix = plan.contenders[sweep.contender].matrix;
    const GapCosts usual = matrix ? plan.benchmark.gaps.startFor(*matrix) : GapCosts();
    std::vector<PlannedSearch> searches = searchesSoFar(plan, *planned.library, sweep, store);
    std::ranges::stable_sort(searches, {}, [&](const PlannedSearch& search) {
      return std::abs(search.gaps.open - usual.open) + 3 * std::abs(search.gaps.extend - usual.extend);
    });
    for (size_t turn = 0; turn < searches.size(); ++turn) {
      Task task = searchTask(plan, planned.library, sweep, searches[turn]);
      // Hits that only have to be judged again need no search, and no leave.
      task.judges = !store.hasFile(task.key) && store.hasFile(searches[turn].hitsKey);
      if (plan.benchmark.gaps.grows && matrix)
        task.strand = resultKey("grid", {sweep.searches[0].figuresKey});
      byTurn.emplace(turn, std::move(task));
    }
  }
  Tasks tasks;
  for (auto& entry : byTurn) tasks.push_back(std::move(entry.second));
  SearchResults results = readFigures(plan, {&planned, 1}, store);
  std::ranges::move(judgeSearches(results, store), std::back_inserter(tasks));
  return tasks;
}

}  // namespace

Sweeps sweepsOf(const Study& study, const SearchBenchmark& benchmark) {
  const auto plan = std::make_shared<const SearchPlan>(planSearches(study, benchmark));
  Sweeps sweeps;
  for (const PlannedLibrary& planned : plan->libraries) {
    std::string keys = benchmark.gaps.grows ? "grows" : "";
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

}  // namespace logodds
