#pragma once

#include "ui/pages/build/build_panel.h"

class QCheckBox;
class QComboBox;
class QSlider;
class QSpinBox;

namespace logodds {

/// The method and the clustering threshold.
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
};

}  // namespace logodds
