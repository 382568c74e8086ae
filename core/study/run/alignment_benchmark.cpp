#include "core/study/run/alignment_benchmark.h"

#include <cstring>
#include <fmt/format.h>
#include <mutex>

#include "core/base/parallel.h"
#include "core/evaluate/alignment_sweep.h"
#include "core/evaluate/gap_search.h"
#include "core/io/text.h"
#include "core/study/document/study_data.h"
#include "core/study/run/cbor.h"
#include "core/study/run/source_overlap.h"

namespace logodds {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Judgement, finding, groups, leavesOutOverlap, observed, difference,
                                   interval)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AccuracyStanding, interval, judgements)

namespace {

/// Raise it when bootstrapAccuracy() or judgeTogether() changes.
constexpr int kStandingsVersion = 1;

/// A rough pace of one thread, for the time left.
constexpr double kAlignedCellsPerSecond = 2e9;

/// A reference source with its guide trees, read by the first task that needs it.
class SharedSweep {
 public:
  explicit SharedSweep(const ReferenceSource& source) : data_(source.data), alphabet_(source.alphabet) {}

  const AlignmentSweep& get(Progress& progress) {
    const std::lock_guard lock(mutex_);
    if (!sweep_) {
      Progress reading(progress, 0);
      ReferenceSets sets = readReferenceSets(data_.path, reading, {alphabet_});
      requireUnchanged(data_);
      sweep_.emplace(std::move(sets), reading);
    }
    return *sweep_;
  }

 private:
  DataFile data_;
  Alphabet alphabet_;
  std::mutex mutex_;
  std::optional<AlignmentSweep> sweep_;
};

OverlapCheck overlapWithSets(std::optional<TrainingData> training, const ReferenceSource& source) {
  return {std::move(training), "sets " + source.data.checksum, [source](Progress& progress) {
            const ReferenceSets sets = readReferenceSets(source.data.path, progress, {source.alphabet});
            requireUnchanged(source.data);
            return groupedBySet(sets);
          }};
}

/// One matrix on one reference source, at all of a benchmark's gap settings.
struct MatrixTrial {
  MatrixTrial(const Study& study, const ReferenceSource& source, const StudyMatrix& matrix,
              const GapGrid& grid)
      : name(matrix.name),
        overlap(overlapWithSets(trainingOf(study, matrix), source)),
        grows(grid.grows),
        gaps(grid.settings(grid.startFor(matrix))),
        scoring(multipleScoring(matrix, {})),
        checksum(source.data.checksum + (source.alphabet.isProtein() ? "" : source.alphabet.name())) {
    if (grows) gaps = growGrid(gaps.front(), [](GapCosts) { return std::nullopt; });
    key = keyOf(grows ? "msa-grown" : "msa", gaps);
    for (const GapCosts& setting : gaps) settingKeys.push_back(keyOf("msa-setting", {&setting, 1}));
  }

  [[nodiscard]] std::string keyOf(std::string_view kind, std::span<const GapCosts> settings) const {
    return resultKey(kind,
                     {std::to_string(kAlignerVersion), checksum, bytesOf(scoring.scores), bytesOf(settings)});
  }

  /// Takes the bytes of each setting's accuracies from `fetch`, in the order of the grid.
  MatrixAccuracy overGrid(const std::function<std::string(GapCosts)>& fetch) const {
    MatrixAccuracy accuracy{name};
    const auto measure = [&](GapCosts setting) {
      const std::string bytes = fetch(setting);
      std::vector<Accuracy>& sets = accuracy.bySetting.emplace_back(bytes.size() / sizeof(Accuracy));
      std::memcpy(sets.data(), bytes.data(), sets.size() * sizeof(Accuracy));
      return meanAccuracy(sets).q;
    };
    accuracy.gaps = grows ? growGrid(gaps.front(), measure) : gaps;
    if (!grows) std::ranges::for_each(gaps, measure);
    return accuracy;
  }

  /// Each set's name and a null, one more null, then the accuracies setting by setting.
  [[nodiscard]] std::string compute(const AlignmentSweep& sweep, const ResultStore& store,
                                    Progress& progress) const {
    std::string bytes;
    for (const std::string& set : sweep.setNames()) bytes += set + '\0';
    bytes += '\0';
    progress.begin(Message::tr("Aligning"), static_cast<double>(gaps.size()));
    size_t done = 0;
    overGrid([&](GapCosts setting) {
      Progress step(progress, done++ < gaps.size() ? 1 : 0);
      const std::string settingKey = keyOf("msa-setting", {&setting, 1});
      std::optional<std::string> stored = store.read(settingKey);
      if (!stored) {
        const MultipleScoring current{scoring.scores, setting, scoring.alphabet};
        stored = bytesOf(sweep.run({&current, 1}, step).front());
        store.write(settingKey, *stored);
      }
      bytes += *stored;
      return *stored;
    });
    return bytes;
  }

