#pragma once

#include <QMainWindow>

#include "core/base/files.h"

namespace logodds {

class PageTabs;
class StudyFiles;
class Workspace;

class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(Workspace& workspace);

  /// Opens a study and adds all other files, each by what it holds.
  void takeFiles(const std::vector<Path>& paths);
  /// As it was last closed. The first time, it fills a small screen.
  void showAtStart();

 protected:
  void showEvent(QShowEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void buildContents();
  QDockWidget* addPanel(QWidget* panel, const QString& name, const QString& title, const QKeySequence& key,
                        Qt::DockWidgetArea area);
  void rememberLayout();
  void showTitle();
  void showManual();
  void setPresenting(bool on);
  void offerLanguage();
  bool mayStopJobs();

  Workspace& workspace_;
  StudyFiles* files_;
  PageTabs* tabs_ = nullptr;
  QByteArray firstLayout_;
  QByteArray layoutBeforePresenting_;  ///< empty unless presenting
};

}  // namespace logodds
