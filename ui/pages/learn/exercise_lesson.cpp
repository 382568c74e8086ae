#include <QFile>
#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSplitter>

#include "core/base/parallel.h"
#include "ui/pages/learn/cell_grid_view.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/lesson_controls.h"
#include "ui/pages/learn/worksheet.h"
#include "ui/widgets/file_dialogs.h"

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
  struct Line {
    QLabel* question;
    QLineEdit* answer;
    QLabel* verdict;
    QPushButton* working;
  };

  QWidget* makeLines();
  [[nodiscard]] Marking markingOf(size_t index) const {
    return markAnswer(questions_[index], lines_[index].answer->text().toStdString());
  }
  void mark(size_t index);
  void showWorking(size_t index);
  void exportSheets();

  static constexpr int kMostQuestions = 6;
  static constexpr int kLastSeed = 999'999;

  QSpinBox* seed_ =
      numberBox("exerciseSeed", tr("Seed"),
                tr("The same seed gives the same exercises everywhere. It is the number of the worksheet."),
                1, kLastSeed, 1);
  QPushButton* export_ =
      described(new QPushButton(tr("Export Worksheets…")), "exportWorksheets", tr("Export worksheets"),
                tr("Writes a worksheet and its answer key as PDF for each seed, starting with this one."));
  CellGridView* given_ = new CellGridView("exerciseGiven", tr("What is given"));
  CellGridView* solved_ = new CellGridView("exerciseSolved", tr("The table of the working"));
  std::vector<Line> lines_;
  std::vector<Question> questions_;
  std::vector<Grid> solutions_;                            ///< by question
  std::pair<int, int> shown_;                              ///< seed and step
  std::map<std::tuple<int, int, size_t>, QString> typed_;  ///< by those and the question
};

ExerciseLesson::ExerciseLesson(Workspace& workspace) : Lesson(workspace) {
  QWidget* grids = splitter(Qt::Horizontal, {{given_, 1}, {solved_, 1}});
  fillWith(this, stackedParts({sideBySide({seed_, nullptr, export_}), grids, makeLines()}, grids));
  follow({seed_});
  connect(export_, &QPushButton::clicked, this, &ExerciseLesson::exportSheets);
}

QWidget* ExerciseLesson::makeLines() {
  auto* form = new QWidget;
  auto* layout = new QGridLayout(form);
  layout->setContentsMargins({});
  layout->setColumnStretch(0, 1);
  for (int index = 0; index < kMostQuestions; ++index) {
    const QString number = QString::number(index + 1);
    const Line line{plainLabel({}, "question" + number),
                    described(new QLineEdit, "answer" + number, tr("Answer %1").arg(number)),
                    described(new QLabel, "verdict" + number, tr("Verdict on answer %1").arg(number)),
                    described(new QPushButton(tr("Working")), "working" + number,
                              tr("Working of question %1").arg(number))};
    line.answer->setMaximumWidth(100);
    line.verdict->setMinimumWidth(30);
    line.verdict->setAlignment(Qt::AlignCenter);
    int place = 0;
    for (QWidget* widget :
         std::initializer_list<QWidget*>{line.question, line.answer, line.verdict, line.working})
      layout->addWidget(widget, index, place++);
    connect(line.answer, &QLineEdit::textEdited, this, [this, index](const QString& text) {
      typed_[{shown_.first, shown_.second, index}] = text;
      lines_[index].verdict->clear();
    });
    connect(line.answer, &QLineEdit::editingFinished, this, [this, index] { mark(index); });
    connect(line.answer, &QLineEdit::returnPressed, this, [this, index] {
      if (markingOf(index) == Marking::Right && index + 1 < std::ssize(questions_))
        lines_[index + 1].answer->setFocus();
    });
    connect(line.working, &QPushButton::clicked, this, [this, index] { showWorking(index); });
    lines_.push_back(line);
  }
  return form;
}

std::vector<LessonStep> ExerciseLesson::steps() const {
  const QString invitation =
      tr("Type an answer and press Enter. To check homework, set the seed to the number of the worksheet.");
  return {{tr("From a block to a score"),
           {toQt(blockExercise(seed_->value()).task)},
           invitation,
           {Term::Cluster, Term::Weight, Term::PairCount, Term::Background, Term::LogOdds}},
          {tr("Aligning two sequences"),
           {toQt(pairExercise(seed_->value()).task)},
           invitation,
           {Term::LocalAlignment, Term::GlobalAlignment, Term::AffineGap}}};
}

