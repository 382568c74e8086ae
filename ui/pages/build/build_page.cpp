#include <QComboBox>
#include <QStackedLayout>

#include "ui/pages/build/recipe_page.h"

namespace logodds {
namespace {

struct RecipeKind {
  const char* title;  ///< ends "Make a matrix by"
  RecipePage* (*make)(Workspace&);
};

constexpr std::array kRecipeKinds{
    RecipeKind{QT_TRANSLATE_NOOP("Page", "Counting pairs"), makeCountedPage},
    RecipeKind{QT_TRANSLATE_NOOP("Page", "A model of evolution"), makeModelPage},
    RecipeKind{QT_TRANSLATE_NOOP("Page", "Tuning for search"), makeTuningPage},
    RecipeKind{QT_TRANSLATE_NOOP("Page", "Adjusting to a composition"), makeAdjustedPage},
};

/// Shows the page of the chosen kind of recipe, which it makes when it is first chosen.
class BuildPage : public Page {
 public:
  explicit BuildPage(Workspace& workspace) : Page(workspace), stack_(new QStackedLayout(this)) {
    showKind(0);
  }

  [[nodiscard]] bool takes(StudyPart part) const override { return front()->takes(part); }

  void reveal(StudyPart part, const std::string& name) override {
    if (!takes(part)) showKind(0);
    front()->reveal(part, name);
    front()->invalidate();
  }

  /// These are models.
  void open(const std::vector<Path>& files) override {
    showKind(std::ranges::find(kRecipeKinds, &makeModelPage, &RecipeKind::make) - kRecipeKinds.begin());
    front()->open(files);
  }

 protected:
  void refresh() override {}

 private:
  [[nodiscard]] Page* front() const { return static_cast<Page*>(stack_->currentWidget()); }

  void showKind(int index) {
    RecipePage*& page = pages_[index];
    if (!page) {
      page = kRecipeKinds[index].make(workspace());
      for (const RecipeKind& kind : kRecipeKinds)
        page->kindChoice()->addItem(QCoreApplication::translate("Page", kind.title));
      connect(page->kindChoice(), &QComboBox::activated, this, [this](int chosen) {
        showKind(chosen);
        pages_[chosen]->kindChoice()->setFocus();
      });
      stack_->addWidget(page);
    }
    page->kindChoice()->setCurrentIndex(index);
    stack_->setCurrentWidget(page);
  }

  QStackedLayout* stack_;
  std::array<RecipePage*, kRecipeKinds.size()> pages_{};
};

}  // namespace

Page* makeBuildPage(Workspace& workspace) {
  return new BuildPage(workspace);
}

}  // namespace logodds
