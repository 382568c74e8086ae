#include "tests/ui/support/build_window.h"

#include <QTabBar>
#include <QTest>

#include "core/study/document/study_data.h"
#include "ui/pages/build/build_session.h"

namespace logodds::test {

BuildWindow::BuildWindow(const Path& file, const DerivationOptions& options)
    : TestWindow({.alignments = {{"data", {dataFile(file)}, options}}}) {
  showPage("build");
  rest();
}

void BuildWindow::rest() {
  do settle();
  while (child<QTimer>(find<BuildSession>()).isActive() || !workspace.jobs.open().empty());
}

void BuildWindow::showTab(const QString& title) {
  auto& tabs = find<QTabBar>("details");
  for (int tab = 0; tab < tabs.count(); ++tab)
    if (tabs.tabText(tab) == title) QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
  rest();
}

}  // namespace logodds::test
