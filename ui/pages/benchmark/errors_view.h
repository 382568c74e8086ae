#pragma once

#include <QWidget>

#include "core/evaluate/benchmark_labels.h"
#include "core/evaluate/confusions.h"
#include "ui/pages/benchmark/benchmark_snapshot.h"
#include "ui/state/workspace.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace logodds {

class HitView;
class TableView;

/// The errors above one contender's cut, by pair of superfamilies, which can be marked as related.
class ErrorsView : public QWidget {
  Q_OBJECT

 public:
  explicit ErrorsView(Workspace& workspace);

  void setResults(const SnapshotPointer& snapshot, const LibraryResult& library);

 private:
  struct Errors {
    std::shared_ptr<const Library> library;
    std::vector<Confusion> confusions;  ///< then the marked pairs, which have no hits
  };

  [[nodiscard]] const SweepResult& sweep() const;
  void read();
  void showConfusions();
  void showPairs(int confusion);
  void alignPair(int row);
  void toggleMark();

  Workspace& workspace_;
  LatestJob reading_;
  QComboBox* contender_;
  QPushButton* mark_;
  QLabel* summary_;
  TableView* confusions_;
  TableView* pairs_;
  HitView* alignment_;
  SnapshotPointer snapshot_;
  const LibraryResult* library_ = nullptr;
  QString usersChoice_;
  std::string readKey_;
  Errors errors_;
  int shown_ = -1;  ///< the confusion whose pairs are listed
};

}  // namespace logodds
