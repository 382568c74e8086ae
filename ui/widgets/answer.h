#pragma once

#include <QWidget>

#include "ui/widgets/look.h"

class QLabel;

namespace logodds {

/// What a result says about the user's question.
struct Answer {
  enum class Tone { Plain, Good, Caution };

  QString sentence;
  QString detail;
  Tone tone = Tone::Plain;
};

/// The answer at the head of a page. Its labels are called NAME and NAMEDetail.
class AnswerBox : public QWidget {
  Q_OBJECT

 public:
  /// A notice below an answer is set in smaller type.
  explicit AnswerBox(const QString& name = "answer", Type type = Type::Answer);

  /// Without a sentence the box is hidden.
  void setAnswer(const Answer& answer);
  /// A button that leads on from the answer.
  void addButton(QWidget* button);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QLabel* sentence_;
  QLabel* detail_;
  Answer::Tone tone_ = Answer::Tone::Plain;
};

}  // namespace logodds
