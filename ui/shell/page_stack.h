#pragma once

#include <QStackedWidget>

#include "ui/pages/page.h"

namespace logodds {

/// One page at a time, on a sheet with round corners. A page is made when it is first needed.
class PageStack : public QStackedWidget {
  Q_OBJECT

 public:
  PageStack(Workspace& workspace, const Pages& pages);

  void selectPage(const QString& id);
  [[nodiscard]] QString currentId() const { return pages_[currentIndex()].id; }

 protected:
  void showEvent(QShowEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  /// -1 if there is none.
  [[nodiscard]] int indexOfPage(const QString& id) const;
  Page* pageAt(int index);
  void restore(const StudyView& view);
  void reveal(StudyPart part, const std::string& name);

  Workspace& workspace_;
  const Pages& pages_;
};

}  // namespace logodds
