#pragma once

#include <QWidget>

#include "ui/widgets/answer.h"

namespace logodds {

/// What a tab that asks a question of its own gives its page, which shows those of the tab in front.
struct PagePart {
  QWidget* actions = nullptr;
  QWidget* inputs = nullptr;
  Answer answer;

  void setShown(bool shown) const {
    for (QWidget* widget : {actions, inputs})
      if (widget) widget->setVisible(shown);
  }
};

}  // namespace logodds
