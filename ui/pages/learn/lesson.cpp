#include "ui/pages/learn/lesson.h"

#include "core/base/error.h"
#include "ui/pages/learn/lesson_controls.h"

namespace logodds {

Lesson::Lesson(Workspace& workspace) : workspace_(workspace), inputs_(workspace.document) {}

void Lesson::open(int step) {
  step_ = step;
  inputs_.restore(objectName());
  setFindings(QStringList());
  present();
}

void Lesson::present() {
  awaited_ = nullptr;
  try {
    showStep();
  } catch (const std::exception&) {
    setFindings(Working{describeCurrentException()});
  }
}

void Lesson::follow(const QWidgetList& controls) {
  for (QWidget* control : controls)
    inputs_.add(control, [this, control] { takeInput(control->objectName()); });
}

void Lesson::takeInput(const QString& name) {
  if (inputs_.isBusy()) return;
  inputs_.save(objectName(), tr("Change the Lecture"), name);
  present();
}

void Lesson::watch(const LatestJob& job) {
  connect(&job, &LatestJob::slow, this, [this, &job] { explainWait(job, tr("Working this out…")); });
  connect(&job, &LatestJob::interrupted, this, [this, &job] {
    explainWait(job, tr("The work was cancelled. Click the step's number to start again."));
  });
}

void Lesson::explainWait(const LatestJob& job, const QString& why) {
  if (awaited_ == &job) setFindings(QStringList{why});
}

void Lesson::setFindings(const Working& working) {
  QStringList lines;
  for (const Message& line : working) lines << toQt(line);
  setFindings(lines);
}

SubstitutionMatrix Lesson::matrixNamed(const std::string& name) const {
  return namedMatrix(workspace_.document, name);
}

}  // namespace logodds
