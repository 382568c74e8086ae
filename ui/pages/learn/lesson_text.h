#pragma once

#include <QLabel>
#include <QTextBrowser>

#include "ui/pages/learn/lesson.h"

namespace logodds {

/// The words and formulas of a step, with its terms as links.
class LessonText : public QTextBrowser {
  Q_OBJECT

 public:
  LessonText();

  void setStep(LessonStep step);

 signals:
  void termChosen(const logodds::GlossaryEntry& entry);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  void typeset();

  LessonStep step_;
};

/// The working below a figure, in a tinted box. A style sheet would not follow the palette and the type size.
class FindingsBox : public QLabel {
 public:
  FindingsBox();

  /// The box does not shrink until it is emptied, so the figure holds still.
  void setLines(const QStringList& lines);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void changeEvent(QEvent* event) override;
};

}  // namespace logodds
