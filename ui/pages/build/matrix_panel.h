#pragma once

#include "ui/pages/build/build_panel.h"

class QComboBox;

namespace logodds {

class EmptyState;
class HeatmapPlot;
struct HeatmapData;

/// The heatmap of the current matrix.
class MatrixPanel : public BuildPanel {
  Q_OBJECT

 public:
  enum class View { Scores, Difference, Uncertainty, Counts };

  explicit MatrixPanel(BuildSession& session);

  [[nodiscard]] View view() const;
  void setView(View view);
  /// For the page's inputs.
  [[nodiscard]] QWidget* viewChoice() const;

 protected:
  void refresh() override;

 private:
  [[nodiscard]] HeatmapData heatmapOf(const SubstitutionMatrix& matrix) const;
  void showAbsence();

  QComboBox* view_;

  HeatmapPlot* heatmap_;
  EmptyState* holder_;

  std::vector<DataFile> shownFiles_;
};

}  // namespace logodds
