#include "ui/pages/page.h"

namespace logodds {

Page::Page(Workspace& workspace) : LazyWidget(workspace.notes), workspace_(workspace) {
  connect(&workspace, &Workspace::dataProblemsChanged, this, &Page::invalidate);
  connect(&workspace.document, &Document::changed, this, &Page::invalidate);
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
