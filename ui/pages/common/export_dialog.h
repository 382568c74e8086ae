#pragma once

#include <QDialog>

#include "core/matrix/matrix_export.h"
#include "core/study/run/best_gaps.h"
#include "ui/state/workspace.h"

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace logodds {

class GapPicker;

/// Writes a matrix for another program, and shows the command line that uses it, with the gap costs
/// that did best in the study's benchmarks.
class ExportDialog : public QDialog {
  Q_OBJECT

 public:
  /// If the document knows the matrix, the user may also choose another.
  ExportDialog(Workspace& workspace, const SubstitutionMatrix& matrix, QWidget* parent);

 private:
  /// Throws if the target cannot take the matrix or the name. An empty name is chosen to suit.
  [[nodiscard]] MatrixExport prepared(const std::string& fileName) const;
  void setMatrix(const SubstitutionMatrix& matrix);
  /// Starts on the statistics of the chosen gap costs, and previews without them meanwhile.
  void useGaps();
  void preview(const std::string& fileName = {});
  void save();

  Document& document_;
  LatestJob findingGaps_;
  LatestJob simulating_;
  SubstitutionMatrix matrix_;
  std::optional<GappedFacts> gapped_;
  std::optional<BestGaps> best_;
  QComboBox* target_;
  GapPicker* gaps_;
  QPlainTextEdit* text_;
  QPlainTextEdit* command_;
  QLabel* remarks_;
  QPushButton* copy_;
  QPushButton* save_;
};

}  // namespace logodds
