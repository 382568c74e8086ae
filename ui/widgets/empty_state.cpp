#include "ui/widgets/empty_state.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include "ui/widgets/controls.h"
#include "ui/widgets/look.h"

namespace logodds {

EmptyState::EmptyState(QWidget* content, QWidget* parent)
    : QStackedWidget(parent),
      message_(quietLabel({}, "emptyMessage")),
      button_(plainButton("emptyButton", {})) {
  message_->setAlignment(Qt::AlignCenter);

  connect(button_, &QPushButton::clicked, this, [this] {
    if (const auto action = action_) action();  // a copy, as it may show another message
  });
  auto* panel = new QWidget;
  auto* layout = new QVBoxLayout(panel);
  layout->setContentsMargins(4 * kWideSpace, kSpace, 4 * kWideSpace, kSpace);
  layout->setSpacing(kWideSpace);
  layout->addStretch(2);
  layout->addWidget(message_);
  layout->addWidget(button_, 0, Qt::AlignHCenter);
  layout->addStretch(3);
  addWidget(content);
  addWidget(panel);
}

void EmptyState::showMessage(const QString& message, const QString& buttonText,
                             std::function<void()> action) {
  message_->setText(message);
  button_->setText(buttonText);
  button_->setVisible(!buttonText.isEmpty());
  action_ = std::move(action);
  setCurrentIndex(1);
}

void EmptyState::showContent() {
  setCurrentIndex(0);
}

}  // namespace logodds
