#pragma once

#include "ui/pages/compare/compare_view.h"

class QScrollArea;

namespace logodds {

class ChartPlot;

/// The fact sheets of both matrices, side by side, and their background frequencies.
class FactsView : public CompareView {
  Q_OBJECT

 public:
  FactsView();

  void showComparison(const CompareFigures& figures) override;

 private:
  QScrollArea* sheet_;
  ChartPlot* frequencies_;
};

}  // namespace logodds
