#include "ui/widgets/answer.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>

#include "ui/widgets/controls.h"

namespace logodds {
namespace {

constexpr int kAnswerIconSize = 20;
constexpr int kAnswerPadding = kSpace;

}  // namespace

AnswerBox::AnswerBox(const QString& name, Type type)
    : sentence_(plainLabel({}, name)), detail_(quietLabel({}, name + "Detail")) {
  setType(this, Type::Control);
  setType(sentence_, type, type == Type::Answer ? QFont::Medium : QFont::Normal);
  auto* words = new QVBoxLayout;
  words->setSpacing(kTightSpace);
  words->addWidget(sentence_);
  words->addWidget(detail_);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(kWideSpace + kAnswerIconSize + kSpace + kTightSpace, kAnswerPadding, kWideSpace,
                          kAnswerPadding);
  row->addLayout(words, 1);
  hide();
}

void AnswerBox::setAnswer(const Answer& answer) {
  sentence_->setText(answer.sentence);
  detail_->setText(answer.detail);
  detail_->setVisible(!answer.detail.isEmpty());
  setVisible(!answer.sentence.isEmpty());
  if (std::exchange(tone_, answer.tone) != answer.tone) update();
}

void AnswerBox::addButton(QWidget* button) {
  layout()->addWidget(button);
}

void AnswerBox::paintEvent(QPaintEvent* /*event*/) {
  struct Sign {
    const char* icon;
    int colour;
  };
  static constexpr std::array<Sign, 3> kSigns{
      {{"lightbulb", 0}, {"check-circle", 2}, {"exclamation-triangle", 1}}};
  const Sign& sign = kSigns[static_cast<size_t>(tone_)];
  const bool dark = isDark(palette());
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(mixed(palette().base().color(), seriesColour(sign.colour, dark), dark ? 0.13 : 0.09));
  painter.drawRoundedRect(rect(), kSpace, kSpace);
  themedIcon(sign.icon).paint(&painter, kWideSpace, sentence_->y(), kAnswerIconSize,
                              sentence_->fontMetrics().height());
}

}  // namespace logodds
