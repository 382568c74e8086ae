#include "core/study/alignment_benchmark.h"

#include <cstring>
#include <mutex>

#include "core/base/parallel.h"
#include "core/evaluate/alignment_sweep.h"
#include "core/formats/citations.h"
#include "core/formats/text.h"
#include "core/matrix/score_table.h"
#include "core/study/accuracy_tables.h"
#include "core/study/study_data.h"

namespace logodds {
namespace {

/// Raise it with any change that alters an alignment or its score.
constexpr std::string_view kAlignerVersion = "1";
/// A rough pace of one thread, for the time left.
constexpr double kAlignedCellsPerSecond = 2e9;

/// A reference source with its guide trees, read by the first task that needs it.
class SharedSweep {
 public:
  explicit SharedSweep(DataFile data) : data_(std::move(data)) {}

  const AlignmentSweep& get(Progress& progress) {
    const std::lock_guard lock(mutex_);
    if (!sweep_) {
      Progress reading(progress, 0);
      ReferenceSets sets = readReferenceSets(data_.path, reading);
      requireUnchanged(data_);
      sweep_.emplace(std::move(sets), reading);
    }
    return *sweep_;
  }

 private:
  DataFile data_;
  std::mutex mutex_;
  std::optional<AlignmentSweep> sweep_;
};

/// One matrix on one reference source, at all of a benchmark's gap settings.
struct MatrixTrial {
  MatrixTrial(const ReferenceSource& source, const StudyMatrix& matrix, const GapGrid& grid)
      : gaps(grid.settings(defaultGaps(matrix))), scoring(multipleScoring(matrix, {})) {
    const auto keyOf = [&](std::string_view kind, std::span<const GapCosts> settings) {
      return resultKey(kind,
                       {kAlignerVersion, source.data.checksum, bytesOf(scoring.scores), bytesOf(settings)});
    };
    key = keyOf("msa", gaps);
    for (const GapCosts& setting : gaps) settingKeys.push_back(keyOf("msa-setting", {&setting, 1}));
  }

  /// Each set's name and a null, one more null, then the accuracies setting by setting.
  [[nodiscard]] std::string compute(const AlignmentSweep& sweep, const ResultStore& store,
                                    Progress& progress) const {
    std::string bytes;
    for (const std::string& name : sweep.setNames()) bytes += name + '\0';
    bytes += '\0';
    progress.begin(Message::tr("Aligning"), static_cast<double>(gaps.size()));
    for (size_t setting = 0; setting < gaps.size(); ++setting) {
      Progress step(progress, 1);
      std::optional<std::string> stored = store.read(settingKeys[setting]);
      if (!stored) {
        const MultipleScoring current{scoring.scores, gaps[setting]};
        stored = bytesOf(sweep.run({&current, 1}, step).front());
        store.write(settingKeys[setting], *stored);
      }
      bytes += *stored;
    }
    return bytes;
  }

  void addTo(AccuracyResults& results, const std::string& matrix, std::string_view bytes) const {
    results.sets.clear();
    for (std::string_view name; !(name = takeField(bytes, '\0')).empty();) results.sets.emplace_back(name);
    MatrixAccuracy accuracy{matrix, gaps};
    const size_t settingBytes = results.sets.size() * sizeof(Accuracy);
    if (bytes.size() != gaps.size() * settingBytes) return;
    for (; !bytes.empty(); bytes.remove_prefix(settingBytes))
      std::memcpy(accuracy.bySetting.emplace_back(results.sets.size()).data(), bytes.data(), settingBytes);
    results.matrices.push_back(std::move(accuracy));
  }

  std::vector<GapCosts> gaps;
  MultipleScoring scoring;
  std::string key;
  std::vector<std::string> settingKeys;
};

}  // namespace

Tasks alignmentTasks(const Study& study, const AlignmentBenchmark& benchmark) {
  Tasks tasks;
  for (const std::string& name : benchmark.references) {
    const ReferenceSource& source = *findNamed(study.references, name);
    const auto shared = std::make_shared<SharedSweep>(source.data);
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
    }
  }
  return tasks;
}

std::vector<AccuracyResults> storedAccuracy(const Study& study, const AlignmentBenchmark& benchmark,
                                            const ResultStore& store) {
  std::vector<AccuracyResults> all;
  for (const std::string& name : benchmark.references) {
    all.push_back({.name = name});
    for (const std::string& matrix : benchmark.matrices) {
      const MatrixTrial trial(*findNamed(study.references, name), *findNamed(study.matrices, matrix),
                              benchmark.gaps);
      if (const auto bytes = store.read(trial.key)) trial.addTo(all.back(), matrix, *bytes);
    }
  }
  return all;
}

std::vector<Message> circularityWarnings(const Study& study, const AlignmentBenchmark& benchmark) {
  std::vector<Message> warnings;
  for (const std::string& reference : benchmark.references) {
    const std::string& checksum = findNamed(study.references, reference)->data.checksum;
    Names derived;
    for (const std::string& matrix : benchmark.matrices) {
      const std::optional<AlignmentSource>& recipe = findNamed(study.matrices, matrix)->recipe;
      if (recipe && std::ranges::count(recipe->files, checksum, &DataFile::checksum) > 0)
        derived.push_back(matrix);
    }
    if (!derived.empty())
      warnings.push_back(Message::tr("%1 flatters the matrices that were derived from it: %2.")
                             .with(reference, joined(derived, ", ")));
  }
  return warnings;
}

ReportSection alignmentReport(const Study& study, const AlignmentBenchmark& benchmark,
                              const ResultStore& store, Progress& progress) {
  ReportSection section{.title = Message::tr("Multiple alignment: %1").with(benchmark.name),
                        .benchmark = benchmark.name};
  const std::vector<AccuracyResults> all = storedAccuracy(study, benchmark, store);
  for (const AccuracyResults& results : all) {
    if (results.matrices.size() < benchmark.matrices.size())
      section.paragraphs.push_back(
          Message::tr("On %1, %2 of %3 matrices are finished.")
              .with(results.name, results.matrices.size(), benchmark.matrices.size()));
    if (results.matrices.empty()) continue;
    const auto summaries = summariseAccuracy(results, GapChoice::OneSetting, benchmark.bootstrap, progress);
    section.paragraphs.push_back(accuracyVerdict(results.name, summaries));
    for (ReportTable& table : accuracyTables(results, benchmark.bootstrap, progress))
      section.tables.push_back(std::move(table));
  }
  std::ranges::copy(circularityWarnings(study, benchmark), std::back_inserter(section.paragraphs));
  section.methods = {
      Message::tr(
          "Sequences were aligned in one progressive pass along a guide tree of word distances, as in MUSCLE "
          "(Edgar 2004), where a gap of length k costs open + (k - 1) extend."),
      Message::tr(
          "Accuracy is the share of residue pairs (Q) and of columns (TC) that are reproduced in the core of "
          "each reference, averaged over the sets (Keul et al. 2017)."),
      Message::tr("Its 95% intervals come from %1 rounds of a Bayesian bootstrap over the sets, with the "
                  "same weights "
                  "for every matrix.")
          .with(benchmark.bootstrap.rounds)};
  section.citations = {
      "Edgar RC (2004). MUSCLE: multiple sequence alignment with high accuracy and high throughput. Nucleic "
      "Acids Res 32:1792",
      std::string(kKeul2017)};
  return section;
}

}  // namespace logodds
