#include <cstdio>
#include <ctime>
#include <fmt/format.h>

#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/study/document/study_data.h"
#include "core/study/papers/ready_studies.h"
#include "core/study/run/plan.h"
#include "core/study/run/search_results.h"
#include "core/study/run/search_tasks.h"
#include "tests/support/data.h"
#include "tests/support/measure.h"

using namespace logodds;
using namespace logodds::test;

namespace {

/// Settings whose estimate is further below the best are taken to be out of reach.
constexpr double kReach = 0.004;

struct Times {
  double clock = 0;
  double processor = 0;

  void add(const std::function<void()>& action) {
    const std::clock_t start = std::clock();
    clock += secondsOf(action);
    processor += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  }
};

void measureQuickSweep(const LibrarySource& library, const std::string& matrix) {
  const Study study{.libraries = {library},
                    .matrices = {{loadMatrix(matrix)}},
                    .searchBenchmarks = {{"sweep", {library.name}, {matrix}, keulGrid()}}};
  const Scratch scratch;
  const ResultStore store(scratch.path("results"));
  const SearchPlan plan = planSearches(study, study.searchBenchmarks[0]);
  const auto read = [&] { return readSearchResults(plan, store).libraries.at(0).sweeps.at(0); };
  Progress progress;
  Times quick, full;
  quick.add([&] { runStudy(study, store, progress); });
  const SweepResult found = read();

  // The true best, and the time of a search, from the settings within reach and at least the next two.
  std::vector<SettingResult> rivals = found.estimates;
  std::ranges::sort(rivals, std::greater(), &SettingResult::coverage);
  while (rivals.size() > 2 && rivals.back().coverage < found.best().coverage - kReach) rivals.pop_back();
  for (const SettingResult& rival : rivals) {
    const Sweep search =
        searchInFull(plan.benchmark, plan.contenders[0], plan.libraries[0].library, rival.search.gaps);
    full.add([&] { runSweeps({search}, store, {}, progress); });
  }
  const SweepResult checked = read();
  double worst = 0;
  for (const SettingResult& rival : rivals)
    for (const SettingResult& exact : checked.settings)
      if (exact.search.gaps == rival.search.gaps)
        worst = std::max(worst, std::abs(exact.coverage - rival.coverage));

  const std::string what = fmt::format("quick sweep: {} on {}", matrix, library.name);
  const std::string peer = fmt::format("{} x the mean of {} searches", found.grid.size(), rivals.size());
  const double searches = static_cast<double>(found.grid.size()) / static_cast<double>(rivals.size());
  reportSpeedup(what, quick.clock, peer, searches * full.clock, ">= 6x, aim 12x");
  reportSpeedup(what + ", processor time", quick.processor, peer, searches * full.processor,
                ">= 6x, aim 12x");
  reportFigure(what + ", passed over as not local", static_cast<double>(found.passedOver.size()), "settings",
               "");
  reportFigure(what + ", searched in full", static_cast<double>(found.settings.size()), "settings", "");
  reportFigure(fmt::format("{}, {} ({:.4f}) below the true best", what, gapsText(found.best().search.gaps),
                           found.best().coverage),
               1e3 * (checked.best().coverage - found.best().coverage), "/1000", "<= 2");
  reportFigure(what + ", worst estimate within reach", 1e3 * worst, "/1000", "");
  std::fflush(stdout);
}

}  // namespace

/// Takes "astral" or "cath" and a matrix, to measure only that.
int main(int argc, char** argv) {
  constexpr const char* kCath = "cath/cath-4.1-S20.fa.gz";
  std::vector<std::pair<std::string, std::string>> cases{{"astral", "CorBLOSUM49"}, {"cath", "BLOSUM62"}};
  if (argc == 3) cases = {{argv[1], argv[2]}};
  try {
    for (const auto& [library, matrix] : cases) {
      if (library == "astral" && hasDataFor("quick sweep", kAstral40))
        measureQuickSweep({"ASTRAL40", dataFile(dataPath(kAstral40))}, matrix);
      if (library == "cath" && hasDataFor("quick sweep", kCath))
        measureQuickSweep(
            {"CATH S20", dataFile(dataPath(kCath)), dataFile(dataPath("cath/cath-4.1-S20.labels.tsv"))},
            matrix);
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
  return 0;
}
