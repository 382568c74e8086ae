#pragma once

#include "ui/pages/compare/compare_view.h"

class QComboBox;

namespace logodds {

class ChartPlot;
class EmptyState;

/// What the amino acids' properties explain of the difference, or of either matrix.
class WhyView : public CompareView {
  Q_OBJECT

 public:
  WhyView();

  [[nodiscard]] QWidget* input() const override { return inputs_; }
  [[nodiscard]] Uses uses() const override { return {false, false}; }
  void showComparison(const CompareFigures& figures) override;

 private:
  QComboBox* subject_;
  QComboBox* property_;
  QWidget* inputs_;
  ChartPlot* shares_;
  ChartPlot* scatter_;
  EmptyState* frame_;
};

}  // namespace logodds
