#include <QFile>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QScrollArea>
#include <QSplitter>

#include "ui/pages/learn/class_set_dialog.h"
#include "ui/pages/learn/exercise_grids.h"
#include "ui/pages/learn/fill_in_view.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/lesson_controls.h"
#include "ui/pages/learn/worksheets.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/look.h"

namespace logodds {
namespace {

class ExerciseLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(ExerciseLesson)

 public:
  explicit ExerciseLesson(Workspace& workspace);
  [[nodiscard]] std::vector<LessonStep> steps() const override;

 protected:
  void showStep() override;

 private:
  static constexpr int kMostQuestions = 6, kMostTables = 3;

  struct Line {
    QLabel* question;
    QLineEdit* answer;
    QLabel* verdict;
    QPushButton* working;
  };
  /// What has been typed for one exercise.
  struct Attempt {
    std::array<QString, kMostQuestions> answers;
    std::array<FillInView::Entries, kMostTables> tables;
  };

  QWidget* makeLines();
  void showTables();
  Mark mark(size_t index);
  void exportSheets();

  QSpinBox* seed_ =
      numberBox("exerciseSeed", tr("Seed"),
                tr("The same seed gives the same exercises everywhere. It is the number of the worksheet."),
                1, ClassSet::kLastNumber, 1);
  QLineEdit* passphrase_ = described(new QLineEdit, "passphrase", tr("Passphrase"),
                                     tr("With a passphrase each seed gives other exercises, so a sheet's "
                                        "number does not reveal its key. It is not saved."));
  QPushButton* solution_ = plainButton("solution", tr("Solution"),
                                       tr("Fills the tables in. A click on a cell then shows its working."));
  QPushButton* export_ = plainButton("exportWorksheets", tr("Export Worksheets…"),
                                     tr("Writes a PDF of sheets, a PDF of their keys and a marking table."));
  std::array<FillInView*, kMostTables> views_{new FillInView("exerciseTable1", tr("First table")),
                                              new FillInView("exerciseTable2", tr("Second table")),
                                              new FillInView("exerciseTable3", tr("Third table"))};
  QWidget* tables_ = splitter(Qt::Horizontal, {{views_[0], 1}, {views_[1], 1}, {views_[2], 1}});
  std::vector<Line> lines_;
  QSplitter* parts_ = splitter(Qt::Vertical, {{tables_, 1}, {makeLines(), 1}});
  Exercise exercise_;
  std::map<std::pair<uint64_t, int>, Attempt> attempts_;  ///< by seed and step
  Attempt* attempt_ = nullptr;
};

ExerciseLesson::ExerciseLesson(Workspace& workspace) : Lesson(workspace) {
  fillWith(this, figurePane({seed_, passphrase_, solution_, export_}, parts_));
  passphrase_->setEchoMode(QLineEdit::PasswordEchoOnEdit);
  solution_->setCheckable(true);
  follow({seed_});
  connect(passphrase_, &QLineEdit::textChanged, this, &Lesson::present);
  connect(solution_, &QPushButton::clicked, this, &ExerciseLesson::showTables);
  connect(export_, &QPushButton::clicked, this, &ExerciseLesson::exportSheets);
  for (const FillInView* view : views_)
    connect(view, &FillInView::remarked, this, [this](const Working& remarks) { setFindings(remarks); });
}

QWidget* ExerciseLesson::makeLines() {
  auto* form = new QWidget;
  auto* layout = new QGridLayout(form);
  layout->setContentsMargins({});
  layout->setVerticalSpacing(kTightSpace);
  layout->setColumnStretch(0, 1);
  layout->setRowStretch(kMostQuestions, 1);
  lines_.reserve(kMostQuestions);
  for (int index = 0; index < kMostQuestions; ++index) {
    const QString number = QString::number(index + 1);
    const Line line{plainLabel({}, "question" + number),
                    described(new QLineEdit, "answer" + number, tr("Answer %1").arg(number)),
                    described(new QLabel, "verdict" + number, tr("Verdict on answer %1").arg(number)),
                    described(new QPushButton(tr("Working")), "working" + number,
                              tr("Working of question %1").arg(number))};
    line.answer->setFixedWidth(100);
    line.verdict->setMinimumWidth(20);
    line.verdict->setAlignment(Qt::AlignCenter);
    int place = 0;
    for (QWidget* widget : QWidgetList{line.question, line.answer, line.verdict, line.working})
      layout->addWidget(widget, index, place++);
    connect(line.answer, &QLineEdit::textEdited, this, [this, index](const QString& text) {
      attempt_->answers[index] = text;
      lines_[index].verdict->clear();
    });
    connect(line.answer, &QLineEdit::editingFinished, this, [this, index] {
      if (const Mark given = mark(index); given.marking != Marking::Unanswered)
        setFindings(Working{given.remark});
    });
    connect(line.answer, &QLineEdit::returnPressed, this, [this, index] {
      if (mark(index).marking == Marking::Right && index + 1 < std::ssize(exercise_.questions))
        lines_[index + 1].answer->setFocus();
    });
    connect(line.working, &QPushButton::clicked, this, [this, index] {
      const Question& question = exercise_.questions[index];
      setFindings(inTurn({question.working, {Message::tr("Answer: %1").with(question.key())}}));
    });
    lines_.push_back(line);
  }
  auto* area = new QScrollArea;
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  area->setWidgetResizable(true);
  area->setWidget(form);
  setType(area, Type::Control);
  return area;
}

std::vector<LessonStep> ExerciseLesson::steps() const {
  using enum Term;
  const std::vector<std::vector<Term>> terms{{Identity, Scale, Odds},
                                             {DotPlot, Window},
                                             {GlobalAlignment, LocalAlignment, Traceback},
                                             {LocalAlignment, GlobalAlignment, AffineGap},
                                             {Cluster, Weight, PairCount, Background, LogOdds},
                                             {PointMutation, Mutability, Pam},
                                             {LogOdds, RelativeEntropy, ExpectedScore},
                                             {Evalue, BitScore, Lambda},
                                             {Lambda, Bit, TargetFrequency}};
  std::vector<LessonStep> all(terms.size());
  for (size_t index = 0; index < all.size(); ++index)
    all[index] = {
        toQt(exerciseKinds()[index].title),
        {toQt(exercise_.task)},
        tr("Type an answer and press Enter. To check homework, set the seed to the number of the worksheet."),
        terms[index]};
  if (exercise_.hasBlanks()) all[step()].paragraphs << tr("To fill a table in, click a blank cell and type.");
  return all;
}

void ExerciseLesson::showStep() {
  const uint64_t seed = seedOfSheet(seed_->value(), passphrase_->text().toStdString());
  exercise_ = exerciseKinds()[step()].make(seed);
  Attempt* attempt = &attempts_[{seed, step()}];
  if (std::exchange(attempt_, attempt) != attempt) {
    solution_->setChecked(false);
    parts_->setSizes({60'000, 10'000 * static_cast<int>(exercise_.questions.size())});
  }
  showTables();
  for (size_t index = 0; index < lines_.size(); ++index) {
    const Line& line = lines_[index];
    line.answer->setText(attempt_->answers[index]);
    for (QWidget* widget : QWidgetList{line.question, line.answer, line.verdict, line.working})
      widget->setVisible(index < exercise_.questions.size());
    if (index >= exercise_.questions.size()) continue;
    line.question->setText(toQt(questionLabel(step() + 1, index)) + QChar(0x2002) +
                           toQt(exercise_.questions[index].inFull()));
    mark(index);
  }
  setFindings(QStringList());
  emit textChanged();
}

void ExerciseLesson::showTables() {
  size_t used = 0;
  if (exercise_.tree) views_[used++]->setFigure(gridOf(*exercise_.tree, solution_->isChecked()));
  for (const ExerciseTable& table : exercise_.tables) {
    views_[used]->setTable(table, attempt_->tables[used], solution_->isChecked());
    ++used;
  }
  for (size_t index = 0; index < views_.size(); ++index) views_[index]->setVisible(index < used);
  tables_->setVisible(used > 0);
  solution_->setEnabled(exercise_.hasBlanks());
}

Mark ExerciseLesson::mark(size_t index) {
  if (index >= exercise_.questions.size()) return {};
  Mark given = markAnswer(exercise_.questions[index], attempt_->answers[index].toStdString());
  QLabel* verdict = lines_[index].verdict;
  verdict->setText(QStringList{"", "?", "✘", "✔"}[static_cast<int>(given.marking)]);
  verdict->setAccessibleDescription(toQt(given.remark));
  verdict->setToolTip(plainTip(toQt(given.remark)));
  verdict->setForegroundRole(given.marking == Marking::Right ? QPalette::Link : QPalette::BrightText);
  return given;
}

void ExerciseLesson::exportSheets() {
  ClassSetDialog dialog({.first = seed_->value(), .passphrase = passphrase_->text().toStdString()}, this);
  const QString title = dialog.windowTitle();
  const std::optional<Path> folder =
      dialog.exec() == QDialog::Accepted ? askForFolder(this, title) : std::nullopt;
  if (!folder) return;
  if (std::ranges::any_of(kClassSetFiles,
                          [&](const char* name) { return QFile::exists(pathToQt(*folder / name)); }) &&
      QMessageBox::question(this, title, tr("The folder has a class set already. Replace it?")) !=
          QMessageBox::Yes)
    return;
  workspace().jobs.run(
      this, title, Lane::Interactive,
      [set = dialog.classSet(), folder, inWork = workspace().beginExport()](Progress& progress) {
        writeClassSet(set, *folder, progress);
      },
      [this, folder] {
        setFindings(
            QStringList{tr("Files written to %1: %2")
                            .arg(pathToQt(*folder),
                                 QStringList(kClassSetFiles.begin(), kClassSetFiles.end()).join(", "))});
      });
}

}  // namespace

Lesson* makeExercises(Workspace& workspace) {
  return new ExerciseLesson(workspace);
}

}  // namespace logodds
