#include "ui/pages/learn/lesson.h"

#include "core/base/error.h"
#include "core/study/document/source_families.h"

namespace logodds {

Lesson::Lesson(Workspace& workspace) : workspace_(workspace), job_(workspace.jobs) {
  connect(&job_, &LatestJob::slow, this, [this] { explainWait(tr("Working this out…")); });
  connect(&job_, &LatestJob::interrupted, this,
          [this] { explainWait(tr("The work was cancelled. Click the step's number to start again.")); });
}

void Lesson::setStep(int step) {
  step_ = step;
  setFindings(QStringList());
  present();
}

void Lesson::present() {
  isWaiting_ = false;
  try {
    showStep();
  } catch (const std::exception&) {
    setFindings(Working{describeCurrentException()});
  }
}

bool Lesson::isLoaded(std::shared_ptr<const FamilyDatabase>& database, const AlignmentSource& source) {
  return isComputed(database, source.files,
                    [source](Progress& progress) { return familiesOf(source, progress); });
}

void Lesson::explainWait(const QString& why) {
  if (isWaiting_) setFindings(QStringList{why});
}

void Lesson::setFindings(const Working& working) {
  QStringList lines;
  for (const Message& line : working) lines << toQt(line);
  setFindings(lines);
}

SubstitutionMatrix Lesson::matrixNamed(const std::string& name) const {
  const std::optional<StudyMatrix> matrix = workspace_.document.matrix(name);
  if (!matrix) throw Error(Message::tr("There is no matrix %1").with(name));
  return *matrix;
}

}  // namespace logodds
