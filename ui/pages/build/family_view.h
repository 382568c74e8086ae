#pragma once

#include "ui/pages/build/build_panel.h"

class QComboBox;
class QLabel;

namespace logodds {

class AlignmentView;

/// One family's alignment, grouped by cluster, with the columns that give the selected cell its count.
class FamilyView : public BuildPanel {
  Q_OBJECT

 public:
  explicit FamilyView(BuildSession& session);

  void setFamily(size_t family);

 signals:
  void closed();

 protected:
  void refresh() override;

 private:
  struct Picture;

  static Picture pictureOf(const Alignment& family, std::vector<BlockEvidence> blocks,
                           std::optional<size_t> block, std::pair<Code, Code> cell);
  void showPicture(Picture picture);

  QLabel* heading_;
  QComboBox* blocks_;
  QLabel* caption_;
  AlignmentView* view_;
  LatestJob job_;
  size_t family_ = 0;
  std::optional<size_t> block_;  ///< empty for the one that gives most to the cell
  bool scrollsToMark_ = true;
};

}  // namespace logodds
