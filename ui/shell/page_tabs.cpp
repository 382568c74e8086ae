#include "ui/shell/page_tabs.h"

#include <QCoreApplication>
#include <QScrollArea>

namespace logodds {

PageTabs::PageTabs(Workspace& workspace) : workspace_(workspace) {
  setObjectName("pages");
  setAccessibleName(tr("Pages"));
  setDocumentMode(true);
  for (const PageInfo& info : pages()) {
    // In large type a page scrolls, rather than push the window off the screen.
    auto* holder = new QScrollArea;
    holder->setWidgetResizable(true);
    holder->setFrameShape(QFrame::NoFrame);
    holder->setFocusPolicy(Qt::NoFocus);
    addTab(holder, QCoreApplication::translate("Page", info.title));
  }
  connect(this, &QTabWidget::currentChanged, this, [this](int index) {
    if (isVisible()) pageAt(index);
  });
  connect(&workspace, &Workspace::pageRequested, this, &PageTabs::selectPage);
  connect(&workspace, &Workspace::revealRequested, this, &PageTabs::reveal);
}

void PageTabs::selectPage(const QString& id) {
  const auto found = std::ranges::find_if(pages(), [&](const PageInfo& info) { return info.id == id; });
  if (found != pages().end()) setCurrentIndex(static_cast<int>(found - pages().begin()));
}

QString PageTabs::currentId() const {
  return count() > 0 ? pages()[currentIndex()].id : "";
}

void PageTabs::showEvent(QShowEvent* event) {
  QTabWidget::showEvent(event);
  if (count() > 0) pageAt(currentIndex());
}

Page* PageTabs::pageAt(int index) {
  auto* holder = static_cast<QScrollArea*>(widget(index));
  if (!holder->widget()) {
    Page* page = pages()[index].make(workspace_);
    page->setObjectName(pages()[index].id);
    holder->setWidget(page);
  }
  return static_cast<Page*>(holder->widget());
}

void PageTabs::reveal(StudyPart part, const std::string& name) {
  const auto opens = [part](const PageInfo& info) { return std::ranges::count(info.opens, part) > 0; };
  const auto first = std::ranges::find_if(pages(), opens);
  if (first == pages().end()) return;
  const int index =
      opens(pages()[currentIndex()]) ? currentIndex() : static_cast<int>(first - pages().begin());
  Page* page = pageAt(index);
  workspace_.notes.attempt([&] { page->reveal(part, name); });
  page->invalidate();
  setCurrentIndex(index);
}

}  // namespace logodds
