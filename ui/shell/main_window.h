#pragma once

#include <QMainWindow>

#include "ui/pages/page.h"

namespace logodds {

class PageStack;
class StudyFiles;

class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  MainWindow(Workspace& workspace, const Pages& pages);

  /// Opens a study and adds all other files, each by what it holds.
  void takeFiles(const std::vector<Path>& paths);
  /// Goes on with the study and the view that it was last closed with. False if that study had no file, or
  /// the file is gone.
  bool resume();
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
  QDockWidget* addPanel(QWidget* panel, const QString& name, const QString& title, const QKeySequence& key);
  void rememberLayout();
  void showTitle();
  void showManual();
  void setPresenting(bool on);
  void offerLanguage();
  bool mayStopJobs();

  Workspace& workspace_;
  const Pages& pages_;
  StudyFiles* files_;

  PageStack* stack_ = nullptr;

  QByteArray layoutBeforePresenting_;  ///< empty unless presenting
};

}  // namespace logodds
