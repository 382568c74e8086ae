#pragma once

namespace logodds {

enum class Theme { System, Light, Dark };

/// Sets the application's style, font and palette. System is light or dark as the desktop's own palette is.
void applyTheme(Theme theme);

}  // namespace logodds
