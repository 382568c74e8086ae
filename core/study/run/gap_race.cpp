#include "core/study/run/gap_race.h"

#include "core/evaluate/gap_search.h"
#include "core/matrix/score_table.h"
#include "core/search/gap_screen.h"

namespace logodds {
namespace {

constexpr size_t kFewestSettingsToScreen = 5;
constexpr ptrdiff_t kMostRefined = 12;
/// A lead in an estimate that is smaller than this is not worth a search. Half a library is noisier.
constexpr double kNegligibleLead = 0.0005, kNegligibleLeadOnHalf = 0.001;

double standingOf(const SettingResult* result) {
  return result && result->figures.isLocal ? result->coverage : kPassedOver;
}

bool canScreen(const SearchBenchmark& benchmark, const Contender& contender, const PlannedSweep& sweep) {
  return !benchmark.exhaustive && contender.matrix && contender.matrix->alphabet.isProtein() &&
         contender.method.profile.rounds == 1 && rankingOf(contender.method.statistics) == Ranking::Plain &&
         benchmark.errorsPerQuery <= kDeepestScreenedCut &&
         (benchmark.gaps.grows || sweep.searches.size() >= kFewestSettingsToScreen);
}

/// Whether there is an estimate, and every setting is known.
bool isScreened(const GapRace& race) {
  return std::ranges::all_of(race.settings, &RacedSetting::known) &&
         std::ranges::any_of(race.settings, [](const RacedSetting& one) { return one.screened.has_value(); });
}

}  // namespace

int distanceBetween(GapCosts one, GapCosts other) {
  return std::abs(one.open - other.open) + 3 * std::abs(one.extend - other.extend);
}

const SettingResult* RacedSetting::estimate() const {
  for (const auto* result : {&refined, &screened, &searched})
    if (*result) return &**result;
  return nullptr;
}

const RacedSetting* GapRace::toRefine() const {
  const auto isRefined = [](const RacedSetting& setting) { return setting.refined.has_value(); };
  if (!isScreened(*this) || std::ranges::count_if(settings, isRefined) >= kMostRefined) return nullptr;
  const RacedSetting* next = nullptr;
  double best = kPassedOver;
  for (const RacedSetting& setting : settings) {
    if (setting.searched || setting.refined)
      best = std::max(best, standingOf(setting.known()));
    else if (standingOf(setting.known()) > standingOf(next ? next->known() : nullptr))
      next = &setting;
  }
  if (!next) return nullptr;
  // Between two and three times the usual error of a screen, which falls as more errors make up the cut.
  const auto errors = static_cast<double>(next->screened->figures.coverage.errors);
  return next->screened->coverage > best - 0.05 / std::sqrt(std::max(errors, 10.0)) ? next : nullptr;
}

std::vector<const RacedSetting*> GapRace::toSearch() const {
  if (!isScreened(*this) || toRefine()) return {};
  const auto leaderBy = [&](const auto& figureOf) {
    return &*std::ranges::max_element(settings, {}, figureOf);
  };
  const RacedSetting* winner = leaderBy([](const RacedSetting& setting) {
    return standingOf(setting.known()) + (setting.searched ? kNegligibleLead : 0);
  });
  if (!winner->searched) return {winner};
  // The figure at the other half's gaps needs the winner of each half. They are chosen by the estimates
  // alone, or each search could call for another.
  std::vector<const RacedSetting*> due;
  for (size_t half = 0; half < 2; ++half) {
    winner = leaderBy([&](const RacedSetting& setting) {
      const auto& halves = setting.estimate()->figures.halves;
      return halves ? (*halves)[half] + (setting.searched ? kNegligibleLeadOnHalf : 0) : kPassedOver;
    });
    if (!winner->searched && winner->estimate()->figures.halves && std::ranges::count(due, winner) == 0)
      due.push_back(winner);
  }
  return due;
}

GapRace readRace(const SearchPlan& plan, const BenchmarkLibrary& library, const PlannedSweep& sweep,
                 const ResultStore& store) {
  const SearchBenchmark& benchmark = plan.benchmark;
  const Contender& contender = plan.contenders[sweep.contender];
  const auto read = [&](const PlannedSearch& search) -> std::optional<SettingResult> {
    const auto bytes = store.read(search.figuresKey);
    if (!bytes) return {};
    SearchFigures figures = decodeFigures(*bytes);
    const double coverage = figures.coverage.of(benchmark.normalisation);
    return SettingResult{search, std::move(figures), coverage};
  };

  GapRace race;
  if (canScreen(benchmark, contender, sweep)) {
    std::vector<PlannedSearch> searches = sweep.searches;
    std::ranges::stable_sort(searches, {}, [&](const PlannedSearch& search) {
      return distanceBetween(search.gaps, sweep.usualGaps);
    });
    const auto local = std::ranges::find_if(searches, [&](const PlannedSearch& search) {
      const auto result = read(search);
      return !result || result->figures.isLocal;
    });
    if (local != searches.end()) race.anchor = *local;
  }

  const auto add = [&](const PlannedSearch& search) -> std::optional<double> {
    RacedSetting& setting =
        race.settings.emplace_back(RacedSetting{.search = search, .searched = read(search)});
    if (race.anchor && search.gaps != race.anchor->gaps) {
      const auto named = [&](std::string_view kind, std::string_view from) {
        return searchNamed(resultKey(kind, {std::to_string(kScreenVersion), from, gapsText(search.gaps)}),
                           search.gaps, library, benchmark);
      };
      setting.screening = named("screened", race.anchor->hitsKey);
      setting.refining = named("refined", setting.screening->figuresKey);
      setting.screened = read(*setting.screening);
      if (setting.screened) setting.refined = read(*setting.refining);
    }
    return setting.known() ? std::optional(standingOf(setting.known())) : std::nullopt;
  };
  if (benchmark.gaps.grows && contender.matrix)
    growGrid(sweep.usualGaps,
             [&](GapCosts gaps) { return add(plannedSearch(library, sweep.ranking, gaps, benchmark)); });
  else
    std::ranges::for_each(sweep.searches, add);
  return race;
}

}  // namespace logodds
