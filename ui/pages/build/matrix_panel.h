#pragma once

#include "ui/pages/build/build_panel.h"

class QComboBox;
class QLabel;
class QSpinBox;

namespace logodds {

class EmptyState;
class HeatmapPlot;
struct HeatmapData;

/// The heatmap of the current matrix, and its key figures.
class MatrixPanel : public BuildPanel {
  Q_OBJECT

 public:
  enum class View { Scores, Difference, Uncertainty, Counts };

  explicit MatrixPanel(BuildSession& session);

  [[nodiscard]] View view() const;
  void setView(View view);

 protected:
  void refresh() override;

 private:
  [[nodiscard]] HeatmapData heatmapOf(const SubstitutionMatrix& matrix) const;
  void showAbsence();

  QComboBox* view_;
  QSpinBox* scale_;
  HeatmapPlot* heatmap_;
  EmptyState* holder_;
  QLabel* facts_;
  std::vector<DataFile> shownFiles_;
};

}  // namespace logodds
