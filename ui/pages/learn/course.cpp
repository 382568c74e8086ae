#include "ui/pages/learn/course.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>

#include "ui/pages/learn/lesson.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look.h"

namespace logodds {
namespace {

constexpr int kCourseParts = 4;
constexpr int kLessonsInPart = 3;

class ChapterCard : public QAbstractButton {
 public:
  explicit ChapterCard(const Chapter& chapter) {
    describeControl(this, chapter.id + "Card", chapter.title, {});
    setAccessibleDescription(chapter.summary);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    QLabel* title = plainLabel(chapter.title);
    QLabel* summary = quietLabel(chapter.summary);
    setType(title, Type::Answer, QFont::Medium);
    setType(summary, Type::Control);
    auto* lines = new QVBoxLayout(this);
    lines->setContentsMargins(kWideSpace, kSpace + kTightSpace, kWideSpace, kSpace + kTightSpace);
    lines->setSpacing(kTightSpace);
    lines->setAlignment(Qt::AlignVCenter);
    for (QLabel* label : {title, summary}) {
      label->setTextInteractionFlags(Qt::NoTextInteraction);
      label->setAttribute(Qt::WA_TransparentForMouseEvents);
      lines->addWidget(label);
    }
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(palette().link(), 2) : Qt::NoPen);
    painter.setBrush(accentTint(palette(), underMouse() ? 0.13 : 0.06));
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), kSpace, kSpace);
  }
};

}  // namespace

std::vector<Chapter> CourseOverview::chapters() {
  std::vector<Chapter> all{
      {"overview", tr("Overview")},
      {"chemistry", tr("Why similar residues score high"), tr("Size, charge and rarity, read from a matrix"),
       makeChemistryLesson},
      {"dots", tr("Dot plots"), tr("Seeing likeness through a window and a threshold"), makeDotsLesson},
      {"alignment", tr("Aligning two sequences"),
       tr("Needleman–Wunsch, Smith–Waterman, matrices and affine gaps"), makeAlignmentLesson},
      {"block", tr("From a block to a matrix"), tr("How BLOSUM is counted, in exact fractions"),
       makeBlockLesson},
      {"dayhoff", tr("From a tree to PAM"), tr("Dayhoff's mutations, PAM1 and its powers"),
       makeDayhoffLesson},
      {"evolution", tr("Entropy and distance"), tr("How scores fade with time, and how much data they need"),
       makeEvolutionLesson},
      {"evalue", tr("E-values and bit scores"), tr("How often chance alone reaches a score"),
       makeEvalueLesson},
      {"choice", tr("Choosing a matrix"), tr("Which one suits close relatives, and which distant ones"),
       makeChoiceLesson},
      {"coverage", tr("Putting a matrix to the test"), tr("Chance scores, coverage and the bootstrap"),
       makeSignificanceLesson},
      {"bugs", tr("The two bugs in BLOSUM62"), tr("What RBLOSUM and CorBLOSUM mended"), makeBugsLesson},
      {"gaps", tr("Gaps and ambiguity"), tr("What PFASUM keeps and BLOSUM throws away"), makeGapsLesson},
      {"drift", tr("Profile drift"), tr("How one wrong hit draws in more, and what stops it"),
       makeDriftLesson},
      {"exercises", tr("Exercises"), tr("Marked on screen, or printed for a class with their keys"),
       makeExercises},
      {"glossary", tr("Glossary"), tr("The terms of the course, each in a sentence or two")}};
  for (int number = 1; number <= kCourseParts * kLessonsInPart; ++number)
    all[number].title = tr("%1. %2").arg(QString::number(number), all[number].title);
  return all;
}

CourseOverview::CourseOverview() {
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->setSpacing(kSpace);
  const QStringList parts{tr("First ideas"), tr("Where scores come from"), tr("Using scores"),
                          tr("The research")};
  for (int part = 0; part < kCourseParts; ++part) {
    QLabel* heading = quietLabel(parts[part]);
    setType(heading, Type::Answer);
    heading->setIndent(kWideSpace);
    grid->addWidget(heading, 0, part);
    grid->setColumnStretch(part, 1);
  }
  const std::vector<Chapter> all = chapters();
  for (int place = 0; place + 1 < std::ssize(all); ++place) {
    auto* card = new ChapterCard(all[place + 1]);
    connect(card, &ChapterCard::clicked, this, [this, place] { emit chapterChosen(place + 1); });
    if (const int part = place / kLessonsInPart; part < kCourseParts)
      grid->addWidget(card, 1 + place % kLessonsInPart, part);
    else
      grid->addWidget(card, 1 + kLessonsInPart, place % kLessonsInPart * 2, 1, 2);
  }
  for (int row = 1; row <= kLessonsInPart; ++row) grid->setRowStretch(row, 1);
}

}  // namespace logodds
