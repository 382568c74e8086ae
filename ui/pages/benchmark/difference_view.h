#pragma once

#include <QWidget>

#include "ui/pages/benchmark/benchmark_snapshot.h"
#include "ui/state/workspace.h"

class QComboBox;
class QLabel;

namespace logodds {

class HitView;
class TableView;

/// Why A beats B: the superfamilies and pairs that one finds and the other misses, with both alignments.
class DifferenceView : public QWidget {
  Q_OBJECT

 public:
  explicit DifferenceView(Workspace& workspace);

  /// The library has at least two sweeps.
  void setResults(const SnapshotPointer& snapshot, const LibraryResult& library);
  /// By the contenders' titles.
  void choose(const QString& first, const QString& second);

 private:
  struct Side {
    QComboBox* choice = nullptr;
    HitView* alignment = nullptr;
  };

  [[nodiscard]] const SweepResult& sweepOf(const Side& side) const;
  void compare();
  void showSuperfamilies();
  void showPairs(int superfamily);
  void alignPair(int row);

  Workspace& workspace_;
  LatestJob comparing_;

  std::array<Side, 2> sides_;
  QLabel* verdict_;
  TableView* superfamilies_;
  TableView* pairs_;
  SnapshotPointer snapshot_;
  const LibraryResult* library_ = nullptr;
  bool isUsersChoice_ = false;
  std::string comparedKeys_;
  SweepDifferences differences_;
  std::vector<Hit> listedPairs_;
};

}  // namespace logodds
