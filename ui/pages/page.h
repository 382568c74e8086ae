#pragma once

#include "ui/pages/lazy_widget.h"
#include "ui/state/text.h"
#include "ui/state/workspace.h"

namespace logodds {

/// One tab of the window. It is made when it is first shown, and refreshed after every change of the
/// document.
class Page : public LazyWidget {
  Q_OBJECT

 public:
  explicit Page(Workspace& workspace);

  /// The user chose an item of one of the parts that this page opens. A refresh() follows.
  virtual void reveal(StudyPart /*part*/, const std::string& /*name*/) {}

 protected:
  [[nodiscard]] Workspace& workspace() const { return workspace_; }
  [[nodiscard]] Document& document() const { return workspace_.document; }
  [[nodiscard]] const Study& study() const { return workspace_.document.study(); }

 private:
  Workspace& workspace_;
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
