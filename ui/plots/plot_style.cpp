#include "ui/plots/plot_style.h"

#include <QFontDatabase>
#include <QWidget>

#include <array>
#include <span>

namespace logodds {
namespace {

QColor alongStops(std::span<const QRgb> stops, double position) {
  const double place = std::clamp(position, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
  const size_t below = std::min(static_cast<size_t>(place), stops.size() - 2);
  return mixed(stops[below], stops[below + 1], place - static_cast<double>(below));
}

PlotStyle styleOf(const QColor& background, const QColor& text, QFont font, int pixelSize) {
  font.setPixelSize(pixelSize);
  return {background,
          text,
          mixed(background, text, 0.7),
          mixed(background, text, 0.08),
          font,
          background.lightness() < 128};
}

}  // namespace

PlotStyle PlotStyle::of(const QWidget& widget) {
  return styleOf(widget.palette().color(QPalette::Active, QPalette::Base),
                 widget.palette().color(QPalette::Active, QPalette::Text), widget.font(),
                 widget.fontInfo().pixelSize());
}

PlotStyle PlotStyle::forPaper() {
  PlotStyle style =
      styleOf(Qt::white, Qt::black,
              QFont(QFontInfo(QFontDatabase::systemFont(QFontDatabase::GeneralFont)).family()), 13);
  style.quiet = style.text;
  style.isForPaper = true;
  return style;
}

QColor PlotStyle::seriesColour(int place) const {
  return logodds::seriesColour(place, isDark);
}

QFont PlotStyle::scaledFont(double factor, bool bold) const {
  QFont scaled = font;
  scaled.setPixelSize(qRound(font.pixelSize() * factor));
  scaled.setWeight(!bold ? QFont::Normal : isForPaper ? QFont::Bold : QFont::Medium);
  return scaled;
}

QColor PlotStyle::divergingColour(double position) const {
  using Stops = std::array<QRgb, 7>;
  static constexpr Stops kOnLight{0xB91C1C, 0xE8705F, 0xF9C4B8, 0xF8F9FB, 0xBBD3FA, 0x6499F0, 0x1D4ED8};
  static constexpr Stops kOnDark{0xD0483E, 0x963A37, 0x5C3134, 0x262A32, 0x283F68, 0x2D589F, 0x3B78DE};
  return alongStops(isDark ? kOnDark : kOnLight, (position + 1) / 2);
}

QColor PlotStyle::sequentialColour(double position) const {
  using Stops = std::array<QRgb, 5>;
  static constexpr Stops kOnLight{0xEFF8F3, 0xB4E2D3, 0x5FBDB4, 0x238598, 0x17477A};
  static constexpr Stops kOnDark{0x232A38, 0x24425C, 0x216878, 0x2A8F8A, 0x55B69A};
  return alongStops(isDark ? kOnDark : kOnLight, position);
}

QColor textColourOn(const QColor& colour) {
  return qGray(colour.rgb()) < 130 ? 0xF3F4F6 : 0x111827;
}

}  // namespace logodds
