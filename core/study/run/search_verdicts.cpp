#include "core/study/run/search_verdicts.h"

#include "core/evaluate/benchmark_labels.h"

namespace logodds {
namespace {

/// Raise it when resampleCoverage() changes.
constexpr std::string_view kResamplingVersion = "1";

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
      sweep.bootstrap = decodeBootstrap(*bytes);
    const std::optional<Overlap> overlap = overlapCheck(contender_, source_).stored(store, &tasks);
    sweep.overlap = overlap.value_or(Overlap());
    const bool isCurrent = std::ranges::all_of(
        sweep.settings, [](const SettingResult& setting) { return setting.figures.knowsNesting; });
    tasks.push_back(isCurrent ? bootstrapTask() : updateTask());
    isPending_ = !overlap || !isCurrent;
  }

  /// Whether something that its verdicts need is not stored.
  [[nodiscard]] bool isPending() const { return isPending_; }

  Entrant entrant() {
    std::vector<const SettingResult*> ranked;
    for (const SettingResult& setting : sweep_.settings) ranked.push_back(&setting);
    std::ranges::stable_sort(ranked, std::greater(),
                             [](const SettingResult* setting) { return setting->coverage; });
    return {sweep_.overlap, ranked.size(), [this, ranked](size_t rank, const GroupMask& leftOut) {
              return resampled(*ranked[rank], leftOut);
            }};
  }

 private:
  /// How many settings come near the best is known only from those before, so it stops at the first missing.
  std::optional<Resampled> resampled(const SettingResult& setting, const GroupMask& leftOut) {
    if (isPending_) return {};
    const std::string mask(leftOut.begin(), leftOut.end());
    const Task& task = tasks_.emplace_back(taskOnHits(
        dependentKey(setting.search.bootstrapKey, "rounds", {kResamplingVersion, mask}), setting,
        [leftOut, coverage = benchmark_.coverage(), options = benchmark_.bootstrap](
            std::span<const Hit> hits, const Labels& labels, Progress& progress) {
          return encodeResampled(resampleCoverage(hits, labels, leftOut, coverage, options, progress));
        }));
    const auto bytes = store_.read(task.key);
    isPending_ = !bytes;
    return bytes ? std::optional(decodeResampled(*bytes)) : std::nullopt;
  }

  [[nodiscard]] Task bootstrapTask() const {
    return taskOnHits(sweep_.best().search.bootstrapKey, sweep_.best(),
                      [coverage = benchmark_.coverage(), options = benchmark_.bootstrap](
                          std::span<const Hit> hits, const Labels& labels, Progress& progress) {
                        return encodeBootstrap(bootstrapCoverage(hits, labels, coverage, options, progress));
                      });
  }

  [[nodiscard]] Task taskOnHits(
      std::string key, const SettingResult& setting,
      const std::function<std::string(std::span<const Hit>, const Labels&, Progress&)>& judge) const {
    return {.key = std::move(key),
            .title = Message::tr("Bootstrapping %1 on %2")
                         .with(contender_.titleAt(setting.search.gaps), source_->name()),
            .needs = {setting.search.hitsKey},
            .judges = true,
            .compute = [judge, setting, source = source_](const ResultStore& store, Progress& progress) {
              return judge(storedHits(setting, store), source->load(progress)->labels, progress);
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
              for (const auto& [search, figures, decisive] : outdated) {
                progress.check();
                const auto hits = mayDiffer ? store.read(search.hitsKey) : std::nullopt;
                if (hits) store.discard(search.bootstrapKey);
                store.write(search.figuresKey,
                            encodeFigures(hits ? figuresOf(decodeHits(*hits, figures.sequences),
                                                           library->labels, coverage)
                                               : figures));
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
  bool isPending_ = false;
};

}  // namespace

Tasks judgeSearches(SearchResults& results, const ResultStore& store) {
  Tasks tasks;
  std::vector<std::vector<SweepJudge>> judges(results.libraries.size());
  std::vector<std::vector<Entrant>> lists(judges.size());
  for (size_t at = 0; at < judges.size(); ++at) {
    for (SweepResult& sweep : results.libraries[at].sweeps)
      judges[at].emplace_back(results, results.libraries[at], sweep, store, tasks);
    for (SweepJudge& judge : judges[at]) lists[at].push_back(judge.entrant());
  }
  std::vector<Judgements> all = judgeTogether(lists);
  for (size_t at = 0; at < all.size(); ++at) {
    for (size_t first = 0; first < all[at].size(); ++first)
      for (size_t second = 0; second < all[at].size(); ++second)
        if (first != second && (judges[at][first].isPending() || judges[at][second].isPending()))
          all[at][first][second] = {};
    results.libraries[at].judgements = std::move(all[at]);
  }
  return tasks;
}

}  // namespace logodds
