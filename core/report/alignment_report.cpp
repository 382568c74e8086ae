#include "core/report/alignment_report.h"

#include "core/base/decimal.h"
#include "core/base/prose.h"
#include "core/formats/citations.h"
#include "core/report/accuracy_tables.h"
#include "core/report/figures/accuracy_figures.h"
#include "core/report/methods_text.h"
#include "core/report/search_prose.h"
#include "core/report/verdict_text.h"

namespace logodds {

ReportSection alignmentReport(const Study& study, const AlignmentBenchmark& benchmark,
                              const ResultStore& store) {
  ReportSection section{.title = Message::tr("Multiple alignment: %1").with(benchmark.name),
                        .benchmark = benchmark.name};
  const std::vector<AccuracyResults> all = storedAccuracy(study, benchmark, store);
  for (const AccuracyResults& results : all) {
    if (results.matrices.size() < benchmark.matrices.size())
      section.paragraphs.push_back(
          Message::tr("On %1, %2 of %3 matrices are finished.")
              .with(results.name, results.matrices.size(), benchmark.matrices.size()));
    if (results.matrices.empty()) continue;
    describeAccuracy(results, section);
    std::ranges::move(accuracyFigures(results), std::back_inserter(section.figures));
  }
  std::vector<const StudyMatrix*> matrices;
  for (const std::string& name : benchmark.matrices) matrices.push_back(findNamed(study.matrices, name));
  std::vector<Message> references;
  references.reserve(all.size());
  for (const AccuracyResults& results : all)
    references.push_back(
        results.sets.empty()
            ? Message::literal(results.name)
            : Message::tr("%1 (%2 sets)").with(results.name, countMessage(results.sets.size())));
  section.methods = {
      Message::tr("Multiple alignment was benchmarked with %1 on the reference alignments of %2.")
          .with(contendersInProse(matrices), listInProse(references)),
      Message::tr(
          "Sequences were aligned in one progressive pass along a guide tree of word distances, as in MUSCLE "
          "(Edgar 2004), where a gap of length k costs open + (k - 1) extend."),
      describeGrid(benchmark.gaps),
      Message::tr(
          "Accuracy is the share of residue pairs (Q) and of columns (TC) that are reproduced in the core of "
          "each reference, averaged over the sets (Keul et al. 2017)."),
      Message::tr("Its 95% intervals come from %1 rounds of a Bayesian bootstrap over the sets, with the "
                  "same weights "
                  "for every matrix.")
          .with(benchmark.bootstrap.rounds),
      verdictMethod(GroupKind::Sets)};
  section.citations = {
      "Edgar RC (2004). MUSCLE: multiple sequence alignment with high accuracy and high throughput. Nucleic "
      "Acids Res 32:1792",
      std::string(kKeul2017)};
  return section;
}

}  // namespace logodds
