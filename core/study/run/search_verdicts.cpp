#include "core/study/run/search_verdicts.h"

#include <bit>

#include "core/evaluate/benchmark_labels.h"
#include "core/evaluate/confusions.h"
#include "core/evaluate/sensitivity.h"
#include "core/study/run/cbor.h"

namespace logodds {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BestFigures, sensitivity, sensitivityByQuery, isCutShort, confusions,
                                   mostConfused, itsErrors)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BootstrapResult, rounds, band)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Resampled, groups, observed, rounds)

namespace {

/// Raise it when resampleCoverage() changes.
constexpr std::string_view kResamplingVersion = "1";
/// The same for bestFiguresOf() and resampleSensitivity().
constexpr std::string_view kSensitivityVersion = "1";

BestFigures bestFiguresOf(const RankedHits& hits, const Labels& labels, const CoverageOptions& options) {
  const Sensitivity sensitivity = sensitivityOf(hits, labels);
  const std::vector<Confusion> confusions = errorsAboveCut(hits, labels, options);
  BestFigures figures{sensitivity.mean(), sensitivity.meanByQuery(), sensitivity.isCutShort(),
                      confusions.size()};
  if (!confusions.empty()) {
    figures.mostConfused = {labels.superfamilyNames[confusions[0].one],
                            labels.superfamilyNames[confusions[0].other]};
    figures.itsErrors = confusions[0].hits.size();
  }
  return figures;
}

/// Reads what is stored of one contender's judging on one library, and lists the tasks behind it.
class SweepJudge {
 public:
  SweepJudge(const SearchResults& results, const LibraryResult& library, SweepResult& sweep,
             const ResultStore& store, Tasks& tasks)
      : benchmark_(results.benchmark),
        contender_(results.contenders[sweep.contender]),
        source_(library.library),
        sweep_(sweep),
        store_(store),
        tasks_(tasks) {
    if (const auto bytes = store.read(sweep.best().search.bootstrapKey))
      sweep.bootstrap = nlohmann::json::from_cbor(*bytes);
    const std::optional<Overlap> overlap = overlapCheck(contender_, source_).stored(store, &tasks);
    sweep.overlap = overlap.value_or(Overlap());
    const bool isCurrent = std::ranges::all_of(
        sweep.settings, [](const SettingResult& setting) { return setting.figures.knowsNesting; });
    if (!isCurrent) tasks.push_back(updateTask());
    tasks.push_back(bootstrapTask());
    isPending_.fill(!overlap || !isCurrent);
    if (!isCurrent) return;
    if (const auto bytes = store.read(tasks.emplace_back(bestFiguresTask()).key))
      sweep.bestFigures = nlohmann::json::from_cbor(*bytes).get<BestFigures>();
  }

  /// Whether something that its verdicts need is not stored.
  [[nodiscard]] bool isPending(Measure measure) const { return isPending_[static_cast<size_t>(measure)]; }

  Entrant entrant(Measure measure) {
    std::vector<const SettingResult*> ranked;
    ranked.reserve(sweep_.settings.size());
    for (const SettingResult& setting : sweep_.settings) ranked.push_back(&setting);
    // The best was chosen among the estimates too, so their luck counts. They never stand in for it.
    if (sweep_.undecided == 0)
      for (const SettingResult& estimate : sweep_.estimates) ranked.push_back(&estimate);
    std::ranges::stable_sort(ranked, std::greater(),
                             [best = sweep_.best().coverage](const SettingResult* setting) {
                               return std::min(setting->coverage, best);
                             });
    // Sensitivity has no part in choosing the setting, so it has no luck to allow for.
    if (measure == Measure::Sensitivity) ranked.resize(1);
    return {sweep_.overlap, ranked.size(), [this, ranked, measure](size_t rank, const GroupMask& leftOut) {
              auto result = resampled(std::span(ranked).subspan(rank), rank, measure, leftOut);
              if (result && rank == 0) ofBest_ = result->observed;
              if (result && isEstimate(*ranked[rank])) result->observed = std::min(result->observed, ofBest_);
              return result;
            }};
  }

 private:
  [[nodiscard]] bool isEstimate(const SettingResult& setting) const {
    return std::ranges::any_of(sweep_.estimates, [&](const SettingResult& one) { return &one == &setting; });
  }

  /// Of the first of `settings`, which has this rank. How many come near the best is known only from those
  /// before, so it stops at the first missing.
  std::optional<Resampled> resampled(std::span<const SettingResult* const> settings, size_t rank,
                                     Measure measure, const GroupMask& leftOut) {
    bool& isPending = isPending_[static_cast<size_t>(measure)];
    if (isPending) return {};
    // Each pass over the tasks reads the whole sweep, so many are asked for in batches that double.
    constexpr size_t kAskedOneByOne = 8;
    const std::string key = tasks_.emplace_back(resamplingTask(*settings[0], measure, leftOut)).key;
    if (rank >= kAskedOneByOne && std::has_single_bit(rank))
      for (size_t next = 1; next < std::min(rank, settings.size()); ++next)
        tasks_.push_back(resamplingTask(*settings[next], measure, leftOut));

    const auto bytes = store_.read(key);
    isPending = !bytes;
    if (isPending) return {};
    return nlohmann::json::from_cbor(*bytes).get<Resampled>();
  }

