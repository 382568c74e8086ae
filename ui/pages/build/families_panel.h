#pragma once

#include "ui/pages/build/build_panel.h"

class QLabel;
class QPushButton;

namespace logodds {

class TableView;

/// Every family, with a box that leaves it out.
class FamiliesPanel : public BuildPanel {
  Q_OBJECT

 public:
  explicit FamiliesPanel(BuildSession& session);

 protected:
  void refresh() override;

 private:
  void setIncluded(const std::vector<int>& families, bool included);
  void showStatus();

  TableView* table_;
  QPushButton* leaveOut_;
  QPushButton* useAll_;
  QLabel* status_;
};

}  // namespace logodds
