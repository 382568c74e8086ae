#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>
#include <QTextBrowser>
#include <QToolButton>
#include <QToolTip>
#include <QVBoxLayout>

#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/lesson_controls.h"
#include "ui/pages/page.h"
#include "ui/widgets/look.h"

namespace logodds {
namespace {

/// A tinted box. A style sheet would stop it from following the palette and the type size.
class FindingsBox : public QLabel {
 protected:
  void paintEvent(QPaintEvent* event) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(accentTint(palette(), 0.08));
    painter.drawRoundedRect(rect(), kSpace, kSpace);
    painter.end();
    QLabel::paintEvent(event);
  }
};

class LearnPage : public Page {
  Q_DECLARE_TR_FUNCTIONS(LearnPage)

 public:
  explicit LearnPage(Workspace& workspace);

  void begin() override { workspace().showPage(objectName()); }

 protected:
  void refresh() override { openChapter(); }

 private:
  struct Chapter {
    QString title;
    Lesson* (*make)(Workspace&);
    Lesson* lesson = nullptr;  ///< made when it is first shown
  };

  QWidget* makeWords();
  QWidget* makeGlossary();

  void openChapter();
  void goToStep(int step);
  void turn(int direction);
  void showText(const LessonStep& step);
  void showFindings(const QStringList& findings);
  void showGlossary();
  [[nodiscard]] bool isAtGlossary() const { return chooser_->currentIndex() == std::ssize(chapters_); }
  [[nodiscard]] Lesson& lesson() const { return *chapters_[chooser_->currentIndex()].lesson; }

