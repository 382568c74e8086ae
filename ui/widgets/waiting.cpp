#include "ui/widgets/waiting.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QTimer>

#include <future>

#include "core/base/error.h"
#include "ui/widgets/controls.h"

namespace logodds {

bool waitFor(QWidget* parent, const QString& title, const std::function<void(Progress&)>& work,
             const QString& buttonText) {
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
    QProgressDialog dialog(parent);
    dialog.setLabel(plainLabel(title));
    if (!buttonText.isEmpty()) dialog.setCancelButtonText(buttonText);
    dialog.setRange(0, 0);
    dialog.setModal(true);
    QObject::connect(&dialog, &QProgressDialog::canceled, [&] { progress.cancel(); });
    QObject::connect(&dialog, &QDialog::rejected, [&] { progress.cancel(); });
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
