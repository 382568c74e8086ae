#pragma once

#include <QTimer>
#include <QWidget>

#include "ui/state/workspace.h"

class QLabel;
class QPlainTextEdit;

namespace logodds {

class NameBox;

/// The study's queries, or the example's while it has none, with the current one open for editing.
class QueryPanel : public QWidget {
  Q_OBJECT

 public:
  explicit QueryPanel(Workspace& workspace);

  /// Null while the text is empty or holds no sequence.
  [[nodiscard]] const Sequence* query() const;
  /// Why the text is no sequence; empty if it is one, or is blank.
  [[nodiscard]] const QString& problem() const { return problem_; }
  /// Adds it to the list unless it is there, and makes it the current one.
  void choose(const Sequence& query);

  /// Of the library, which decides what a few letters are taken for.
  void expect(Alphabet alphabet) { expected_ = alphabet; }
  /// Asks for a file, whose queries replace the list.
  void load();

 signals:
  void changed();

 private:
  void readText();
  /// Puts the list into the study.
  void keep(const QString& description, const QString& mergeKey = {});
  void followStudy(const std::string& current);
  void list(size_t current);
  void open(size_t place);
  void announce(const QString& problem);

  Workspace& workspace_;
  LatestJob loading_{workspace_.jobs};
  NameBox* names_;
  QPlainTextEdit* text_;
  QLabel* status_;
  QTimer pause_;
  QString problem_;
  Alphabet expected_;
  Sequences queries_;
  bool isKept_ = false;  ///< the list is the study's
  /// The stretch of the list that the text stands for, which editing replaces.
  size_t firstInText_ = 0;
  size_t countInText_ = 0;
};

}  // namespace logodds
