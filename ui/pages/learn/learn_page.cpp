#include <QButtonGroup>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QToolButton>
#include <QVBoxLayout>

#include "ui/pages/learn/course.h"
#include "ui/pages/learn/lesson_controls.h"
#include "ui/pages/learn/lesson_text.h"
#include "ui/pages/page.h"
#include "ui/widgets/look.h"

namespace logodds {
namespace {

class LearnPage : public Page {
  Q_DECLARE_TR_FUNCTIONS(LearnPage)

 public:
  explicit LearnPage(Workspace& workspace);

  void begin() override { workspace().showPage(objectName()); }

 protected:
  /// Shows the place that the document has.
  void refresh() override;

 private:
  QWidget* makeGlossary();
  Lesson& lessonOf(int chapter);

  /// Steps count from 1, and one beyond the last is the last.
  void goTo(int chapter, int step);
  void turn(int direction);
  void showSteps(const std::vector<LessonStep>& steps);
  void showGlossary();

  std::vector<Chapter> chapters_ = CourseOverview::chapters();
  std::vector<Lesson*> lessons_{chapters_.size()};  ///< each made when it is first shown
  Lesson* shown_ = nullptr;
  QComboBox* chooser_ = described(new QComboBox, "lesson", tr("Lesson"));
  QButtonGroup* stepButtons_ = new QButtonGroup(this);
  QHBoxLayout* stepRow_ = new QHBoxLayout;
  QPushButton* back_ = plainButton("back", tr("Back"), tr("The step before (Page Up)"));
  QPushButton* next_ = mainButton("next", tr("Next"), "arrow-right", tr("The next step (Page Down)"));
  LessonText* text_ = described(new LessonText, "lessonText", tr("Lesson text"));
  FindingsBox* findings_ = described(new FindingsBox, "findings", tr("What the figure shows"));
  QStackedWidget* figures_ = paneStack({});
  QLineEdit* lookUp_ = described(new QLineEdit, "lookUp", tr("Look up"));
  QTextBrowser* glossary_ = described(new QTextBrowser, "glossary", tr("Glossary"));
  CourseOverview* overview_ = new CourseOverview;
  QWidget* figureSide_ = stackedParts({figures_, findings_}, figures_);
  QStackedWidget* body_ =
      paneStack({overview_, splitter(Qt::Horizontal, {{text_, 36}, {figureSide_, 64}}), makeGlossary()});
};

LearnPage::LearnPage(Workspace& workspace) : Page(workspace) {
  for (const Chapter& chapter : chapters_) chooser_->addItem(chapter.title);
  chooser_->setMaxVisibleItems(chooser_->count());
  // Back and Next stay under the pointer, however many steps a lesson has.
  auto* steps = new QWidget;
  steps->setLayout(stepRow_);
  stepRow_->setSpacing(0);
  arrange({.question = tr("How do matrices work?"),
           .actions = {chooser_, steps, back_, next_},
           .results = body_});
  figureSide_->setContentsMargins(kSpace, 0, 0, 0);
  for (QWidget* words : QWidgetList{text_, glossary_}) setType(words, Type::Lesson);
  setType(findings_, Type::Answer);

  connect(chooser_, &QComboBox::currentIndexChanged, this,
          [this](int chapter) { goTo(chapter, lessons_[chapter] ? lessons_[chapter]->step() + 1 : 1); });
  connect(overview_, &CourseOverview::chapterChosen, this, [this](int chapter) { goTo(chapter, 1); });
  connect(stepButtons_, &QButtonGroup::idClicked, this,
          [this](int step) { goTo(chooser_->currentIndex(), step); });
  connect(back_, &QPushButton::clicked, this, [this] { turn(-1); });
  connect(next_, &QPushButton::clicked, this, [this] { turn(1); });
  connect(text_, &LessonText::termChosen, this, [this](const GlossaryEntry& entry) {
    findings_->setLines({tr("%1: %2").arg(entry.name, entry.meaning)});
  });
  // The keys that a presenter's remote control sends.
  new QShortcut(Qt::Key_PageUp, this, back_, &QPushButton::click);
  new QShortcut(Qt::Key_PageDown, this, next_, &QPushButton::click);

  // A lesson has shown its own edits already.
  disconnect(&document(), &Document::changed, this, &Page::invalidate);
  connect(&document(), &Document::changed, this, [this] {
    if (!shown_ || !shown_->isSaving()) invalidate();
  });
  connect(&document(), &Document::viewRestored, this, &Page::invalidate);
}

QWidget* LearnPage::makeGlossary() {
  lookUp_->setClearButtonEnabled(true);
  glossary_->setFrameShape(QFrame::NoFrame);
  glossary_->document()->setDocumentMargin(12);
  connect(lookUp_, &QLineEdit::textChanged, this, &LearnPage::showGlossary);
  return figurePane({lookUp_, nullptr}, glossary_);
}

Lesson& LearnPage::lessonOf(int chapter) {
  Lesson*& lesson = lessons_[chapter];
  if (lesson) return *lesson;
  lesson = described(chapters_[chapter].make(workspace()), chapters_[chapter].id, chapters_[chapter].title);
  figures_->addWidget(lesson);
  connect(lesson, &Lesson::found, this, [this, from = lesson](const QStringList& findings) {
    if (shown_ == from) findings_->setLines(findings);
  });
  connect(lesson, &Lesson::textChanged, this, [this, from = lesson] {
    if (shown_ == from) text_->setStep(shown_->steps()[shown_->step()]);
  });
  return *lesson;
}

void LearnPage::goTo(int chapter, int step) {
  StudyView& view = document().view();
  const StudyView before = view;
  view.lesson = chapters_[chapter].id.toStdString();
  view.step = step;
  refresh();
  // The place is part of a prepared lecture. Who only reads an unsaved study has nothing to come back to.
  if (view != before && !document().file().empty()) document().undoStack().resetClean();
}

void LearnPage::turn(int direction) {
  const int step = document().view().step + direction;
  if (stepButtons_->button(step)) return goTo(chooser_->currentIndex(), step);
  goTo(chooser_->currentIndex() + direction, direction > 0 ? 1 : std::numeric_limits<int>::max());
}

void LearnPage::refresh() {
  StudyView& view = document().view();
  const auto found = std::ranges::find(chapters_, toQt(view.lesson), &Chapter::id);
  const int chapter = found == chapters_.end() ? 0 : static_cast<int>(found - chapters_.begin());
  const QSignalBlocker quiet(chooser_);
  chooser_->setCurrentIndex(chapter);
  back_->setEnabled(chapter > 0);
  next_->setEnabled(chapter + 1 < chooser_->count());

  const Lesson* before = std::exchange(shown_, chapters_[chapter].make ? &lessonOf(chapter) : nullptr);
  const std::vector<LessonStep> steps = shown_ ? shown_->steps() : std::vector<LessonStep>();
  if (shown_ != before) showSteps(steps);
  view.step = std::clamp(view.step, 1, std::max(1, static_cast<int>(steps.size())));
  body_->setCurrentIndex(shown_ ? 1 : chapter == 0 ? 0 : 2);
  if (!shown_) return chapter == 0 ? void() : showGlossary();
  figures_->setCurrentWidget(shown_);
  stepButtons_->button(view.step)->setChecked(true);
  text_->setStep(steps[view.step - 1]);
  shown_->open(view.step - 1);
}

void LearnPage::showSteps(const std::vector<LessonStep>& steps) {
  qDeleteAll(stepButtons_->buttons());
  for (const LessonStep& step : steps) {
    const int number = stepRow_->count() + 1;
    auto* button = described(new QToolButton, QStringLiteral("step%1").arg(number), step.title, step.title);
    button->setText(QStringLiteral(" %1 ").arg(number));
    button->setCheckable(true);
    button->setAutoRaise(true);
    stepButtons_->addButton(button, number);
    stepRow_->addWidget(button);
  }
}

void LearnPage::showGlossary() {
  const QString wanted = lookUp_->text().trimmed();
  QString rows;
  for (const GlossaryEntry& entry : Glossary::entries())
    if (entry.name.contains(wanted, Qt::CaseInsensitive) ||
        entry.meaning.contains(wanted, Qt::CaseInsensitive))
      rows += QStringLiteral("<tr><td width='24%'><b>%1</b></td><td>%2</td></tr>")
                  .arg(entry.name.toHtmlEscaped(), entry.meaning.toHtmlEscaped());
  glossary_->setHtml(rows.isEmpty() ? tr("No entry has these words.").toHtmlEscaped()
                                    : "<table width='100%' cellpadding='5'>" + rows + "</table>");
}

}  // namespace

Page* makeLearnPage(Workspace& workspace) {
  return new LearnPage(workspace);
}

}  // namespace logodds
