#include "core/study/plan.h"

#include <set>

#include "core/study/alignment_benchmark.h"
#include "core/study/search_results.h"

namespace logodds {
namespace {

/// With those of previews and whole libraries alike, as a person switches between them.
std::set<std::string> keysOf(Study study) {
  for (size_t index = study.searchBenchmarks.size(); index-- > 0;)
    if (SearchBenchmark whole = study.searchBenchmarks[index]; std::exchange(whole.previewSize, {}))
      study.searchBenchmarks.push_back(std::move(whole));
  std::set<std::string> keys;
  for (const Task& task : planStudy(study)) {
    keys.insert(task.key);
    keys.insert(task.companions.begin(), task.companions.end());
  }
  for (const SearchBenchmark& benchmark : study.searchBenchmarks)
    for (const PlannedLibrary& library : planSearches(study, benchmark).libraries)
      for (const PlannedSweep& sweep : library.sweeps)
        for (const PlannedSearch& search : sweep.searches) keys.insert(search.bootstrapKey);
  return keys;
}

}  // namespace

Tasks planStudy(const Study& study) {
  Tasks tasks;
  const auto add = [&](Tasks more) { std::ranges::move(more, std::back_inserter(tasks)); };
  for (const SearchBenchmark& benchmark : study.searchBenchmarks)
    add(searchTasks(planSearches(study, benchmark)));
  for (const AlignmentBenchmark& benchmark : study.alignmentBenchmarks) add(alignmentTasks(study, benchmark));
  return tasks;
}

size_t runStudy(const Study& study, const ResultStore& store, Progress& progress) {
  const Tasks tasks = planStudy(study);
  size_t computed = 0;
  // A bootstrap can find that stored hits are damaged, which makes their search due again.
  for (int pass = 0; pass < 2; ++pass) {
    computed += runTasks(tasks, store, {}, progress);
    for (const SearchBenchmark& benchmark : study.searchBenchmarks)
      readSearchResults(planSearches(study, benchmark), store, progress);
    if (unfinished(tasks, store).empty()) break;
  }
  return computed;
}

void copyResults(const Study& study, const ResultStore& from, const ResultStore& to, Progress& progress) {
  const std::set<std::string> keys = keysOf(study);
  progress.begin(Message::tr("Copying the results"), static_cast<double>(keys.size()));
  for (const std::string& key : keys) {
    progress.check();
    if (!to.hasFile(key))
      if (const auto bytes = from.read(key)) to.write(key, *bytes);
    progress.advance();
  }
}

size_t pruneResults(const Study& study, const ResultStore& store) {
  const std::set<std::string> used = keysOf(study);
  std::vector<std::string> unused = store.keys();
  std::erase_if(unused, [&](const std::string& key) { return used.contains(key); });
  for (const std::string& key : unused) store.discard(key);
  return unused.size();
}

}  // namespace logodds
