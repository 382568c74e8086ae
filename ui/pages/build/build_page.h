#pragma once

#include "ui/pages/build/build_session.h"
#include "ui/pages/page.h"

class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace logodds {

class EmptyState;
class FamilyView;
class ItemPicker;
class MatrixPanel;
class RecipeBar;
class SeriesPanel;

/// From alignments to a matrix, live.
class BuildPage : public Page {
  Q_OBJECT

 public:
  explicit BuildPage(Workspace& workspace);

  void reveal(StudyPart part, const std::string& name) override;

 protected:
  void refresh() override;

 private:
  QLayout* makeTopRow();
  QTabWidget* makeTabs();
  template <class Panel>
  Panel* adopted(Panel* panel);
  void editOptions(const QString& description, const DerivationOptions& options, const QString& mergeKey);
  void storeOptions(const QString& description, const QString& mergeKey);
  void showAvailability();
  void showButtons();
  void readAgain();
  void keep();

  BuildSession* session_;
  ItemPicker* source_;
  RecipeBar* recipeBar_;
  QPushButton* keep_;
  QPushButton* export_;
  QPushButton* resume_;
  MatrixPanel* matrixPanel_;
  FamilyView* familyView_;
  SeriesPanel* seriesPanel_;
  QStackedWidget* stage_;
  EmptyState* holder_;
  LatestJob rereading_;
  int drags_ = 0;  ///< part of every merge key, so that each drag is an undo step of its own
};

}  // namespace logodds
