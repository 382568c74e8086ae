#pragma once

namespace logodds {

enum class Theme { System, Light, Dark };

/// Sets the application's style and palette. System is light or dark as the desktop's own palette is.
void applyTheme(Theme theme);
/// Type half as large again, for a projector.
void applyLargeType(bool large);

}  // namespace logodds
