#pragma once

#include <QWidget>

namespace logodds {

/// Beside a label that wraps, a widget's preferred height counts as its least, and makes the page scroll.
/// Call this once the widget is filled.
inline void keepFromScrolling(QWidget& widget) {
  widget.setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
  widget.setMinimumHeight(widget.minimumSizeHint().height());
}

}  // namespace logodds