  [[nodiscard]] Task resamplingTask(const SettingResult& setting, Measure measure,
                                    const GroupMask& leftOut) const {
    const std::string mask(leftOut.begin(), leftOut.end());
    const std::string& parent = setting.search.bootstrapKey;
    return taskOnHits(
        measure == Measure::Coverage
            ? dependentKey(parent, "rounds", {kResamplingVersion, mask})
            : dependentKey(parent, "rounds", {"sensitivity", kSensitivityVersion, mask}),
        setting,
        [measure, leftOut, coverage = benchmark_.coverage(), options = benchmark_.bootstrap](
            const RankedHits& hits, const Labels& labels, Progress& progress) {
          return cborOf(measure == Measure::Coverage
                            ? resampleCoverage(hits, labels, leftOut, coverage, options, progress)
                            : resampleSensitivity(sensitivityOf(hits, labels), leftOut, options));
        });
  }

  [[nodiscard]] Task bestFiguresTask() const {
    return taskOnHits(
        dependentKey(sweep_.best().search.figuresKey, "best", {kSensitivityVersion}), sweep_.best(),
        [coverage = benchmark_.coverage()](const RankedHits& hits, const Labels& labels, Progress&) {
          return cborOf(bestFiguresOf(hits, labels, coverage));
        });
  }

  [[nodiscard]] Task bootstrapTask() const {
    return taskOnHits(sweep_.best().search.bootstrapKey, sweep_.best(),
                      [coverage = benchmark_.coverage(), options = benchmark_.bootstrap](
                          const RankedHits& hits, const Labels& labels, Progress& progress) {
                        return cborOf(bootstrapCoverage(hits, labels, coverage, options, progress));
                      });
  }

  [[nodiscard]] Task taskOnHits(
      std::string key, const SettingResult& setting,
      const std::function<std::string(const RankedHits&, const Labels&, Progress&)>& judge) const {
    return {.key = std::move(key),
            .title = Message::tr("Bootstrapping %1 on %2")
                         .with(contender_.titleAt(setting.search.gaps), source_->name()),
            .needs = {setting.search.hitsKey},
            .judges = true,
            .compute = [judge, setting, source = source_](const ResultStore& store, Progress& progress) {
              return judge(storedHits(setting, store, progress), source->load(progress)->labels, progress);
            }};
  }

  /// Judges the hits behind outdated figures again, which leaves those of ASTRAL as they are.
  [[nodiscard]] Task updateTask() const {
    std::vector<SettingResult> outdated = sweep_.settings;
    std::erase_if(outdated, [](const SettingResult& setting) { return setting.figures.knowsNesting; });
    std::string keys;
    for (const SettingResult& setting : outdated) keys += setting.search.figuresKey;
    return {.key = resultKey("updated", {keys}),
            .title = Message::tr("Updating the figures of %1").with(contender_.title()),
            .judges = true,
            .compute = [outdated, source = source_, coverage = benchmark_.coverage()](
                           const ResultStore& store, Progress& progress) {
              const auto library = source->load(progress);
              const bool mayDiffer = !hasScopNames(*library);
              for (const SettingResult& setting : outdated) {
                progress.check();
                SearchFigures figures = setting.figures;
                if (mayDiffer && store.has(setting.search.hitsKey)) {
                  store.discard(setting.search.bootstrapKey);
                  figures = figuresOf(storedHits(setting, store, progress), library->labels, coverage);
                }
                store.write(setting.search.figuresKey, encodeFigures(figures));
              }
              return std::string();
            }};
  }

  const SearchBenchmark& benchmark_;
  const Contender& contender_;
  std::shared_ptr<const BenchmarkLibrary> source_;
  const SweepResult& sweep_;
  const ResultStore& store_;
  Tasks& tasks_;
  double ofBest_ = 0;                ///< its figure, on the groups that were asked for last
  std::array<bool, 2> isPending_{};  ///< by Measure
};

/// By library.
std::vector<Judgements> judgeBy(Measure measure, std::vector<std::vector<SweepJudge>>& judges) {
  std::vector<std::vector<Entrant>> lists(judges.size());
  for (size_t at = 0; at < judges.size(); ++at)
    for (SweepJudge& judge : judges[at]) lists[at].push_back(judge.entrant(measure));
  std::vector<Judgements> all = judgeTogether(lists);
  for (size_t at = 0; at < all.size(); ++at)
    for (size_t first = 0; first < all[at].size(); ++first)
      for (size_t second = 0; second < all[at].size(); ++second)
        if (first != second &&
            (judges[at][first].isPending(measure) || judges[at][second].isPending(measure)))
          all[at][first][second] = {};
  return all;
}

}  // namespace

Tasks judgeSearches(SearchResults& results, const ResultStore& store) {
  Tasks tasks;
  std::vector<std::vector<SweepJudge>> judges(results.libraries.size());
  for (size_t at = 0; at < judges.size(); ++at)
    for (SweepResult& sweep : results.libraries[at].sweeps)
      judges[at].emplace_back(results, results.libraries[at], sweep, store, tasks);
  std::vector<Judgements> byCoverage = judgeBy(Measure::Coverage, judges);
  std::vector<Judgements> bySensitivity = judgeBy(Measure::Sensitivity, judges);
  for (size_t at = 0; at < judges.size(); ++at) {
    results.libraries[at].judgements = std::move(byCoverage[at]);
    results.libraries[at].bySensitivity = std::move(bySensitivity[at]);
  }
  return tasks;
}

}  // namespace logodds
