#pragma once

#include <QWidget>

#include "core/report/figures/compare_figures.h"

namespace logodds {

/// One tab of the Compare page.
class CompareView : public QWidget {
  Q_OBJECT

 public:
  /// `figures` has the page's two matrices and options.
  virtual void showComparison(const CompareFigures& figures) = 0;
  /// What it adds to the page's inputs while it is shown, if anything.
  [[nodiscard]] virtual QWidget* input() const { return nullptr; }

 signals:
  /// A control of the view's own has changed, so it needs showComparison() again.
  void changed();
  void secondChosen(const std::string& name);
};

}  // namespace logodds