  MatrixAccuracy decode(std::string_view bytes, Names& sets) const {
    sets.clear();
    for (std::string_view set = takeField(bytes, '\0'); !set.empty(); set = takeField(bytes, '\0'))
      sets.emplace_back(set);
    return overGrid([&](GapCosts) {
      std::string setting(bytes.substr(0, sets.size() * sizeof(Accuracy)));
      bytes.remove_prefix(setting.size());
      setting.resize(sets.size() * sizeof(Accuracy));
      return setting;
    });
  }

  std::string name;
  OverlapCheck overlap;
  bool grows;
  std::vector<GapCosts> gaps;  ///< of a grid that grows, those that it starts with
  MultipleScoring scoring;
  std::string checksum;
  std::string key;
  std::vector<std::string> settingKeys;
};

/// A benchmark's matrices on one reference source.
struct ReferenceTrials {
  ReferenceTrials(const Study& study, const AlignmentBenchmark& benchmark, const std::string& references)
      : source(*findNamed(study.references, references)), bootstrap(benchmark.bootstrap) {
    trials.reserve(benchmark.matrices.size());
    for (const std::string& matrix : benchmark.matrices)
      trials.emplace_back(study, source, *findNamed(study.matrices, matrix), benchmark.gaps);
  }

  [[nodiscard]] std::string bootstrapFingerprint() const {
    return fmt::format("{} {} {}", kStandingsVersion, bootstrap.rounds, bootstrap.seed);
  }

  /// What is stored. The tasks that judge it, finished or not, join `tasks`.
  AccuracyResults read(const ResultStore& store, Tasks& tasks) const {
    AccuracyResults results{.name = source.name};
    std::string judged;
    bool awaitsOverlap = false;
    for (const MatrixTrial& trial : trials) {
      const auto bytes = store.read(trial.key);
      if (!bytes) continue;
      const std::optional<Overlap> overlap = trial.overlap.stored(store, &tasks);
      awaitsOverlap |= !overlap;
      if (!overlap) continue;
      results.matrices.emplace_back(trial.decode(*bytes, results.sets)).overlap = *overlap;
      judged += trial.key + (overlap->isUnchecked ? "?" : trial.overlap.key());
    }
    if (results.matrices.empty() || awaitsOverlap) return results;

    // The verdicts hold for all the matrices together, so each that is added calls for new ones.
    tasks.push_back({.key = resultKey("standings", {bootstrapFingerprint(), judged}),
                     .title = Message::tr("Bootstrapping the matrices on %1").with(source.name),
                     .judges = true,
                     .compute = [results, options = bootstrap](const ResultStore&, Progress& progress) {
                       return cborOf(bootstrapAccuracy(results, options, progress));
                     }});
    if (const auto bytes = store.read(tasks.back().key))
      nlohmann::json::from_cbor(*bytes).get_to(results.standings);
    return results;
  }

  ReferenceSource source;
  BootstrapOptions bootstrap;
  std::vector<MatrixTrial> trials;
};

Task aligningTask(const MatrixTrial& trial, const std::string& references,
                  const std::shared_ptr<SharedSweep>& shared) {
  Task task{.key = trial.key,
            .title = Message::tr("Aligning %1 with %2").with(references, trial.name),
            .companions = trial.settingKeys};
  task.seconds = [shared, settings = static_cast<double>(trial.gaps.size())](Progress& progress) {
    return settings * shared->get(progress).cells() / kAlignedCellsPerSecond / threadCount();
  };
  task.compute = [shared, trial](const ResultStore& store, Progress& progress) {
    return trial.compute(shared->get(progress), store, progress);
  };
  return task;
}

}  // namespace

Sweeps sweepsOf(const Study& study, const AlignmentBenchmark& benchmark) {
  Sweeps sweeps;
  for (const std::string& name : benchmark.references) {
    requireMatricesFor(*findNamed(study.references, name), study, benchmark.matrices);
    const ReferenceTrials all(study, benchmark, name);
    const auto shared = std::make_shared<SharedSweep>(all.source);
    Tasks aligning;
    std::string keys = all.bootstrapFingerprint();
    for (const MatrixTrial& trial : all.trials) {
      aligning.push_back(aligningTask(trial, name, shared));
      keys += trial.key + trial.overlap.key();
    }
    sweeps.push_back({resultKey("sweep", {keys}), [aligning, all](const ResultStore& store) {
                        Tasks tasks = aligning;
                        all.read(store, tasks);
                        return tasks;
                      }});
  }
  return sweeps;
}

std::vector<AccuracyResults> storedAccuracy(const Study& study, const AlignmentBenchmark& benchmark,
                                            const ResultStore& store) {
  std::vector<AccuracyResults> all;
  all.reserve(benchmark.references.size());
  Tasks unused;
  for (const std::string& name : benchmark.references)
    all.push_back(ReferenceTrials(study, benchmark, name).read(store, unused));
  return all;
}

}  // namespace logodds
