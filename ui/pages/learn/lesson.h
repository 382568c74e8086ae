#pragma once

#include <QWidget>

#include <any>
#include <map>

#include "core/derive/family_database.h"
#include "core/teach/working.h"
#include "ui/pages/learn/glossary.h"
#include "ui/state/text.h"
#include "ui/state/workspace.h"

namespace logodds {

struct LessonStep {
  QString title;
  QStringList paragraphs;
  QString invitation;  ///< what to try in the figure
  std::vector<Term> terms;
};

/// The live figure of a lesson, with the words that the page shows beside it.
class Lesson : public QWidget {
  Q_OBJECT

 public:
  explicit Lesson(Workspace& workspace);

  [[nodiscard]] virtual std::vector<LessonStep> steps() const = 0;
  [[nodiscard]] int step() const { return step_; }
  void setStep(int step);
  /// Makes the figure show the step and the controls as they are. An error takes the findings' place.
  void present();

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
  /// The study's matrix of this name, or else the built-in one.
  [[nodiscard]] SubstitutionMatrix matrixNamed(const std::string& name) const;

  template <class Sender, class Signal>
  void presentOn(const Sender* sender, Signal signal) {
    connect(sender, signal, this, &Lesson::present);
  }

  /// Whether `result` is that of these inputs. If not, a job computes it and then presents the step again.
  template <class Result, class Inputs, class Work>
  bool isComputed(Result& result, const Inputs& inputs, Work work) {
    const auto areThese = [&](const std::any& other) {
      return other.has_value() && std::any_cast<const Inputs&>(other) == inputs;
    };
    const bool isUnderWay = job_.isRunning() && computing_ == &result;
    if (areThese(inputsOf_[&result])) {
      if (isUnderWay) job_.cancel();
      return true;
    }
    isWaiting_ = true;
    if (isUnderWay && areThese(computingFrom_)) return false;
    computing_ = &result;
    computingFrom_ = inputs;
    job_.run(
        accessibleName(), Lane::Interactive, std::move(work),
        [this, &result, inputs](Result computed) {
          result = std::move(computed);
          inputsOf_[&result] = inputs;
          present();
        },
        [this](const QString& error) { explainWait(error); });
    return false;
  }
  /// The same for the families of a source.
  bool isLoaded(std::shared_ptr<const FamilyDatabase>& database, const AlignmentSource& source);

 private:
  void explainWait(const QString& why);

  Workspace& workspace_;
  LatestJob job_;
  std::map<const void*, std::any> inputsOf_;  ///< by result
  const void* computing_ = nullptr;
  std::any computingFrom_;
  bool isWaiting_ = false;  ///< whether the step in view lacks a result
  int step_ = 0;
};

Lesson* makeBlockLesson(Workspace& workspace);
Lesson* makeBugsLesson(Workspace& workspace);
Lesson* makeGapsLesson(Workspace& workspace);
Lesson* makeEvolutionLesson(Workspace& workspace);
Lesson* makeAlignmentLesson(Workspace& workspace);
Lesson* makeSignificanceLesson(Workspace& workspace);
Lesson* makeDriftLesson(Workspace& workspace);
Lesson* makeExercises(Workspace& workspace);

}  // namespace logodds
