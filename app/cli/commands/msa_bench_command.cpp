
#include "app/cli/command.h"
#include "app/cli/gap_grid_arguments.h"
#include "app/cli/multiple_scoring_arguments.h"
#include "app/cli/report_output.h"
#include "core/base/error.h"
#include "core/evaluate/alignment_sweep.h"
#include "core/evaluate/gap_search.h"
#include "core/report/accuracy_tables.h"
#include "core/study/document/study_data.h"
#include "core/study/run/source_overlap.h"

namespace logodds {
namespace {

class MsaBenchCommand : public Command {
 public:
  Arguments arguments() override {
    Arguments all{
        {.name = "DIR",
         .target = &references_,
         .help = "A folder with in/ and ref/, or an alignment database whose rows are realigned",
         .required = true},
        {"--matrix", &matrices_, "Built-in names or files (default for protein: BLOSUM62)", "MATRIX"},
        grid_.opens(),
        grid_.extends(),
        grid_.find(),
        {"--sets", &listSets_, "Also list every set, for each matrix at its best gap setting"},
        jsonFlag(json_)};
    scoring_.addTo(all);
    return all;
  }

  void run(Output& output, Progress& progress) override {
    const AccuracyResults results = measure(progress);
    ReportSection section{.title = Message::tr("Multiple alignment: %1").with(results.name),
                          .tables = {accuracyGridTable(results)}};
    if (listSets_)
      section.tables.push_back(
          accuracyBySetTable(results, summariseAccuracy(results, GapChoice::OneSetting)));
    describeAccuracy(results, section);
    if (!json_) return printSection(section, output);
    Fields fields{{"set_count", results.sets.size()}};
    addTables(section, fields);
    output.writeJson(fields);
  }

 private:
  AccuracyResults measure(Progress& progress) const {
    const GapGrid grid = grid_.grid();
    if (grid != GapGrid() && scoring_.hasGaps())
      throw UsageError(Message::tr("Give either --gap or a grid of gap costs"));
    Study named;  // keeps apart two matrices of one name
    ReferenceSets sets;
    const auto read = [&](const AlphabetChoice& alphabet) {
      sets = readReferenceSets(references_, progress, alphabet);
      return alphabetOf(sets.front().sequences);
    };
    for (const SubstitutionMatrix& matrix : scoring_.load(matrices_, read, progress))
      addNamed(named.matrices, {matrix});
    AccuracyResults results{.name = nameOfData(references_)};
    for (const StudyMatrix& matrix : named.matrices)
      results.matrices.push_back(
          {matrix.name,
           grid.settings(grid == GapGrid() ? scoring_.gaps(matrix, progress) : grid.startFor(matrix))});

    const AlignmentSweep sweep(sets, progress);
    results.sets = sweep.setNames();
    progress.begin(Message::tr("Aligning"), static_cast<double>(named.matrices.size()));
    for (MatrixAccuracy& accuracy : results.matrices) {
      const StudyMatrix& matrix = *findNamed(named.matrices, accuracy.matrix);
      Progress step(progress, 1);
      const auto align = [&](const std::vector<GapCosts>& settings) {
        std::vector<MultipleScoring> scorings;
        scorings.reserve(settings.size());
        for (const GapCosts gaps : settings) scorings.push_back(multipleScoring(matrix, gaps));
        std::ranges::move(sweep.run(scorings, step), std::back_inserter(accuracy.bySetting));
        return meanAccuracy(accuracy.bySetting.back()).q;
      };
      if (grid.grows)
        accuracy.gaps = growGrid(accuracy.gaps.front(), [&](GapCosts gaps) { return align({gaps}); });
      else
        align(accuracy.gaps);
      accuracy.overlap = OverlapCheck(trainingOf(named, matrix), {}, [&](Progress&) {
                           return groupedBySet(sets);
                         }).result(progress);
    }
    results.standings = bootstrapAccuracy(results, {}, progress);
    return results;
  }

  std::string references_;
  std::vector<std::string> matrices_;
  GapGridArguments grid_;
  MultipleScoringArguments scoring_;
  bool listSets_ = false;
  bool json_ = false;
};

}  // namespace

NamedCommand msaBenchCommand() {
  return {"msa-bench", "Realign a benchmark's sets with each matrix and gap setting, and score them",
          "msa-bench bali3 --matrix BLOSUM62 --matrix VTML200 --open 5..20 --extend 1..3",
          std::make_shared<MsaBenchCommand>()};
}

}  // namespace logodds
