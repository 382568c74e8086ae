#include "core/study/run/best_gaps.h"

#include "core/matrix/score_table.h"
#include "core/study/run/search_results.h"

namespace logodds {

std::optional<BestGaps> bestGaps(const Study& study, const SubstitutionMatrix& matrix,
                                 const ResultStore& store) {
  std::optional<BestGaps> best;
  size_t mostSequences = 0;
  for (SearchBenchmark benchmark : study.searchBenchmarks) {
    std::erase_if(benchmark.matrices, [&](const std::string& name) {
      const StudyMatrix& held = *findNamed(study.matrices, name);
      return held.scores != matrix.scores || held.letters != matrix.letters ||
             held.alphabet != matrix.alphabet;
    });
    std::erase_if(benchmark.methods, [](const SearchMethod& method) { return method.profile.rounds > 1; });
    const SearchPlan plan = planSearches(study, benchmark);
    const SearchResults results = readFigures(plan, plan.libraries, store);
    for (const LibraryResult& library : results.libraries) {
      for (const SweepResult& sweep : library.sweeps) {
        const SettingResult& setting = sweep.best();
        if (sweep.tried() < 2 || setting.figures.sequences <= mostSequences) continue;
        mostSequences = setting.figures.sequences;
        const std::string& name = library.library->name();
        const Message searched =
            benchmark.previewSize ? Message::tr("a sample of %1").with(name) : Message::literal(name);
        best = {
            setting.search.gaps,
            Message::tr("Gaps of %1 had the highest coverage of %2 settings on %3, in the benchmark “%4”.")
                .with(gapsText(setting.search.gaps), sweep.tried(), searched, benchmark.name)};
      }
    }
  }
  return best;
}

}  // namespace logodds
