#include "tests/ui/support/screenshot.h"

#include <QDir>
#include <QTest>

namespace logodds::test {

void screenshot(QWidget& widget, const QString& name) {
  const QString folder = qEnvironmentVariable("LOGODDS_SCREENSHOTS");
  if (folder.isEmpty()) return;
  QTest::qWait(100);  // lets layouts and queued replots settle
  QDir().mkpath(folder);
  widget.grab().save(QDir(folder).filePath(name + ".png"));
}

}  // namespace logodds::test
