#pragma once

#include <QWidget>

#include "core/report/figures/compare_figures.h"
#include "ui/widgets/answer.h"

namespace logodds {

/// One tab of the Compare page.
class CompareView : public QWidget {
  Q_OBJECT

 public:
  /// Which of the page's own inputs change what a view shows.
  struct Uses {
    bool order = true;
    bool basis = true;
  };

  /// `figures` has the page's two matrices and options.
  virtual void showComparison(const CompareFigures& figures) = 0;
  /// What it adds to the page's inputs while it is shown, if anything.
  [[nodiscard]] virtual QWidget* input() const { return nullptr; }
  [[nodiscard]] virtual Uses uses() const { return {}; }
  /// To its own question, after showComparison(). Without a sentence, the page says how the two differ.
  [[nodiscard]] const Answer& answer() const { return answer_; }

 signals:
  /// A control of the view's own has changed, so it needs showComparison() again.
  void changed();
  void secondChosen(const std::string& name);
  /// The page is to show the difference of these two.
  void pairOpened(const std::string& first, const std::string& second);

 protected:
  void setAnswer(Answer answer) { answer_ = std::move(answer); }

 private:
  Answer answer_;
};

}  // namespace logodds
