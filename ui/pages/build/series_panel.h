#pragma once

#include "ui/pages/build/build_panel.h"

class QComboBox;

namespace logodds {

class ChartPlot;

/// The four methods against the threshold.
class SeriesPanel : public BuildPanel {
  Q_OBJECT

 public:
  explicit SeriesPanel(BuildSession& session);

 protected:
  void refresh() override;

 private:
  void chooseThreshold(double value);

  QComboBox* quantity_;

  ChartPlot* chart_;
};

}  // namespace logodds
