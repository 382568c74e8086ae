#pragma once

#include <QWidget>

#include "ui/state/text.h"
#include "ui/state/workspace.h"

namespace logodds {

/// One tab of the window. It is made when it is first shown, and refreshed only while it is shown.
class Page : public QWidget {
  Q_OBJECT

 public:
  explicit Page(Workspace& workspace);

  /// The user chose an item of one of the parts that this page opens. A refresh() follows.
  virtual void reveal(StudyPart /*part*/, const std::string& /*name*/) {}
  /// Calls refresh() soon, once however often it is asked; if the page is hidden, when it is next shown.
  void invalidate();

 protected:
  /// Makes the widgets show the study. Called on the first showing and after every change of the document.
  /// An exception becomes a note.
  virtual void refresh() = 0;

  [[nodiscard]] Workspace& workspace() const { return workspace_; }
  [[nodiscard]] Document& document() const { return workspace_.document; }
  [[nodiscard]] const Study& study() const { return workspace_.document.study(); }

  void showEvent(QShowEvent* event) override;

 private:
  void refreshIfStale();

  Workspace& workspace_;
  bool isStale_ = true;
};

struct PageInfo {
  const char* id;     ///< its object name: "build"
  int order;          ///< among the tabs
  const char* title;  ///< QT_TRANSLATE_NOOP("Page", "Build")
  std::vector<StudyPart> opens;
  std::function<Page*(Workspace&)> make;
};

/// In the order of the tabs.
std::vector<PageInfo>& pages();
void addPage(PageInfo info);

/// A page's file defines one of these to add it to the window.
template <class Kind>
struct PageRegistration {
  explicit PageRegistration(PageInfo info) {
    info.make = [](Workspace& workspace) { return new Kind(workspace); };
    addPage(std::move(info));
  }
};

}  // namespace logodds
