#pragma once

#include "ui/pages/build/build_session.h"
#include "ui/pages/build/recipe_page.h"

class QPushButton;
class QStackedWidget;
class QTabBar;

namespace logodds {

class AnswerBox;
class EmptyState;
class FamilyView;
class ItemPicker;
class MatchPanel;
class MatrixPanel;
class RecipeBar;

/// From alignments to a matrix, live.
class CountedPage : public RecipePage {
  Q_OBJECT

 public:
  explicit CountedPage(Workspace& workspace);

  void reveal(StudyPart part, const std::string& name) override;

 protected:
  void refresh() override;

 private:
  QWidget* makeInputs();
  QWidget* makeResults();
  template <class Panel>
  Panel* adopted(Panel* panel);
  void editOptions(const QString& description, const DerivationOptions& options, const QString& mergeKey);
  void storeOptions(const QString& description, const QString& mergeKey);
  void showAvailability();
  void offerMatrix();
  void showAnswer();
  void readAgain();

  BuildSession* session_;
  ItemPicker* source_;
  RecipeBar* recipeBar_;
  QPushButton* resume_;
  MatrixPanel* matrixPanel_;
  FamilyView* familyView_;
  MatchPanel* matchPanel_;
  AnswerBox* answer_;
  QStackedWidget* stage_;
  EmptyState* holder_;
  LatestJob rereading_;
  int drags_ = 0;  ///< part of every merge key, so that each drag is an undo step of its own
};

}  // namespace logodds
