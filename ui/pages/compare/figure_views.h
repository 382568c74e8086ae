#pragma once

#include "core/study/document/study.h"
#include "ui/pages/compare/compare_view.h"

// The tabs of the Compare page that are a figure and little else.
namespace logodds {

class ChartPlot;
class Document;
class HeatmapPlot;
class ItemListPicker;
class ItemPicker;

class ScoresView : public CompareView {
  Q_OBJECT

 public:
  ScoresView();
  void showComparison(const CompareFigures& figures) override;

 private:
  HeatmapPlot* first_;
  HeatmapPlot* second_;
};

/// The first matrix against the second and any others.
class GridView : public CompareView {
  Q_OBJECT

 public:
  explicit GridView(Document& document);

  /// The further matrices that the user chose; with none, the view suggests some.
  [[nodiscard]] Names chosen() const;
  void setChosen(const Names& names);
  [[nodiscard]] QWidget* input() const override;
  void showComparison(const CompareFigures& figures) override;

 private:
  Document& document_;
  ItemListPicker* others_;
  HeatmapPlot* heatmap_;
  bool isChosen_ = false;
};

class TriangleView : public CompareView {
  Q_OBJECT

 public:
  explicit TriangleView(Document& document);
  [[nodiscard]] QWidget* input() const override;
  void showComparison(const CompareFigures& figures) override;

 private:
  Document& document_;
  ItemPicker* third_;
  HeatmapPlot* heatmap_;
  bool isChosen_ = false;
};

class ScatterView : public CompareView {
  Q_OBJECT

 public:
  ScatterView();
  void showComparison(const CompareFigures& figures) override;

 private:
  ChartPlot* chart_;
};

}  // namespace logodds
