#pragma once

#include "ui/pages/compare/compare_view.h"
#include "ui/state/document.h"

class QComboBox;
class QPushButton;

namespace logodds {

class HeatmapPlot;
class ItemListPicker;

/// The page's two matrices and any others: their correlations, their scores, or their differences.
class ManyView : public CompareView {
  Q_OBJECT

 public:
  explicit ManyView(Document& document);

  /// The further matrices that the user chose; with none, the view takes the study's and well-known ones.
  [[nodiscard]] Names chosen() const;
  void setChosen(const Names& names);
  [[nodiscard]] QWidget* input() const override { return inputs_; }
  [[nodiscard]] Uses uses() const override;
  void showComparison(const CompareFigures& figures) override;

 private:
  /// The first matrix, the second, and the others.
  std::vector<SubstitutionMatrix> gather(const CompareFigures& figures);
  void showPanels(const HeatmapData& all);
  void openCell(int row, int column, int panel);

  Document& document_;
  QComboBox* form_;
  ItemListPicker* others_;
  QPushButton* reset_;
  QComboBox* page_;
  QWidget* pageInput_;
  QWidget* inputs_;
  HeatmapPlot* heatmap_;
  bool isChosen_ = false;
  Names all_;
  Names shown_;  ///< of the rows of correlations, or of the panels in view
};

}  // namespace logodds
