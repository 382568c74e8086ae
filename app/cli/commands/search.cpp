#include "app/cli/choices.h"
#include "app/cli/command.h"
#include "app/cli/hit_columns.h"
#include "app/cli/iteration_arguments.h"
#include "app/cli/scoring_arguments.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/io/text.h"
#include "core/search/profile/pssm.h"
#include "core/search/streamed_library.h"

namespace logodds {
namespace {

/// The number keeps repeated names apart, and no name can lead out of the folder.
Path pssmFileOf(size_t query, std::string_view name) {
  std::string safe(name.substr(0, 100));
  std::ranges::replace_if(
      safe, [](char letter) { return !isLetter(letter) && !isDigit(letter); }, '_');
  return fmt::format("{}-{}.pssm", query + 1, safe);
}

class SearchCommand : public Command {
 public:
  Arguments arguments() override {
    Arguments all{
        {"QUERIES", &queryFile_, "The sequences to search with", "", true},
        {"LIBRARY", &libraryFile_, "The sequences to search in", "", true},
        {"--evalue", &maxEvalue_, "Report hits up to this E-value", "E"},
        {"--columns", &columnNames_, "Any of: " + HitColumns::allNames() + " (std is BLAST's 12)", "NAMES"},
        fitArgument(fit_)};
    scoring_.addTo(all);
    iteration_.addTo(all);
    iteration_.addPssmTo(all);
    return all;
  }

  void run(Output& output, Progress& progress) override {
    if (!(maxEvalue_ > 0)) throw UsageError(Message::tr("--evalue must be above 0"));
    const HitColumns columns(columnNames_, iteration_.isRequested());
    const AlphabetChoice alphabet = scoring_.reading(progress);
    // A missing file should not wait for the library. It is read after it, as a short query hardly shows its
    // alphabet.
    if (std::error_code ignored; !std::filesystem::exists(queryFile_, ignored) && !isResource(queryFile_))
      readSequences(queryFile_, progress);
    if (iteration_.isRequested()) {
      const Sequences library = readSequences(libraryFile_, progress, alphabet);
      const Scoring scoring = readQueries(alphabetOf(library), progress);
      searchInRounds(library, ProfilePrior(scoring_.matrix(progress), scoring), columns, output, progress);
    } else {
      const StreamedLibrary library(
          [&](const auto& take) { forEachSequence(libraryFile_, progress, take, alphabet); });
      searchOnce(library, readQueries(library.alphabet(), progress), columns, output, progress);
    }
  }

 private:
  [[nodiscard]] Fit fit() const { return chosen<Fit>(kFitNames, fit_); }

  /// Returns how to score them against a library of this alphabet.
  Scoring readQueries(Alphabet alphabet, Progress& progress) {
    queries_ = readSequences(queryFile_, progress, scoring_.useFor(alphabet, progress));
    requireSameAlphabet(alphabetOf(queries_), Message::literal(queryFile_), alphabet,
                        Message::literal(libraryFile_));
    return scoring_.searchScoring(fit(), progress);
  }

  void searchInRounds(const Sequences& library, const ProfilePrior& prior, const HitColumns& columns,
                      Output& output, Progress& progress) const {
    IterationOptions options = iteration_.options(fit());
    options.maxEvalue = maxEvalue_;
    const auto literature = iteration_.literature(library, {libraryFile_, queryFile_}, progress);
    const IteratedSearcher searcher(library, prior, options, literature.get(), progress);
    const Path pssm = iteration_.pssm();
    const bool toFolder = !pssm.empty() && queries_.size() > 1;
    if (toFolder) makeFolder(pssm);
    size_t unconverged = 0;
    const auto report = [&](size_t query, IteratedResult&& result) {
      for (const RoundHit& hit : result.rounds.back().hits)
        output.write(columns.line({queries_[query], library[hit.subject], hit, &hit}));
      unconverged += !result.converged;
      if (!pssm.empty())
        writeFile(toFolder ? pssm / pssmFileOf(query, queries_[query].name) : pssm,
                  asciiPssm(result.rounds.back(), result.rounds.front()));
    };
    searcher.search(iteratedQueries(queries_), report, progress);
    if (unconverged > 0 && options.rounds > 1)
      progress.note(Message::tr("Queries that had not converged after %1 rounds: %2 of %3")
                        .with(options.rounds, unconverged, queries_.size()));
  }

  void searchOnce(const StreamedLibrary& library, const Scoring& scoring, const HitColumns& columns,
                  Output& output, Progress& progress) const {
    // Printing as it goes keeps memory apart from the number of queries.
    constexpr size_t kQueriesAtOnce = 256;

    const Searcher searcher(library, scoring, fit());
    const SearchOptions options{.maxEvalue = maxEvalue_,
                                .maxAlignedEvalue = columns.needAlignments() ? HUGE_VAL : -1};
    progress.begin(Message::tr("Searching"), static_cast<double>(queries_.size()));
    for (size_t first = 0; first < queries_.size(); first += kQueriesAtOnce) {
      const auto some = std::span(queries_).subspan(first, std::min(kQueriesAtOnce, queries_.size() - first));
      Progress step(progress, static_cast<double>(some.size()));
      const std::vector<QueryResult> results = searcher.search(some, options, step);
      std::vector<std::string> lines(some.size());
      parallelFor(some.size(), step, [&](size_t query) {
        for (const SearchHit& hit : results[query].hits)
          lines[query] += columns.line({some[query], library.sequenceIn(hit.slot), hit});
      });
      for (const std::string& ofQuery : lines) output.write(ofQuery);
    }
  }

  std::string queryFile_;
  std::string libraryFile_;
  double maxEvalue_ = SearchOptions().maxEvalue;
  std::string columnNames_ = "std";
  std::string fit_ = "checked";
  ScoringArguments scoring_;
  IterationArguments iteration_;
  Sequences queries_;
};

}  // namespace

NamedCommand searchCommand() {
  return {"search", "Search a library with exact Smith-Waterman, or with iterated profiles",
          "search queries.fa library.fa --matrix BLOSUM62 --gap 11/1 --evalue 0.001",
          std::make_shared<SearchCommand>()};
}

}  // namespace logodds
