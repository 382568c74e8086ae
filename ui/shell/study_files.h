#pragma once

#include "ui/state/workspace.h"

class QWidget;

namespace logodds {

/// Opening, saving and adding files, with the questions that go with them. What another window or a command
/// writes to the open study is loaded if nothing is unsaved, and is never overwritten unasked.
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
  struct Loaded {
    Study study;
    std::string version;
  };

  /// Nothing if the user cancels.
  std::optional<Loaded> load(const Path& file);
  void replace(Study study, const Path& file = {}, const std::string& version = {});
  /// False if the file is no longer `version`, and so was left alone.
  bool write(const Path& file, std::string version);
  void lookForChange();
  bool reload();
  bool askAboutChange();
  void copyResultsTo(const Path& file);
  void finishExports();
  static void remember(const Path& file);

  Workspace& workspace_;
  QWidget* window_;
  bool isUsingFile_ = false;
  /// The file's date and size when it was last looked at, and whether there were unsaved changes.
  std::tuple<std::filesystem::file_time_type, uintmax_t, bool> lastLook_;
};

}  // namespace logodds
