#pragma once

#include <QTreeWidget>

#include "ui/pages/data/item_summaries.h"

namespace logodds {

/// The items of the study by kind, each with what it is and where it lies.
class DataList : public QTreeWidget {
  Q_OBJECT

 public:
  struct Entry {
    StudyPart part;
    std::string name;
  };

  explicit DataList(Workspace& workspace);

  /// Keeps the choice and the scroll position.
  void fill();
  void select(StudyPart part, const std::string& name);
  [[nodiscard]] std::optional<Entry> currentEntry() const { return entryOf(currentItem()); }
  void renameCurrent();

 protected:
  void hideEvent(QHideEvent* event) override;

 private:
  /// `commands` are the ids and the texts of the menu entries that add to it.
  void addSection(StudyPart part, const QString& title, const QString& purpose,
                  const QList<std::pair<QString, QString>>& commands);
  void addEntry(QTreeWidgetItem* section, const Entry& entry);
  void summarise();
  static std::optional<Entry> entryOf(const QTreeWidgetItem* item);
  void rename(const Entry& entry, const QString& newName);

  Workspace& workspace_;
  ItemSummaries summaries_;
};

}  // namespace logodds
