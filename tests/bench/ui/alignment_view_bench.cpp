#include <QApplication>
#include <QScrollBar>

#include "tests/support/measure.h"
#include "tests/support/random_sequences.h"
#include "ui/pages/common/alignment_view.h"

using namespace logodds;
using namespace logodds::test;

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  constexpr int kRows = 10000;
  constexpr int kFrames = 100;
  Random random(1);
  Alignment alignment;
  for (int row = 0; row < kRows; ++row)
    alignment.addRow("row" + std::to_string(row), randomResidues(400, random));
  AlignmentView view;
  view.setAlignment(std::move(alignment), {.groupSizes = std::vector<size_t>(kRows / 2, 2)});
  view.resize(1366, 768);
  view.show();
  QApplication::processEvents();
  const double seconds = secondsOf([&] {
    for (int frame = 0; frame < kFrames; ++frame) {
      view.verticalScrollBar()->setValue(view.verticalScrollBar()->maximum() / kFrames * frame);
      view.viewport()->repaint();
    }
  });
  reportFigure("a frame of scrolling 10,000 aligned rows at 1366 x 768", 1000 * seconds / kFrames, "ms",
               "<= 16 ms");
  return 0;
}
