#pragma once

#include <QWidget>

#include "core/align/pairwise/pairwise.h"
#include "core/model/sequence.h"
#include "ui/state/job_bridge.h"

class QLabel;

namespace logodds {

class AlignmentView;

/// The alignment of the query with one hit, under a line that sums it up.
class HitView : public QWidget {
  Q_OBJECT

 public:
  HitView(JobBridge& jobs, const QString& name);

  /// The line starts with `title`, or else with the name of the subject.
  void showPair(const Sequence& query, const Sequence& subject, const PairAlignment& alignment,
                const ScoreTable& table, const QString& title = {});
  /// The same for a hit on the other strand of DNA or RNA.
  void showReversePair(const Sequence& query, const Sequence& subject, const PairAlignment& alignment,
                       const ScoreTable& table, const QString& title = {});
  /// The same, once it has aligned them in the background, on the better strand.
  void alignPair(const Sequence& query, const Sequence& subject, const Scoring& scoring, AlignmentMode mode,
                 const QString& title = {});
  void showMessage(const QString& message);

 private:
  void clear(const QString& message);

  QLabel* summary_;
  AlignmentView* view_;
  LatestJob aligning_;
};

}  // namespace logodds
