#pragma once

#include <QTabWidget>

#include "ui/pages/page.h"

namespace logodds {

/// A tab for each registered page. A page is made when its tab is first shown.
class PageTabs : public QTabWidget {
  Q_OBJECT

 public:
  explicit PageTabs(Workspace& workspace);

  void selectPage(const QString& id);
  [[nodiscard]] QString currentId() const;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  Page* pageAt(int index);
  void reveal(StudyPart part, const std::string& name);

  Workspace& workspace_;
};

}  // namespace logodds
