#pragma once

#include "ui/pages/build/build_panel.h"

class QLabel;
class QSpinBox;

namespace logodds {

class ChartPlot;

/// What the database holds, and what the method skips in it and why.
class SummaryPanel : public BuildPanel {
  Q_OBJECT

 public:
  explicit SummaryPanel(BuildSession& session);

 protected:
  void refresh() override;

 private:
  void showComposition();

  QSpinBox* minWidth_;
  QSpinBox* pseudocounts_;
  QLabel* text_;
  ChartPlot* composition_;
};

}  // namespace logodds
