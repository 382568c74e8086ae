#pragma once

#include "ui/pages/build/build_panel.h"

class QFormLayout;
class QLabel;

namespace logodds {

class TableView;

/// Why the selected cell has its score: each step from the count, and the families behind that.
class CellPanel : public BuildPanel {
  Q_OBJECT

 public:
  explicit CellPanel(BuildSession& session);

 protected:
  void refresh() override;

 private:
  QLabel* addStep(const QString& name, const QString& title, const QString& tip);
  void showSteps(const SubstitutionMatrix& matrix);
  void showFamilies();

  QFormLayout* steps_;
  QLabel* heading_;
  QLabel* count_;
  QLabel* observed_;
  QLabel* expected_;
  QLabel* odds_;
  QLabel* bits_;
  QLabel* scaled_;
  QLabel* score_;
  QLabel* interval_;
  QLabel* meaning_;
  TableView* families_;
  std::vector<Contribution> contributions_;
};

}  // namespace logodds
