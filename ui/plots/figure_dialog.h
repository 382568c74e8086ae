#pragma once

#include <QDialog>
#include <QTimer>

#include "ui/plots/paper.h"

class QCheckBox;
class QComboBox;
class QFontComboBox;
class QLabel;
class QSpinBox;

namespace logodds {

class Plot;

/// Shapes a figure for a journal or a slide beside a preview, and saves or copies it. It remembers its
/// choices.
class FigureDialog : public QDialog {
  Q_OBJECT

 public:
  explicit FigureDialog(Plot& plot);

  void done(int result) override;

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  QWidget* makeChoices(const PaperSetup& paper);
  [[nodiscard]] PaperSetup paper() const;
  void showPreview();

  Plot& plot_;
  QComboBox* preset_ = nullptr;
  QSpinBox* width_ = nullptr;
  QSpinBox* height_ = nullptr;
  QFontComboBox* font_ = nullptr;
  QSpinBox* points_ = nullptr;
  QCheckBox* title_ = nullptr;
  QCheckBox* footnote_ = nullptr;
  QComboBox* legend_ = nullptr;
  QComboBox* colours_ = nullptr;
  QComboBox* format_ = nullptr;
  QSpinBox* dpi_ = nullptr;
  QLabel* preview_;
  QLabel* size_;
  QTimer previewing_;
};

}  // namespace logodds
