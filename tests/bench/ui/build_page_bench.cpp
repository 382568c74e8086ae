#include <QApplication>
#include <QTest>

#include <sys/resource.h>

#include "core/formats/example.h"
#include "core/study/document/study_data.h"
#include "tests/support/data.h"
#include "tests/support/generated_stockholm.h"
#include "tests/support/measure.h"
#include "tests/ui/support/build_window.h"
#include "tests/ui/support/timed_controls.h"
#include "ui/widgets/table_view.h"

using namespace logodds;
using namespace logodds::test;

namespace {

void reportBuilding(const char* input, const std::function<Path()>& path) {
  if (!isWanted(input)) return;
  const DataFile file = dataFile(path());
  BuildWindow window(kExampleAlignments);
  const TimedControls page(window, std::string("Build, ") + input);
  // Single families are counted only after a pause, which is part of the wait.
  const auto timeToRest = [&](const char* what, const std::function<void()>& action) {
    page.time(what, [&] {
      action();
      window.rest();
    });
  };
  const auto setThreshold = [&](int value) { window.find<QWidget>("threshold").setProperty("value", value); };
  timeToRest("load, and count all four series", [&] {
    window.workspace.document.reset({.alignments = {{input, {file}, {.method = Method::Pfasum}}}});
  });
  page.slide("threshold");
  timeToRest("families and intervals at a threshold", [&] { setThreshold(60); });
  for (const int view : {1, 2, 3, 0}) page.pick("view", view);
  page.time("another cell", [&] { QTest::keyClick(&window.find<QWidget>("matrix"), Qt::Key_Up); });
  page.mouse("matrix");
  page.pick("details", 1);
  page.slide("threshold");
  page.mouse("series");
  page.set("scale", 1000);
  page.pick("quantity", 1);
  page.pick("details", 0);
  page.press("match");
  page.press("keep");
  window.rest();
  timeToRest("open a family", [&] {
    auto& table = window.find<TableView>("contributors");
    table.setCurrentRow(0);
    QTest::keyClick(&table, Qt::Key_Return);
  });
  page.scroll("familyAlignment");
  timeToRest("regroup the family", [&] { setThreshold(50); });
  for (const int tab : {2, 4, 3}) page.pick("details", tab);
  page.sort("families", 2);
  page.type("familyFilter", "1");
  timeToRest("leave a family out", [&] {
    QAbstractItemModel& model = *window.find<TableView>("families").model();
    model.setData(model.index(0, 0), Qt::Unchecked, Qt::CheckStateRole);
  });
  timeToRest("undo that", [&] { window.workspace.document.undoStack().undo(); });
  timeToRest("another method", [&] { window.find<QWidget>("method").setProperty("currentIndex", 0); });
}

void reportModel() {
  if (!isWanted("model")) return;
  BuildWindow window(kExampleAlignments);
  const TimedControls page(window, "Build, model");
  page.pick("recipeKind", "A model of evolution");
  for (const int measure : {1, 2, 0}) {
    page.pick("distanceMeasure", measure);
    page.slide("distance");
  }
}

}  // namespace

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  const Scratch scratch;
  const auto generated = [&](int count, FamilyShape shape) {
    return [&scratch, count, shape] { return scratch.write("made.sto", generatedStockholm(count, shape)); };
  };
  reportModel();
  reportBuilding("example", [] { return kExampleAlignments; });
  if (hasDataFor("Build, BLOCKS 5.0", kBlocks5))
    reportBuilding("BLOCKS 5.0", [] { return dataPath(kBlocks5); });
  reportBuilding("10,000 rows", generated(2, {10'000, 200, true}));
  reportBuilding("Pfam-sized", pfamSizedDatabase);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  if (isWanted("Pfam-sized"))
    reportFigure("Build, Pfam-sized: peak memory", usage.ru_maxrss / 1024.0, "MB", "<= 1000");
  reportBuilding("100,000 families", generated(100'000, {4, 20, false}));
  return 0;
}
