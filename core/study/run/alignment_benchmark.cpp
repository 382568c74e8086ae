#include "core/study/run/alignment_benchmark.h"

#include <cstring>
#include <mutex>

#include "core/base/parallel.h"
#include "core/evaluate/alignment_sweep.h"
#include "core/evaluate/gap_search.h"
#include "core/io/text.h"
#include "core/study/document/study_data.h"
#include "core/study/run/source_overlap.h"

namespace logodds {
namespace {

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

/// One matrix on one reference source, at all of a benchmark's gap settings.
struct MatrixTrial {
  MatrixTrial(const ReferenceSource& source, const StudyMatrix& matrix, const GapGrid& grid)
      : grows(grid.grows),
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
    MatrixAccuracy accuracy;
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
    for (const std::string& name : sweep.setNames()) bytes += name + '\0';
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
    for (std::string_view name; !(name = takeField(bytes, '\0')).empty();) sets.emplace_back(name);
    return overGrid([&](GapCosts) {
      std::string setting(bytes.substr(0, sets.size() * sizeof(Accuracy)));
      bytes.remove_prefix(setting.size());
      setting.resize(sets.size() * sizeof(Accuracy));
      return setting;
    });
  }

  bool grows;
  std::vector<GapCosts> gaps;  ///< of a grid that grows, those that it starts with
  MultipleScoring scoring;
  std::string checksum;
  std::string key;
  std::vector<std::string> settingKeys;
};

OverlapCheck overlapWithSets(const Study& study, const std::string& matrix, const std::string& references) {
  const ReferenceSource& source = *findNamed(study.references, references);
  return {trainingOf(study, *findNamed(study.matrices, matrix)), "sets " + source.data.checksum,
          [source](Progress& progress) {
            const ReferenceSets sets = readReferenceSets(source.data.path, progress, {source.alphabet});
            requireUnchanged(source.data);
            return groupedBySet(sets);
          }};
}

}  // namespace

Sweeps sweepsOf(const Study& study, const AlignmentBenchmark& benchmark) {
  Sweeps sweeps;
  for (const std::string& name : benchmark.references) {
    const ReferenceSource& source = *findNamed(study.references, name);
    requireMatricesFor(source, study, benchmark.matrices);
    const auto shared = std::make_shared<SharedSweep>(source);
    Tasks tasks;
    std::vector<OverlapCheck> checks;
    std::string keys;
    for (const std::string& matrix : benchmark.matrices) {
      const MatrixTrial trial(source, *findNamed(study.matrices, matrix), benchmark.gaps);
      const auto settings = static_cast<double>(trial.gaps.size());
      tasks.push_back({.key = trial.key,
                       .title = Message::tr("Aligning %1 with %2").with(name, matrix),
                       .seconds =
                           [shared, settings](Progress& progress) {
                             return settings * shared->get(progress).cells() / kAlignedCellsPerSecond /
                                    threadCount();
                           },
                       .compute =
                           [shared, trial](const ResultStore& store, Progress& progress) {
                             return trial.compute(shared->get(progress), store, progress);
                           },
                       .companions = trial.settingKeys});
      keys += trial.key + checks.emplace_back(overlapWithSets(study, matrix, name)).key();
    }
    sweeps.push_back({resultKey("sweep", {keys}), [tasks, checks](const ResultStore& store) {
                        Tasks all = tasks;
                        for (size_t at = 0; at < tasks.size(); ++at)
                          if (store.hasFile(tasks[at].key)) checks[at].stored(store, &all);
                        return all;
                      }});
  }
  return sweeps;
}

std::vector<AccuracyResults> storedAccuracy(const Study& study, const AlignmentBenchmark& benchmark,
                                            const ResultStore& store) {
  std::vector<AccuracyResults> all;
  for (const std::string& name : benchmark.references) {
    all.push_back({.name = name});
    for (const std::string& matrix : benchmark.matrices) {
      const MatrixTrial trial(*findNamed(study.references, name), *findNamed(study.matrices, matrix),
                              benchmark.gaps);
      const auto bytes = store.read(trial.key);
      const auto overlap = bytes ? overlapWithSets(study, matrix, name).stored(store) : std::nullopt;
      if (!overlap) continue;
      MatrixAccuracy& accuracy = all.back().matrices.emplace_back(trial.decode(*bytes, all.back().sets));
      accuracy.matrix = matrix;
      accuracy.overlap = *overlap;
    }
  }
  return all;
}

}  // namespace logodds
