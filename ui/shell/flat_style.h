#pragma once

class QStyle;

namespace logodds {

/// Flat, rounded controls in the colours of the palette. A style sheet would be shorter, but widgets under
/// one follow neither the palette nor the font, and are slower to make.
QStyle* makeFlatStyle();

}  // namespace logodds
