#include "ui/pages/learn/lesson.h"

#include "core/base/error.h"

namespace logodds {

void Lesson::setStep(int step) {
  step_ = step;
  setFindings(QStringList());
  present();
}

void Lesson::present() {
  try {
    showStep();
  } catch (const std::exception&) {
    setFindings(Working{describeCurrentException()});
  }
}

void Lesson::forgetResults() {
  job_.cancel();
  computedFor_.reset();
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
