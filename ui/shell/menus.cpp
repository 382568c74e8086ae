#include "ui/shell/menus.h"

#include <QActionGroup>
#include <QClipboard>
#include <QDockWidget>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMessageBox>
#include <QSettings>

#include "core/study/papers/ready_studies.h"
#include "ui/pages/compare/compare_page.h"
#include "ui/report/report_export.h"
#include "ui/shell/get_data_dialog.h"
#include "ui/shell/language.h"
#include "ui/shell/paper_dialog.h"
#include "ui/shell/study_files.h"
#include "ui/shell/theme.h"
#include "ui/state/data_import.h"
#include "ui/state/preferences.h"
#include "ui/state/text.h"
#include "ui/widgets/file_dialogs.h"

namespace logodds {

Menus::Menus(Workspace& workspace, StudyFiles& files, const Pages& pages, const QList<QDockWidget*>& docks)
    : workspace_(workspace), files_(files) {
  addFileMenu();
  addEditMenu();
  addViewMenu(pages, docks);
  addHelpMenu();
}

void Menus::add(QMenu* menu, const char* id, const QString& text, const QKeySequence& key,
                std::function<void()> run) {
  menu->addAction(text, key, this, [this, run = std::move(run)] { workspace_.notes.attempt(run); })
      ->setObjectName(id);
}

void Menus::addChoices(QMenu* menu, const char* key, const QList<std::pair<QVariant, QString>>& choices,
                       const std::function<void(const QVariant&)>& apply) {
  auto* group = new QActionGroup(menu);
  const QString stored = QSettings().value(key, choices.first().first).toString();
  for (const auto& [value, text] : choices) {
    QAction* action = menu->addAction(text, this, [key, apply, value = value] {
      QSettings().setValue(key, value);
      apply(value);
    });
    action->setObjectName(key + ('-' + value.toString()));
    action->setCheckable(true);
    action->setChecked(value.toString() == stored);
    group->addAction(action);
  }
}

void Menus::addFileMenu() {
  QMenu* menu = addMenu(tr("&File"));
  QMenu* fresh = menu->addMenu(tr("&New"));
  add(fresh, "newStudy", tr("&Empty Study"), QKeySequence::New, [this] { files_.start({}); });
  add(fresh, "openExample", tr("The E&xample"), {}, [this] { files_.startExample(); });
  add(fresh, "newHessStudy", tr("The Study of &Hess et al. 2016…"), {},
      [this] { askForPaperData(workspace_, kHessId, window()); });
  add(fresh, "newKeulStudy", tr("The Study of &Keul et al. 2017…"), {},
      [this] { askForPaperData(workspace_, kKeulId, window()); });
  add(menu, "openStudy", tr("&Open Study…"), QKeySequence::Open, [this] { files_.askForStudy(); });
  addRecentMenu(menu->addMenu(tr("Open &Recent")));
  add(menu, "saveStudy", tr("&Save"), QKeySequence::Save, [this] { files_.save(); });
  add(menu, "saveStudyAs", tr("Save &As…"), QKeySequence("Ctrl+Shift+S"), [this] { files_.saveAs(); });
  menu->addSeparator();

  const auto addSource = [&](const char* id, const QString& text, const char* key, StudyPart part) {
    add(menu, id, text, QKeySequence(key), [this, part] { files_.askForData(part); });
  };
  addSource("addAlignments", tr("Add Al&ignments…"), "Ctrl+I", StudyPart::Alignments);
  add(menu, "addAlignmentFolder", tr("Add a &Folder of Alignments…"), {}, [this] {
    if (const auto folder = askForFolder(window(), tr("Add a Folder of Alignments")))
      importData(workspace_, StudyPart::Alignments, {*folder});
  });
  addSource("addLibrary", tr("Add &Library…"), "Ctrl+L", StudyPart::Library);
  addSource("addReferences", tr("Add Referen&ce Alignments…"), "", StudyPart::Reference);
  addSource("addHits", tr("Add Hi&ts of Another Program…"), "", StudyPart::OutsideHits);
  addSource("importMatrix", tr("Import &Matrix…"), "Ctrl+M", StudyPart::Matrix);
  add(menu, "getData", tr("Get &Data…"), {},
      [this] { GetDataDialog(workspace_, catalogue(), window()).exec(); });
  menu->addSeparator();
  add(menu, "exportMatrix", tr("&Export Matrix…"), QKeySequence("Ctrl+E"),
      [this] { exportMatrixInHand(workspace_, window()); });
  add(menu, "exportReportHtml", tr("Export Report as &HTML…"), {},
      [this] { exportReport(workspace_, window(), false); });
  add(menu, "exportReportPdf", tr("Export Report as &PDF…"), {},
      [this] { exportReport(workspace_, window(), true); });
  add(menu, "exportWorkflow", tr("Export Cluster &Workflow…"), {},
      [this] { exportWorkflow(workspace_, window()); });
  menu->addSeparator();
  add(menu, "quit", tr("&Quit"), QKeySequence("Ctrl+Q"), [this] { window()->close(); });
}

void Menus::addRecentMenu(QMenu* menu) {
  menu->setObjectName("recentStudies");
  connect(menu, &QMenu::aboutToShow, this, [this, menu] {
    menu->clear();
    for (const QString& file : StudyFiles::recent())
      add(menu, "recentStudy", QString(file).replace('&', "&&"), {},
          [this, file] { files_.open(toPath(file)); });
    if (menu->isEmpty()) menu->addAction(tr("No studies yet"))->setEnabled(false);
  });
}

void Menus::addEditMenu() {
  QMenu* menu = addMenu(tr("&Edit"));
  QAction* undo = workspace_.document.undoStack().createUndoAction(this, tr("&Undo"));
  undo->setObjectName("undo");
  undo->setShortcuts(QKeySequence::Undo);
  QAction* redo = workspace_.document.undoStack().createRedoAction(this, tr("&Redo"));
  redo->setObjectName("redo");
  redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
  menu->addActions({undo, redo});
  menu->addSeparator();
  add(menu, "pasteMatrix", tr("&Paste Matrix"), QKeySequence::Paste,
      [this] { importMatrixText(workspace_, QGuiApplication::clipboard()->text().toStdString()); });
  add(menu, "changeTitle", tr("Study &Title…"), {}, [this] { askForTitle(); });
}

void Menus::askForTitle() {
  bool accepted = false;
  const QString title =
      QInputDialog::getText(window(), tr("Study Title"), tr("The title of its report:"), QLineEdit::Normal,
                            toQt(workspace_.document.study().title), &accepted);
  if (accepted)
    workspace_.document.edit(tr("Study Title"),
                             [&](Study& study) { study.title = title.trimmed().toStdString(); });
}

void Menus::addViewMenu(const Pages& pages, const QList<QDockWidget*>& docks) {
  QMenu* menu = addMenu(tr("&View"));
  int number = 0;
  for (const PageInfo& page : pages)
    add(menu, QByteArray("show-").append(page.id), QCoreApplication::translate("Page", page.title),
        QKeySequence(QStringLiteral("Ctrl+%1").arg(number++)),
        [this, &page] { workspace_.showPage(page.id); });
  QAction* data = menu->actions().last();
  data->setShortcuts({data->shortcut(), Qt::Key_F9});
  menu->addSeparator();
  for (const QDockWidget* dock : docks) menu->addAction(dock->toggleViewAction());

  menu->addSeparator();

  QAction* presenting =
      menu->addAction(tr("&Presentation Mode"), Qt::Key_F5, this, &Menus::presentationToggled);
  presenting->setObjectName("presentationMode");
  presenting->setCheckable(true);
  add(menu, "fullScreen", tr("&Full Screen"), Qt::Key_F11,
      [this] { window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen); });
  addChoices(menu->addMenu(tr("&Theme")), preference::kTheme,
             {{static_cast<int>(Theme::System), tr("As the &System")},
              {static_cast<int>(Theme::Light), tr("&Light")},
              {static_cast<int>(Theme::Dark), tr("&Dark")}},
             [](const QVariant& theme) { applyTheme(static_cast<Theme>(theme.toInt())); });
  QList<std::pair<QVariant, QString>> languages{{QString(""), tr("As the &System")}};
  for (const QString& code : languageCodes()) languages.emplace_back(code, languageName(code));
  addChoices(menu->addMenu(tr("&Language")), preference::kLanguage, languages,
             [this](const QVariant&) { emit languageChosen(); });
}

void Menus::addHelpMenu() {
  QMenu* menu = addMenu(tr("&Help"));
  add(menu, "showManual", tr("&Manual"), Qt::Key_F1, [this] { emit manualRequested(); });

  menu->addSeparator();
  add(menu, "about", tr("&About LogOdds"), {}, [this] {
    QMessageBox::about(window(), tr("About LogOdds"),
                       tr("LogOdds %1\n\nA workbench for substitution matrices.\n\nFree software under the "
                          "GNU General Public License, version 3 or later. Built with Qt %2 and QCustomPlot.")
                           .arg(LOGODDS_VERSION, qVersion()));
  });
}

}  // namespace logodds
