#pragma once

#include <QWidget>

#include "core/teach/writing.h"
#include "ui/pages/learn/glossary.h"
#include "ui/pages/learn/kept_inputs.h"
#include "ui/state/text.h"
#include "ui/state/workspace.h"

namespace logodds {

struct LessonStep {
  QString title;
  QStringList paragraphs;
  QString invitation;  ///< what to try in the figure
  std::vector<Term> terms;
  QStringList formulas;  ///< as formulaHtml() takes them
};

/// The live figure of a lesson, with the words that the page shows beside it.
class Lesson : public QWidget {
  Q_OBJECT

 public:
  explicit Lesson(Workspace& workspace);

  [[nodiscard]] virtual std::vector<LessonStep> steps() const = 0;
  [[nodiscard]] int step() const { return step_; }
  /// Takes the inputs that the study keeps, and presents the step.
  void open(int step);
  /// Makes the figure show the step and the controls as they are. An error takes the findings' place.
  void present();
  /// Whether the change of the study that is being announced is this lesson's own.
  [[nodiscard]] bool isSaving() const { return inputs_.isBusy(); }

 signals:
  /// What the figure shows just now, in a few sentences.
  void found(const QStringList& findings);
  /// steps() has other words now.
  void textChanged();

 protected:
  virtual void showStep() = 0;

  void setFindings(const QStringList& findings) { emit found(findings); }
  void setFindings(const Working& working);
  [[nodiscard]] Workspace& workspace() const { return workspace_; }
  [[nodiscard]] SubstitutionMatrix matrixNamed(const std::string& name) const;

  /// Keeps what is entered in these controls in the study, and presents each change.
  void follow(const QWidgetList& controls);
  /// For an input that no control holds. Call takeInput() when it changes.
  void keep(KeptInput input) { inputs_.add(std::move(input)); }
  void takeInput(const QString& name);

 private:
  template <class Result, class... Inputs>
  friend class Computed;

  /// Has the findings tell of this job's delays while the step in view waits for it.
  void watch(const LatestJob& job);
  void explainWait(const LatestJob& job, const QString& why);

  Workspace& workspace_;
  KeptInputs inputs_;
  const LatestJob* awaited_ = nullptr;
  int step_ = 0;
};

Lesson* makeChemistryLesson(Workspace& workspace);
Lesson* makeDotsLesson(Workspace& workspace);
Lesson* makeAlignmentLesson(Workspace& workspace);
Lesson* makeBlockLesson(Workspace& workspace);
Lesson* makeDayhoffLesson(Workspace& workspace);
Lesson* makeEvolutionLesson(Workspace& workspace);
Lesson* makeEvalueLesson(Workspace& workspace);
Lesson* makeChoiceLesson(Workspace& workspace);
Lesson* makeSignificanceLesson(Workspace& workspace);
Lesson* makeBugsLesson(Workspace& workspace);
Lesson* makeGapsLesson(Workspace& workspace);
Lesson* makeDriftLesson(Workspace& workspace);
Lesson* makeExercises(Workspace& workspace);

}  // namespace logodds
