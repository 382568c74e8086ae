#pragma once

#include <QDialog>

#include "core/matrix/matrix_index.h"

class QLabel;

namespace logodds {

class TableView;
struct Study;

/// The study's, the built-in and the downloaded matrices, to search by name, year and purpose.
class LibraryDialog : public QDialog {
  Q_OBJECT

 public:
  /// What exec() returns, unless it is Rejected.
  enum Use { AsFirst = Accepted, AsSecond, AllAtOnce };

  LibraryDialog(const Study& study, Alphabet alphabet, QWidget* parent);

  /// The selected ones; for AllAtOnce, all that were found unless several are selected.
  [[nodiscard]] std::vector<std::string> names() const;

 private:
  void search(const QString& query);
  void showSelection();

  std::vector<IndexEntry> entries_;
  std::vector<const IndexEntry*> found_;
  TableView* table_;
  QLabel* citation_;
  QPushButton* asFirst_;
  QPushButton* asSecond_;
  QPushButton* allAtOnce_;
};

}  // namespace logodds
