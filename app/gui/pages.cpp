#include "app/gui/pages.h"

namespace logodds {

const Pages& windowPages() {
  using enum StudyPart;
  static const Pages pages{
      {"start", QT_TRANSLATE_NOOP("Page", "Start"), "house", makeStartPage},
      {"build", QT_TRANSLATE_NOOP("Page", "Build"), "grid-3x3-gap", makeBuildPage, {Alignments}},
      {"compare", QT_TRANSLATE_NOOP("Page", "Compare"), "intersect", makeComparePage, {Matrix}},
      {"benchmark",
       QT_TRANSLATE_NOOP("Page", "Benchmark"),
       "trophy",
       makeBenchmarkPage,
       {SearchBenchmark, OutsideHits}},
      {"search",
       QT_TRANSLATE_NOOP("Page", "Search"),
       "search",
       makeSearchPage,
       {Library, LiteratureBenchmark}},
      {"align",
       QT_TRANSLATE_NOOP("Page", "Align"),
       "text-left",
       makeAlignPage,
       {Reference, AlignmentBenchmark}},
      {"learn", QT_TRANSLATE_NOOP("Page", "Learn"), "mortarboard", makeLearnPage},
      {"data", QT_TRANSLATE_NOOP("Page", "Data"), "database", makeDataPage}};
  return pages;
}

}  // namespace logodds
