#pragma once

#include "ui/pages/lazy_widget.h"
#include "ui/state/text.h"
#include "ui/state/workspace.h"

namespace logodds {

class AnswerBox;

/// One page of the window. It is made when it is first shown, and refreshed after every change of the
/// document.
class Page : public LazyWidget {
  Q_OBJECT

 public:
  explicit Page(Workspace& workspace);

  /// The user chose an item of one of the parts that this page opens. A refresh() follows.
  virtual void reveal(StudyPart /*part*/, const std::string& /*name*/) {}
  /// Whether, while it is in front, it takes the place of the page that opens this part.
  [[nodiscard]] virtual bool takes(StudyPart /*part*/) const { return false; }
  /// Starts the page's job from the Start page, as a rule by asking for the user's data.
  virtual void begin() {}
  /// Takes files that are for this page, and no part of the study.
  virtual void open(const std::vector<Path>& /*files*/) {}

  /// Otherwise a label that wraps makes a page scroll as soon as it is below its preferred height.
  [[nodiscard]] int heightForWidth(int /*width*/) const override { return minimumSizeHint().height(); }

 protected:
  /// The shape of every page.
  struct Shape {
    QString question;
    std::vector<QWidget*> actions;  ///< beside the question, the main button last
    QWidget* inputs = nullptr;      ///< a controlColumn on the left
    AnswerBox* answer = nullptr;
    QWidget* results = nullptr;  ///< with one row of tabs at most
  };

  void arrange(const Shape& shape);

  [[nodiscard]] Workspace& workspace() const { return workspace_; }
  [[nodiscard]] Document& document() const { return workspace_.document; }
  [[nodiscard]] const Study& study() const { return workspace_.document.study(); }

 private:
  Workspace& workspace_;
};

struct PageInfo {
  const char* id;     ///< its object name: "build"
  const char* title;  ///< QT_TRANSLATE_NOOP("Page", "Build")
  const char* icon;
  Page* (*make)(Workspace&);
  std::vector<StudyPart> opens;
};

/// In the order of the navigation.
using Pages = std::vector<PageInfo>;

Page* makeStartPage(Workspace& workspace);
Page* makeBuildPage(Workspace& workspace);
Page* makeComparePage(Workspace& workspace);
Page* makeBenchmarkPage(Workspace& workspace);
Page* makeSearchPage(Workspace& workspace);
Page* makeAlignPage(Workspace& workspace);
Page* makeLearnPage(Workspace& workspace);
Page* makeDataPage(Workspace& workspace);

}  // namespace logodds
