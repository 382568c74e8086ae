#pragma once

#include <QStringList>

namespace logodds {

/// English and every compiled-in translation: "en", "de", "zh_CN".
QStringList languageCodes();
/// In that language itself.
QString languageName(const QString& code);
/// Translates whatever text is made from now on, and sets how numbers are shown. An empty code follows the
/// system.
void applyLanguage(const QString& code);

}  // namespace logodds