  std::vector<Chapter> chapters_{{tr("1. From a block to a matrix"), makeBlockLesson},
                                 {tr("2. The two bugs in BLOSUM62"), makeBugsLesson},
                                 {tr("3. Gaps and ambiguity"), makeGapsLesson},
                                 {tr("4. Entropy and distance"), makeEvolutionLesson},
                                 {tr("5. Alignment by dynamic programming"), makeAlignmentLesson},
                                 {tr("6. From scores to E-values to coverage"), makeSignificanceLesson},
                                 {tr("7. Profile drift"), makeDriftLesson},
                                 {tr("Exercises"), makeExercises}};
  QComboBox* chooser_ = described(new QComboBox, "lesson", tr("Lesson"));
  QButtonGroup* stepButtons_ = new QButtonGroup(this);
  QHBoxLayout* stepRow_ = new QHBoxLayout;
  QPushButton* back_ = plainButton("back", tr("Back"), tr("The step before (Page Up)"));
  QPushButton* next_ = mainButton("next", tr("Next"), "arrow-right", tr("The next step (Page Down)"));
  QTextBrowser* text_ = described(new QTextBrowser, "lessonText", tr("Lesson text"));
  QLabel* findings_ = described(new FindingsBox, "findings", tr("What the figure shows"));
  QStackedWidget* figures_ = paneStack({});
  QLineEdit* lookUp_ = described(new QLineEdit, "lookUp", tr("Look up"));
  QTextBrowser* glossary_ = described(new QTextBrowser, "glossary", tr("Glossary"));
  QStackedWidget* body_ =
      paneStack({splitter(Qt::Horizontal, {{makeWords(), 36}, {figures_, 64}}), makeGlossary()});
};

LearnPage::LearnPage(Workspace& workspace) : Page(workspace) {
  for (const Chapter& chapter : chapters_) chooser_->addItem(chapter.title);
  chooser_->addItem(tr("Glossary"));
  // Back and Next stay under the pointer, however many steps a lesson has.
  auto* steps = new QWidget;
  steps->setLayout(stepRow_);
  stepRow_->setSpacing(0);
  arrange({.question = tr("How do matrices work?"),
           .actions = {chooser_, steps, back_, next_},
           .results = body_});
  for (QWidget* words : {text_, glossary_}) setType(words, Type::Lesson);
  setType(findings_, Type::Answer);

  connect(chooser_, &QComboBox::currentIndexChanged, this, &LearnPage::openChapter);
  connect(stepButtons_, &QButtonGroup::idClicked, this, &LearnPage::goToStep);
  connect(back_, &QPushButton::clicked, this, [this] { turn(-1); });
  connect(next_, &QPushButton::clicked, this, [this] { turn(1); });
  // The keys that a presenter's remote control sends.
  new QShortcut(Qt::Key_PageUp, this, back_, &QPushButton::click);
  new QShortcut(Qt::Key_PageDown, this, next_, &QPushButton::click);
}

QWidget* LearnPage::makeWords() {
  text_->setFrameShape(QFrame::NoFrame);
  text_->setOpenLinks(false);
  text_->document()->setDocumentMargin(0);
  const auto entryOf = [](const QUrl& link) {
    return Glossary::entryOf(static_cast<Term>(link.path().toInt()));
  };
  connect(text_, &QTextBrowser::highlighted, this, [this, entryOf](const QUrl& link) {
    QToolTip::showText(QCursor::pos(), link.isEmpty() ? QString() : plainTip(entryOf(link).meaning), text_);
  });
  connect(text_, &QTextBrowser::anchorClicked, this, [this, entryOf](const QUrl& link) {
    const GlossaryEntry entry = entryOf(link);
    showFindings({tr("%1: %2").arg(entry.name, entry.meaning)});
  });
  findings_->setWordWrap(true);
  findings_->setTextFormat(Qt::RichText);
  findings_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  findings_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  findings_->setContentsMargins(kWideSpace, kSpace, kWideSpace, kSpace);
  QWidget* words = stackedParts({text_, findings_}, text_);
  words->setContentsMargins(0, 0, kSpace, 0);
  return words;
}

QWidget* LearnPage::makeGlossary() {
  lookUp_->setClearButtonEnabled(true);
  glossary_->setFrameShape(QFrame::NoFrame);
  glossary_->document()->setDocumentMargin(12);
  connect(lookUp_, &QLineEdit::textChanged, this, &LearnPage::showGlossary);
  return figurePane({lookUp_, nullptr}, glossary_);
}

void LearnPage::openChapter() {
  qDeleteAll(stepButtons_->buttons());
  body_->setCurrentIndex(isAtGlossary());
  next_->setEnabled(!isAtGlossary());
  back_->setEnabled(true);
  if (isAtGlossary()) return showGlossary();

  Chapter& chapter = chapters_[chooser_->currentIndex()];
  if (!chapter.lesson) {
    chapter.lesson = chapter.make(workspace());
    chapter.lesson->setAccessibleName(chapter.title);
    figures_->addWidget(chapter.lesson);
    connect(chapter.lesson, &Lesson::found, this, [this, from = chapter.lesson](const QStringList& findings) {
      if (figures_->currentWidget() == from) showFindings(findings);
    });
    connect(chapter.lesson, &Lesson::textChanged, this,
            [this] { showText(lesson().steps()[lesson().step()]); });
  }
  figures_->setCurrentWidget(chapter.lesson);
  for (const LessonStep& step : lesson().steps()) {
    const int index = stepRow_->count();
    auto* button =
        described(new QToolButton, QStringLiteral("step%1").arg(index + 1), step.title, step.title);
    button->setText(QStringLiteral(" %1 ").arg(index + 1));
    button->setCheckable(true);
    button->setAutoRaise(true);
    stepButtons_->addButton(button, index);
    stepRow_->addWidget(button);
  }
  goToStep(lesson().step());
}

void LearnPage::goToStep(int step) {
  stepButtons_->button(step)->setChecked(true);
  back_->setEnabled(step > 0 || chooser_->currentIndex() > 0);
  showText(lesson().steps()[step]);
  lesson().setStep(step);
}

void LearnPage::turn(int direction) {
  if (!isAtGlossary() && stepButtons_->button(lesson().step() + direction))
    return goToStep(lesson().step() + direction);
  chooser_->setCurrentIndex(chooser_->currentIndex() + direction);
  if (!isAtGlossary()) goToStep(direction > 0 ? 0 : stepRow_->count() - 1);
}

void LearnPage::showText(const LessonStep& step) {
  QString html = "<p style='margin-top:0; margin-bottom:8px'><b>" + step.title.toHtmlEscaped() + "</b></p>";
  const QString paragraph = "<p style='margin-top:0; margin-bottom:8px; line-height:112%'>%1</p>";
  for (const QString& text : step.paragraphs) html += paragraph.arg(text.toHtmlEscaped());
  html += paragraph.arg("<i>" + step.invitation.toHtmlEscaped() + "</i>");
  QStringList links;
  for (const Term term : step.terms)
    links << QStringLiteral("<a href='term:%1' style='text-decoration:none'>%2</a>")
                 .arg(static_cast<int>(term))
                 .arg(Glossary::entryOf(term).name.toHtmlEscaped());
  text_->setHtml(html + "<small>" + links.join(" · ") + "</small>");
}

void LearnPage::showFindings(const QStringList& findings) {
  QString html;
  for (const QString& line : findings)
    html += "<p style='margin-top:2px; margin-bottom:2px'>" + line.toHtmlEscaped() + "</p>";
  findings_->setText(html);
  findings_->setVisible(!findings.isEmpty());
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
