#include "ui/shell/main_window.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QWindow>

#include "ui/shell/job_panel.h"
#include "ui/shell/language.h"
#include "ui/shell/manual.h"
#include "ui/shell/menus.h"
#include "ui/shell/notes_panel.h"
#include "ui/shell/page_tabs.h"
#include "ui/shell/preferences.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/status_bar.h"
#include "ui/shell/study_files.h"
#include "ui/shell/theme.h"
#include "ui/state/data_import.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/waiting.h"

namespace logodds {
namespace {

constexpr QSize kFirstSize(1440, 860);

/// A move would invite the source to delete what was dragged.
void acceptCopy(QDropEvent& drag) {
  drag.setDropAction(Qt::CopyAction);
  drag.accept();
}

}  // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), files_(new StudyFiles(workspace, this)) {
  setWindowIcon(QIcon(":/resources/icons/logodds.svg"));
  setAcceptDrops(true);
  setDockOptions({});
  if (!restoreGeometry(QSettings().value(preference::kGeometry).toByteArray()))
    resize(kFirstSize.boundedTo(screen()->availableSize() * 0.9));  // leaves room for the title bar
  buildContents();
  connect(&workspace.document, &Document::changed, this, &MainWindow::showTitle);
  connect(&workspace.document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
}

void MainWindow::buildContents() {
  tabs_ = new PageTabs(workspace_);
  tabs_->selectPage(QSettings().value(preference::kPage).toString());
  setCentralWidget(tabs_);

  auto* jobs = new JobPanel(workspace_.jobs);
  QWidget* sidebar = stacked({new Sidebar(workspace_)});
  sidebar->setContentsMargins(6, 2, 2, 0);
  sidebar->setBackgroundRole(QPalette::Base);
  sidebar->setAutoFillBackground(true);
  QDockWidget* side = addPanel(sidebar, "studyDock", tr("Sidebar"), Qt::Key_F9, Qt::LeftDockWidgetArea);
  QDockWidget* jobDock =
      addPanel(jobs, "jobDock", tr("Jobs"), QKeySequence("Ctrl+J"), Qt::BottomDockWidgetArea);
  QDockWidget* notesDock = addPanel(new NotesPanel(workspace_.notes), "notesDock", tr("Notes"),
                                    QKeySequence("Ctrl+Shift+J"), Qt::BottomDockWidgetArea);
  side->setTitleBarWidget(new QWidget);
  jobDock->hide();
  notesDock->hide();
  setStatusBar(new StatusBar(workspace_, *jobs, *jobDock, *notesDock));
  connect(&workspace_.notes, &Notes::errorAdded, notesDock, &QWidget::show);
  connect(&workspace_.notes, &Notes::changed, notesDock, [this, notesDock] {
    if (workspace_.notes.all().empty()) notesDock->hide();
  });

  auto* menus = new Menus(workspace_, *files_, {side, jobDock, notesDock});
  setMenuBar(menus);
  connect(menus, &Menus::manualRequested, this, &MainWindow::showManual);
  connect(menus, &Menus::presentationToggled, this, &MainWindow::setPresenting);
  connect(menus, &Menus::layoutResetRequested, this, [=, this] {
    restoreState(firstLayout_);
    resizeDocks({side}, {side->widget()->sizeHint().width()}, Qt::Horizontal);
  });
  connect(menus, &Menus::languageChosen, this, &MainWindow::offerLanguage, Qt::QueuedConnection);

  firstLayout_ = saveState();
  restoreState(QSettings().value(preference::kPanels).toByteArray());
  // Notes are not kept from run to run, so their panel opens only for those at hand.
  notesDock->setVisible(!workspace_.notes.all().empty());
  showTitle();
}

QDockWidget* MainWindow::addPanel(QWidget* panel, const QString& name, const QString& title,
                                  const QKeySequence& key, Qt::DockWidgetArea area) {
  auto* dock = new QDockWidget(title, this);
  dock->setObjectName(name);
  dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
  dock->setWidget(panel);
  dock->toggleViewAction()->setShortcut(key);
  addDockWidget(area, dock);
  return dock;
}

void MainWindow::showAtStart() {
  if (!QSettings().contains(preference::kGeometry) && size() != kFirstSize)
    setWindowState(Qt::WindowMaximized);
  show();
}

void MainWindow::takeFiles(const std::vector<Path>& paths) {
  afterDialogs(this, [this, paths] { files_->take(paths); });
}

void MainWindow::rememberLayout() {
  QSettings settings;
  settings.setValue(preference::kGeometry, saveGeometry());
  settings.setValue(preference::kPanels,
                    layoutBeforePresenting_.isEmpty() ? saveState() : layoutBeforePresenting_);
  settings.setValue(preference::kPage, tabs_->currentId());
}

void MainWindow::showTitle() {
  setWindowTitle(tr("%1[*] – LogOdds").arg(files_->studyName()));
  setWindowModified(workspace_.document.isModified());
}

void MainWindow::showManual() {
  auto* manual = findChild<Manual*>();
  (manual ? manual : new Manual(this))->showFor(tabs_->currentId());
}

void MainWindow::setPresenting(bool on) {
  applyLargeType(on);
  if (!on) {
    restoreState(std::exchange(layoutBeforePresenting_, {}));
    return;
  }
  layoutBeforePresenting_ = saveState();
  for (QDockWidget* dock : findChildren<QDockWidget*>()) dock->hide();
}

void MainWindow::offerLanguage() {
  QMessageBox box(
      QMessageBox::Question, tr("Language"),
      tr("Switching now keeps the study, but stops running jobs and clears what is typed into the pages."),
      QMessageBox::NoButton, this);
  const QPushButton* now = box.addButton(tr("Switch Now"), QMessageBox::AcceptRole);
  box.addButton(tr("At the Next Start"), QMessageBox::RejectRole);
  box.exec();
  if (box.clickedButton() != now) return;
  if (!layoutBeforePresenting_.isEmpty()) setPresenting(false);
  rememberLayout();
  workspace_.jobs.cancelWork();
  delete tabs_;
  delete menuBar();
  delete statusBar();
  delete findChild<Manual*>();
  qDeleteAll(findChildren<QDockWidget*>());
  applyLanguage(QSettings().value(preference::kLanguage).toString());
  buildContents();
}

bool MainWindow::mayStopJobs() {
  const auto isWorthAsking = [](const auto& job) {
    return job->lane() != Lane::Interactive && job->secondsLeft() > 20;
  };
  if (std::ranges::none_of(workspace_.jobs.open(), isWorthAsking)) return true;
  return QMessageBox::question(this, tr("Jobs Are Running"),
                               tr("Stop the running jobs and quit? Finished benchmark searches are kept.")) ==
         QMessageBox::Yes;
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (!mayStopJobs() || !files_->mayClose()) return event->ignore();
  rememberLayout();
  workspace_.jobs.cancelWork();
  event->accept();
}

void MainWindow::showEvent(QShowEvent* event) {
  QMainWindow::showEvent(event);
  windowHandle()->installEventFilter(this);
}

/// Takes dragged files before the widget under the mouse can, as a text field would paste their names.
bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
      event->type() != QEvent::Drop)
    return false;
  auto& drag = static_cast<QDropEvent&>(*event);
  std::vector<Path> paths;
  for (const QUrl& url : drag.mimeData()->urls())
    if (url.isLocalFile()) paths.push_back(toPath(url.toLocalFile()));
  if (paths.empty()) return false;
  acceptCopy(drag);
  // Later, so that a question about saving does not hold up the program that the files came from.
  if (event->type() == QEvent::Drop)
    QMetaObject::invokeMethod(
        this, [this, paths] { takeFiles(paths); }, Qt::QueuedConnection);
  return true;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (event->mimeData()->hasText() && !event->mimeData()->hasUrls() && !event->source()) acceptCopy(*event);
}

void MainWindow::dropEvent(QDropEvent* event) {
  acceptCopy(*event);
  importMatrixText(workspace_, event->mimeData()->text().toStdString());
}

}  // namespace logodds
