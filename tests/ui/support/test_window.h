#pragma once

#include <QMainWindow>

#include <stdexcept>

#include "ui/pages/page.h"

class QComboBox;
class QDialog;

namespace logodds {
class ItemListPicker;
class Plot;
}  // namespace logodds

namespace logodds::test {

/// The child of this type and object name. Its absence fails the test.
template <class Type>
Type& child(const QObject& parent, const QString& name = {}) {
  Type* found = parent.findChild<Type*>(name);
  if (!found) throw std::runtime_error("There is no " + name.toStdString());
  return *found;
}

/// The real window at 1366 by 768, shown on a study, with settings of its own that start empty.
class TestWindow {
 public:
  explicit TestWindow(Study study = {}, const Path& file = {});
  ~TestWindow();

  Workspace workspace;
  [[nodiscard]] QMainWindow& window() const { return *window_; }
  [[nodiscard]] const Study& study() const { return workspace.document.study(); }

  /// Switches to the page, and settles.
  Page& showPage(const QString& id);
  /// Handles events until no job is left and the page is up to date.
  void settle(int seconds = 300);
  /// Triggers a menu action by its object name, and settles.
  void trigger(const QString& action);
  /// The errors in the notes panel, one a line.
  [[nodiscard]] QString errors() const;
  /// Saves pictures named NAME, NAME-dark and NAME-large (1920 by 1080), if $LOGODDS_SCREENSHOTS is set.
  void screenshots(const QString& name);

  template <class Type>
  Type& find(const QString& name = {}) const {
    // Pages may use the same names, so the page in front comes first, and on it what is in view.
    for (const Page* page : window_->findChildren<Page*>()) {
      const QList<Type*> found = page->isVisible() ? page->findChildren<Type*>(name) : QList<Type*>();
      const auto shown =
          std::ranges::find_if(found, [](const Type* one) { return one->property("visible").toBool(); });
      if (!found.isEmpty()) return shown == found.end() ? *found.first() : **shown;
    }
    return child<Type>(*window_, name);
  }

 private:
  std::unique_ptr<QMainWindow> window_;
};

void click(QWidget& widget);
/// Where a point of a plot's data lies once it is drawn; in a heatmap, x is the column and y the row.
QPoint pixelAt(const Plot& plot, double x, double y, int panel = 0);
void clickAt(Plot& plot, double x, double y, int panel = 0);
/// Turns the mouse wheel over a pixel; away from the user is positive.
void scroll(QWidget& widget, QPoint pixel, double notches);
/// Chooses an entry of a combo box, with the signals of a user's choice.
void choose(QComboBox& box, const QString& text);
/// Ticks or unticks an entry.
void toggle(ItemListPicker& picker, const QString& name);

/// Calls `answer` with the next modal dialog, once it is open. Call it before whatever opens the dialog.
void onNextDialog(std::function<void(QDialog&)> answer);
/// Makes the next file dialog choose this path. `next` answers the dialog after it.
void answerFileDialog(const Path& path, const std::function<void(QDialog&)>& next = {});

}  // namespace logodds::test
