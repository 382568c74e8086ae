#pragma once

#include "ui/pages/build/build_panel.h"

class QLabel;
class QPushButton;

namespace logodds {

class ItemPicker;

/// The matrix to compare with, and the button that finds the threshold of its entropy.
class MatchPanel : public BuildPanel {
  Q_OBJECT

 public:
  explicit MatchPanel(BuildSession& session);

  /// Hands the chosen matrix, as the study has it now, to the session.
  void updateReference();

 protected:
  void refresh() override;

 private:
  void matchEntropy();

  ItemPicker* reference_;
  QPushButton* match_;
  QLabel* verdict_;
  LatestJob matching_;
};

}  // namespace logodds
