#include <QtTest>
#include <QtWidgets>

#include <sys/resource.h>

#include "core/formats/example.h"
#include "core/study/study_data.h"
#include "tests/support/data.h"
#include "tests/support/generated_families.h"
#include "tests/support/measure.h"
#include "tests/ui/support/build_window.h"
#include "ui/pages/common/alignment_view.h"
#include "ui/widgets/table_view.h"

using namespace logodds;
using namespace logodds::test;

namespace {

/// Notes the longest time for which the window's thread handled no events.
class StallWatch {
 public:
  StallWatch() {
    QObject::connect(&timer_, &QTimer::timeout, [this] { longest_ = std::max(longest_, clock_.restart()); });
    clock_.start();
    timer_.start(1);
  }

  double takeMilliseconds() { return static_cast<double>(std::exchange(longest_, 0)); }

 private:
  QTimer timer_;
  QElapsedTimer clock_;
  qint64 longest_ = 0;
};

class PaintWatch : public QObject {
 public:
  bool painted = false;

 protected:
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    painted |= event->type() == QEvent::Paint;
    return false;
  }
};

/// From each step of the control until `shown`, and with it the rest of the window, has been painted.
void reportFrames(const std::string& what, QAbstractSlider& control, int from, int to, int step,
                  QWidget& shown) {
  PaintWatch watch;
  shown.installEventFilter(&watch);
  for (QWidget* part : shown.findChildren<QWidget*>()) part->installEventFilter(&watch);
  std::vector<double> frames;
  control.setSliderDown(true);
  for (int value = from; value <= to; value += step) {
    // A hand pauses now and then, which lets background work start.
    QTest::qWait(frames.size() % 10 == 0 ? 100 : 5);
    watch.painted = false;
    frames.push_back(1000 * secondsOf([&] {
                       control.setValue(value);
                       for (int round = 0; round < 3 || !watch.painted; ++round)
                         QCoreApplication::processEvents();
                     }));
  }
  control.setSliderDown(false);
  std::ranges::sort(frames);
  reportFigure(what + ": median frame", frames[frames.size() / 2], "ms", "<= 16.7");
  reportFigure(what + ": slowest frame", frames.back(), "ms", "<= 16.7");
}

void reportSlider(const std::string& database, BuildWindow& window) {
  reportFrames("Build slider, " + database, window.find<QSlider>("threshold"), 25, 100, 1,
               window.find<QWidget>("matrix"));
  window.rest();
}

void openFirstContributor(BuildWindow& window) {
  auto& table = window.find<TableView>("contributors");
  table.setCurrentRow(0);
  QTest::keyClick(&table, Qt::Key_Return);
  window.rest();
}

void reportScrolling() {
  const Scratch scratch;
  Random random(1);
  BuildWindow window(
      scratch.write("deep.sto", stockholmText(generateFamily("deep", {10'000, 200, true}, random))),
      {.method = Method::Pfasum});
  openFirstContributor(window);
  auto& view = window.find<AlignmentView>("familyAlignment");
  QScrollBar& bar = *view.verticalScrollBar();
  reportFrames("Build, scrolling 10,000 rows", bar, bar.maximum() / 100, bar.maximum(), bar.maximum() / 100,
               view);
}

void reportPfamSized() {
  const DataFile file = dataFile(pfamSizedDatabase());
  BuildWindow window(kExampleAlignments);
  StallWatch stalls;
  const double seconds = secondsOf([&] {
    window.workspace.document.reset({.alignments = {{"Pfam-sized", {file}, {.method = Method::Pfasum}}}});
    window.rest();
  });
  reportFigure("Build, Pfam-sized: until all four series are in", seconds, "s", "");
  reportFigure("Build, Pfam-sized: longest stall while loading", stalls.takeMilliseconds(), "ms", "< 100");
  reportSlider("Pfam-sized", window);

  openFirstContributor(window);
  for (const char* tab : {"Is my data enough?", "Summary", "Families"}) window.showTab(tab);
  auto& families = window.find<TableView>("families");
  families.sortByColumn(2, Qt::DescendingOrder);
  window.rest();
  families.model()->setData(families.model()->index(0, 0), Qt::Unchecked, Qt::CheckStateRole);
  window.rest();
  choose(window.find<QComboBox>("method"), "BLOSUM");
  window.rest();
  reportFigure("Build, Pfam-sized: longest stall in use", stalls.takeMilliseconds(), "ms", "< 100");
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  reportFigure("Build, Pfam-sized: peak memory", usage.ru_maxrss / 1024.0, "MB", "<= 1000");
}

}  // namespace

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  if (hasDataFor("Build slider, BLOCKS 5.0", kBlocks5)) {
    BuildWindow window(dataPath(kBlocks5));
    reportSlider("BLOCKS 5.0", window);
  }
  reportScrolling();
  reportPfamSized();
  return 0;
}
