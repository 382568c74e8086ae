#include "tests/ui/support/timed_controls.h"

#include <QApplication>
#include <QComboBox>
#include <QScrollBar>
#include <QTest>

#include <fmt/format.h>

#include "ui/plots/plot.h"
#include "ui/widgets/table_view.h"

namespace logodds::test {
namespace {

constexpr int kTimedFrames = 20;

void slideThrough(const std::string& what, QAbstractSlider& slider) {
  const int64_t span = slider.maximum() - slider.minimum();
  const auto frames = static_cast<int>(std::clamp<int64_t>(span, 1, kTimedFrames));
  slider.setSliderDown(true);
  reportSteps(what, frames, [&](int frame) {
    slider.setValue(slider.minimum() + static_cast<int>(span * (frame + 1) / frames));
  });
  slider.setSliderDown(false);
}

}  // namespace

void TimedControls::time(const std::string& what, const std::function<void()>& action) const {
  reportAction(titled(what), window_, action);
}

void TimedControls::press(const char* button) const {
  time(button, [&] { click(window_.find<QWidget>(button)); });
}

void TimedControls::set(const char* control, int value) const {
  time(fmt::format("{} {}", control, value),
       [&] { window_.find<QWidget>(control).setProperty("value", value); });
}

void TimedControls::pick(const char* control, int index) const {
  time(fmt::format("{} {}", control, index + 1), [&] {
    auto& widget = window_.find<QWidget>(control);
    widget.setProperty("currentIndex", index);
    if (auto* box = qobject_cast<QComboBox*>(&widget)) emit box->activated(index);
  });
}

void TimedControls::pick(const char* box, const char* entry) const {
  time(fmt::format("{} {}", box, entry), [&] { choose(window_.find<QComboBox>(box), entry); });
}

void TimedControls::list(const char* box) const {
  time(fmt::format("list {}", box), [&] { window_.find<QComboBox>(box).showPopup(); });
  window_.find<QComboBox>(box).hidePopup();
}

void TimedControls::type(const char* field, const char* text) const {
  time(fmt::format("a key in {}", field), [&] { QTest::keyClicks(&window_.find<QWidget>(field), text); });
}

void TimedControls::sort(const char* table, int column) const {
  time(fmt::format("sort {}", table),
       [&] { window_.find<TableView>(table).sortByColumn(column, Qt::DescendingOrder); });
}

void TimedControls::pressWithFile(const char* button, const Path& file) const {
  answerFileDialog(file);
  press(button);
}

void TimedControls::walk(const char* table) const {
  auto& view = window_.find<TableView>(table);
  const int rows = std::clamp(view.model()->rowCount(), 1, kTimedFrames);
  reportSteps(titled(fmt::format("down {}", table)), rows, [&](int row) { view.selectRow(row); });
}

void TimedControls::mouse(const char* plot) const {
  reportMouse(titled(plot), window_.find<Plot>(plot));
}

void TimedControls::scroll(const char* area) const {
  slideThrough(titled(fmt::format("scroll {}", area)),
               *window_.find<QAbstractScrollArea>(area).verticalScrollBar());
}

void TimedControls::slide(const char* slider) const {
  slideThrough(titled(fmt::format("drag {}", slider)), window_.find<QAbstractSlider>(slider));
}

bool isWanted(const char* input) {
  const QStringList wanted = QCoreApplication::arguments().sliced(1);
  return wanted.isEmpty() || wanted.contains(input);
}

}  // namespace logodds::test
