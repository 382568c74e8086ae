#include "core/report/papers/published_figures.h"

#include <fmt/format.h>

#include "core/report/papers/hess_tables.h"
#include "core/report/papers/keul_tables.h"
#include "core/study/papers/ready_studies.h"

namespace logodds {

ReportSection publishedFigures(const Study& study, const SearchResults& searches, const ResultStore& store) {
  ReportSection section{.title = Message::tr("Published and measured")};
  const SearchResults none;
  const SearchResults& measured = searches.benchmark.previewSize ? none : searches;
  for (const ReadyPaper& paper : readyPapers())
    if (paper.id == study.paper) section.paragraphs.push_back(Message::literal(paper.citation));
  if (searches.benchmark.previewSize)
    section.paragraphs.push_back(
        Message::tr("A preview does not compare with the paper, so it is left out here."));
  if (study.paper == kHessId) {
    section.paragraphs.push_back(
        Message::tr("A later paper (doi 10.1186/s13104-018-3415-5) disputes these findings, "
                    "and found RBLOSUM the better."));
    section.tables = hessTables(study, measured);
  }
  if (study.paper == kKeulId) section.tables = keulTables(study, measured, store);
  return section;
}

}  // namespace logodds
