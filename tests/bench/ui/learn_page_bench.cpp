#include <QApplication>
#include <QComboBox>
#include <QSpinBox>

#include "core/study/document/example_study.h"
#include "core/study/document/study_data.h"
#include "core/teach/typed_rows.h"
#include "tests/support/data.h"
#include "tests/support/generated_families.h"
#include "tests/support/measure.h"
#include "tests/support/random_sequences.h"
#include "tests/ui/support/classroom.h"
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
void reportControls() {
  Classroom window("overview", 0, exampleStudy());
  Random random(1);
  const TimedControls page(window, "Learn, at the limits");
  const auto open = [&](const char* lesson, int step) {
    window.open(lesson, 0);
    window.settle();
    const std::string button = "step" + std::to_string(step);
    TimedControls(window, std::string("Learn, ") + lesson).press(button.c_str());
  };
  const auto fill = [&](const char* field, const char* property, const std::string& text) {
    page.time(std::string("fill ") + field,
              [&] { window.find<QWidget>(field).setProperty(property, toQt(text)); });
  };
  std::string block;
  for (size_t row = 0; row < kMostTypedRows; ++row) block += randomResidues(kMostTypedColumns, random) + '\n';

  open("chemistry", 2);
  page.pick("property", 1);
  open("dots", 3);
  for (const char* field : {"proteinQuery", "proteinSubject"})
    fill(field, "text", randomResidues(1000, random));
  page.set("proteinWindow", 1);
  page.set("proteinThreshold", 0);
  open("alignment", 6);
  for (const char* field : {"affineQuery", "affineSubject"}) fill(field, "text", randomResidues(30, random));
  page.slide("progress");
  page.press("listAll");
  page.set("affineOpen", 0);
  page.set("affineExtend", 0);
  open("dayhoff", 4);
  std::string tree = randomResidues(kMostTypedColumns, random);
  for (int leaf = 1; leaf < 12; ++leaf)
    tree.insert(0, "(").append(",").append(randomResidues(kMostTypedColumns, random)).append(")");
  fill("tree", "text", tree);
  page.set("treePower", 999);
  open("dayhoff", 6);
  page.set("publishedPower", 500);
  open("evalue", 4);
  page.set("rawScore", 9999);
  page.set("lambdaOpen", 9);
  open("choice", 2);
  page.slide("expectedIdentity");
  open("choice", 3);
  for (const char* field : {"relativesQuery", "relativesSubject"})
    fill(field, "text", randomResidues(1000, random));
  open("block", 1);
  fill("typedBlock", "plainText", block);
  for (const int step : {4, 5, 6, 7}) open("block", step);
  page.scroll("firstTable");
  open("bugs", 1);
  fill("bugsBlock", "plainText", block);
  open("bugs", 2);
  page.set("linkWidth", 200);
  open("gaps", 1);
  fill("gapped", "plainText", block);
  open("gaps", 2);
  open("evolution", 1);
  page.slide("distance");
  open("evolution", 2);
  page.slide("families");
  page.set("evolutionSeed", 9999);
  open("evolution", 3);
  page.slide("cladeSize");
  page.set("cladeThreshold", 100);
  open("coverage", 1);
  page.pick("chanceQuery", 1);
  open("coverage", 3);
  page.slide("cut");
  open("coverage", 4);
  page.slide("bootstrapRounds");
  page.pick("rivalMatrix", "PAM250");
  open("drift", 3);
  page.set("driftDrop", 90);
  open("exercises", 4);
  page.press("solution");
  open("exercises", 5);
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
    child<QSpinBox>(dialog, "sheetCount").setValue(100);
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
  page.pick("lesson", "10. The two bugs in BLOSUM62");
  page.press("step3");
  page.set("databaseThreshold", 80);
  page.walk("reclustered");
  page.pick("lesson", "11. Gaps and ambiguity");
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
  }
  if (isWanted("limits")) reportControls();
  if (isWanted("worksheets")) reportWorksheets();
  if (hasDataFor("Learn, BLOCKS 5.0", kBlocks5))
    reportDatabase("BLOCKS 5.0", [] { return dataPath(kBlocks5); });
  reportDatabase("Pfam-sized", pfamSizedDatabase);
  return 0;
}
