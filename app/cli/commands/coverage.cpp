#include "core/evaluate/coverage.h"

#include "app/cli/choices.h"
#include "app/cli/command.h"
#include "app/cli/iteration_arguments.h"
#include "app/cli/memory_argument.h"
#include "app/cli/related_argument.h"
#include "app/cli/scoring_arguments.h"
#include "app/cli/versus_output.h"
#include "core/base/error.h"
#include "core/evaluate/benchmark_labels.h"
#include "core/evaluate/confusions.h"
#include "core/evaluate/library_split.h"
#include "core/evaluate/sensitivity.h"
#include "core/formats/hit_table.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/matrix/matrix_fitness.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/search/all_against_all.h"
#include "core/search/hit_runs.h"
#include "core/search/profile/iterated_ranking.h"
#include "core/search/spilled_homologs.h"
#include "core/study/document/study.h"
#include "core/study/run/source_overlap.h"

namespace logodds {
namespace {

void writeErrors(Output& output, const std::vector<Confusion>& confusions, const Library& library, bool isZ) {
  const Labels& labels = library.labels;
  output.print(
      "query\tsubject\t{}\tquery_superfamily\tsubject_superfamily\tquery_fold\tsubject_fold\t"
      "errors_of_pair\n",
      isZ ? "z" : "strength");
  for (const Confusion& confusion : confusions) {
    for (const Hit& hit : confusion.hits) {
      const int query = labels.superfamilyOf[hit.query], subject = labels.superfamilyOf[hit.subject];
      output.print("{}\t{}\t{:.2f}\t{}\t{}\t{}\t{}\t{}\n", library.sequences[hit.query].name,
                   library.sequences[hit.subject].name, hit.strength, labels.superfamilyNames[query],
                   labels.superfamilyNames[subject], foldNameOf(labels, query), foldNameOf(labels, subject),
                   confusion.hits.size());
    }
  }
}

class CoverageCommand : public Command {
 public:
  Arguments arguments() override {
    Arguments all{
        {"LIBRARY", &libraryFile_, "Sequences with labels, such as an ASTRAL subset", "", true},
        {"--hits", &hitFile_, "Evaluate this table of another program's hits, and do not search", "FILE"},
        {"--labels", &labelFile_, "A table of names and labels, or SCOP's dir.cla", "FILE"},
        {"--epq", &options_.errorsPerQuery, "The errors per query to allow", "N"},
        {"--statistics", &statistics_, "How scores become a ranking (default: checked)", "", false,
         choicesOf(kStatisticsNames)},
        {"--same-fold", &sameFold_, "What a hit to another superfamily of the same fold is", "", false,
         choicesOf(kSameFoldWords)},
        {"--errors", &errorFile_, "Write the errors above the cut to this file, as a table", "FILE"},
        relatedArgument(related_),
        {"--versus", &rivalName_, "Compare with this matrix, with paired intervals", "MATRIX"},
        {"--versus-gap", &rivalGap_, "Its gap costs (default: to suit it)", "O/E"},
        {"--versus-hits", &rivalHitFile_, "Compare with this table of another program's hits", "FILE"},
        memory_.argument(),
        {"--curve", &curve_, "Give the whole curve, from 0.001 to 10 errors per query"},
        jsonFlag(json_)};
    scoring_.addTo(all);
    iteration_.addTo(all);
    return all;
  }

  void run(Output& output, Progress& progress) override {
    checkUsage();
    const size_t memoryBytes = memory_.bytes();
    options_.sameFold = chosen<SameFold>(kSameFoldWords, sameFold_);
    Library library = readLibrary(libraryFile_, labelFile_, progress, scoring_.reading(progress));
    scoring_.useFor(alphabetOf(library.sequences), progress);
    const std::optional<Scoring> scoring =
        hitFile_.empty() ? std::optional(scoring_.searchScoring(fitOf(statistics()), progress))
                         : std::nullopt;
    std::optional<SubstitutionMatrix> rival;
    if (!rivalName_.empty()) rival = loadMatrix(rivalName_, progress, {alphabetOf(library.sequences)});
    if (rival && fitOf(statistics()) == Fit::Checked) requireFitForSearch(*rival);
    const GapCosts rivalGaps = rival ? chosenGaps(rivalGap_, *rival, {}, progress) : GapCosts();
    library.labels = benchmarkLabels(library, options_.sameFold, progress);
    markRelated(library.labels, relatedPairs(related_, library.labels), options_.sameFold);
    std::optional<Output> errors;
    if (!errorFile_.empty()) errors.emplace(errorFile_);
    const bool compares = rival || !rivalHitFile_.empty();
    // The bootstrap of a comparison needs every hit in its order, which is slower.
    if (!compares) spilled_ = std::make_unique<SpilledHomologs>(library.labels, memoryBytes);
    const NamedRanking own = scoring
                                 ? searched(library, scoring_.matrix(progress), *scoring, compares, progress)
                                 : listed(library, hitFile_, progress);
    const RankedHits& hits = own.hits;
    Fields versus;
    if (compares)
      versus = versusFields(own,
                            rival ? searched(library, *rival, {scoreTable(*rival), rivalGaps}, true, progress)
                                  : listed(library, rivalHitFile_, progress),
                            library.labels, options_, progress);

    const Coverage coverage = coverageAt(hits, library.labels, options_, spilled_.get());
    if (!scoring && coverage.hitsAboveCut == hits.size())
      progress.note(Message::tr(
          "The hits run out before the errors allowed; a search to a higher E-value may find more"));
    const Sensitivity sensitivity = sensitivityOf(hits, library.labels, spilled_.get());
    if (!scoring && sensitivity.isCutShort())
      progress.note(
          Message::tr("For %1 of %2 queries the hits run out before a wrong fold, so sensitivity may "
                      "be higher with a search to a higher E-value")
              .with(sensitivity.unfinishedQueries, sensitivity.queries()));
    if (errors) {
      writeErrors(*errors, errorsAboveCut(hits, library.labels, options_), library, scoring.has_value());
      errors->commit();
    }
    write(output, hits, library, coverage, sensitivity, versus);
  }

