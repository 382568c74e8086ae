#include "core/study/run/search_plan.h"

#include <fmt/format.h>
#include <map>

#include "core/evaluate/gap_search.h"
#include "core/formats/hit_table.h"
#include "core/matrix/matrix_fitness.h"
#include "core/matrix/score_table.h"
#include "core/search/profile/iterated_ranking.h"
#include "core/search/statistics/gapped_statistics.h"
#include "core/study/document/study_data.h"
#include "core/study/run/search_records.h"
#include "core/study/run/search_time.h"

namespace logodds {
namespace {

/// All of a matrix and a method that decides the hits.
std::string fingerprintOf(const Contender& contender) {
  const StudyMatrix& matrix = *contender.matrix;
  std::string bytes(bytesOf(scoreTable(matrix)));
  const Statistics statistics = contender.method.statistics;
  if (fitOf(statistics) == Fit::Checked) bytes += "checked";
  // These words are part of the names of stored results.
  constexpr std::array kRankingWords{"ssearch", "two-way", "neighbours"};
  if (contender.method.rounds == 1) return bytes + kRankingWords[static_cast<size_t>(rankingOf(statistics))];
  // Profiles also draw on the frequencies behind the scores.
  bytes += bytesOf(matrix.scores);
  if (matrix.targetFrequencies) bytes += bytesOf(*matrix.targetFrequencies);
  if (matrix.unroundedBits) bytes += bytesOf(*matrix.unroundedBits);
  return bytes + std::to_string(contender.method.rounds);
}

PlannedSearch plannedSearch(const BenchmarkLibrary& library, std::string_view ranking, GapCosts gaps,
                            const SearchBenchmark& benchmark) {
  PlannedSearch search{.gaps = gaps};
  search.hitsKey = resultKey(
      "hits", {std::to_string(kSearchMethodVersion), library.fingerprint(), ranking, gapsText(gaps)});
  search.figuresKey = resultKey(
      "figures", {search.hitsKey, fmt::format("{} {} {} {}", kFiguresVersion, benchmark.errorsPerQuery,
                                              static_cast<int>(benchmark.sameFold),
                                              static_cast<int>(benchmark.normalisation))});
  search.bootstrapKey = resultKey(
      "bootstrap",
      {search.figuresKey, fmt::format("{} {}", benchmark.bootstrap.rounds, benchmark.bootstrap.seed)});
  return search;
}

std::vector<Hit> outsideRanking(const DataFile& file, const Library& library, Progress& progress) {
  HitPool pool(library.labels);
  pool.add(readHits(file.path, library, progress));
  requireUnchanged(file);
  return pool.take();
}

std::vector<Hit> ownRanking(const Contender& contender, GapCosts gaps, const Library& library,
                            Progress& progress) {
  const Scoring scoring = contender.scoring(gaps);
  if (contender.method.rounds == 1)
    return searchAllAgainstAll(library, scoring, {.statistics = contender.method.statistics}, progress);
  return iterateAllAgainstAll(library, ProfilePrior(*contender.matrix, scoring),
                              {.rounds = contender.method.rounds, .fit = fitOf(contender.method.statistics)},
                              nullptr, progress);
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
    return searchSeconds(source->size(progress), contender.scoring(gaps), contender.method.rounds, progress);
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
    const std::vector<Hit> hits = outside ? outsideRanking(*outside, *library, progress)
                                          : ownRanking(contender, search.gaps, *library, progress);
    store.write(search.hitsKey, encodeHits(hits, sequences));
    return encodeFigures(figuresOf(hits, library->labels, options));
  };
  return task;
}

std::shared_ptr<const Sequel> growthOf(const std::shared_ptr<const SearchPlan>& plan,
                                       const std::shared_ptr<const BenchmarkLibrary>& source,
                                       const PlannedSweep& sweep) {
  const auto grown = [=](const ResultStore& store) {
    const std::vector<PlannedSearch> searches = searchesSoFar(*plan, *source, sweep, store);
    Tasks tasks;
    for (size_t at = sweep.searches.size(); at < searches.size(); ++at)
      tasks.push_back(searchTask(*plan, source, sweep, searches[at]));
    return tasks;
  };
  return std::make_shared<const Sequel>(
      Sequel{resultKey("grid", {sweep.searches.front().figuresKey}), grown});
}

/// Outside hits whose names differ only by the "(2)" that keeps them apart are one program on several
/// libraries.
std::string programOf(const OutsideHits& hits) {
  return hits.name.ends_with(')') ? hits.name.substr(0, hits.name.rfind(" (")) : hits.name;
}

void addOutsideHits(const Study& study, SearchPlan& plan, PlannedLibrary& planned) {
  for (const OutsideHits& hits : study.outsideHits) {
    if (hits.library != planned.library->name()) continue;
    const auto isFreeForIt = [&](size_t index) {
      return !plan.contenders[index].matrix && plan.contenders[index].name == programOf(hits) &&
             std::ranges::count(planned.sweeps, index, &PlannedSweep::contender) == 0;
    };
    size_t contender = 0;
    while (contender < plan.contenders.size() && !isFreeForIt(contender)) ++contender;
    if (contender == plan.contenders.size()) plan.contenders.push_back({.name = hits.name});
    planned.sweeps.push_back(
        {contender, hits.file, {plannedSearch(*planned.library, hits.file.checksum, {}, plan.benchmark)}});
  }
}

}  // namespace

