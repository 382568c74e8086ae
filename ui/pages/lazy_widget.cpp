#include "ui/pages/lazy_widget.h"

namespace logodds {

void LazyWidget::invalidate() {
  if (!std::exchange(isStale_, true))
    QMetaObject::invokeMethod(this, &LazyWidget::refreshIfStale, Qt::QueuedConnection);
}

void LazyWidget::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  refreshIfStale();
}

void LazyWidget::refreshIfStale() {
  if (isVisible() && std::exchange(isStale_, false)) notes_.attempt([this] { refresh(); });
}

}  // namespace logodds
