#include <QApplication>
#include <QTest>

#include "core/formats/example.h"
#include "core/matrix/matrix_library.h"
#include "core/study/document/study_data.h"
#include "tests/support/data.h"
#include "tests/support/generated_stockholm.h"
#include "tests/support/measure.h"
#include "tests/ui/support/timed_controls.h"
#include "ui/pages/common/alignment_view.h"

using namespace logodds;
using namespace logodds::test;

namespace {

void reportOneSet(TestWindow& window, const TimedControls& page) {
  const Scratch scratch;
  page.time("open", [&] { window.workspace.showPage("align"); });
  page.list("set");
  page.pick("set", 1);
  page.pick("matrixA", "PAM250");
  page.pick("marks", 1);
  page.scroll("alignmentAView");
  auto& view = window.find<AlignmentView>("alignmentAView");
  page.time("a step of the cursor", [&] { QTest::keyClick(&view, Qt::Key_Right); });
  page.time("copy all", [&] { view.actions().front()->trigger(); });
  page.pressWithFile("alignmentASave", scratch.path("saved.afa"));
}

void reportManySets(TestWindow& window, const TimedControls& page) {
  page.pick("alignTabs", 1);
  page.press("runAlignments");
  page.pick("gapChoice", 1);
  page.pick("pairA", 1);
  page.pick("alignTabs", 3);
  page.mouse("setAgainstSet");
  page.pick("alignTabs", 4);
  page.walk("differences");
  page.pick("alignTabs", 3);
  page.sort("sets", 3);
  page.time("undo", [&] {
    window.workspace.document.edit({},
                                   [](Study& study) { study.alignmentBenchmarks[0].matrices.pop_back(); });
    window.workspace.document.undoStack().undo();
  });
}

void reportAlignments(const char* input, const Path& references, size_t matrices, const GapGrid& gaps) {
  if (!isWanted(input)) return;
  Study study{.references = {{input, dataFile(references)}},
              .alignmentBenchmarks = {{.name = "trial", .references = {input}, .gaps = gaps}}};
  for (const std::string& name : builtInMatrixNames())
    if (study.matrices.size() < matrices)
      study.alignmentBenchmarks[0].matrices.push_back(addNamed(study.matrices, {loadMatrix(name)}));
  const Scratch scratch;
  TestWindow window(study, scratch.path("study.logodds"));
  const TimedControls page(window, std::string("Align, ") + input);
  reportOneSet(window, page);
  reportManySets(window, page);
}

}  // namespace

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  const Scratch scratch;
  const auto generated = [&](int count, const FamilyShape& shape) {
    return scratch.write(std::to_string(count) + ".sto", generatedStockholm(count, shape));
  };
  reportAlignments("example", kExampleAlignments, 3, {{7, 9, 11, 13, 15, 17}, {1, 2}});
  if (hasDataFor("Align, BAliBASE", "msa/bali3")) reportAlignments("BAliBASE", dataPath("msa/bali3"), 3, {});
  if (hasDataFor("Align, 60 matrices", "msa/sabre"))
    reportAlignments("60 matrices", dataPath("msa/sabre"), 60, {});
  reportAlignments("20,000 sets", generated(20'000, {3, 30, true}), 5, {});
  reportAlignments("5,000 rows", generated(2, {5'000, 300, true}), 2, {});
  return 0;
}