Message Contender::title() const {
  const Message fitted = namesFit ? Message::tr("%1, SSEARCH's fit").with(name) : Message::literal(name);
  if (method.rounds > 1) return Message::tr("%1, %2 rounds").with(fitted, method.rounds);
  if (rankingOf(method.statistics) == Ranking::TwoWay) return Message::tr("%1, two-way").with(fitted);
  if (rankingOf(method.statistics) == Ranking::Neighbours) return Message::tr("%1, neighbours").with(fitted);
  return fitted;
}

Message Contender::titleAt(GapCosts gaps) const {
  return matrix ? Contender{name + " " + gapsText(gaps), method, {}, namesFit}.title() : title();
}

Scoring Contender::scoring(GapCosts gaps) const {
  return {scoreTable(*matrix), gaps};
}

SearchPlan planSearches(const Study& study, const SearchBenchmark& benchmark) {
  SearchPlan plan{.benchmark = benchmark};
  const bool hasCheckedFit = std::ranges::any_of(
      benchmark.methods, [](const SearchMethod& method) { return fitOf(method.statistics) == Fit::Checked; });
  std::vector<std::string> fingerprints;
  std::vector<std::vector<GapCosts>> settings;
  for (const std::string& name : benchmark.matrices) {
    const auto matrix = std::make_shared<const StudyMatrix>(*findNamed(study.matrices, name));
    for (const SearchMethod& method : benchmark.methods) {
      plan.contenders.push_back({name, method, matrix,
                                 hasCheckedFit && fitOf(method.statistics) == Fit::Ssearch,
                                 trainingOf(study, *matrix)});
      fingerprints.push_back(checksumOfBytes(fingerprintOf(plan.contenders.back())));
      const GapCosts start = benchmark.gaps.startFor(*matrix);
      settings.push_back(benchmark.gaps.grows ? growGrid(start, [](GapCosts) { return std::nullopt; })
                                              : benchmark.gaps.settings(start));
    }
  }
  for (const std::string& name : benchmark.libraries) {
    PlannedLibrary planned{
        std::make_shared<const BenchmarkLibrary>(*findNamed(study.libraries, name), benchmark)};
    for (size_t contender = 0; contender < fingerprints.size(); ++contender) {
      PlannedSweep& sweep = planned.sweeps.emplace_back(PlannedSweep{.contender = contender});
      for (const GapCosts gaps : settings[contender])
        sweep.searches.push_back(plannedSearch(*planned.library, fingerprints[contender], gaps, benchmark));
    }
    // Another program's hits were ranked in the whole library, so they do not compare with a sample's.
    if (!benchmark.previewSize) addOutsideHits(study, plan, planned);
    plan.libraries.push_back(std::move(planned));
  }
  return plan;
}

std::vector<PlannedSearch> searchesSoFar(const SearchPlan& plan, const BenchmarkLibrary& library,
                                         const PlannedSweep& sweep, const ResultStore& store) {
  if (!plan.benchmark.gaps.grows || sweep.outsideHits) return sweep.searches;
  const std::string ranking = checksumOfBytes(fingerprintOf(plan.contenders[sweep.contender]));
  std::vector<PlannedSearch> searches;
  growGrid(sweep.searches.front().gaps, [&](GapCosts gaps) -> std::optional<double> {
    const auto bytes =
        store.read(searches.emplace_back(plannedSearch(library, ranking, gaps, plan.benchmark)).figuresKey);
    if (!bytes) return {};
    const SearchFigures figures = decodeFigures(*bytes);
    return figures.isLocal ? figures.coverage.of(plan.benchmark.normalisation) : kPassedOver;
  });
  return searches;
}

OverlapCheck overlapCheck(const Contender& contender, const std::shared_ptr<const BenchmarkLibrary>& source) {
  return {contender.training, source->fingerprint(), [source](Progress& progress) {
            const auto library = source->load(progress);
            return GroupedSequences{library->sequences, library->labels.superfamilyOf,
                                    library->labels.foldOf.size()};
          }};
}

Tasks searchTasks(const SearchPlan& plan) {
  const auto shared = plan.benchmark.gaps.grows ? std::make_shared<const SearchPlan>(plan) : nullptr;
  Tasks tasks;
  for (const PlannedLibrary& planned : plan.libraries) {
    std::multimap<size_t, Task> byTurn;
    for (const PlannedSweep& sweep : planned.sweeps) {
      const auto& matrix = plan.contenders[sweep.contender].matrix;
      const GapCosts usual = matrix ? plan.benchmark.gaps.startFor(*matrix) : GapCosts();
      const auto growth = shared && matrix ? growthOf(shared, planned.library, sweep) : nullptr;
      std::vector<PlannedSearch> searches = sweep.searches;
      std::ranges::stable_sort(searches, {}, [&](const PlannedSearch& search) {
        return std::abs(search.gaps.open - usual.open) + 3 * std::abs(search.gaps.extend - usual.extend);
      });
      for (size_t turn = 0; turn < searches.size(); ++turn)
        byTurn.emplace(turn, searchTask(plan, planned.library, sweep, searches[turn]))->second.sequel =
            growth;
    }
    for (auto& entry : byTurn) tasks.push_back(std::move(entry.second));
  }
  return tasks;
}

}  // namespace logodds
