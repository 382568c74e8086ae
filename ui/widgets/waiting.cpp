#include "ui/widgets/waiting.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QEventLoop>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QTimer>
#include <QVBoxLayout>

#include <future>

#include "core/base/error.h"
#include "ui/widgets/controls.h"

namespace logodds {
namespace {

bool isWaiting = false;

/// Unlike QProgressDialog it stays, and keeps the window's input out, until cancelled work has really ended.
class WaitingDialog : public QDialog {
 public:
  WaitingDialog(QWidget* parent, const QString& title, const QString& buttonText, Progress& progress)
      : QDialog(parent), progress_(progress) {
    setModal(true);
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    if (!buttonText.isEmpty()) buttons_->button(QDialogButtonBox::Cancel)->setText(buttonText);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addStrut(40 * fontMetrics().averageCharWidth());
    column->addWidget(plainLabel(title));
    column->addWidget(bar);
    column->addWidget(buttons_);
  }

  void reject() override {
    progress_.cancel();
    buttons_->setEnabled(false);
  }

 private:
  Progress& progress_;
  QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Cancel);
};

}  // namespace

void afterDialogs(QObject* receiver, const std::function<void()>& action) {
  if (!isWaiting && !QApplication::activeModalWidget() && !QApplication::activePopupWidget()) return action();
  QTimer::singleShot(100, receiver, [receiver, action] { afterDialogs(receiver, action); });
}

bool waitFor(QWidget* parent, const QString& title, const std::function<void(Progress&)>& work,
             const QString& buttonText) {
  const QScopedValueRollback waiting(isWaiting, true);
  Progress progress;
  QEventLoop loop;
  bool hasEnded = false;
  const auto end = [&] {
    hasEnded = true;
    loop.quit();
  };
  std::future<void> outcome = std::async(std::launch::async, [&] {
    const auto wake = qScopeGuard([&] { QMetaObject::invokeMethod(&loop, end, Qt::QueuedConnection); });
    work(progress);
  });
  QTimer moment;
  moment.setSingleShot(true);
  moment.callOnTimeout(&loop, &QEventLoop::quit);
  moment.start(300);
  loop.exec(QEventLoop::ExcludeUserInputEvents);
  if (!hasEnded) {
    WaitingDialog dialog(parent, title, buttonText, progress);
    dialog.show();
    loop.exec();
  }
  try {
    outcome.get();
    return true;
  } catch (const Cancelled&) {
    return false;
  }
}

}  // namespace logodds
