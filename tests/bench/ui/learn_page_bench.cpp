#include <QApplication>
#include <QComboBox>
#include <QInputDialog>

#include "core/study/document/example_study.h"
#include "core/study/document/study_data.h"
#include "core/teach/typed_rows.h"
#include "tests/support/data.h"
#include "tests/support/generated_families.h"
#include "tests/support/measure.h"
#include "tests/support/random_sequences.h"
#include "tests/ui/support/timed_controls.h"

using namespace logodds;
using namespace logodds::test;

namespace {

/// Every step as it opens.
void reportWalk(TestWindow& window) {
  TimedControls(window, "Learn").time("open", [&] { window.workspace.showPage("learn"); });
  for (int step = 2; window.find<QWidget>("next").isEnabled(); ++step)
    TimedControls(window, "Learn, to step " + std::to_string(step)).press("next");
}

/// Every control, with the most that it allows.
void reportControls(TestWindow& window) {
  Random random(1);
  const TimedControls page(window, "Learn, at the limits");
  const auto open = [&](int lesson, int step) {
    window.find<QComboBox>("lesson").setCurrentIndex(lesson - 1);
    window.settle();
    const std::string button = "step" + std::to_string(step);
    TimedControls(window, "Learn, lesson " + std::to_string(lesson)).press(button.c_str());
  };
  const auto fill = [&](const char* field, const char* property, const std::string& text) {
    page.time(std::string("fill ") + field,
              [&] { window.find<QWidget>(field).setProperty(property, toQt(text)); });
  };
  std::string block;
  for (size_t row = 0; row < kMostTypedRows; ++row) block += randomResidues(kMostTypedColumns, random) + '\n';

  open(1, 1);
  fill("block", "plainText", block);
  for (const int step : {4, 5, 6, 7}) open(1, step);
  page.scroll("firstTable");
  open(2, 1);
  fill("bugsBlock", "plainText", block);
  open(2, 2);
  page.set("linkWidth", 200);
  open(3, 1);
  fill("gapped", "plainText", block);
  open(3, 2);
  open(4, 1);
  page.slide("distance");
  open(4, 2);
  page.slide("families");
  page.set("evolutionSeed", 9999);
  open(4, 3);
  page.slide("cladeSize");
  page.set("cladeThreshold", 100);
  open(5, 1);
  for (const char* field : {"tableQuery", "tableSubject"}) fill(field, "text", randomResidues(30, random));
  page.slide("filledCells");
  page.pick("alignmentMode", "Global");
  open(5, 3);
  page.slide("tracedSteps");
  open(5, 4);
  for (const char* field : {"relativesQuery", "relativesSubject"})
    fill(field, "text", randomResidues(1000, random));
  open(6, 1);
  page.pick("chanceQuery", 1);
  open(6, 3);
  page.slide("cut");
  open(6, 4);
  page.slide("bootstrapRounds");
  page.pick("rivalMatrix", "PAM250");
  open(7, 3);
  page.set("driftDrop", 90);
  open(8, 1);
  page.set("exerciseSeed", 999'999);
  page.press("working6");
  page.pick("lesson", "Glossary");
  page.type("lookUp", "a");
}

void reportWorksheets() {
  const Scratch scratch;
  TestWindow window;
  window.showPage("learn");
  choose(window.find<QComboBox>("lesson"), "Exercises");
  onNextDialog([&](QDialog& dialog) {
    static_cast<QInputDialog&>(dialog).setIntValue(100);
    answerFileDialog(scratch.path());
    dialog.accept();
  });
  TimedControls(window, "Learn, 100 sheets and keys").press("exportWorksheets");
}

void reportDatabase(const char* input, const std::function<Path()>& file) {
  if (!isWanted(input)) return;
  TestWindow window({.alignments = {{input, {dataFile(file())}}}});
  const TimedControls page(window, std::string("Learn, ") + input);
  window.showPage("learn");
  page.pick("lesson", 1);
  page.press("step3");
  page.set("databaseThreshold", 80);
  page.walk("reclustered");
  page.pick("lesson", 2);
  page.press("step3");
  page.set("databaseMinWidth", 60);
  page.mouse("blockShares");
}

}  // namespace

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  if (isWanted("example")) {
    TestWindow window(exampleStudy());
    reportWalk(window);
    reportControls(window);
  }
  if (isWanted("worksheets")) reportWorksheets();
  if (hasDataFor("Learn, BLOCKS 5.0", kBlocks5))
    reportDatabase("BLOCKS 5.0", [] { return dataPath(kBlocks5); });
  reportDatabase("Pfam-sized", pfamSizedDatabase);
  return 0;
}
