#include "core/study/run/search_verdicts.h"

namespace logodds {
namespace {

/// Raise it when resampleCoverage() changes.
constexpr std::string_view kResamplingVersion = "1";

/// Its result is empty if the hits are gone.
Task resamplingTask(const SettingResult& setting, const GroupMask& leftOut,
                    const std::shared_ptr<const BenchmarkLibrary>& source, const SearchBenchmark& benchmark) {
  const std::string mask(leftOut.begin(), leftOut.end());
  return {.key = dependentKey(setting.search.bootstrapKey, "rounds", {kResamplingVersion, mask}),
          .compute = [=](const ResultStore& store, Progress& progress) {
            const auto hits = storedHits(setting, store);
            if (!hits) return std::string();
            return encodeResampled(resampleCoverage(*hits, source->load(progress)->labels, leftOut,
                                                    benchmark.coverage(), benchmark.bootstrap, progress));
          }};
}

Entrant entrantOfSweep(const SweepResult& sweep, const LibraryResult& library,
                       const SearchBenchmark& benchmark, const ResultStore& store, Progress& progress) {
  std::vector<const SettingResult*> ranked;
  for (const SettingResult& setting : sweep.settings) ranked.push_back(&setting);
  std::ranges::stable_sort(ranked, std::greater(),
                           [](const SettingResult* setting) { return setting->coverage; });
  return {sweep.overlap, ranked.size(), [&, ranked](size_t rank, const GroupMask& leftOut) {
            progress.check();
            const std::string bytes =
                resultOf(resamplingTask(*ranked[rank], leftOut, library.library, benchmark), store, progress);
            return bytes.empty() ? std::nullopt : std::optional(decodeResampled(bytes));
          }};
}

}  // namespace

void judgeSearches(SearchResults& results, const ResultStore& store, Progress& progress) {
  std::vector<std::vector<Entrant>> lists;
  for (LibraryResult& library : results.libraries) {
    std::vector<Entrant>& entrants = lists.emplace_back();
    for (SweepResult& sweep : library.sweeps) {
      sweep.overlap =
          overlapCheck(results.contenders[sweep.contender], library.library).result(&store, progress);
      entrants.push_back(entrantOfSweep(sweep, library, results.benchmark, store, progress));
    }
  }
  std::vector<Judgements> judgements = judgeTogether(lists);
  for (size_t at = 0; at < lists.size(); ++at) results.libraries[at].judgements = std::move(judgements[at]);
}

}  // namespace logodds
