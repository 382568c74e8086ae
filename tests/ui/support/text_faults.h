#pragma once

#include <QStringList>

class QWidget;

namespace logodds::test {

/// Text in view that is cut off, shortened or under other text, one fault a line. It watches what the widgets
/// and plots really draw. What lies in a list or table may be scrolled to, and a user's names may be
/// shortened.
QStringList textFaults(QWidget& window);

}  // namespace logodds::test