void ExerciseLesson::showStep() {
  shown_ = {seed_->value(), step()};
  if (step() == 0) {
    const BlockExercise exercise = blockExercise(seed_->value());
    const WorkedBlock& block = exercise.block;
    questions_ = exercise.questions;
    given_->setGrid(letterGrid(tr("Block"), block.rows()));
    solutions_.assign(2, clusterGrid(tr("Clusters"), block));
    solutions_.resize(questions_.size(), countGrid(tr("Weighted pair counts"), block));
  } else {
    const PairExercise exercise = pairExercise(seed_->value());
    questions_ = exercise.questions;
    given_->setGrid(Worksheet::scoreGrid(exercise));
    solutions_.assign(2, tracedGrid(tr("Local table"), exercise.local));
    solutions_.resize(questions_.size(), tracedGrid(tr("Global table"), exercise.global));
  }
  solved_->hide();
  for (size_t index = 0; index < lines_.size(); ++index) {
    const Line& line = lines_[index];
    for (QWidget* widget :
         std::initializer_list<QWidget*>{line.question, line.answer, line.verdict, line.working})
      widget->setVisible(index < questions_.size());
    if (index >= questions_.size()) continue;
    line.question->setText(tr("%1. %2").arg(QString::number(index + 1), toQt(questions_[index].text)));
    line.answer->setText(typed_[{shown_.first, shown_.second, index}]);
    mark(index);
  }
  setFindings(QStringList());
  emit textChanged();
}

void ExerciseLesson::mark(size_t index) {
  if (index >= questions_.size()) return;
  const Marking marking = markingOf(index);
  const QStringList signs{"", "?", "✘", "✔"};
  const QStringList meanings{"", tr("That is no number. Write it like 7/3, 2.33 or −4."),
                             tr("Not yet. Try again, or look at the working."), tr("Right.")};
  QLabel* verdict = lines_[index].verdict;
  verdict->setText(signs[static_cast<int>(marking)]);
  verdict->setAccessibleDescription(meanings[static_cast<int>(marking)]);
  verdict->setForegroundRole(marking == Marking::Right ? QPalette::Link : QPalette::BrightText);
  if (marking != Marking::Unanswered) setFindings(QStringList{verdict->accessibleDescription()});
}

void ExerciseLesson::showWorking(size_t index) {
  solved_->setGrid(solutions_[index]);
  solved_->show();
  setFindings(
      inTurn({questions_[index].working, {Message::tr("Answer: %1").with(questions_[index].answer)}}));
}

void ExerciseLesson::exportSheets() {
  const QString title = tr("Export Worksheets");
  const int first = seed_->value();
  bool accepted = false;
  const int count =
      QInputDialog::getInt(this, title, tr("How many different worksheets, from seed %1 on?").arg(first), 1,
                           1, std::min(1000, kLastSeed - first + 1), 1, &accepted);
  const std::optional<Path> folder = accepted ? askForFolder(this, title) : std::nullopt;
  if (!folder) return;
  std::vector<std::pair<int, Worksheet::Kind>> sheets;
  for (int seed = first; seed < first + count; ++seed)
    for (const auto kind : {Worksheet::Kind::Questions, Worksheet::Kind::Key})
      sheets.emplace_back(seed, kind);
  const bool replaces = std::ranges::any_of(sheets, [&](const auto& sheet) {
    return QFile::exists(pathToQt(*folder / Worksheet::fileName(sheet.first, sheet.second)));
  });
  if (replaces &&
      QMessageBox::question(this, title, tr("The folder has worksheets with these numbers. Replace them?")) !=
          QMessageBox::Yes)
    return;
  workspace().jobs.run(
      this, title, Lane::Interactive,
      [sheets, folder, inWork = workspace().beginExport()](Progress& progress) {
        progress.begin(Message::tr("Writing worksheets"), static_cast<double>(sheets.size()));
        parallelFor(sheets.size(), progress, [&](size_t index) {
          const auto [seed, kind] = sheets[index];
          writeFile(*folder / Worksheet::fileName(seed, kind), Worksheet::pdf(seed, kind).toStdString());
          progress.advance();
        });
        return sheets.size();
      },
      [this, folder](size_t files) {
        setFindings(QStringList{tr("Files written to %1: %2").arg(pathToQt(*folder), countText(files))});
      });
}

}  // namespace

Lesson* makeExercises(Workspace& workspace) {
  return new ExerciseLesson(workspace);
}

}  // namespace logodds
