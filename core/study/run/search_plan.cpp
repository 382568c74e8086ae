#include "core/study/run/search_plan.h"

#include <fmt/format.h>

#include "core/evaluate/gap_search.h"
#include "core/matrix/score_table.h"
#include "core/study/run/search_records.h"

namespace logodds {
namespace {

std::string scoresFingerprint(const SubstitutionMatrix& matrix, Fit fit) {
  return std::string(bytesOf(scoreTable(matrix))) + (fit == Fit::Checked ? "checked" : "");
}

/// All of a matrix and a method that decides the hits.
std::string fingerprintOf(const Contender& contender, const BenchmarkLibrary& library) {
  const SearchMethod& method = contender.method;
  if (method.profile.rounds > 1)
    return profileFingerprint(*contender.matrix, method.iteration()) +
           (method.profile.drop > 0 ? library.textsFingerprint() : "");
  // These words are part of the names of stored results.
  constexpr std::array kRankingWords{"ssearch", "two-way", "neighbours"};
  return scoresFingerprint(*contender.matrix, fitOf(method.statistics)) +
         kRankingWords[static_cast<size_t>(rankingOf(method.statistics))];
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
    planned.sweeps.push_back({contender,
                              hits.file.checksum,
                              hits.file,
                              {plannedSearch(*planned.library, hits.file.checksum, {}, plan.benchmark)}});
  }
}

}  // namespace

Message Contender::title() const {
  Message fitted = namesFit ? Message::tr("%1, SSEARCH's fit").with(name) : Message::literal(name);
  if (method.profile.rounds > 1) return Message::tr("%1, %2 rounds").with(fitted, method.profile.rounds);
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

std::string profileFingerprint(const SubstitutionMatrix& matrix, const IterationOptions& options) {
  // Taken apart so that a new option does not compile until it is here.
  const auto& [rounds, inclusion, maxEvalue, mask, composition, pseudocount, drop, wordWeights, fit] =
      options;
  std::string bytes = scoresFingerprint(matrix, fit);
  // Profiles also draw on the frequencies behind the scores.
  bytes += bytesOf(matrix.scores);
  if (matrix.targetFrequencies) bytes += bytesOf(*matrix.targetFrequencies);
  if (matrix.unroundedBits) bytes += bytesOf(*matrix.unroundedBits);
  const std::string others = fmt::format(" {} {} {} {} {} {} {}", inclusion, maxEvalue, mask, composition,
                                         pseudocount.value_or(0), drop, static_cast<int>(wordWeights));
  constexpr std::string_view kOfFormat1 = " 0.001 10 true false 0 0 0";
  return bytes + std::to_string(rounds) + (others == kOfFormat1 ? "" : others);
}

std::string rankingFingerprint(const Contender& contender, const BenchmarkLibrary& library) {
  return checksumOfBytes(fingerprintOf(contender, library));
}

SearchPlan planSearches(const Study& study, const SearchBenchmark& benchmark) {
  SearchPlan plan{.benchmark = benchmark};
  const bool hasCheckedFit = std::ranges::any_of(
      benchmark.methods, [](const SearchMethod& method) { return fitOf(method.statistics) == Fit::Checked; });
  std::vector<std::vector<GapCosts>> settings;
  std::vector<GapCosts> starts;
  for (const std::string& name : benchmark.matrices) {
    const auto matrix = std::make_shared<const StudyMatrix>(*findNamed(study.matrices, name));
    for (const SearchMethod& method : benchmark.methods) {
      plan.contenders.push_back({name, method, matrix,
                                 hasCheckedFit && fitOf(method.statistics) == Fit::Ssearch,
                                 trainingOf(study, *matrix)});
      const GapCosts start = starts.emplace_back(benchmark.gaps.startFor(*matrix));
      settings.push_back(benchmark.gaps.grows ? growGrid(start, [](GapCosts) { return std::nullopt; })
                                              : benchmark.gaps.settings(start));
    }
  }
  for (const std::string& name : benchmark.libraries) {
    requireMatricesFor(*findNamed(study.libraries, name), study, benchmark.matrices);
    PlannedLibrary planned{
        std::make_shared<const BenchmarkLibrary>(*findNamed(study.libraries, name), benchmark)};
    for (size_t contender = 0; contender < settings.size(); ++contender) {
      PlannedSweep& sweep = planned.sweeps.emplace_back(
          PlannedSweep{contender, rankingFingerprint(plan.contenders[contender], *planned.library)});
      sweep.usualGaps = starts[contender];
      for (const GapCosts gaps : settings[contender])
        sweep.searches.push_back(plannedSearch(*planned.library, sweep.ranking, gaps, benchmark));
    }
    // Another program's hits were ranked in the whole library, so they do not compare with a sample's.
    if (!benchmark.previewSize) addOutsideHits(study, plan, planned);
    plan.libraries.push_back(std::move(planned));
  }
  return plan;
}

PlannedSearch plannedSearch(const BenchmarkLibrary& library, std::string_view ranking, GapCosts gaps,
                            const SearchBenchmark& benchmark) {
  return searchNamed(resultKey("hits", {std::to_string(kSearchMethodVersion), library.fingerprint(), ranking,
                                        gapsText(gaps)}),
                     gaps, library, benchmark);
}

PlannedSearch searchNamed(std::string hitsKey, GapCosts gaps, const BenchmarkLibrary& library,
                          const SearchBenchmark& benchmark) {
  PlannedSearch search{gaps, std::move(hitsKey)};
  search.figuresKey = resultKey(
      "figures", {search.hitsKey, fmt::format("{} {} {} {}", kFiguresVersion, benchmark.errorsPerQuery,
                                              static_cast<int>(benchmark.sameFold),
                                              static_cast<int>(benchmark.normalisation)) +
                                      library.relatedFingerprint()});
  search.bootstrapKey = resultKey(
      "bootstrap",
      {search.figuresKey, fmt::format("{} {}", benchmark.bootstrap.rounds, benchmark.bootstrap.seed)});
  return search;
}

OverlapCheck overlapCheck(const Contender& contender, const std::shared_ptr<const BenchmarkLibrary>& source) {
  return {contender.training, source->fingerprint(),
          [source](Progress& progress) { return groupedBySuperfamily(*source->load(progress)); }};
}

}  // namespace logodds
