#pragma once

#include "ui/state/workspace.h"

class QWidget;

namespace logodds {

/// Opening, saving and adding files, with the questions that go with them.
class StudyFiles : public QObject {
  Q_OBJECT

 public:
  StudyFiles(Workspace& workspace, QWidget* window);

  /// Opens a study and adds all other files, each by what it holds.
  void take(const std::vector<Path>& paths);
  void askForData(StudyPart part);
  void askForStudy();
  /// Returns whether it is the open study now.
  bool open(const Path& file);
  /// Replaces the open study, unless the user chooses to stay with it.
  void start(const Study& study);
  void startExample();

  /// Each returns whether the study is saved now.
  bool save();
  bool saveAs();
  /// Lets exports finish and offers to save any changes. Returns whether the study may be closed.
  bool mayClose();

  /// The latest first.
  static QStringList recent();
  /// The file's name, or else the study's title.
  [[nodiscard]] QString studyName() const;

 private:
  void replace(Study study, const Path& file);
  void write(const Path& file);
  void copyResultsTo(const Path& file);
  void finishExports();
  static void remember(const Path& file);

  Workspace& workspace_;
  QWidget* window_;
};

}  // namespace logodds
