#include "core/study/run/literature_benchmark.h"

#include <fmt/format.h>

#include "core/matrix/matrix_fitness.h"
#include "core/matrix/score_table.h"
#include "core/study/run/cbor.h"
#include "core/study/run/library_cache.h"
#include "core/study/run/search_plan.h"
#include "core/study/run/search_time.h"

namespace logodds {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Retrieval, homologs, found, errors)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(QueryOutcome, homologs, found, errors, converged)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PrecisionRecall, recall, precision)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FilterRun, drop, pooled, outcomes, droppedHomologs, droppedErrors, curve,
                                   averagePrecision)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LiteratureBench, queries, names, textSeparation)

namespace {

/// One matrix on one library.
struct FilterTrial {
  FilterTrial(const Study& study, const LiteratureBenchmark& benchmark, const std::string& library,
              const std::string& matrixName)
      : source(std::make_shared<const BenchmarkLibrary>(*findNamed(study.libraries, library),
                                                        SearchBenchmark())),
        matrix(*findNamed(study.matrices, matrixName)),
        gaps(benchmark.gaps ? *benchmark.gaps : GapGrid().startFor(matrix)),
        options(benchmark.options) {
    const std::string choice = fmt::format("{} {} {} {}", kLiteratureMethodVersion, kSearchMethodVersion,
                                           options.onlyWithAbstracts, options.everyCandidate);
    key = resultKey("queries", {choice, source->fingerprint(), source->textsFingerprint(), gapsText(gaps),
                                profileFingerprint(matrix, options.iteration)});
  }

  [[nodiscard]] std::string keyOf(double drop) const {
    return resultKey("filter", {key, fmt::format("{}", drop)});
  }

  [[nodiscard]] ProfilePrior prior() const {
    if (options.iteration.fit == Fit::Checked) requireFitForSearch(matrix);
    return {matrix, {scoreTable(matrix), gaps}};
  }

  /// Of searches with about this share of the library as queries.
  double seconds(double share, int rounds, Progress& progress) const {
    return share * searchSeconds(source->size(progress), {scoreTable(matrix), gaps}, rounds, progress);
  }

  std::shared_ptr<const BenchmarkLibrary> source;
  StudyMatrix matrix;
  GapCosts gaps;
  LiteratureBenchOptions options;
  std::string key;
};

void addFilterTasks(const std::shared_ptr<const FilterTrial>& trial, Tasks& tasks) {
  constexpr double kUsualCandidates = 0.4, kUsualQueries = 0.03;
  const Message subject = Message::tr("%1 on %2").with(trial->matrix.name, trial->source->name());
  tasks.push_back(
      {.key = trial->key,
       .title = Message::tr("Choosing the queries for %1").with(subject),
       .seconds = [trial](Progress& progress) { return trial->seconds(kUsualCandidates, 2, progress) / 2; },
       .compute =
           [trial](const ResultStore&, Progress& progress) {
             return cborOf(chooseFilterQueries(*trial->source->load(progress),
                                               *trial->source->loadTexts(progress), trial->prior(),
                                               trial->options, progress));
           },
       .strand = dependentKey(trial->key, "strand", {})});
  for (const double drop : trial->options.drops) {
    Task task{.key = trial->keyOf(drop),
              .title = Message::tr("%1, %2% dropped").with(subject, 100 * drop),
              .needs = {trial->key},
              .strand = tasks.back().strand};
    task.seconds = [trial](Progress& progress) {
      return trial->seconds(trial->options.everyCandidate ? kUsualCandidates : kUsualQueries,
                            trial->options.iteration.rounds, progress);
    };
    task.compute = [trial, drop](const ResultStore& store, Progress& progress) {
      const LiteratureBench chosen = nlohmann::json::from_cbor(store.read(trial->key).value());
      IterationOptions options = trial->options.iteration;
      options.drop = drop;
      return cborOf(runFilter(*trial->source->load(progress), trial->source->loadTexts(progress).get(),
                              trial->prior(), options, chosen.queries, progress));
    };
    tasks.push_back(std::move(task));
  }
}

}  // namespace

Sweeps sweepsOf(const Study& study, const LiteratureBenchmark& benchmark) {
  Sweeps sweeps;
  for (const std::string& library : benchmark.libraries) {
    Tasks tasks;
    for (const std::string& matrix : benchmark.matrices)
      addFilterTasks(std::make_shared<const FilterTrial>(study, benchmark, library, matrix), tasks);
    std::string keys;
    for (const Task& task : tasks) keys += task.key;
    sweeps.push_back({resultKey("sweep", {keys}), [tasks](const ResultStore&) { return tasks; }});
  }
  return sweeps;
}

std::vector<LiteratureResult> storedLiterature(const Study& study, const LiteratureBenchmark& benchmark,
                                               const ResultStore& store) {
  std::vector<LiteratureResult> all;
  for (const std::string& library : benchmark.libraries) {
    for (const std::string& matrix : benchmark.matrices) {
      const FilterTrial trial(study, benchmark, library, matrix);
      const auto chosen = store.read(trial.key);
      if (!chosen) continue;
      LiteratureBench bench = nlohmann::json::from_cbor(*chosen);
      for (const double drop : benchmark.options.drops) {
        const auto run = store.read(trial.keyOf(drop));
        if (!run) break;
        bench.runs.push_back(nlohmann::json::from_cbor(*run).get<FilterRun>());
      }
      if (!bench.runs.empty()) all.push_back({library, matrix, trial.gaps, std::move(bench)});
    }
  }
  return all;
}

}  // namespace logodds
