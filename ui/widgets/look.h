#pragma once

#include <QIcon>
#include <QPalette>

#include "core/report/series_colours.h"

// The few values from which the whole window takes its look.
namespace logodds {

/// Lengths are multiples of four pixels.
inline constexpr int kTightSpace = 4;
inline constexpr int kSpace = 8;
inline constexpr int kWideSpace = 16;
inline constexpr int kCornerRadius = 6;

/// What text is for. There are three sizes: that of the first three, of the next two, and of a title. On a
/// projector each grows as far as its readers need and the screen allows.
enum class Type { Body, Control, Figure, Answer, Lesson, Title };

/// For the widget and its children, also after presentation mode is switched.
void setType(QWidget* widget, Type type, QFont::Weight weight = QFont::Normal);
/// Sets the application's font.
void applyLargeType(bool large);

/// Window and Base are the page, AlternateBase the ground around it, Highlight the accent, Mid the lines,
/// PlaceholderText what matters less and BrightText what is wrong.
QPalette themePalette(bool dark);
bool isDark(const QPalette& palette);
QColor mixed(const QColor& from, const QColor& to, double share);
/// The page with a share of the accent, as a ground for what is chosen or leads.
QColor accentTint(const QPalette& palette, double share = 0.13);

/// Colours that also differ for red- and green-blind readers. The last is the ink; negative places are grey.
QColor seriesColour(int place, bool onDark);

/// One of resources/icons, in a colour of whichever theme is on.
QIcon themedIcon(const QString& name, QPalette::ColorRole role = QPalette::WindowText);
/// A dot in a series' colour.
QIcon seriesDot(int place);

}  // namespace logodds
