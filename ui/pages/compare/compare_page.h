#pragma once

#include "ui/pages/page.h"
#include "ui/widgets/answer.h"

class QComboBox;
class QPushButton;
class QTabWidget;

namespace logodds {

class CompareFigures;
class CompareView;
class ItemPicker;
class ManyView;

class ComparePage : public Page {
  Q_OBJECT

 public:
  explicit ComparePage(Workspace& workspace);

  void reveal(StudyPart part, const std::string& name) override;
  [[nodiscard]] std::string firstName() const;

 protected:
  void refresh() override;

 private:
  std::vector<QWidget*> makeButtons();
  void addView(CompareView* view, const QString& title, const QString& tip);
  /// How the first differs from the second, and from BLOSUM62 if that is neither.
  static Answer answerOn(const CompareFigures& figures);
  void restore(const StudyView& view);
  void noteCompared();
  void openPair(const std::string& first, const std::string& second);
  void browseLibrary();
  void turnIntoScores();

  ItemPicker* first_;
  ItemPicker* second_;
  QComboBox* order_;
  QComboBox* basis_;
  QTabWidget* views_;
  ManyView* many_;
  CompareView* editor_;
  QWidget* viewInputs_;
  QWidget* orderInput_;
  QWidget* basisInput_;
  QPushButton* toScores_;
  AnswerBox* answer_;
};

/// The Compare page's first matrix, or the one that it would open with.
void exportMatrixInHand(Workspace& workspace, QWidget* window);

}  // namespace logodds
