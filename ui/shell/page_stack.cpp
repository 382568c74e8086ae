#include "ui/shell/page_stack.h"

#include <QPainter>
#include <QScrollArea>

#include "ui/widgets/look.h"

namespace logodds {

PageStack::PageStack(Workspace& workspace, const Pages& pages) : workspace_(workspace), pages_(pages) {
  setObjectName("pages");
  setContentsMargins(kTightSpace, kTightSpace, kSpace + kTightSpace, kTightSpace);
  while (count() < std::ssize(pages)) {
    // On a very small screen a page scrolls, rather than push the window off it.
    auto* holder = new QScrollArea;
    holder->setWidgetResizable(true);
    holder->setBackgroundRole(QPalette::Window);
    holder->setFrameShape(QFrame::NoFrame);
    holder->setFocusPolicy(Qt::NoFocus);
    addWidget(holder);
  }
  connect(this, &QStackedWidget::currentChanged, this, [this](int index) {
    workspace_.document.view().page = pages_[index].id;
    if (isVisible()) pageAt(index);
  });
  connect(&workspace.document, &Document::viewRestored, this, &PageStack::restore);
  selectPage(toQt(workspace.document.view().page));
  connect(&workspace, &Workspace::pageRequested, this, &PageStack::selectPage);
  connect(&workspace, &Workspace::revealRequested, this, &PageStack::reveal);
  connect(&workspace, &Workspace::beginningRequested, this,
          [this](const QString& id) { pageAt(indexOfPage(id))->begin(); });
  connect(&workspace, &Workspace::openingRequested, this,
          [this](const QString& id, const std::vector<Path>& files) {
            selectPage(id);
            pageAt(indexOfPage(id))->open(files);
          });
}

int PageStack::indexOfPage(const QString& id) const {
  const auto found = std::ranges::find_if(pages_, [&](const PageInfo& info) { return info.id == id; });
  return found == pages_.end() ? -1 : static_cast<int>(found - pages_.begin());
}

void PageStack::selectPage(const QString& id) {
  if (const int index = indexOfPage(id); index >= 0) setCurrentIndex(index);
}

void PageStack::restore(const StudyView& view) {
  selectPage(toQt(view.page));
  // The Start page would not show that a study has opened.
  if (const Document& document = workspace_.document; currentIndex() == 0 && !document.file().empty())
    selectPage(document.study().searchBenchmarks.empty() ? "data" : "benchmark");
  workspace_.document.view().page = currentId().toStdString();
}

void PageStack::showEvent(QShowEvent* event) {
  QStackedWidget::showEvent(event);
  pageAt(currentIndex());
}

void PageStack::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(palette().midlight().color());
  painter.setBrush(palette().base());
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5 - kSpace, -0.5), kSpace, kSpace);
}

Page* PageStack::pageAt(int index) {
  auto* holder = static_cast<QScrollArea*>(widget(index));
  if (!holder->widget()) {
    Page* page = pages_[index].make(workspace_);
    page->setObjectName(pages_[index].id);
    holder->setWidget(page);
  }
  return static_cast<Page*>(holder->widget());
}

void PageStack::reveal(StudyPart part, const std::string& name) {
  const auto opens = [part](const PageInfo& info) { return std::ranges::count(info.opens, part) > 0; };
  const auto* front = static_cast<Page*>(static_cast<QScrollArea*>(currentWidget())->widget());
  const int index = front && front->takes(part)
                        ? currentIndex()
                        : static_cast<int>(std::ranges::find_if(pages_, opens) - pages_.begin());
  Page* page = pageAt(index);
  workspace_.notes.attempt([&] { page->reveal(part, name); });
  page->invalidate();
  setCurrentIndex(index);
}

}  // namespace logodds
