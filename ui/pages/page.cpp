#include "ui/pages/page.h"

namespace logodds {

Page::Page(Workspace& workspace) : workspace_(workspace) {
  connect(&workspace.document, &Document::changed, this, &Page::invalidate);
}

void Page::invalidate() {
  if (!std::exchange(isStale_, true))
    QMetaObject::invokeMethod(this, &Page::refreshIfStale, Qt::QueuedConnection);
}

void Page::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  refreshIfStale();
}

void Page::refreshIfStale() {
  if (isVisible() && std::exchange(isStale_, false)) workspace_.notes.attempt([this] { refresh(); });
}

std::vector<PageInfo>& pages() {
  static std::vector<PageInfo> all;
  return all;
}

void addPage(PageInfo info) {
  pages().push_back(std::move(info));
  std::ranges::sort(pages(), {}, &PageInfo::order);
}

}  // namespace logodds
