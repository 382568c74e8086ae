#pragma once

#include <QObject>
#include <QUndoStack>

#include <memory>

#include "core/study/document/study.h"
#include "core/study/run/result_store.h"

namespace logodds {

/// The open study. Every change goes through edit(), and can be undone.
class Document : public QObject {
  Q_OBJECT

 public:
  Document();

  /// Valid until the next change. Jobs take a copy.
  [[nodiscard]] const Study& study() const { return *study_; }
  /// Empty until it is saved.
  [[nodiscard]] const Path& file() const { return file_; }
  /// What versionOf() gave for the file when the study was last read from it or written to it.
  [[nodiscard]] const std::string& fileVersion() const { return fileVersion_; }
  [[nodiscard]] ResultStore results() const { return ResultStore::of(file_); }
  [[nodiscard]] bool isModified() const { return !undoStack_.isClean(); }
  [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }

  /// One undo step, unless `change` changes nothing or throws. Steps in a row with the same `mergeKey`, such
  /// as those of a slider, become one.
  void edit(const QString& description, const std::function<void(Study&)>& change,
            const QString& mergeKey = {});
  /// Opens another study, and forgets the undo steps. Without a `fileVersion`, the file counts as it is now.
  void reset(Study study, Path file = {}, const std::optional<std::string>& fileVersion = {});
  /// Records that the study as it is now is in this file.
  void markSaved(Path file, const std::optional<std::string>& fileVersion = {});

  /// Where the window is. It is saved with the study, but moving is no edit, and study() leaves it out.
  [[nodiscard]] StudyView& view() { return view_; }
  [[nodiscard]] Study studyWithView() const;
  /// Takes the window there.
  void restoreView(const StudyView& view);

  /// The names in one of the study's lists.
  [[nodiscard]] QStringList names(StudyPart part) const;
  /// The study's matrix of this name, or else the built-in or downloaded one.
  [[nodiscard]] std::optional<StudyMatrix> matrix(const std::string& name) const;

 signals:
  /// After any edit, undo, redo or reset, and when the file, and with it the results' folder, is another.
  void changed();
  /// Just before the changed() of a reset.
  void replaced();
  /// Also after the changed() of a reset.
  void viewRestored(const logodds::StudyView& view);

 private:
  class Step;
  class Version;

  void hold(std::shared_ptr<const Version> version);
  void setFile(Path file, const std::optional<std::string>& fileVersion);

  std::shared_ptr<const Version> version_;
  std::shared_ptr<const Study> study_;
  std::shared_ptr<const Study> previous_;  ///< whoever made the last change may still refer to it
  StudyView view_;
  Path file_;
  std::string fileVersion_;
  QUndoStack undoStack_;
};

}  // namespace logodds
