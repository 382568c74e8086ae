#include "ui/widgets/look.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <QToolTip>
#include <QWidget>

#include <array>

namespace logodds {
namespace {

constexpr const char* kTypeProperty = "type";
constexpr double kLeastPoints = 10;

bool isTypeLarge = false;

double pointsOf(Type type) {
  static const double usual = std::max(kLeastPoints, QApplication::font().pointSizeF());
  constexpr std::array kUsual{1.0, 1.0, 1.0, 1.2, 1.2, 1.5};
  constexpr std::array kLarge{1.5, 1.12, 1.3, 1.45, 1.8, 1.7};
  return usual * (isTypeLarge ? kLarge : kUsual)[static_cast<size_t>(type)];
}

/// Takes its colour when it is drawn, and so follows the theme.
class ThemedIcon : public QIconEngine {
 public:
  ThemedIcon(QString name, std::function<QColor()> colour)
      : name_(std::move(name)), colour_(std::move(colour)) {}

  [[nodiscard]] QIconEngine* clone() const override { return new ThemedIcon(name_, colour_); }

  void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
    const int side = std::min(rect.width(), rect.height());
    painter->drawPixmap(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, rect),
                        pixmap(QSize(side, side) * painter->device()->devicePixelRatio(), mode, state));
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
    const QColor colour = mode == QIcon::Disabled
                              ? QApplication::palette().color(QPalette::Disabled, QPalette::WindowText)
                              : colour_();
    const QString key = name_ + colour.name() + QString::number(size.width());
    QPixmap drawn;
    if (QPixmapCache::find(key, &drawn)) return drawn;
    drawn = QPixmap(size);
    drawn.fill(Qt::transparent);
    QPainter painter(&drawn);
    QSvgRenderer(QStringLiteral(":/resources/icons/%1.svg").arg(name_)).render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(drawn.rect(), colour);
    painter.end();
    QPixmapCache::insert(key, drawn);
    return drawn;
  }

 private:
  QString name_;
  std::function<QColor()> colour_;
};

}  // namespace

void setType(QWidget* widget, Type type, QFont::Weight weight) {
  widget->setProperty(kTypeProperty, static_cast<int>(type));
  QFont font;
  font.setPointSizeF(pointsOf(type));
  font.setWeight(weight);
  widget->setFont(font);
}

void applyLargeType(bool large) {
  isTypeLarge = large;
  // Roboto's digits are all of one width. Without the last family, a system in another language draws Chinese
  // with the Japanese forms of the characters.
  static const QStringList families{"Roboto", QFontInfo(QApplication::font()).family(), "Noto Sans CJK SC"};
  QFont font(families);
  font.setPointSizeF(pointsOf(Type::Body));
  font.setHintingPreference(QFont::PreferVerticalHinting);
  QApplication::setFont(font);
  QToolTip::setFont(font);
  for (QWidget* widget : QApplication::allWidgets())
    if (const QVariant type = widget->property(kTypeProperty); type.isValid())
      setType(widget, static_cast<Type>(type.toInt()), widget->font().weight());
}

QPalette themePalette(bool dark) {
  const auto pick = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
  const QColor page = pick(0xFFFFFF, 0x1B1E25);
  QPalette palette(pick(0xFFFFFF, 0x272B34), page);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, pick(0x1A2030, 0xE4E7ED));
    palette.setColor(QPalette::Disabled, role, pick(0x9BA3B2, 0x6C7484));
  }
  palette.setColor(QPalette::PlaceholderText, pick(0x5D6679, 0x9BA4B5));
  palette.setColor(QPalette::Base, page);
  palette.setColor(QPalette::AlternateBase, pick(0xF2F4F8, 0x13151A));
  palette.setColor(QPalette::ToolTipBase, pick(0xFFFFFF, 0x272B34));
  palette.setColor(QPalette::Mid, pick(0xD5DAE3, 0x3A404D));
  palette.setColor(QPalette::Midlight, pick(0xE7EAF0, 0x2B303A));
  palette.setColor(QPalette::Highlight, pick(0x2563EB, 0x346FE8));
  palette.setColor(QPalette::HighlightedText, Qt::white);
  for (const auto role : {QPalette::Link, QPalette::LinkVisited})
    palette.setColor(role, pick(0x1D55D3, 0x84B1FF));
  palette.setColor(QPalette::BrightText, pick(0xB91C1C, 0xFF948A));
  return palette;
}

bool isDark(const QPalette& palette) {
  return palette.window().color().lightness() < 128;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
  const auto channel = [share](int a, int b) { return qRound(a + (b - a) * share); };
  return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

QColor accentTint(const QPalette& palette, double share) {
  return mixed(palette.base().color(), palette.highlight().color(), isDark(palette) ? 2 * share : share);
}

QColor seriesColour(int place, bool onDark) {
  using Colours = std::array<QRgb, kSeriesColourCount>;
  static constexpr Colours kOnLight{0x2563EB, 0xF59E0B, 0x009E8E, 0xB91C1C, 0xB794F6, 0x581C87, 0x111827};
  static constexpr Colours kOnDark{0x4C8DFF, 0xFBBF24, 0x20C9A6, 0xF0524D, 0xE0B0FF, 0xB0489E, 0xF3F4F6};
  if (place < 0) return onDark ? 0x7D8594 : 0x8B93A1;
  return (onDark ? kOnDark : kOnLight)[place % kSeriesColourCount];
}

QIcon themedIcon(const QString& name, QPalette::ColorRole role) {
  return QIcon(new ThemedIcon(name, [role] { return QApplication::palette().color(role); }));
}

QIcon seriesDot(int place) {
  return QIcon(new ThemedIcon("record-fill",
                              [place] { return seriesColour(place, isDark(QApplication::palette())); }));
}

}  // namespace logodds
