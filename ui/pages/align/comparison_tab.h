#pragma once

#include <QWidget>

#include "core/evaluate/alignment_comparison.h"
#include "ui/pages/align/scoring_choice.h"
#include "ui/pages/page_part.h"
#include "ui/state/workspace.h"

class QComboBox;

namespace logodds {

class AlignmentPane;
class EmptyState;
class ScoringPicker;
class SetChooser;

/// One set of sequences aligned with two matrices, above its reference.
class ComparisonTab : public QWidget {
  Q_OBJECT

 public:
  explicit ComparisonTab(Workspace& workspace);

  [[nodiscard]] const PagePart& part() const { return part_; }
  void refresh();
  void openSet(const std::string& source, int set, const ScoringChoices& choices);
  void chooseSource(const std::string& name);

 signals:
  void answered();

 private:
  void setAnswer(const Answer& answer);

  struct Side {
    ScoringPicker* scoring;
    AlignmentPane* pane;
  };
  /// All that decides what is shown.
  struct Request {
    std::shared_ptr<const ReferenceSet> set;
    std::array<MultipleScoring, 2> scorings;

    bool operator==(const Request&) const = default;
  };

  Side makeSide(const QString& letter, const QString& matrixTitle, const QString& viewTitle);
  [[nodiscard]] std::array<AlignmentPane*, 3> panes() const {
    return {sides_[0].pane, sides_[1].pane, reference_};
  }
  void chooseFirstMatrices();

  void align();
  void display();
  [[nodiscard]] Answer answer() const;
  void clearPanes(const QString& placeholder);
  void follow(const AlignmentPane* from, size_t row, size_t column);

  Workspace& workspace_;
  PagePart part_;
  SetChooser* chooser_;
  QComboBox* marks_;
  std::array<Side, 2> sides_;
  AlignmentPane* reference_;
  EmptyState* state_;
  LatestJob aligning_;
  Request requested_;

  std::shared_ptr<const ReferenceSet> shownSet_;
  AlignmentComparison shown_;
};

}  // namespace logodds
