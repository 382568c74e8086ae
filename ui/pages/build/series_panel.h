#pragma once

#include "ui/pages/build/build_panel.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace logodds {

class ChartPlot;
class ItemPicker;

/// The four methods against the threshold, and the matrix whose entropy is to be matched.
class SeriesPanel : public BuildPanel {
  Q_OBJECT

 public:
  explicit SeriesPanel(BuildSession& session);

  /// Hands the chosen matrix, as the study has it now, to the session.
  void updateReference();

 protected:
  void refresh() override;

 private:
  void followOptions();
  void matchEntropy();
  void chooseThreshold(double value);

  QComboBox* quantity_;
  QPushButton* match_;
  ItemPicker* reference_;
  ChartPlot* chart_;
  QLabel* verdict_;
  LatestJob matching_;
};

}  // namespace logodds
