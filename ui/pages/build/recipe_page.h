#pragma once

#include "ui/pages/page.h"

class QComboBox;
class QPushButton;

namespace logodds {

/// The Build page for one kind of recipe.
class RecipePage : public Page {
  Q_OBJECT

 public:
  explicit RecipePage(Workspace& workspace);

  /// At the head of the inputs. The Build page fills it and follows it.
  [[nodiscard]] QComboBox* kindChoice() const { return kind_; }
  /// Whether it stays in front when alignments are added or opened.
  [[nodiscard]] virtual bool usesAlignments() const { return false; }

 protected:
  /// As arrange(), with the choice of kind, and the buttons that export the matrix and add it to the study.
  void arrangeRecipe(Shape shape);
  /// The matrix that those buttons take, with its recipe.
  void offer(std::optional<StudyMatrix> matrix);

 private:
  /// The offered matrix in the study, or null.
  [[nodiscard]] const StudyMatrix* kept() const;
  void showButtons();

  std::optional<StudyMatrix> offered_;
  QComboBox* kind_;
  QPushButton* export_;
  QPushButton* keep_;
  QPushButton* compare_;
};

RecipePage* makeCountedPage(Workspace& workspace);
RecipePage* makeTuningPage(Workspace& workspace);

}  // namespace logodds