 private:
  void write(Output& output, const RankedHits& hits, const Library& library, const Coverage& coverage,
             const Sensitivity& sensitivity, const Fields& versus) const {
    const auto fieldsOf = [&](const Coverage& point) {
      return Fields{{"epq", point.errorsPerQuery, 4, 'g'},
                    {"quadratic", point.quadratic},
                    {"linear", point.linear},
                    {"plain", point.plain},
                    {"true_hits", point.trueHits},
                    {"errors", point.errors},
                    {"sensitivity", sensitivity.mean()},
                    {"sensitivity_by_query", sensitivity.meanByQuery()}};
    };
    Table curve;
    for (const Coverage& point : curve_
                                     ? coverageCurve(hits, library.labels, options_.sameFold, spilled_.get())
                                     : std::vector{coverage})
      curve.add(fieldsOf(point));
    if (!json_) {
      output.writeRows(curve, false);
      if (versus.empty()) return;
      Table comparison;
      comparison.add(versus);
      output.write("\n");
      return output.writeRows(comparison, false);
    }
    Fields result = fieldsOf(coverage);
    const Interval interval = percentileInterval(resampleSensitivity(sensitivity, {}, {}).rounds);
    result.insert(result.end(), {{"sensitivity_low", interval.low}, {"sensitivity_high", interval.high}});
    if (const auto halves = coverageByHalf(hits, library.labels, options_, spilled_.get()))
      result.push_back({"halves", *halves});
    if (curve_) result.push_back({"curve", curve});
    if (!versus.empty()) result.push_back({"versus", versus});
    output.writeJson(result);
  }

  [[nodiscard]] Statistics statistics() const {
    return statistics_.empty() ? Statistics::Checked : chosen<Statistics>(kStatisticsNames, statistics_);
  }

  void checkUsage() const {
    if (!(options_.errorsPerQuery >= 0) || std::isinf(options_.errorsPerQuery))
      throw UsageError(Message::tr("--epq must be a number from 0 up"));

    if (rivalName_.empty() ? !rivalGap_.empty() : !rivalHitFile_.empty())
      throw UsageError(Message::tr("Give --versus, with or without --versus-gap, or else --versus-hits"));
    if (!hitFile_.empty() &&
        (scoring_.isGiven() || (rivalName_.empty() && (iteration_.isRequested() || !statistics_.empty()))))
      throw UsageError(
          Message::tr("--hits takes the place of a search, so it does not go with options for one"));
    if (iteration_.isRequested() &&
        (rankingOf(statistics()) != Ranking::Plain || options_.errorsPerQuery > kDeepestErrorsPerQuery))
      throw UsageError(
          Message::tr("--rounds has a ranking of its own, down to 10 errors per query; leave out "
                      "two-way and neighbours, or lower --epq"));
  }

  static NamedRanking listed(const Library& library, const std::string& file, Progress& progress) {
    std::vector<Hit> hits = readHits(file, library, progress);
    sortHits(hits);
    return {file, std::move(hits)};
  }

  NamedRanking searched(const Library& library, const SubstitutionMatrix& matrix, const Scoring& scoring,
                        bool checksOverlap, Progress& progress) {
    const auto grouped = [&](Progress&) { return groupedBySuperfamily(library); };
    return {matrix.name + " " + gapsText(scoring.gaps), search(library, matrix, scoring, progress),
            checksOverlap ? OverlapCheck(trainingOf({}, {matrix}), {}, grouped).result(progress) : Overlap()};
  }

  RankedHits search(const Library& library, const SubstitutionMatrix& matrix, const Scoring& scoring,
                    Progress& progress) {
    if (iteration_.isRequested())
      return iterateAllAgainstAll(
          library, ProfilePrior(matrix, scoring), iteration_.options(fitOf(statistics())),
          iteration_.literature(library.sequences, {libraryFile_}, progress).get(), progress);
    const AllAgainstAllOptions options{
        .statistics = statistics(),
        .errorsPerQuery = std::max(options_.errorsPerQuery, kDeepestErrorsPerQuery),
        .memoryBytes = memory_.bytes(),
        .spilled = spilled_.get()};
    if (spilled_) return searchAllAgainstAll(library, scoring, options, progress);
    return rankWithinMemory(library, scoring, options, progress);
  }

  std::string libraryFile_;
  std::string hitFile_;
  std::string labelFile_;
  std::string errorFile_;
  std::string rivalName_, rivalGap_, rivalHitFile_;
  std::vector<std::string> related_;
  std::string statistics_;
  std::string sameFold_ = "error";
  MemoryArgument memory_;
  bool curve_ = false;
  bool json_ = false;
  CoverageOptions options_;
  std::unique_ptr<SpilledHomologs> spilled_;
  ScoringArguments scoring_;
  IterationArguments iteration_;
};

}  // namespace

NamedCommand coverageCommand() {
  return {"coverage", "Search a labelled library against itself, and measure the share of homologs found",
          "coverage library.fa --matrix BLOSUM62 --gap 11/1", std::make_shared<CoverageCommand>()};
}

}  // namespace logodds
