
#include "app/cli/choices.h"
#include "app/cli/command.h"
#include "app/cli/iteration_arguments.h"
#include "app/cli/scoring_arguments.h"
#include "core/evaluate/literature_experiment.h"
#include "core/formats/sequences/sequence_reader.h"

namespace logodds {
namespace {

Fields outcomeFields(const QueryOutcome& outcome) {
  return {{"precision", outcome.precision()},
          {"recall", outcome.recall()},
          {"found", outcome.found},
          {"errors", outcome.errors},
          {"converged", outcome.converged}};
}

Fields literatureFields(const LiteratureBench& bench) {
  Table runs;
  for (const FilterRun& run : bench.runs) {
    Table changed, curve;
    for (const size_t query : bench.changedIn(run))
      changed.add({{"query", bench.names[query]},
                   {"unfiltered", outcomeFields(bench.runs.front().outcomes[query])},
                   {"filtered", outcomeFields(run.outcomes[query])}});
    for (const PrecisionRecall& point : run.curve)
      curve.add({{"recall", point.recall}, {"precision", point.precision}});
    runs.add({{"drop", run.drop},
              {"precision", run.pooled.precision()},
              {"recall", run.pooled.recall()},
              {"found", run.pooled.found},
              {"errors", run.pooled.errors},
              {"average_precision", run.averagePrecision},
              {"dropped_homologs", run.droppedHomologs},
              {"dropped_errors", run.droppedErrors},
              {"changed", changed},
              {"curve", curve}});
  }
  return {{"queries", bench.queries.size()},
          {"homologs", bench.runs.front().pooled.homologs},
          {"text_separation", bench.textSeparation},
          {"runs", runs}};
}

void printLiteratureBench(const LiteratureBench& bench, Output& output) {
  output.print("{} queries with {} homologs to find\n", bench.queries.size(),
               bench.runs.front().pooled.homologs);
  output.print("A homolog's text is more like the query's than a non-homolog's in {:.1f}% of cases\n\n",
               100 * bench.textSeparation);
  output.print("dropped  precision  recall  average precision  found  errors  queries changed\n");
  for (const FilterRun& run : bench.runs)
    output.print("{:6.0f}%  {:9.4f}  {:6.4f}  {:17.4f}  {:5}  {:6}  {:15}\n", 100 * run.drop,
                 run.pooled.precision(), run.pooled.recall(), run.averagePrecision, run.pooled.found,
                 run.pooled.errors, bench.changedIn(run).size());
  const auto answer = [](const QueryOutcome& outcome) { return outcome.converged ? "yes" : "no"; };
  for (const FilterRun& run : bench.runs) {
    const std::vector<size_t> changed = bench.changedIn(run);
    if (changed.empty()) continue;
    output.print("\n{:<20}{:<13}{:<17}recall\n", fmt::format("0% -> {:.0f}% dropped", 100 * run.drop),
                 "converged", "precision");
    for (const size_t query : changed) {
      const QueryOutcome& before = bench.runs.front().outcomes[query];
      const QueryOutcome& after = run.outcomes[query];
      output.print("{:<19} {:<3} -> {:<3}   {:.3f} -> {:.3f}   {:.3f} -> {:.3f}\n", bench.names[query],
                   answer(before), answer(after), before.precision(), after.precision(), before.recall(),
                   after.recall());
    }
  }
}

class LiteratureBenchCommand : public Command {
 public:
  Arguments arguments() override {
    Arguments arguments{
        {.name = "SWISSPROT", .target = &library_, .help = "A Swiss-Prot flat file", .required = true},
        {"--labels", &labels_, "A table of superfamilies, such as SCOP2's (default: the DR SUPFAM lines)",
         "FILE"},
        {"--only-with-abstracts", &options_.onlyWithAbstracts,
         "A query needs four references that have an abstract"},
        {"--every-candidate", &options_.everyCandidate,
         "Search with every entry that qualifies, not one a superfamily"},
        fitArgument(fit_),
        jsonFlag(json_)};
    scoring_.addTo(arguments);
    iteration_.addAllButDropTo(arguments);
    return arguments;
  }

  void run(Output& output, Progress& progress) override {
    options_.iteration = iteration_.options(chosen<Fit>(kFitNames, fit_));
    const ProfilePrior prior(scoring_.matrix(progress),
                             scoring_.searchScoring(options_.iteration.fit, progress));
    const Library library = readLibrary(library_, labels_, progress, scoring_.reading(progress));
    const Literature literature(library.sequences, iteration_.sources({library_}), progress);
    const LiteratureBench bench = benchLiteratureFilter(library, literature, prior, options_, progress);
    if (json_) return output.writeJson(literatureFields(bench));
    printLiteratureBench(bench, output);
  }

 private:
  std::string library_;
  std::string labels_;
  std::string fit_ = "checked";
  bool json_ = false;
  LiteratureBenchOptions options_;
  ScoringArguments scoring_;
  IterationArguments iteration_;
};

}  // namespace

NamedCommand literatureBenchCommand() {
  return {"literature-bench",
          "Measure the literature filter: precision and recall with 0, 5, 10 and 20% of the hits dropped",
          "literature-bench uniprot_sprot.dat.gz --abstracts pubmed.nbib",
          std::make_shared<LiteratureBenchCommand>()};
}

}  // namespace logodds
