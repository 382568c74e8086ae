#pragma once

#include <QTreeWidget>

#include "ui/state/data_watch.h"

namespace logodds {

/// Lists what the study holds, and names the data files that are missing or have changed.
class Sidebar : public QTreeWidget {
  Q_OBJECT

 public:
  explicit Sidebar(Workspace& workspace);

  [[nodiscard]] QSize sizeHint() const override { return {217, 400}; }

 protected:
  void changeEvent(QEvent* event) override;

 private:
  struct Entry {
    StudyPart part;
    std::string name;
  };

  void addActions();
  void enableActions();
  void fillIfChanged();
  void fill();
  QTreeWidgetItem* addSection(const QString& title, const QString& tip, std::optional<StudyPart> addsTo);
  void addEntries(QTreeWidgetItem* section, StudyPart part);
  void select(StudyPart part, const std::string& name);
  [[nodiscard]] std::optional<Entry> currentEntry() const { return entryOf(currentItem()); }
  static std::optional<Entry> entryOf(const QTreeWidgetItem* item);
  [[nodiscard]] const DataProblem* currentProblem() const;
  void rename(const Entry& entry, const QString& newName);
  void chooseLabels();

  Workspace& workspace_;
  DataWatch* watch_;
  QList<QStringList> listed_;
  std::vector<std::pair<QAction*, std::function<bool(const Entry&)>>> appliesTo_;
};

}  // namespace logodds
