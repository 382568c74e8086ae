#include "core/study/run/screen_tasks.h"

#include "core/evaluate/refined_ranking.h"
#include "core/search/gap_screen.h"
#include "core/study/run/stored_hits.h"

namespace logodds {
namespace {

/// With the anchor's, they fill whole vectors. More would only take more memory.
constexpr size_t kScreenedAtOnce = 63;
/// In searches in full.
constexpr double kCostOfScreen = 0.3, kCostOfRefining = 2.5 * kRefinedShare, kUsualCostOfWinners = 2.5;

void screenAndKeep(const SweepSubject& subject, const PlannedSearch& anchorSearch,
                   std::vector<PlannedSearch> searches, const ResultStore& store, Progress& progress) {
  const auto library = subject.source->load(progress);
  const auto keep = [&](const PlannedSearch& search, const std::optional<RankedHits>& hits) {
    store.write(search.figuresKey, subject.keep(search, hits, store, progress));
  };
  std::vector<GapCosts> settings;
  std::erase_if(searches, [&](const PlannedSearch& search) {
    progress.check();
    const bool isLocal = subject.canSearch(search.gaps);
    isLocal ? settings.push_back(search.gaps) : keep(search, {});
    return !isLocal;
  });
  if (settings.empty()) return;
  const Anchor anchor{subject.contender.scoring(anchorSearch.gaps),
                      fitOf(subject.contender.method.statistics),
                      storedHits(anchorSearch.hitsKey, library->sequences.size(), store, progress).all(),
                      decodeFits(store.read(anchorSearch.fitsKey()).value())};
  screenGaps(
      library->sequences, anchor, settings,
      [&](size_t place, std::span<const Hit> hits) { keep(searches[place], hits); }, progress);
}

/// Of an estimate whose hits are stored, or soon will be.
Task judgingTask(const SweepSubject& subject, const PlannedSearch& search) {
  return {.key = search.figuresKey,
          .title = subject.titleAt(search.gaps),
          .needs = {search.hitsKey},
          .judges = true,
          .compute =
              [subject, search](const ResultStore& store, Progress& progress) {
                const auto figures = subject.judgeAgain(search, store, progress);
                return figures ? *figures : subject.keep(search, {}, store, progress);
              },
          .companions = {search.hitsKey}};
}

/// The task, as one that makes its hits from those of `needs`.
Task estimatingTask(const SweepSubject& subject, const PlannedSearch& search, std::vector<std::string> needs,
                    double cost) {
  Task task = judgingTask(subject, search);
  const auto timeOf = [&](double searches) {
    return [subject, searches, gaps = search.gaps](Progress& progress) {
      return searches * subject.seconds(gaps, progress);
    };
  };
  task.needs = std::move(needs);
  task.judges = false;
  task.seconds = timeOf(cost);
  task.laterSeconds = timeOf(kUsualCostOfWinners);
  return task;
}

Task screenTask(const SweepSubject& subject, const PlannedSearch& anchor,
                const std::vector<PlannedSearch>& searches) {
  Task task = estimatingTask(subject, searches[0], {anchor.hitsKey, anchor.fitsKey()}, kCostOfScreen);
  task.title =
      Message::tr("Screening gap costs for %1 on %2").with(subject.contender.title(), subject.source->name());
  task.compute = [=](const ResultStore& store, Progress& progress) {
    screenAndKeep(subject, anchor, searches, store, progress);
    return store.read(searches[0].figuresKey).value();
  };
  return task;
}

Task refineTask(const SweepSubject& subject, const RacedSetting& setting) {
  Task task = estimatingTask(subject, *setting.refining, {setting.screening->hitsKey}, kCostOfRefining);
  task.title = Message::tr("Refining the estimate for %1").with(task.title);
  task.compute = [subject, from = task.needs[0], search = *setting.refining](const ResultStore& store,
                                                                             Progress& progress) {
    const auto library = subject.source->load(progress);
    const std::vector<Hit> hits =
        refineRanking(storedHits(from, library->sequences.size(), store, progress).all(), *library,
                      subject.contender.scoring(search.gaps), fitOf(subject.contender.method.statistics),
                      subject.coverage, progress);
    return subject.keep(search, hits, store, progress);
  };
  return task;
}

}  // namespace

Tasks estimateTasks(const SweepSubject& subject, const GapRace& race, const ResultStore& store) {
  Tasks tasks;
  std::vector<PlannedSearch> unscreened;
  const RacedSetting* const toRefine = race.toRefine();
  for (const RacedSetting& setting : race.settings) {
    if (!setting.screening) continue;
    if (store.hasFile(setting.screening->hitsKey))
      tasks.push_back(judgingTask(subject, *setting.screening));
    else if (!setting.searched && unscreened.size() < kScreenedAtOnce)
      unscreened.push_back(*setting.screening);
    if (setting.refined || &setting == toRefine) tasks.push_back(refineTask(subject, setting));
  }
  if (!unscreened.empty()) tasks.insert(tasks.begin(), screenTask(subject, *race.anchor, unscreened));
  return tasks;
}

}  // namespace logodds
