#include "ui/plots/plot_style.h"

#include <QWidget>

#include <array>
#include <span>

#include "ui/state/text.h"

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

PlotStyle PlotStyle::forPaper(const PaperSetup& paper) {
  QFont font(paper.font.isEmpty() ? PaperSetup::defaultFont() : paper.font);
  font.setHintingPreference(QFont::PreferNoHinting);  // so that text is as wide at every scale
  PlotStyle style = styleOf(Qt::white, Qt::black, font, PaperSetup::kTypePixels);
  style.quiet = style.text;
  style.isForPaper = true;
  style.paper = paper;
  return style;
}

QString PlotStyle::title(const Phrase& title) const {
  return paper.hasTitle ? toQt(title) : QString();
}

QString PlotStyle::footnote(const Phrase& caption, const Phrase& hint) const {
  return paper.hasFootnote ? toQt(isForPaper ? caption : joinPhrases({caption, hint}, " ")) : QString();
}

QColor PlotStyle::seriesColour(int place) const {
  static constexpr std::array<QRgb, kSeriesColourCount> kGreys{0x383838, 0xA0A0A0, 0x686868, 0x202020,
                                                               0x888888, 0x505050, 0x000000};
  if (paper.isGrey) return place < 0 ? 0x909090 : kGreys[place % kSeriesColourCount];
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
  static constexpr std::array<QRgb, 3> kInGrey{0xFFFFFF, 0xBEBEBE, 0x101010};
  if (paper.isGrey) return alongStops(kInGrey, (position + 1) / 2);
  return alongStops(isDark ? kOnDark : kOnLight, (position + 1) / 2);
}

QColor PlotStyle::sequentialColour(double position) const {
  using Stops = std::array<QRgb, 5>;
  static constexpr Stops kOnLight{0xEFF8F3, 0xB4E2D3, 0x5FBDB4, 0x238598, 0x17477A};
  static constexpr Stops kOnDark{0x232A38, 0x24425C, 0x216878, 0x2A8F8A, 0x55B69A};
  if (paper.isGrey) return mixed(0xF6F6F6, 0x282828, std::clamp(position, 0.0, 1.0));
  return alongStops(isDark ? kOnDark : kOnLight, position);
}

QColor textColourOn(const QColor& colour) {
  return qGray(colour.rgb()) < 130 ? 0xF4F4F4 : 0x171717;
}

}  // namespace logodds
