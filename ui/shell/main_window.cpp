#include "ui/shell/main_window.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QToolButton>
#include <QWindow>

#include "ui/shell/job_panel.h"
#include "ui/shell/language.h"
#include "ui/shell/manual.h"
#include "ui/shell/menus.h"
#include "ui/shell/navigation.h"
#include "ui/shell/notes_panel.h"
#include "ui/shell/page_stack.h"
#include "ui/shell/status_bar.h"
#include "ui/shell/study_files.h"
#include "ui/state/data_import.h"
#include "ui/state/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look.h"
#include "ui/widgets/waiting.h"

namespace logodds {
namespace {

constexpr QSize kFirstSize(1440, 860);

/// A move would invite the source to delete what was dragged.
void acceptCopy(QDropEvent& drag) {
  drag.setDropAction(Qt::CopyAction);
  drag.accept();
}

/// Its name, its actions, and a button that closes it.
QWidget* titleBarOf(QDockWidget& dock) {
  auto* bar = new QWidget;
  auto* row = new QHBoxLayout(bar);
  row->setContentsMargins(kSpace, kTightSpace, kSpace, kTightSpace);
  row->addWidget(headingLabel(dock.windowTitle()), 1);
  auto* close = new QAction(MainWindow::tr("Close"), bar);
  QObject::connect(close, &QAction::triggered, &dock, &QWidget::close);
  for (QAction* action : dock.widget()->actions() + QList{close}) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    row->addWidget(button);
  }
  return bar;
}

}  // namespace

MainWindow::MainWindow(Workspace& workspace, const Pages& pages)
    : workspace_(workspace), pages_(pages), files_(new StudyFiles(workspace, this)) {
  setBackgroundRole(QPalette::AlternateBase);
  setAutoFillBackground(true);
  setWindowIcon(QIcon(":/resources/icons/logodds.svg"));
  setAcceptDrops(true);
  setDockOptions({});
  if (!restoreGeometry(QSettings().value(preference::kGeometry).toByteArray()))
    resize(kFirstSize.boundedTo(screen()->availableSize() * 0.9));  // leaves room for the title bar
  buildContents();
  connect(&workspace.document, &Document::changed, this, &MainWindow::showTitle);
  connect(&workspace.document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
  connect(&workspace, &Workspace::filesOffered, this, &MainWindow::takeFiles);
  connect(&workspace, &Workspace::commandRequested, this,
          [this](const QString& id) { menuBar()->findChild<QAction*>(id)->trigger(); });
}

void MainWindow::buildContents() {
  stack_ = new PageStack(workspace_, pages_);
  setCentralWidget(new QWidget);
  auto* row = new QHBoxLayout(centralWidget());
  row->setSpacing(0);
  row->addWidget(new Navigation(pages_, *stack_, workspace_.watch()));
  row->addWidget(stack_, 1);

  auto* jobs = new JobPanel(workspace_.jobs);
  QDockWidget* jobDock = addPanel(jobs, "jobDock", tr("Jobs"), QKeySequence("Ctrl+J"));
  QDockWidget* notesDock =
      addPanel(new NotesPanel(workspace_.notes), "notesDock", tr("Notes"), QKeySequence("Ctrl+Shift+J"));
  jobDock->hide();
  notesDock->hide();
  setStatusBar(new StatusBar(workspace_, *jobs, *jobDock, *notesDock));
  connect(&workspace_.notes, &Notes::errorAdded, notesDock, &QWidget::show);
  connect(&workspace_.notes, &Notes::changed, notesDock, [this, notesDock] {
    if (workspace_.notes.all().empty()) notesDock->hide();
  });

  auto* menus = new Menus(workspace_, *files_, pages_, {jobDock, notesDock});
  setMenuBar(menus);
  connect(menus, &Menus::manualRequested, this, &MainWindow::showManual);
  connect(menus, &Menus::presentationToggled, this, &MainWindow::setPresenting);

  connect(menus, &Menus::languageChosen, this, &MainWindow::offerLanguage, Qt::QueuedConnection);

  restoreState(QSettings().value(preference::kPanels).toByteArray());
  // Notes are not kept from run to run, so their panel opens only for those at hand.
  notesDock->setVisible(!workspace_.notes.all().empty());
  showTitle();
}

QDockWidget* MainWindow::addPanel(QWidget* panel, const QString& name, const QString& title,
                                  const QKeySequence& key) {
  auto* dock = new QDockWidget(title, this);
  dock->setObjectName(name);
  dock->setFeatures(QDockWidget::DockWidgetClosable);
  dock->setWidget(panel);
  dock->setTitleBarWidget(titleBarOf(*dock));
  setType(dock, Type::Control);
  dock->toggleViewAction()->setShortcut(key);
  addDockWidget(Qt::BottomDockWidgetArea, dock);
  return dock;
}

bool MainWindow::resume() {
  const QSettings settings;
  const Path last = toPath(settings.value(preference::kLastStudy).toString());
  std::error_code missing;
  const bool isOpen = is_regular_file(last, missing) && files_->open(last);
  if (!isOpen && !last.empty()) return false;
  // The file has the view of its last save, and the window may have moved on from there.
  StudyView view{.page = settings.value(preference::kPage).toString().toStdString(),
                 .query = settings.value(preference::kQuery).toString().toStdString(),
                 .lesson = workspace_.document.view().lesson,
                 .step = workspace_.document.view().step};
  for (const QString& name : settings.value(preference::kCompared).toStringList())
    view.compared.push_back(name.toStdString());
  workspace_.document.restoreView(view);
  stack_->selectPage(toQt(view.page));
  return isOpen;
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
  settings.setValue(preference::kPage, stack_->currentId());
  settings.setValue(preference::kCompared, toQt(workspace_.document.view().compared));
  settings.setValue(preference::kQuery, toQt(workspace_.document.view().query));
  settings.setValue(preference::kLastStudy, pathToQt(workspace_.document.file()));
}

void MainWindow::showTitle() {
  setWindowTitle(tr("%1[*] – LogOdds").arg(files_->studyName()));
  setWindowModified(workspace_.document.isModified());
}

void MainWindow::showManual() {
  auto* manual = findChild<Manual*>();
  (manual ? manual : new Manual(this))->showFor(stack_->currentId());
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
      tr("Switching now keeps the study, but stops running jobs and resets the controls of the pages."),
      QMessageBox::NoButton, this);
  const QPushButton* now = box.addButton(tr("Switch Now"), QMessageBox::AcceptRole);
  box.addButton(tr("At the Next Start"), QMessageBox::RejectRole);
  box.exec();
  if (box.clickedButton() != now) return;
  if (!layoutBeforePresenting_.isEmpty()) setPresenting(false);
  rememberLayout();
  workspace_.jobs.cancelWork();
  delete centralWidget();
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
