#pragma once

#include "ui/pages/page.h"

class QComboBox;
class QPushButton;
class QSpinBox;

namespace logodds {

struct HeatmapData;

/// The Build page for one kind of recipe.
class RecipePage : public Page {
  Q_OBJECT

 public:
  explicit RecipePage(Workspace& workspace);

  /// At the head of the inputs. The Build page fills it and follows it.
  [[nodiscard]] QComboBox* kindChoice() const { return kind_; }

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

/// The k of 1/k bit; 0 is automatic.
QSpinBox* unitBox();
/// Whether the matrix suits closer or more distant relatives than another.
QString suitability(const SubstitutionMatrix& matrix, const std::string& other,
                    std::optional<double> otherEntropy);
HeatmapData differenceHeatmap(const SubstitutionMatrix& matrix, const SubstitutionMatrix& other);

RecipePage* makeCountedPage(Workspace& workspace);
RecipePage* makeTuningPage(Workspace& workspace);
RecipePage* makeModelPage(Workspace& workspace);
RecipePage* makeAdjustedPage(Workspace& workspace);

}  // namespace logodds
