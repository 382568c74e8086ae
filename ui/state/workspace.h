#pragma once

#include <functional>

#include "core/study/document/study_data.h"
#include "ui/state/document.h"
#include "ui/state/job_bridge.h"
#include "ui/state/notes.h"

namespace logodds {

class DataWatch;

/// How the letters of a file are read.
struct LettersChoice {
  std::optional<Alphabet> alphabet;
  Path track;  ///< for alignments, the sequences whose letters count in the place of theirs
};

struct LettersQuestion {
  QString why;
  std::string guess;                                 ///< as Alphabet::named() takes it
  std::optional<Path> track;                         ///< empty where there can be none
  std::function<void(const LettersChoice&)> answer;  ///< not called if the user cancels
};

/// All that the pages share. It outlives them, and its members outlive every job.
class Workspace : public QObject {
  Q_OBJECT

 public:
  Workspace();
  ~Workspace() override;

  Document document;
  Notes notes;
  std::vector<DataProblem> dataProblems;  ///< as DataWatch last found them
  JobBridge jobs{notes};

  [[nodiscard]] const DataWatch& watch() const { return *watch_; }

  /// An export in the background keeps this until its files are written, and closing the study waits for it.
  [[nodiscard]] std::shared_ptr<void> beginExport() {
    std::shared_ptr<void> held = exports_.lock();
    if (!held) exports_ = held = std::make_shared<bool>();
    return held;
  }
  /// Expires when the last of them has ended.
  [[nodiscard]] std::weak_ptr<void> exports() const { return exports_; }

  /// Asks the user for files, and adds them to this part of the study.
  void askForData(StudyPart part) { emit dataRequested(part); }
  void askAboutLetters(const LettersQuestion& question) { emit lettersRequested(question); }
  /// Shows an item on the page that opens its part of the study.
  void reveal(StudyPart part, const std::string& name) { emit revealRequested(part, name); }
  /// Adds a copy of this matrix to the study, and opens it for editing.
  void editCopyOf(const std::string& name);

  void showPage(const QString& id) { emit pageRequested(id); }
  /// Starts the job of the page with this id; see Page::begin().
  void beginOn(const QString& id) { emit beginningRequested(id); }
  /// Shows the page with this id, and gives it the files; see Page::open().
  void openOn(const QString& id, const std::vector<Path>& files) { emit openingRequested(id, files); }
  /// Does what the menu entry with this object name does.
  void runCommand(const QString& id) { emit commandRequested(id); }
  /// Opens a study and adds all other files, each by what it holds.
  void takeFiles(const std::vector<Path>& paths) { emit filesOffered(paths); }
  /// Offers to save the open study, then replaces it with this one, which has no file yet.
  void openStudy(const Study& study) { emit studyRequested(study); }

 signals:
  /// A data file has changed or gone, or is back. What was shown from it is out of date.
  void dataProblemsChanged();
  void studyRequested(const logodds::Study& study);
  void lettersRequested(const logodds::LettersQuestion& question);
  void dataRequested(logodds::StudyPart part);
  void revealRequested(logodds::StudyPart part, const std::string& name);
  void pageRequested(const QString& id);
  void beginningRequested(const QString& id);
  void openingRequested(const QString& id, const std::vector<logodds::Path>& files);
  void commandRequested(const QString& id);
  void filesOffered(const std::vector<logodds::Path>& paths);

 private:
  std::weak_ptr<void> exports_;
  std::unique_ptr<DataWatch> watch_;
};

}  // namespace logodds
