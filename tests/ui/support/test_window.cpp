#include "tests/ui/support/test_window.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

#include "app/gui/pages.h"
#include "tests/ui/support/screenshot.h"
#include "ui/plots/plot.h"
#include "ui/shell/main_window.h"
#include "ui/shell/theme.h"
#include "ui/widgets/pickers.h"

namespace logodds::test {

TestWindow::TestWindow(Study study, const Path& file) {
  static const QTemporaryDir settings;
  QCoreApplication::setOrganizationName("logodds");
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
  QSettings().clear();
  applyTheme(Theme::Light);
  workspace.document.reset(std::move(study), file);
  window_ = std::make_unique<MainWindow>(workspace, windowPages());
  window_->resize(1366, 768);
  window_->show();
  if (!QTest::qWaitForWindowActive(window_.get())) throw std::runtime_error("The window did not open");
}

TestWindow::~TestWindow() = default;

Page& TestWindow::showPage(const QString& id) {
  trigger("show-" + id);
  return child<Page>(*window_, id);
}

void TestWindow::settle(int seconds) {
  // A result may queue a refresh, which may start another job, so it must stay quiet for a few rounds.
  const QDeadlineTimer deadline(seconds * 1000);
  for (int quietRounds = 0; quietRounds < 3;) {
    QTest::qWait(2);
    quietRounds = workspace.jobs.open().empty() ? quietRounds + 1 : 0;
    if (deadline.hasExpired()) throw std::runtime_error("The jobs did not end");
  }
}

void TestWindow::trigger(const QString& action) {
  find<QAction>(action).trigger();
  settle();
}

QString TestWindow::errors() const {
  QStringList lines;
  for (const Notes::Note& note : workspace.notes.all())
    if (note.isError) lines << note.text;
  return lines.join('\n');
}

void TestWindow::screenshots(const QString& name) {
  if (qEnvironmentVariableIsEmpty("LOGODDS_SCREENSHOTS")) return;
  screenshot(*window_, name);
  applyTheme(Theme::Dark);
  screenshot(*window_, name + "-dark");
  applyTheme(Theme::Light);
  window_->resize(1920, 1080);
  screenshot(*window_, name + "-large");
  window_->resize(1366, 768);
  settle();
}

void click(QWidget& widget) {
  // Only the box and the text of a check box take clicks, and both start on the left.
  const bool isBox = widget.inherits("QCheckBox") || widget.inherits("QRadioButton");
  QTest::mouseClick(&widget, Qt::LeftButton, {}, isBox ? QPoint(8, widget.height() / 2) : QPoint());
}

QPoint pixelAt(const Plot& plot, double x, double y, int panel) {
  QCoreApplication::processEvents();
  return plot.pixelOf({x, y}, panel).toPoint();
}

void clickAt(Plot& plot, double x, double y, int panel) {
  QTest::mouseClick(&plot, Qt::LeftButton, {}, pixelAt(plot, x, y, panel));
}

void scroll(QWidget& widget, QPoint pixel, double notches) {
  QWheelEvent event(pixel, widget.mapToGlobal(pixel), {}, {0, qRound(120 * notches)}, {}, {},
                    Qt::NoScrollPhase, false);
  QApplication::sendEvent(&widget, &event);
}

void choose(QComboBox& box, const QString& text) {
  const int index = box.findText(text);
  if (index < 0) throw std::runtime_error("There is no entry " + text.toStdString());
  box.setCurrentIndex(index);
  emit box.activated(index);
}

void toggle(ItemListPicker& picker, const QString& name) {
  auto& list = child<QListWidget>(picker);
  const QList<QListWidgetItem*> found = list.findItems(name, Qt::MatchExactly);
  if (found.isEmpty()) throw std::runtime_error("There is no entry " + name.toStdString());
  list.setCurrentItem(found.first());
  QTest::keyClick(&list, Qt::Key_Space);
}

void onNextDialog(std::function<void(QDialog&)> answer) {
  auto* timer = new QTimer(qApp);
  QObject::connect(timer, &QTimer::timeout,
                   [timer, open = QPointer(QApplication::activeModalWidget()), answer = std::move(answer)] {
                     auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
                     if (!dialog || dialog == open) return;
                     timer->stop();
                     answer(*dialog);
                     timer->deleteLater();
                   });
  timer->start(5);
}

void answerFileDialog(const Path& path, const std::function<void(QDialog&)>& next) {
  onNextDialog([path, next](QDialog& dialog) {
    static_cast<QFileDialog&>(dialog).setOption(QFileDialog::DontConfirmOverwrite);
    child<QListView>(dialog, "listView").clearSelection();  // a suggested file would win over the name
    child<QLineEdit>(dialog, "fileNameEdit").setText(pathToQt(path));
    dialog.accept();
    if (next) onNextDialog(next);
  });
}

}  // namespace logodds::test
