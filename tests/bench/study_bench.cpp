#include <cstdio>

#include "core/base/jobs.h"
#include "core/study/document/study_file.h"
#include "core/study/run/plan.h"
#include "core/study/run/search_results.h"
#include "tests/support/data.h"
#include "tests/support/measure.h"

using namespace logodds;
using namespace logodds::test;

namespace {

/// The longest wait for a cancel, at a few moments of a search.
double cancelSeconds(const Sweeps& sweeps, const ResultStore& store) {
  double longest = 0;
  for (const int milliseconds : {20, 300, 1000}) {
    JobPool pool;
    const auto job =
        pool.submit({}, Lane::Long, [&](Progress& progress) { runSweeps(sweeps, store, {}, progress); });
    job->waitFor(std::chrono::milliseconds(milliseconds));
    longest = std::max(longest, secondsOf([&] {
                         pool.cancel(job);
                         job->waitFor(std::chrono::minutes(5));
                       }));
  }
  return longest;
}

void measureStudy() {
  constexpr int kSettings = 2;
  const Scratch scratch;
  const Path file = scratch.path("sweep.logodds");
  const Path astral = dataPath(kAstral40);
  measureCli({"study", "new", file, "--library", astral, "--matrix", "VTML200", "--open", "13..14"});
  const double single = measureCli({"coverage", astral, "--matrix", "VTML200", "--gap", "14/1"}).seconds;
  const double sweep = measureCli({"study", "run", file}).seconds;

  const Study study = loadStudy(file);
  const ResultStore store = ResultStore::of(file);
  const SearchPlan plan = planSearches(study, study.searchBenchmarks[0]);
  Progress progress;
  double bytes = 0;
  for (const std::string& key : store.keys()) bytes += static_cast<double>(file_size(store.folder() / key));
  store.discard(readSearchResults(plan, store).libraries[0].sweeps[0].best().search.bootstrapKey);
  const double bootstrap = secondsOf([&] { runStudy(study, store, progress); });

  // A sweep has one bootstrap, however many settings, so it is counted apart.
  reportCost("study: a setting of an ASTRAL40 sweep", (sweep - bootstrap) / kSettings, "coverage", single,
             "<= 1x");
  reportCost("study: 500 bootstrap rounds with the band", bootstrap, "its search", single, "<= 0.05x");
  reportFigure("study: stored for an ASTRAL40 search", bytes / kSettings / 1e6, "MB", "<= 5");
  reportFigure("study: report of a finished study", 1e3 * measureCli({"study", "report", file}, 3).seconds,
               "ms", "no search");
  reportFigure("study: wait for a cancel",
               1e3 * cancelSeconds(planStudy(study), ResultStore(scratch.path("none"))), "ms", "<= 200");
}

}  // namespace

int main() {
  try {
    if (hasDataFor("study", kAstral40)) measureStudy();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
  return 0;
}
