#pragma once

#include <QWidget>

#include "core/matrix/matrix_facts.h"
#include "ui/pages/compare/compare_view.h"
#include "ui/state/workspace.h"

class QScrollArea;

namespace logodds {

class ChartPlot;
class Document;

/// The fact sheets of both matrices, side by side, and their background frequencies.
class FactsView : public CompareView {
  Q_OBJECT

 public:
  explicit FactsView(Workspace& workspace);

  [[nodiscard]] Uses uses() const override { return {true, false}; }
  void showComparison(const CompareFigures& figures) override;

 private:
  using Pair = std::array<SubstitutionMatrix, 2>;
  using GappedPair = std::array<std::optional<GappedFacts>, 2>;

  void showSheet(const GappedPair& gapped);
  /// Null for a matrix whose unit is not the user's to set.
  QWidget* makeUnitButton(const SubstitutionMatrix& matrix, int column);
  void askForUnit(const std::string& name);

  Document& document_;
  LatestJob simulating_;
  Pair shown_;
  QScrollArea* sheet_;
  ChartPlot* frequencies_;
};

}  // namespace logodds
