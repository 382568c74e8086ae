#include "ui/shell/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QTabBar>
#include <QToolTip>

namespace logodds {
namespace {

/// Fusion, with flat underlined tabs and without the lines and dots that only add noise.
class QuietStyle : public QProxyStyle {
 public:
  QuietStyle() : QProxyStyle("Fusion") {}

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* result) const override {
    if (hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons ||
        hint == SH_ItemView_ActivateItemOnSingleClick)
      return 0;
    if (hint == SH_Slider_AbsoluteSetButtons) return Qt::LeftButton;
    return QProxyStyle::styleHint(hint, option, widget, result);
  }

  int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
    if (metric == PM_TabBarTabShiftVertical || metric == PM_TabBarTabOverlap) return 0;
    if (metric == PM_SplitterWidth) return 6;
    return QProxyStyle::pixelMetric(metric, option, widget);
  }

  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
    if (element == PE_FrameTabBarBase || element == PE_FrameTabWidget) {
      const int y = element == PE_FrameTabBarBase ? option->rect.bottom() : option->rect.top() + 1;
      painter->fillRect(option->rect.left(), y, option->rect.width(), 1, option->palette.mid());
    } else if (const auto* box = qstyleoption_cast<const QStyleOptionButton*>(option);
               box && element == PE_IndicatorCheckBox && option->palette.window().color().lightness() < 128) {
      // Fusion's outline is a darker shade of the window, which does not show in the dark theme.
      QStyleOptionButton outlined = *box;
      outlined.palette.setBrush(QPalette::Window, option->palette.placeholderText());
      QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    } else if (element != PE_IndicatorDockWidgetResizeHandle) {
      QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
  }

  void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                   const QWidget* widget) const override {
    if (element == CE_TabBarTabShape) {
      const QRect underline = option->rect.adjusted(4, option->rect.height() - 3, -4, 0);
      if (option->state & State_Selected)
        painter->fillRect(underline, option->palette.highlight());
      else if (option->state & State_MouseOver)
        painter->fillRect(underline, option->palette.mid());
    } else if (element != CE_Splitter) {
      QProxyStyle::drawControl(element, option, painter, widget);
    }
  }
};

QPalette paletteOf(bool dark) {
  const auto pick = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
  QPalette palette(pick(0xF8F9FA, 0x3A3E44), pick(0xF2F3F5, 0x2A2D32));
  const QColor text = pick(0x1C2024, 0xE6E8EB);
  const QColor faint = pick(0x687078, 0x9AA1A9);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, text);
    palette.setColor(QPalette::Disabled, role, pick(0x9AA1A9, 0x737A82));
  }
  palette.setColor(QPalette::PlaceholderText, faint);
  palette.setColor(QPalette::Base, pick(0xFFFFFF, 0x1D1F23));
  palette.setColor(QPalette::AlternateBase, pick(0xF6F7F9, 0x24272B));
  palette.setColor(QPalette::ToolTipBase, pick(0xFFFFFF, 0x3A3E44));
  palette.setColor(QPalette::Mid, pick(0xCDD1D6, 0x4A4F56));
  palette.setColor(QPalette::Highlight, pick(0x1F6FB8, 0x2F7CC4));
  palette.setColor(QPalette::HighlightedText, Qt::white);
  palette.setColor(QPalette::Link, pick(0x1662A8, 0x6DB8F2));
  palette.setColor(QPalette::LinkVisited, pick(0x1662A8, 0x6DB8F2));
  palette.setColor(QPalette::BrightText, pick(0xB2182B, 0xFF8F80));
  return palette;
}

}  // namespace

void applyTheme(Theme theme) {
  static const bool desktopIsDark = [] {
    const bool dark = QApplication::palette().window().color().lightness() < 128;
    QApplication::setStyle(new QuietStyle);
    applyLargeType(false);
    return dark;
  }();
  const QPalette palette = paletteOf(theme == Theme::System ? desktopIsDark : theme == Theme::Dark);
  QApplication::setPalette(palette);
  QToolTip::setPalette(palette);
}

void applyLargeType(bool large) {
  static const QFont usual = QApplication::font();
  QFont font = usual;
  // Otherwise a system in another language draws Chinese with the Japanese forms of the characters.
  font.setFamilies({QFontInfo(usual).family(), QStringLiteral("Noto Sans CJK SC")});
  if (large) font.setPointSizeF(QFontInfo(usual).pointSizeF() * 1.5);
  QApplication::setFont(font);
  QToolTip::setFont(font);
}

}  // namespace logodds
