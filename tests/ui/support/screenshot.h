#pragma once

#include <QWidget>

namespace logodds::test {

/// Saves a picture of the widget as NAME.png in $LOGODDS_SCREENSHOTS, if that is set.
void screenshot(QWidget& widget, const QString& name);

}  // namespace logodds::test
