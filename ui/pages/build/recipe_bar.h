#pragma once

#include "ui/pages/build/build_panel.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QSlider;
class QSpinBox;

namespace logodds {

/// The method, the clustering threshold and the unit.
class RecipeBar : public BuildPanel {
  Q_OBJECT

 public:
  explicit RecipeBar(BuildSession& session);

  [[nodiscard]] bool isDragging() const;

 signals:
  void dragEnded();

 protected:
  void refresh() override;

 private:
  QComboBox* method_;
  QCheckBox* clustering_;
  QSlider* slider_;
  QSpinBox* percent_;
  QSpinBox* scale_;
  QLabel* hint_;
};

}  // namespace logodds
