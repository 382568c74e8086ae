#pragma once

#include <QWidget>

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
  explicit Lesson(Workspace& workspace) : workspace_(workspace), job_(workspace.jobs) {}

  [[nodiscard]] virtual std::vector<LessonStep> steps() const = 0;
  [[nodiscard]] int step() const { return step_; }
  void setStep(int step);
  /// Makes the figure show the step and the controls as they are. An error takes the findings' place.
  void present();
  /// The study is another, so results that came from it are stale.
  void forgetResults();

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
  template <class Result, class Work>
  bool isComputed(Result& result, const QVariantList& inputs, Work work) {
    if (computedFor_ == inputs) {
      job_.cancel();
      return true;
    }
    if (job_.isRunning() && computingFor_ == inputs) return false;
    computingFor_ = inputs;
    job_.run(
        accessibleName(), Lane::Interactive, std::move(work),
        [this, &result, inputs](Result computed) {
          result = std::move(computed);
          computedFor_ = inputs;
          present();
        },
        [this](const QString& error) { setFindings(QStringList{error}); });
    return false;
  }

 private:
  Workspace& workspace_;
  LatestJob job_;
  std::optional<QVariantList> computedFor_;
  QVariantList computingFor_;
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
