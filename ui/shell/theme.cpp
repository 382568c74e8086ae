#include "ui/shell/theme.h"

#include <QApplication>
#include <QToolTip>

#include "ui/shell/flat_style.h"
#include "ui/widgets/look.h"

namespace logodds {

void applyTheme(Theme theme) {
  static const bool desktopIsDark = [] {
    const bool dark = isDark(QApplication::palette());
    QApplication::setStyle(makeFlatStyle());
    applyLargeType(false);
    return dark;
  }();
  const QPalette palette = themePalette(theme == Theme::System ? desktopIsDark : theme == Theme::Dark);
  QApplication::setPalette(palette);
  QToolTip::setPalette(palette);
}

}  // namespace logodds
