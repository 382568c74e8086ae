#include "ui/plots/plot_style.h"

#include <QWidget>

#include <array>
#include <span>

namespace logodds {
namespace {

QColor mixed(const QColor& from, const QColor& to, double share) {
  const auto channel = [share](int a, int b) { return qRound(a + (b - a) * share); };
  return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

QColor alongStops(std::span<const QRgb> stops, double position) {
  const double place = std::clamp(position, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
  const size_t below = std::min(static_cast<size_t>(place), stops.size() - 2);
  return mixed(stops[below], stops[below + 1], place - static_cast<double>(below));
}

PlotStyle styleOf(const QColor& background, const QColor& text, QFont font, int pixelSize) {
  font.setPixelSize(pixelSize);
  return {background, text, mixed(background, text, 0.11), font, background.lightness() < 128};
}

}  // namespace

PlotStyle PlotStyle::of(const QWidget& widget) {
  return styleOf(widget.palette().color(QPalette::Active, QPalette::Base),
                 widget.palette().color(QPalette::Active, QPalette::Text), widget.font(),
                 widget.fontInfo().pixelSize());
}

PlotStyle PlotStyle::forPaper() {
  PlotStyle style = styleOf(Qt::white, Qt::black, QFont(QFontInfo(QFont()).family()), 13);
  style.isForPaper = true;
  return style;
}

QColor PlotStyle::seriesColour(int place) const {
  using Palette = std::array<QRgb, kSeriesColourCount>;
  static constexpr Palette kOnLight{0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x000000};
  static constexpr Palette kOnDark{0x56B4E9, 0xF07B2B, 0x1FBF92, 0xCC79A7, 0xF0E442, 0x3B82D6, 0xFFFFFF};
  if (place < 0) return mixed(background, text, 0.5);
  return (isDark ? kOnDark : kOnLight)[place % kSeriesColourCount];
}

QFont PlotStyle::scaledFont(double factor, bool bold) const {
  QFont scaled = font;
  scaled.setPixelSize(qRound(font.pixelSize() * factor));
  scaled.setBold(bold);
  return scaled;
}

QColor divergingColour(double position) {
  static constexpr std::array<QRgb, 9> kRedToBlue{0xB2182B, 0xD6604D, 0xF4A582, 0xFDDBC7, 0xFFFFFF,
                                                  0xD1E5F0, 0x92C5DE, 0x4393C3, 0x2166AC};
  return alongStops(kRedToBlue, (position + 1) / 2);
}

QColor sequentialColour(double position) {
  static constexpr std::array<QRgb, 9> kViridis{0x440154, 0x472D7B, 0x3B528B, 0x2C728E, 0x21918C,
                                                0x28AE80, 0x5EC962, 0xADDC30, 0xFDE725};
  return alongStops(kViridis, position);
}

QColor textColourOn(const QColor& colour) {
  return qGray(colour.rgb()) < 125 ? Qt::white : Qt::black;
}

}  // namespace logodds
