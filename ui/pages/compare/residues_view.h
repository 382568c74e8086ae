#pragma once

#include "core/matrix/residue_likeness.h"
#include "ui/pages/compare/compare_view.h"

class QComboBox;
class QSpinBox;

namespace logodds {

class ChartPlot;
class Document;
class HeatmapPlot;
class ResidueCard;

/// The residues as the first matrix sees them, and the reduced alphabet that a cut of their tree gives.
class ResiduesView : public CompareView {
  Q_OBJECT

 public:
  explicit ResiduesView(Document& document);

  [[nodiscard]] QWidget* input() const override { return inputs_; }
  [[nodiscard]] Uses uses() const override { return {false, false}; }
  void showComparison(const CompareFigures& figures) override;

 private:
  void addToStudy();

  Document& document_;
  QSpinBox* letters_;
  QComboBox* residue_;
  QWidget* inputs_;
  ChartPlot* map_;
  ChartPlot* branches_;
  HeatmapPlot* scores_;
  ResidueCard* card_;
  std::string name_;
  std::optional<ResidueTree> tree_;
  SubstitutionMatrix reduced_;
};

}  // namespace logodds
