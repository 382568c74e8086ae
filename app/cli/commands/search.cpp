#include "app/cli/command.h"
#include "app/cli/hit_columns.h"
#include "app/cli/iteration_arguments.h"
#include "app/cli/scoring_arguments.h"
#include "core/base/error.h"
#include "core/formats/sequence_reader.h"

namespace logodds {
namespace {

class SearchCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {"Search a library with exact Smith-Waterman, or with iterated profiles",
            "search queries.fa library.fa --matrix BLOSUM62 --gap 11/1 --evalue 0.001"};
  }

  Arguments arguments() override {
    Arguments all{
        {"QUERIES", &queryFile_, "The sequences to search with", "", true},
        {"LIBRARY", &libraryFile_, "The sequences to search in", "", true},
        {"--evalue", &maxEvalue_, "Report hits up to this E-value", "E"},
        {"--columns", &columnNames_, "Any of: " + HitColumns::allNames() + " (std is BLAST's 12)", "NAMES"}};
    scoring_.addTo(all);
    iteration_.addTo(all);
    iteration_.addPssmTo(all);
    return all;
  }

  void run(Output& output, Progress& progress) override {
    if (!(maxEvalue_ > 0)) throw UsageError(Message::tr("--evalue must be above 0"));
    const HitColumns columns(columnNames_, iteration_.isRequested());
    const Scoring scoring = scoring_.scoring(progress);
    queries_ = readSequences(queryFile_, progress);
    library_ = readSequences(libraryFile_, progress);
    if (!iteration_.isRequested()) return searchOnce(scoring, columns, output, progress);
    const auto print = [&](size_t query, const Round& round) {
      for (const RoundHit& hit : round.hits)
        output.write(columns.line({queries_[query], library_[hit.subject], hit, &hit}));
    };
    iteration_.search({queries_,
                       library_,
                       {libraryFile_, queryFile_},
                       ProfilePrior(scoring_.matrix(progress), scoring),
                       maxEvalue_},
                      print, progress);
  }

 private:
  void searchOnce(const Scoring& scoring, const HitColumns& columns, Output& output,
                  Progress& progress) const {
    // Printing as it goes keeps memory apart from the number of queries.
    constexpr size_t kQueriesAtOnce = 256;
    const Searcher searcher(library_, scoring);
    const SearchOptions options{.maxEvalue = maxEvalue_,
                                .maxAlignedEvalue = columns.needAlignments() ? HUGE_VAL : -1};
    progress.begin(Message::tr("Searching"), static_cast<double>(queries_.size()));
    for (size_t first = 0; first < queries_.size(); first += kQueriesAtOnce) {
      const auto some = std::span(queries_).subspan(first, std::min(kQueriesAtOnce, queries_.size() - first));
      Progress step(progress, static_cast<double>(some.size()));
      const std::vector<QueryResult> results = searcher.search(some, options, step);
      for (size_t query = 0; query < some.size(); ++query)
        for (const SearchHit& hit : results[query].hits)
          output.write(columns.line({some[query], library_[hit.subject], hit}));
    }
  }

  std::string queryFile_;
  std::string libraryFile_;
  double maxEvalue_ = SearchOptions().maxEvalue;
  std::string columnNames_ = "std";
  ScoringArguments scoring_;
  IterationArguments iteration_;
  Sequences queries_;
  Sequences library_;
};

const CommandRegistration<SearchCommand> searchCommand("search");

}  // namespace
}  // namespace logodds
