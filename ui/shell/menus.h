#pragma once

#include <QMenuBar>

#include "ui/pages/page.h"

class QDockWidget;

namespace logodds {

class StudyFiles;

/// File, Edit, View and Help.
class Menus : public QMenuBar {
  Q_OBJECT

 public:
  Menus(Workspace& workspace, StudyFiles& files, const Pages& pages, const QList<QDockWidget*>& docks);

 signals:
  void manualRequested();
  void presentationToggled(bool on);

  void languageChosen();

 private:
  /// What `run` throws becomes a note.
  void add(QMenu* menu, const char* id, const QString& text, const QKeySequence& key,
           std::function<void()> run);

  /// A submenu of choices, one of which is stored under `key`.
  void addChoices(QMenu* menu, const char* key, const QList<std::pair<QVariant, QString>>& choices,
                  const std::function<void(const QVariant&)>& apply);
  void addFileMenu();
  void addRecentMenu(QMenu* menu);
  void addEditMenu();
  void askForTitle();
  void addViewMenu(const Pages& pages, const QList<QDockWidget*>& docks);
  void addHelpMenu();

  Workspace& workspace_;
  StudyFiles& files_;
};

}  // namespace logodds
