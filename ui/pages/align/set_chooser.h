#pragma once

#include <QWidget>

#include "core/evaluate/reference_sets.h"
#include "ui/state/workspace.h"

class QComboBox;
class QPushButton;

namespace logodds {

class NameBox;

/// Chooses what to align: a set of one of the study's reference sources, or the user's own sequences from a
/// file or the clipboard, with or without a reference.
class SetChooser : public QWidget {
  Q_OBJECT

 public:
  explicit SetChooser(Workspace& workspace);

  /// Follows the study's reference sources.
  void refresh();
  void choose(const std::string& source, int set);
  void openSequences();
  void pasteSequences();

  /// Null while there is none.
  [[nodiscard]] std::shared_ptr<const ReferenceSet> current() const;
  [[nodiscard]] bool isLoading() const { return loading_.isRunning(); }
  /// Why the chosen source could not be read, if so.
  [[nodiscard]] const QString& failure() const { return failure_; }

 signals:
  void changed();

 private:
  using SetsPointer = std::shared_ptr<const ReferenceSets>;

  [[nodiscard]] bool isOwnChosen() const;
  void listSources(const QString& chosen);
  void loadSource(int set);
  void listSets();
  void fail(const QString& why);
  void openReference();
  /// Asks, and reads again, if the alphabet is in doubt.
  void readOwn(const std::function<ReferenceSet(Progress&, const AlphabetChoice&)>& read,
               const AlphabetChoice& alphabet = {});

  Workspace& workspace_;
  QComboBox* source_;
  NameBox* set_;
  QWidget* setBar_;
  QPushButton* reference_;
  LatestJob loading_;
  LatestJob readingOwn_;
  std::shared_ptr<const ReferenceSet> own_;
  std::optional<std::pair<DataFile, Alphabet>> loaded_;  ///< what `sets_` came from, or is coming from
  SetsPointer sets_;
  int wantedSet_ = 0;
  QString failure_;
};

}  // namespace logodds
