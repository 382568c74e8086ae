#pragma once

#include "core/study/document/study.h"
#include "ui/pages/compare/compare_view.h"

class QComboBox;
class QStackedWidget;

// The forms of the Compare page's first tab.
namespace logodds {

class ChartPlot;
class Document;
class HeatmapPlot;

class ItemPicker;

/// What to compare with until the user says: the study's other matrices, and well-known ones up to `count`.
std::vector<std::string> suggestedOthers(const Document& document, const CompareFigures& figures,
                                         size_t count);

/// One form at a time, as its input chooses.
class ScoreDifferenceView : public CompareView {
  Q_OBJECT

 public:
  explicit ScoreDifferenceView(Document& document);
  [[nodiscard]] QWidget* input() const override { return inputs_; }
  void showComparison(const CompareFigures& figures) override;

 private:
  QComboBox* form_;
  QStackedWidget* forms_;
  QWidget* inputs_;
};

class ScoresView : public CompareView {
  Q_OBJECT

 public:
  ScoresView();
  void showComparison(const CompareFigures& figures) override;

 private:
  HeatmapPlot* first_;
  HeatmapPlot* second_;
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
