#pragma once

#include <QString>

class QWidget;

namespace logodds {

/// Typesets a formula for the widget's type and colour, as a table of Qt's rich text. It reads a little of
/// TeX: x_i, x^{-λS}, \sqrt{x}, \frac{a}{b}, and \cases{a}{b}{c} for lines behind a brace. The last two do
/// not nest. Letters are italic, but for the names of functions.
QString formulaHtml(QStringView formula, const QWidget& widget);

}  // namespace logodds
