#pragma once

#include <QFontDatabase>

namespace logodds {

/// Only the family is set, so the size still follows presentation mode.
inline QFont typewriterFont() {
  QFont font;
  font.setFamily(QFontDatabase::systemFont(QFontDatabase::FixedFont).family());
  return font;
}

}  // namespace logodds
